/* Which move a proof tries first. This decides the size of the tree.
 *
 * Nearly always several moves would do, so the best to try is not the strongest but the one with
 * the smallest proof: it takes stones off the board, and leaves the opponent few moves. The weights
 * were found by changing each in turn while that lowered the work on 60 solved middlegames. */
#ifndef KALAH_ENGINE_SOLVER_ORDER_H
#define KALAH_ENGINE_SOLVER_ORDER_H

#include "../packed.h"
#include "../player/evaluate.h"

#include <limits.h>

/* How easy a proof will be after a move that ends the turn. */
static inline int ease_of(const geometry *shape, uint64_t own, uint64_t other, int gain, int pit)
{
    return 120 * gain + 9 * pit + 8 * (int)row_stones(other) - 55 * count_pits(filled_pits(other)) -
           30 * count_pits(again_pits(shape, other)) + 40 * count_pits(again_pits(shape, own));
}

/* `surplus` is the score by which the move is expected to pass the target; negative if not. */
static inline int promise_of(const geometry *shape, const node *child, int surplus)
{
    if (!shape->packed)
        return child->again ? KALAH_MAX_STONES + 1 : child->gain;

    const uint64_t *row = child->board.row;
    int doubt = surplus < -12 ? -12 - surplus : 0;
    int ease = child->again ? 33 * child->pit - 27 + 8 * child->stones[1] +
                                  40 * count_pits(again_pits(shape, row[0]))
                            : ease_of(shape, row[1], row[0], child->gain, child->pit);
    return ease + 5 * surplus - 18 * doubt;
}

static inline int easiest_pit(const geometry *shape, uint64_t own, uint64_t other, int *nodes)
{
    int most = INT_MIN, chosen = 0;
    for (uint64_t pits = filled_pits(own); pits; ++*nodes) {
        int pit = take_last_pit(&pits);
        sown_rows after = sow_packed(shape, own, other, pit);
        int ease = ease_of(shape, after.own, after.other, after.gain, pit);
        chosen = ease > most ? pit : chosen;
        most = ease > most ? ease : most;
    }
    return chosen;
}

/* The turn that a player far ahead makes without thought: every extra turn, then the easiest move.
 * It is cut short once it has gained `enough`. The result's gain is the whole turn's. */
static inline sown_rows hasty_turn(const geometry *shape, uint64_t own, uint64_t other, int enough,
                                   int *nodes)
{
    sown_rows now = {own, other, 0, true};
    while (now.again && now.gain < enough) {
        int gained = now.gain;
        uint64_t pits = again_pits(shape, now.own);
        *nodes += pits != 0;
        now =
            sow_packed(shape, now.own, now.other,
                       pits ? take_last_pit(&pits) : easiest_pit(shape, now.own, now.other, nodes));
        now.gain += gained;
    }
    return now;
}

#endif
