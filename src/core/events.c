/* The rules, one stone at a time. This is the reference: the tests check ring.c against it. */
#include <kalah/events.h>

#include "rule_set.h"
#include "rules.h"

/* What a sowing does next. Its `side` and `pit` name the place touched last; pit 0 is a kalah. */
enum {
    STEP_DONE,
    STEP_LIFT,
    STEP_DROP,
    STEP_CAPTURE_LAST,
    STEP_CAPTURE_OPPOSITE,
    STEP_END_MOVE,
    STEP_SWEEP
};

kalah_status kalah_sowing_start(kalah_sowing *sowing, const kalah_position *position, int pit)
{
    if (!sowing)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check_move(position, pit);
    if (status != KALAH_OK)
        return status;
    if (position != &sowing->position)
        sowing->position = *position;
    sowing->step = STEP_LIFT;
    sowing->side = position->to_move;
    sowing->pit = (uint8_t)pit;
    sowing->hand = 0;
    return KALAH_OK;
}

/* A sowing is in the caller's memory. This refuses any that could index outside the board or never
 * end. */
static bool sowing_is_valid(const kalah_sowing *sowing)
{
    const kalah_position *board = &sowing->position;
    if (board->pits == 0 || board->pits > KALAH_MAX_PITS || board->rules >= RULE_SET_COUNT ||
        board->to_move > KALAH_NORTH || sowing->side > KALAH_NORTH || sowing->pit > board->pits)
        return false;
    unsigned stones = kalah_row_stones(KALAH_SOUTH, board) + kalah_row_stones(KALAH_NORTH, board) +
                      board->kalah[KALAH_SOUTH] + board->kalah[KALAH_NORTH] + sowing->hand;
    if (stones > KALAH_MAX_STONES)
        return false;
    if (sowing->step == STEP_DROP)
        return sowing->hand != 0;
    if (sowing->step >= STEP_END_MOVE)
        return sowing->step <= STEP_SWEEP;
    return sowing->step != STEP_DONE && sowing->pit != 0;
}

static kalah_count *current_place(kalah_sowing *sowing)
{
    if (sowing->pit == 0)
        return &sowing->position.kalah[sowing->side];
    return &sowing->position.pit[sowing->side][sowing->pit - 1];
}

static kalah_count take_stones(kalah_sowing *sowing)
{
    kalah_count *place = current_place(sowing);
    kalah_count stones = *place;
    *place = 0;
    return stones;
}

static uint8_t opposite_pit(const kalah_sowing *sowing)
{
    return (uint8_t)(sowing->position.pits + 1 - sowing->pit);
}

static uint8_t step_after_last_stone(kalah_sowing *sowing)
{
    const kalah_position *board = &sowing->position;
    uint8_t flags = kalah_rule_flags(board->rules);
    if (sowing->pit == 0)
        return STEP_END_MOVE;
    if (*current_place(sowing) != 1)
        return flags & RELAY_SOWING ? STEP_LIFT : STEP_END_MOVE;
    if (sowing->side == board->to_move && (flags & CAPTURES) &&
        board->pit[sowing->side ^ 1][opposite_pit(sowing) - 1] >=
            (uint8_t)(flags & LEAST_OPPOSITE_MASK))
        return STEP_CAPTURE_LAST;
    return STEP_END_MOVE;
}

static void drop_stone(kalah_sowing *sowing)
{
    bool at_row_end = sowing->pit == sowing->position.pits;
    if (at_row_end && sowing->side == sowing->position.to_move) {
        sowing->pit = 0;
    } else if (at_row_end || sowing->pit == 0) {
        sowing->side ^= 1;
        sowing->pit = 1;
    } else {
        sowing->pit++;
    }
    ++*current_place(sowing);
    if (--sowing->hand == 0)
        sowing->step = step_after_last_stone(sowing);
}

/* Makes the event that names the next side to move. False if the game has ended instead. */
static bool pass_turn(kalah_sowing *sowing, kalah_event *event)
{
    uint8_t next = sowing->position.to_move;
    event->kind = KALAH_EVENT_EXTRA_TURN;
    if (sowing->pit != 0) {
        event->kind = KALAH_EVENT_NEXT_TURN;
        next ^= 1;
    }
    if (!kalah_is_in_play(next, &sowing->position))
        return false;
    event->side = sowing->position.to_move = next;
    sowing->step = STEP_DONE;
    return true;
}

/* Makes the event that sweeps the next pit, or GAME_OVER if none has stones. */
static void sweep(kalah_sowing *sowing, kalah_event *event)
{
    kalah_position *board = &sowing->position;
    uint8_t side = KALAH_SOUTH;
    while (side < KALAH_NOBODY && !kalah_row_stones(side, board))
        side++;
    if (side == KALAH_NOBODY) {
        board->to_move = KALAH_NOBODY;
        event->kind = KALAH_EVENT_GAME_OVER;
        event->side = (uint8_t)kalah_winner(board);
        sowing->step = STEP_DONE;
        return;
    }

    sowing->step = STEP_SWEEP;
    event->side = sowing->side = side;
    sowing->pit = 1;
    while (*current_place(sowing) == 0)
        sowing->pit++;
    event->kind = KALAH_EVENT_SWEEP;
    event->pit = sowing->pit;
    event->stones = take_stones(sowing);
    kalah_award_leftovers(side, board, event->stones);
}

bool kalah_sowing_next(kalah_sowing *sowing, kalah_event *event)
{
    if (!sowing || !event || !sowing_is_valid(sowing))
        return false;

    if (sowing->step >= STEP_END_MOVE) {
        event->pit = 0;
        event->stones = 0;
        if (sowing->step == STEP_SWEEP || !pass_turn(sowing, event))
            sweep(sowing, event);
        return true;
    }
    if (sowing->step == STEP_LIFT) {
        sowing->hand = take_stones(sowing);
        sowing->step = STEP_DROP;
        event->kind = KALAH_EVENT_LIFT;
        event->stones = sowing->hand;
    } else if (sowing->step == STEP_DROP) {
        drop_stone(sowing);
        event->kind = KALAH_EVENT_DROP;
        event->stones = sowing->hand;
    } else {
        if (sowing->step == STEP_CAPTURE_OPPOSITE) {
            sowing->side ^= 1;
            sowing->pit = opposite_pit(sowing);
        }
        sowing->step++;
        event->kind = KALAH_EVENT_CAPTURE;
        event->stones = take_stones(sowing);
        sowing->position.kalah[sowing->position.to_move] += event->stones;
    }
    event->side = sowing->side;
    event->pit = sowing->pit;
    return true;
}
