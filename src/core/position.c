/* Positions: starting and checking them, and making a move by way of a ring. */
#include "ring.h"
#include "rule_set.h"
#include "rules.h"

#define FLAGS_OF(name, flags) flags,

uint8_t kalah_rule_flags(uint8_t rules)
{
    static const uint8_t flags[] = {FOR_EACH_RULE_SET(FLAGS_OF)};
    return flags[ROW_OF(rules)];
}

/* The same as position->pit[side], for which Z80 compilers would call a slow multiplication. */
static const kalah_count *row_of(uint8_t side, const kalah_position *position)
{
    if (side == KALAH_SOUTH)
        return position->pit[KALAH_SOUTH];
    return position->pit[KALAH_NORTH];
}

unsigned kalah_row_stones(uint8_t side, const kalah_position *position)
{
    const kalah_count *row = row_of(side, position);
    return kalah_sum((uint8_t)position->pits, row);
}

static const kalah_count *movers_row(const kalah_position *position)
{
    return row_of(position->to_move, position);
}

static unsigned stones_in_pits(const kalah_position *position)
{
    return kalah_row_stones(KALAH_SOUTH, position) + kalah_row_stones(KALAH_NORTH, position);
}

bool kalah_is_in_play(uint8_t side, const kalah_position *position)
{
    if (side >= KALAH_NOBODY || !kalah_row_stones(side, position))
        return false;
    if (kalah_row_stones(side ^ 1, position) || kalah_rule_flags(position->rules) & ENDS_WHEN_STUCK)
        return true;
    return false;
}

static void fill_row(kalah_count *row, uint8_t pits, kalah_count stones)
{
    for (uint8_t i = 0; i < KALAH_MAX_PITS; i++) {
        if (i == pits)
            stones = 0;
        *row++ = stones;
    }
}

