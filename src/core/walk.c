/* Alpha-beta below one move of the root, with a frame for each move of the line being tried.
 *
 * A frame's window and scores count only what its mover has still to gain, so no kalah is kept.
 * The window is (alpha, -minus_beta): passing the turn exchanges its ends, and an extra turn keeps
 * them.
 *
 * The recursion is written with labels and an array of frames, so that it can stop at any move and
 * go on later. It is one function that works on local copies, which a Z80 reads fastest. */
#include "walk.h"

#include "evaluate.h"
#include "order.h"
#include "ring.h"

/* Near the horizon, a move that seems this much worse than the best so far is not followed. */
#define PRUNING_MARGIN (5 * KALAH_SEARCH_STONE)

/* A Z80 tests the sign of a difference faster than it compares signed numbers. Scores are too small
 * to overflow. */
#define IS_NEGATIVE(difference) ((int16_t)(difference) < 0)

/* Copies only 13 cells where that is enough, to save a Z80 time. */
#define COPY_RING(to, from, pits)                                                                  \
    if ((pits) < 7)                                                                                \
        (to).small_ring = (from).small_ring;                                                       \
    else                                                                                           \
        (to) = (from)

/* The frames are in the caller's memory, so a move read from one may be out of range. */
#define KEEP_ON_BOARD(from, pits)                                                                  \
    if ((from) >= (pits))                                                                          \
    (from) = 0

/* Sets this ply's best line to `from`, and then the next ply's line if the move was followed. */
static void record_line(uint8_t ply, kalah_search_line *lines, uint8_t from, uint8_t followed)
{
    lines += ply;
    if (ply < KALAH_SEARCH_MAX_LINE - 1) {
        if (followed)
            *lines = lines[1];
        else
            lines->from[(uint8_t)(ply + 1)] = NO_MOVE;
    }
    lines->from[ply] = from;
}

/* Empties the ring's kalah, and returns what it held as a score. */
static int16_t take_gain(uint8_t pits, kalah_count *cell)
{
    cell += pits;
    kalah_count stones = *cell;
    *cell = 0;
    return (int16_t)((int)stones * KALAH_SEARCH_STONE);
}

/* Copies a ring with its rows exchanged. */
static void copy_ring_swapped(const kalah_search_ring *from, kalah_search_ring *to, uint8_t pits)
{
    if (pits == 6) {
        to->small_ring.own = from->small_ring.other;
        to->small_ring.gain = 0;
        to->small_ring.other = from->small_ring.own;
        return;
    }
    kalah_count *middle = kalah_copy(pits, to->cell, from->cell + (uint8_t)(pits + 1));
    *middle = 0;
    kalah_copy(pits, middle + 1, from->cell);
}

uint8_t kalah_walk(uint8_t nodes, kalah_search *search)
{
    kalah_search_ring next;
    kalah_search_walk walk;
    kalah_search_state now;
    walk = search->walk;
    kalah_search_frame *frame = search->frame + walk.ply;
    now = frame->state;
    KEEP_ON_BOARD(now.from, walk.pits);
    if (walk.ply == walk.last_ply)
        now.turns_left = 0;
    int score;
    uint8_t followed;

make_move:
    if (!nodes)
        goto leave;
    COPY_RING(next, frame->ring, walk.pits);
sow:
    nodes--;
    now.outcome = kalah_ring_move(now.from, next.cell, walk.pits, walk.flags);
    if (now.outcome == RING_NEXT_TURN) {
        if (!now.turns_left)
            goto evaluate;
        if (now.from != now.first && now.turns_left <= walk.pruned_turns &&
            IS_NEGATIVE(EVALUATE(walk.pits, next.cell, walk.flags) + (PRUNING_MARGIN - 1) -
                        now.alpha)) {
            walk.estimated = true;
            goto next_move;
        }
    } else if (now.outcome == RING_GAME_OVER) {
        score = kalah_final_score(walk.pits, next.cell, walk.flags);
        goto take_leaf;
    } else if (walk.ply == walk.last_ply) {
        score = EVALUATE(walk.pits, next.cell, walk.flags) + EXTRA_TURN_BONUS;
        goto take_estimate;
    }

    /* Follow the move into the next frame. */
    score = take_gain(walk.pits, next.cell);
    now.gain = (int16_t)score;
    frame->state = now;
    frame++;
    if (now.outcome == RING_NEXT_TURN) {
        int alpha = now.minus_beta + score;
        now.minus_beta = (int16_t)(now.alpha - score);
        now.alpha = (int16_t)alpha;
        now.turns_left--;
        copy_ring_swapped(&next, &frame->ring, walk.pits);
    } else {
        now.alpha = (int16_t)(now.alpha - score);
        now.minus_beta = (int16_t)(now.minus_beta + score);
        COPY_RING(frame->ring, next, walk.pits);
    }
    if (++walk.ply == walk.last_ply)
        now.turns_left = 0;
    now.from = now.first = kalah_order_first(walk.pits, frame);
    if (now.outcome != RING_NEXT_TURN && nodes)
        goto sow; /* `next` is this frame's ring already */
    goto make_move;

evaluate:
    score = EVALUATE(walk.pits, next.cell, walk.flags);
take_estimate:
    walk.estimated = true;
take_leaf:
    followed = false;
take_score:
    if (IS_NEGATIVE(now.alpha - score)) {
        now.alpha = (int16_t)score;
        frame->last_best = now.from;
        if (!IS_NEGATIVE(score + now.minus_beta) && walk.ply)
            goto back_up;
        if (walk.ply < KALAH_SEARCH_MAX_LINE)
            record_line(walk.ply, search->lines, now.from, followed);
    }
next_move:
    if (!walk.ply)
        goto leave;
    if (now.from == now.first)
        now.from = walk.pits;
    while ((now.from = kalah_order_below(now.from, frame->ring.cell)) != NO_MOVE) {
        if (now.from != now.first)
            goto make_move;
    }
back_up:
    walk.ply--;
    frame--;
    score = now.alpha;
    now = frame->state;
    KEEP_ON_BOARD(now.from, walk.pits);
    if (now.outcome == RING_NEXT_TURN)
        score = now.gain - score;
    else
        score = now.gain + score;
    followed = true;
    goto take_score;
leave:
    frame->state = now;
    search->walk = walk;
    return nodes;
}
