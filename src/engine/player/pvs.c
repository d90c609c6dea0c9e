/* The tree walk of the principal variation search. pvs.h has the contract. */
#include "pvs.h"

#include "../transposition/pvs_entry.h"
#include "move_order.h"

#include <string.h>

#define INFINITE_SCORE (2 * KALAH_MAX_STONES * STONE)

/* Threads split only this far from the leaves. */
#define SPLIT_DEPTH 4

/* The parts of a late move's reduction, in sixteenths of a turn. The chief one is for each doubt by
 * which its static score falls short of alpha, so they suit any board. */
enum {
    REDUCTION_TURN = 16,
    REDUCTION_PER_DOUBT = 32,
    REDUCTION_PER_PLACE = 6,
    REDUCTION_BASE = -4,
    REDUCTION_FOR_EXTRA_TURN = -8
};

typedef struct window {
    int alpha, beta;
} window;

/* Makes sure of the nodes to score one board's moves. False if the search must stop instead. */
static inline bool may_score(searcher *self)
{
    if (self->meter.credit < KALAH_MAX_PITS &&
        (SHARED_LOAD(*self->called_off) || !kalah_meter_refill(&self->meter, KALAH_MAX_PITS)))
        self->stopped = true;
    return !self->stopped;
}

static inline void update_pv(variation *pv, int pit, const variation *rest)
{
    pv->pit[0] = (uint8_t)pit;
    pv->length = rest->length < MAX_PLY ? rest->length + 1 : MAX_PLY;
    memcpy(pv->pit + 1, rest->pit, (size_t)pv->length - 1);
}

static int search_board(searcher *self, node *board, int depth, int ply, window range,
                        variation *pv);

/* The negamax step: the score of one move, for the player who makes it. */
static inline int search_move(searcher *self, const scored_move *move, int depth, int ply,
                              window range, variation *rest)
{
    node *child = move->child;
    if (rest)
        rest->length = 0;
    depth -= !child->extra_turn;
    if (!move->at_once.doubt || depth <= 0 || ply == self->last_ply)
        return move->at_once.score;
    int alpha = child_score(child, range.alpha), beta = child_score(child, range.beta);
    window next = child->extra_turn ? (window){alpha, beta} : (window){beta, alpha};
    return move_score(child, search_board(self, child, depth, ply + 1, next, rest));
}

/* In turns. A mistake at the root costs most, so its moves are reduced half as much. */
static inline int reduction_of(const searcher *self, const scored_move *move, int place, int depth,
                               int ply, int alpha)
{
    const bool extra_turn = move->child->extra_turn;
    int shortfall = alpha > move->at_once.score ? alpha - move->at_once.score : 0;
    int parts = REDUCTION_BASE + shortfall * REDUCTION_PER_DOUBT / move->at_once.doubt +
                place * REDUCTION_PER_PLACE + extra_turn * REDUCTION_FOR_EXTRA_TURN;
    int turns = parts / REDUCTION_TURN / (ply ? 1 : 2);
    return self->long_turns && extra_turn && turns >= depth ? depth - 1 : turns;
}

/* A move with a later `place` in the order is expected to fail low, which a reduced search with a
 * null window shows cheaply. If it does not, it is searched again: at full depth, then full width.
 */
static inline int search_late_move(searcher *self, const scored_move *move, int place, int depth,
                                   int ply, window range, variation *rest)
{
    window null_window = {range.alpha, range.alpha + 1};
    int reduction =
        move->at_once.doubt ? reduction_of(self, move, place, depth, ply, range.alpha) : 0;
    int score = search_move(self, move, depth - reduction, ply, null_window, NULL);
    if (score > range.alpha && reduction)
        score = search_move(self, move, depth, ply, null_window, NULL);
    if (score > range.alpha && rest)
        score = search_move(self, move, depth, ply, range, rest);
    return score;
}

/* `pv` is null off the principal variation, where the window is null and only a bound is wanted. */
static int search_board(searcher *self, node *board, int depth, int ply, window range,
                        variation *pv)
{
    INVARIANT(depth > 0 && (pv || range.beta == range.alpha + 1));
    const int most = stones_of(board) * STONE;
    if (!pv && (most <= range.alpha || -most >= range.beta))
        return most <= range.alpha ? most : -most;

    /* The moves are made while the entry is on its way from memory. */
    staged_moves moves;
    compute_key(self->shape, board);
    PREFETCH(tt_address(self->scores, board->key));
    make_moves(self, board, &moves);
    pvs_entry entry = probe_pvs_entry(self->scores, board);
    if (!pv && entry.depth >= depth &&
        (entry.score >= range.beta ? entry.is_lower : entry.is_upper))
        return entry.score;

    int best_pit = entry.move, best = -INFINITE_SCORE;
    if (may_score(self))
        score_hash_move(self, &moves, entry.move);

    window open = range;
    variation rest, *onward = pv ? &rest : NULL;
    rest.length = 0;
    move_walk walk = walk_moves(depth >= SPLIT_DEPTH ? self->busy : NULL, moves.count);
    for (int i; best < range.beta && may_score(self) && (i = next_move(&walk)) >= 0;) {
        if (i == moves.scored)
            score_other_moves(self, &moves);
        const scored_move *move = &moves.move[i];
        if (walk.marks)
            compute_key(self->shape, move->child);
        if (!enter_move(&walk, i, move->child))
            continue;
        int score = i == 0 && pv ? search_move(self, move, depth, ply, open, onward)
                                 : search_late_move(self, move, i, depth, ply, open, onward);
        leave_move(&walk, move->child);
        best = score > best ? score : best;
        if (score > open.alpha) {
            open.alpha = score;
            best_pit = move->child->pit;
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
    const int plies = 4 + (self->long_turns ? 12 : 3) * depth;
    self->last_ply = plies < MAX_PLY ? plies : MAX_PLY;
    top->pv.length = 0;
    if (!may_score(self))
        return;
    staged_moves moves;
    make_moves(self, top->root, &moves);
    score_hash_move(self, &moves, top->best_pit);
    score_other_moves(self, &moves);

    int best = -INFINITE_SCORE; /* with its noise */
    variation rest;
    for (int i = 0; i < moves.count; i++) {
        const scored_move *move = &moves.move[i];
        int pit = move->child->pit, noise = top->noise[pit - 1];
        int score = i == 0 || top->all_moves
                        ? search_move(self, move, depth, 0,
                                      (window){-INFINITE_SCORE, INFINITE_SCORE}, &rest)
                        : search_late_move(self, move, i, depth, 0,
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
