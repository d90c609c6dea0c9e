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

/* For a game in play. RING_NEXT_TURN is 0, and sccz80 tests that faster than it compares. */
#define PASSES_TURN(outcome) (!(outcome))
#define KEEPS_TURN(outcome) (outcome)

/* Copies only 13 cells where that is enough, to save a Z80 time. */
#define COPY_RING(to, from, pits)                                                                  \
    if ((pits) < 7)                                                                                \
        (to).small_ring = (from).small_ring;                                                       \
    else                                                                                           \
        (to) = (from)

/* The frames are in the caller's memory, so a move read from one may be out of range. */
#define KEEP_ON_BOARD(from, pits)                                                                  \
    if ((pits) <= (from))                                                                          \
    (from) = 0

/* Sets this ply's best line to `from`, and then the next ply's line if the move was followed. */
static void record_line(uint8_t ply, kalah_search_line *lines, uint8_t from, uint8_t followed)
{
    const kalah_search_line *rest = lines + KALAH_SEARCH_MAX_LINE;
    lines += ply;
    if (followed)
        rest = lines + 1;
    *lines = *rest;
    lines->pit[ply] = (uint8_t)(from + 1);
}

/* Copies a ring with its rows exchanged. */
static void copy_ring_swapped(const kalah_search_ring *from, kalah_search_ring *to, uint8_t pits)
{
    kalah_count *middle = kalah_copy(pits, to->cell, from->cell + (uint8_t)(pits + 1));
    *middle = 0;
    kalah_copy(pits, middle + 1, from->cell);
}

/* NOLINTNEXTLINE(readability-function-size): a Z80 pays dearly for each call at every node */
uint8_t kalah_walk(uint8_t nodes, kalah_search *search, const kalah_weights *weights)
{
    kalah_search_ring next;
    kalah_search_walk walk;
    kalah_search_state now;
    walk = search->walk;
    uint8_t uses_unrolled_sum = false;
    if (walk.pits == 6 && !weights && !(walk.flags & ROW_IS_NOT_KEPT))
        uses_unrolled_sum = true;
    uint8_t followed, from;
    kalah_search_frame *frame = search->frame + walk.ply;
    int score;
    now = frame->state;
    KEEP_ON_BOARD(now.from, walk.pits);
    if (walk.ply == walk.last_ply)
        now.turns_left = 0;

make_move:
    COPY_RING(next, frame->ring, walk.pits);
sow:
    if (!nodes)
        goto leave;
    nodes--;
    now.outcome = kalah_ring_move(now.from, next.cell, walk.pits, walk.flags);
    if (PASSES_TURN(now.outcome)) {
        if (!now.turns_left || (DIFFER(now.from, now.first) && now.turns_left <= walk.pruned_turns))
            goto evaluate;
    } else if (now.outcome == RING_GAME_OVER) {
        score = kalah_final_score(walk.pits, next.cell, walk.flags);
        goto take_leaf;
    } else if (walk.ply == walk.last_ply) {
        next.cell[walk.pits] += EXTRA_TURN_STONES;
        goto evaluate;
    }

follow: /* into the next frame */
    score = (int)next.cell[walk.pits] * KALAH_SEARCH_STONE;
    next.cell[walk.pits] = 0;
    now.gain = (int16_t)score;
    frame->state = now;
    frame++;
    if (PASSES_TURN(now.outcome)) {
        int alpha = now.minus_beta + score;
        now.minus_beta = (int16_t)(now.alpha - score);
        now.alpha = (int16_t)alpha;
        now.turns_left--;
        if (walk.pits == 6) {
            frame->ring.small_ring.own = next.small_ring.other;
            frame->ring.small_ring.gain = 0;
            frame->ring.small_ring.other = next.small_ring.own;
        } else {
            copy_ring_swapped(&next, &frame->ring, walk.pits);
        }
    } else {
        now.alpha = (int16_t)(now.alpha - score);
        now.minus_beta = (int16_t)(now.minus_beta + score);
        COPY_RING(frame->ring, next, walk.pits);
    }
    if (++walk.ply == walk.last_ply)
        now.turns_left = 0;
    now.from = now.first = kalah_order_first(walk.pits, frame);
    if (KEEPS_TURN(now.outcome))
        goto sow; /* `next` is this frame's ring already */
    goto make_move;

evaluate:
    if (uses_unrolled_sum)
        score = kalah_evaluate_six_pits(next.cell);
    else if (weights)
        score = weights->weigh(&search->walk, next.cell, weights);
    else
        score = kalah_evaluate(&search->walk, next.cell);
    if (now.turns_left) { /* short of the horizon, the estimate only decides on pruning */
        if (IS_NEGATIVE(now.alpha - PRUNING_MARGIN - score))
            goto follow;
        walk.estimated = true;
        goto next_move;
    }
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
    from = now.from;
    if (from == now.first)
        from = walk.pits;
    for (const kalah_count *place = frame->ring.cell + from; from--;) {
        if (*--place && DIFFER(from, now.first)) {
            now.from = from;
            if (walk.ply)
                goto make_move;
            goto leave;
        }
    }
    now.from = NO_MOVE;
    if (!walk.ply)
        goto leave;
back_up:
    walk.ply--;
    frame--;
    score = now.alpha;
    now = frame->state;
    KEEP_ON_BOARD(now.from, walk.pits);
    if (PASSES_TURN(now.outcome))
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
