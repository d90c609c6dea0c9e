/* The pie rule's moves, and their text. */
#include "pie_moves.h"

#include "span.h"

#include <kalah/notation.h>

#include <stdio.h>

const char *kalah_pie_name(kalah_pie pie)
{
    static const char *const names[] = {"none", "turn", "move"};
    return (unsigned)pie <= KALAH_PIE_MOVE ? names[pie] : NULL;
}

kalah_status kalah_pie_read(kalah_pie *pie, const char *name)
{
    for (int each = 0; pie && name && kalah_pie_name((kalah_pie)each); each++) {
        if (kalah_same_name(kalah_span(name), kalah_pie_name((kalah_pie)each))) {
            *pie = (kalah_pie)each;
            return KALAH_OK;
        }
    }
    return KALAH_ERROR_ARGUMENT;
}

kalah_status kalah_pie_check(const kalah_position *position, kalah_pie pie)
{
    return (unsigned)pie <= KALAH_PIE_OFFERED ? kalah_check(position) : KALAH_ERROR_ARGUMENT;
}

unsigned kalah_pie_legal_moves(const kalah_position *position, kalah_pie pie)
{
    const unsigned pits = (unsigned)pie <= KALAH_PIE_OFFERED ? kalah_legal_moves(position) : 0;
    return pits && pie == KALAH_PIE_OFFERED ? pits | 1U << (KALAH_SWAP - 1) : pits;
}

/* Under +stuck the other side may have no stones, which ends the game: the mover keeps the rest. */
static void pass_turn(kalah_position *position)
{
    const int mover = position->to_move;
    position->to_move = (uint8_t)!mover;
    if (kalah_check(position) == KALAH_OK)
        return;
    for (int pit = 0; pit < position->pits; pit++) {
        position->kalah[mover] += position->pit[mover][pit];
        position->pit[mover][pit] = 0;
    }
    position->to_move = KALAH_NOBODY;
}

kalah_status kalah_pie_move(kalah_position *position, kalah_pie *pie, int move)
{
    kalah_status status = pie ? kalah_pie_check(position, *pie) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    const int mover = position->to_move;
    if (move != KALAH_SWAP || mover == KALAH_NOBODY)
        status = kalah_move(position, move);
    else if (*pie != KALAH_PIE_OFFERED)
        status = KALAH_ERROR_NO_SWAP;
    if (status != KALAH_OK)
        return status;

    if (*pie == KALAH_PIE_MOVE && position->to_move == mover)
        pass_turn(position);
    if (!is_opening(*pie) || position->to_move == KALAH_NOBODY)
        *pie = KALAH_PIE_NONE;
    else if (position->to_move != mover)
        *pie = KALAH_PIE_OFFERED;
    return KALAH_OK;
}

kalah_status kalah_pie_summary(const kalah_position *position, kalah_pie pie, int move,
                               kalah_summary *summary)
{
    if (!position || !summary)
        return KALAH_ERROR_ARGUMENT;
    kalah_position after = *position;
    const kalah_status status = kalah_pie_move(&after, &pie, move);
    if (status != KALAH_OK)
        return status;
    *summary = (kalah_summary){0};
    if (move == KALAH_SWAP)
        return KALAH_OK;
    kalah_move_summary(position, move, summary);

    const int mover = position->to_move;
    if (summary->extra_turn && after.to_move != mover) {
        summary->extra_turn = false;
        summary->game_over = after.to_move == KALAH_NOBODY;
        summary->swept[mover] =
            (kalah_count)(after.kalah[mover] - position->kalah[mover] - summary->gained);
    }
    return KALAH_OK;
}

/* With a null `text` it only measures. */
static kalah_status put_moves(kalah_position position, kalah_pie pie, const uint8_t *moves,
                              size_t count, char *text, size_t *length)
{
    *length = 0;
    for (size_t i = 0; i < count; i++) {
        const int mover = position.to_move;
        const kalah_status status = kalah_pie_move(&position, &pie, moves[i]);
        if (status != KALAH_OK)
            return status;
        const char *gap = i + 1 == count                                  ? ""
                          : earned_extra_turn(mover, moves[i], &position) ? "-"
                                                                          : " ";
        *length += (size_t)snprintf(text ? text + *length : NULL, text ? sizeof(move_text) + 1 : 0,
                                    "%s%s", kalah_move_text(moves[i]).text, gap);
    }
    return KALAH_OK;
}

move_text kalah_move_text(uint8_t move)
{
    move_text made = {SWAP_WORD};
    if (move != KALAH_SWAP)
        snprintf(made.text, sizeof made.text, "%d", move);
    return made;
}

kalah_status kalah_pie_moves_write(const kalah_position *position, kalah_pie pie,
                                   const uint8_t *moves, size_t count, char *text, size_t size)
{
    size_t length = 0;
    kalah_status status =
        text && (moves || !count) ? kalah_pie_check(position, pie) : KALAH_ERROR_ARGUMENT;
    if (status == KALAH_OK)
        status = put_moves(*position, pie, moves, count, NULL, &length);
    if (status != KALAH_OK)
        return status;
    if (length >= size)
        return KALAH_ERROR_BUFFER;
    *text = '\0';
    return put_moves(*position, pie, moves, count, text, &length);
}