kalah_status kalah_start(kalah_position *position, kalah_rules rules, int pits, int stones,
                         kalah_side first)
{
    if (!position || stones < 1)
        return KALAH_ERROR_ARGUMENT;
    if ((unsigned)rules >= RULE_SET_COUNT)
        return KALAH_ERROR_RULES;
    if ((unsigned)pits - 1 >= KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;
    if ((unsigned)stones > KALAH_MAX_STONES ||
        (unsigned)(uint8_t)pits * (kalah_count)stones > KALAH_MAX_STONES / 2)
        return KALAH_ERROR_STONES;
    if ((unsigned)first > KALAH_NORTH)
        return KALAH_ERROR_SIDE;

    kalah_position game;
    fill_row(game.pit[KALAH_SOUTH], (uint8_t)pits, (kalah_count)stones);
    fill_row(game.pit[KALAH_NORTH], (uint8_t)pits, (kalah_count)stones);
    game.kalah[KALAH_SOUTH] = 0;
    game.kalah[KALAH_NORTH] = 0;
    game.pits = (uint8_t)pits;
    game.rules = (uint8_t)rules;
    game.to_move = (uint8_t)first;
    *position = game;
    return KALAH_OK;
}

kalah_status kalah_check(const kalah_position *position)
{
    if (!position)
        return KALAH_ERROR_ARGUMENT;
    kalah_position game; /* SDCC reads a local with less code than it follows a pointer */
    game = *position;
    if (game.rules >= RULE_SET_COUNT)
        return KALAH_ERROR_RULES;
    if ((kalah_count)(game.pits - 1) >= KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;

    unsigned stones = stones_in_pits(&game);
    if (stones + game.kalah[KALAH_SOUTH] + game.kalah[KALAH_NORTH] > KALAH_MAX_STONES)
        return KALAH_ERROR_STONES;
    if (!stones && game.to_move == KALAH_NOBODY)
        return KALAH_OK;
    if (kalah_is_in_play(game.to_move, &game))
        return KALAH_OK;
    return KALAH_ERROR_SIDE;
}

kalah_status kalah_check_in_play(const kalah_position *position)
{
    kalah_status status = kalah_check(position);
    if (status == KALAH_OK && position->to_move == KALAH_NOBODY)
        return KALAH_ERROR_GAME_OVER;
    return status;
}

static kalah_status check_pit(const kalah_position *position, unsigned index)
{
    if (index >= position->pits)
        return KALAH_ERROR_NO_SUCH_PIT;
    if (!movers_row(position)[index])
        return KALAH_ERROR_EMPTY_PIT;
    return KALAH_OK;
}

kalah_status kalah_check_move(const kalah_position *position, int pit)
{
    kalah_status status = kalah_check_in_play(position);
    if (status != KALAH_OK)
        return status;
    return check_pit(position, (unsigned)pit - 1);
}

unsigned kalah_legal_moves(const kalah_position *position)
{
    if (kalah_check_in_play(position) != KALAH_OK)
        return 0;
    const kalah_count *row = movers_row(position);
    unsigned moves = 0;
    uint8_t i = (uint8_t)position->pits;
    do {
        moves += moves;
        if (row[--i])
            moves++;
    } while (i);
    return moves;
}

int kalah_lead(const kalah_position *position)
{
    int lead = (int)position->kalah[KALAH_SOUTH] - (int)position->kalah[KALAH_NORTH];
    return position->to_move == KALAH_NORTH ? -lead : lead;
}

void kalah_load_ring(const kalah_position *position, kalah_count *cell)
{
    uint8_t pits = (uint8_t)position->pits;
    cell = kalah_copy(pits, cell, movers_row(position));
    *cell = 0;
    kalah_copy(pits, cell + 1, row_of(position->to_move ^ 1, position));
}

static kalah_count empty_row(uint8_t pits, kalah_count *row)
{
    kalah_count stones = 0;
    /* The constant bound tells a vectorising compiler that the loop stays inside the row. */
    for (uint8_t i = 0; i < KALAH_MAX_PITS && i != pits; i++) {
        stones += *row;
        *row++ = 0;
    }
    return stones;
}

void kalah_award_leftovers(uint8_t side, kalah_position *position, kalah_count stones)
{
    uint8_t flags = kalah_rule_flags(position->rules);
    if (flags & LEFTOVERS_TO_NOBODY)
        return;
    if (flags & LEFTOVERS_TO_OTHER)
        side ^= 1;
    position->kalah[side] += stones;
}

void kalah_sweep(kalah_position *position)
{
    uint8_t pits = (uint8_t)position->pits;
    kalah_award_leftovers(KALAH_SOUTH, position, empty_row(pits, position->pit[KALAH_SOUTH]));
    kalah_award_leftovers(KALAH_NORTH, position, empty_row(pits, position->pit[KALAH_NORTH]));
    position->to_move = KALAH_NOBODY;
}

static void store_row(uint8_t side, kalah_position *position, const kalah_count *cell)
{
    kalah_count *row = position->pit[KALAH_SOUTH];
    if (side != KALAH_SOUTH)
        row = position->pit[KALAH_NORTH];
    kalah_copy((uint8_t)position->pits, row, cell);
}

static void store_ring(kalah_position *position, const kalah_count *cell)
{
    uint8_t mover = position->to_move;
    store_row(mover, position, cell);
    cell += position->pits;
    kalah_count *kalah = position->kalah + mover;
    *kalah += *cell;
    store_row(mover ^ 1, position, cell + 1);
}

static void end_move(uint8_t outcome, kalah_position *position)
{
    if (outcome == RING_NEXT_TURN)
        position->to_move ^= 1;
    else if (outcome == RING_GAME_OVER)
        kalah_sweep(position);
}

kalah_status kalah_move(kalah_position *position, int pit)
{
    kalah_status status = kalah_check_move(position, pit);
    if (status != KALAH_OK)
        return status;

    kalah_count cell[2 * KALAH_MAX_PITS + 1];
    kalah_load_ring(position, cell);
    uint8_t outcome = kalah_ring_move((uint8_t)(pit - 1), cell, (uint8_t)position->pits,
                                      kalah_rule_flags(position->rules));
    store_ring(position, cell);
    end_move(outcome, position);
    return KALAH_OK;
}

kalah_side kalah_winner(const kalah_position *position)
{
    if (kalah_check(position) != KALAH_OK)
        return KALAH_NOBODY;
    unsigned in_play = stones_in_pits(position);
    kalah_count south = position->kalah[KALAH_SOUTH];
    kalah_count north = position->kalah[KALAH_NORTH];
    if (south > (kalah_count)(north + in_play))
        return KALAH_SOUTH;
    if (north > (kalah_count)(south + in_play))
        return KALAH_NORTH;
    return KALAH_NOBODY;
}
