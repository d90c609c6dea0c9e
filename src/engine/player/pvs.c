/* The tree walk of the principal variation search. pvs.h has the contract. */
#include "pvs.h"

#include "../transposition/pvs_entry.h"

#include <string.h>

#define INFINITE_SCORE (2 * KALAH_MAX_STONES * STONE)

/* Threads split only this far from the leaves. */
#define SPLIT_DEPTH 4

/* A late move is reduced by a turn for each of these by which its static score is below alpha, and
 * by three quarters of a turn for each move before it. */
#define REDUCTION_MARGIN (3 * STONE / 2)

typedef struct scored_move {
    const node *child;
    static_score at_once;
} scored_move;

typedef struct window {
    int alpha, beta;
} window;

/* Makes every move, and orders them by static score, with the hash move before all. */
static inline int order_moves(searcher *self, const node *parent, int hash_move, node *children,
                              scored_move *moves)
{
    if (self->meter.credit < KALAH_MAX_PITS &&
        (SHARED_LOAD(*self->called_off) || !kalah_meter_refill(&self->meter, KALAH_MAX_PITS))) {
        self->stopped = true;
        return 0;
    }
    int count = expand(self->shape, parent, children);
    self->meter.credit -= count;
    for (int i = 0; i < count; i++) {
        PREFETCH(tt_address(self->scores, children[i].key));
        scored_move next = {&children[i],
                            score_statically(&self->known, &self->eval, &children[i])};
        int at = i;
        for (; at > 0 && moves[at - 1].child->pit != hash_move &&
               (next.child->pit == hash_move || moves[at - 1].at_once.score < next.at_once.score);
             at--)
            moves[at] = moves[at - 1];
        moves[at] = next;
    }
    return count;
}

static inline void update_pv(variation *pv, int pit, const variation *rest)
{
    pv->pit[0] = (uint8_t)pit;
    pv->length = rest->length < MAX_PLY ? rest->length + 1 : MAX_PLY;
    memcpy(pv->pit + 1, rest->pit, (size_t)pv->length - 1);
}

static int search_board(searcher *self, const node *board, int depth, int ply, window range,
                        variation *pv);

/* The negamax step: the score of one move, for the player who makes it. */
static inline int search_move(searcher *self, const scored_move *move, int depth, int ply,
                              window range, variation *rest)
{
    const node *child = move->child;
    if (rest)
        rest->length = 0;
    depth -= !child->extra_turn;
    if (move->at_once.exact || depth <= 0 || ply == self->last_ply)
        return move->at_once.score;
    int alpha = child_score(child, range.alpha), beta = child_score(child, range.beta);
    window next = child->extra_turn ? (window){alpha, beta} : (window){beta, alpha};
    return move_score(child, search_board(self, child, depth, ply + 1, next, rest));
}

/* A move with a later `place` in the order is expected to fail low, which a reduced search with a
 * null window shows cheaply. If it does not, it is searched again: at full depth, then full width.
 */
static inline int search_late_move(searcher *self, const scored_move *move, int place, int depth,
                                   int ply, window range, variation *rest)
{
    window null_window = {range.alpha, range.alpha + 1};
    int shortfall = range.alpha > move->at_once.score ? range.alpha - move->at_once.score : 0;
    int reduction = shortfall / REDUCTION_MARGIN + place * 3 / 4;
    int score = search_move(self, move, depth - reduction, ply, null_window, NULL);
    if (score > range.alpha && reduction)
        score = search_move(self, move, depth, ply, null_window, NULL);
    if (score > range.alpha && rest)
        score = search_move(self, move, depth, ply, range, rest);
    return score;
}

/* `pv` is null off the principal variation, where the window is null and only a bound is wanted. */
static int search_board(searcher *self, const node *board, int depth, int ply, window range,
                        variation *pv)
{
    INVARIANT(depth > 0 && (pv || range.beta == range.alpha + 1));
    pvs_entry entry = probe_pvs_entry(self->scores, board);
    if (!pv && entry.depth >= depth &&
        (entry.score >= range.beta ? entry.is_lower : entry.is_upper))
        return entry.score;

    node children[KALAH_MAX_PITS];
    scored_move moves[KALAH_MAX_PITS];
    int best_pit = entry.move, best = -INFINITE_SCORE;
    int count = order_moves(self, board, entry.move, children, moves);

    window open = range;
    variation rest, *onward = pv ? &rest : NULL;
    rest.length = 0;
    move_walk walk = walk_moves(depth >= SPLIT_DEPTH ? self->busy : NULL, count);
    for (int i; best < range.beta && !self->stopped && (i = next_move(&walk)) >= 0;) {
        if (!enter_move(&walk, i, moves[i].child))
            continue;
        int score = i == 0 && pv ? search_move(self, &moves[i], depth, ply, open, onward)
                                 : search_late_move(self, &moves[i], i, depth, ply, open, onward);
        leave_move(&walk, moves[i].child);
        best = score > best ? score : best;
        if (score > open.alpha) {
            open.alpha = score;
            best_pit = moves[i].child->pit;
            if (pv)
                update_pv(pv, best_pit, &rest);
        }
    }

    if (!self->stopped)
        store_pvs_entry(self->scores, board,
                        (pvs_entry){.depth = depth,
                                    .score = best,
                                    .is_lower = best > range.alpha,
                                    .is_upper = best < range.beta,
                                    .move = best_pit});
    return best;
}

/* The last best move comes first, so even a part of an iteration can improve on it. */
void kalah_search_root(searcher *self, root_search *top, int depth)
{
    node children[KALAH_MAX_PITS];
    scored_move moves[KALAH_MAX_PITS];
    self->last_ply = 4 + 3 * depth < MAX_PLY ? 4 + 3 * depth : MAX_PLY;
    int count = order_moves(self, top->root, top->best_pit, children, moves);

    int best = -INFINITE_SCORE; /* with its noise */
    variation rest;
    top->pv.length = 0;
    for (int i = 0; i < count; i++) {
        int pit = moves[i].child->pit, noise = top->noise[pit - 1];
        int score = i == 0 || top->all_moves
                        ? search_move(self, &moves[i], depth, 0,
                                      (window){-INFINITE_SCORE, INFINITE_SCORE}, &rest)
                        : search_late_move(self, &moves[i], i, depth, 0,
                                           (window){best - noise, INFINITE_SCORE}, &rest);
        if (self->stopped)
            return;
        top->pit_score[pit - 1] = score;
        if (score + noise > best) {
            best = score + noise;
            top->score = score;
            top->best_pit = pit;
            update_pv(&top->pv, pit, &rest);
        }
    }
}
