/* The tree walk of the principal variation search. pvs.h has the contract. */
#include "pvs.h"

#include "pvs_entry.h"
#include "reduction.h"

#include <string.h>

#define INFINITE_SCORE (2 * KALAH_MAX_STONES * EIGHTHS_PER_STONE)

/* In turns. Shallower searches end too soon for threads to share them. */
#define PARALLEL_LEAST_DEPTH 4

/* A mistake at the root costs most, so its reductions are divided by this. */
#define ROOT_REDUCTION_DIVISOR 8

/* Extra turns cost no depth, so a line also has a limit in plies: a few, and more for each turn.
 * Most turns are shorter than this, so it cuts off only long chains. */
#define SPARE_PLIES 4
#define PLIES_PER_TURN 3
#define PLIES_PER_LONG_TURN 12

/* A third of the step between values; see search_late_move(). */
#define PV_TOLERANCE_DIVISOR 3

typedef struct window {
    eighths alpha, beta;
} window;

typedef struct pvs_frame {
    staged_moves moves;
    variation rest; /* after the move being searched */
} pvs_frame;
FRAMES_FIT(pvs_frame, MAX_PLY + 1, player);

/* Reserves the nodes to score one board's moves. False if the search must stop instead. */
static inline bool may_score(searcher *self)
{
    if (self->counter.credit < KALAH_MAX_PITS &&
        (SHARED_LOAD(*self->main_finished) ||
         !kalah_counter_refill(&self->counter, KALAH_MAX_PITS)))
        self->stopped = true;
    return !self->stopped;
}

static inline void update_pv(variation *pv, int pit, const variation *rest)
{
    pv->pit[0] = (uint8_t)pit;
    pv->length = rest->length < MAX_PLY ? rest->length + 1 : MAX_PLY;
    memcpy(pv->pit + 1, rest->pit, (size_t)pv->length - 1);
}

static eighths search_board(searcher *self, node *board, int depth, int ply, window range,
                            variation *pv);

/* The negamax step: the score of one move, for the player who makes it. */
static inline eighths search_move(searcher *self, const scored_move *move, int depth, int ply,
                                  window range, variation *rest)
{
    node *child = move->child;
    if (rest)
        rest->length = 0;
    depth -= !child->extra_turn;
    if (!move->static_eval.error || depth <= 0 || ply == self->last_ply)
        return move->static_eval.score;
    eighths alpha = child_score(child, range.alpha), beta = child_score(child, range.beta);
    window next = child->extra_turn ? (window){alpha, beta} : (window){beta, alpha};
    return move_score(child, search_board(self, child, depth, ply + 1, next, rest));
}

/* A move with a later `place` in the order is expected to fail low, which a reduced search with a
 * null window shows cheaply. If it does not, it is searched again: at full depth, then full width.
 * On the principal variation it must pass alpha by a tolerance, or noise in the scores would have
 * many moves searched three times although they are no better. */
static inline eighths search_late_move(searcher *self, const staged_moves *moves, int place,
                                       int depth, int ply, window range, variation *rest)
{
    const scored_move *move = &moves->move[place];
    const eighths tolerance = self->sources.value_step * EIGHTHS_PER_STONE / PV_TOLERANCE_DIVISOR;
    const eighths threshold =
        range.alpha + (ply && range.alpha + tolerance < range.beta ? tolerance : 0);
    const window null_window = {threshold, threshold + 1};
    int reduction =
        reduction_of(moves, place, threshold, rest != NULL) / (ply ? 1 : ROOT_REDUCTION_DIVISOR);
    if (self->long_turns && move->child->extra_turn && reduction >= depth)
        reduction = depth - 1;

    eighths score = search_move(self, move, depth - reduction, ply, null_window, NULL);
    if (score > threshold && reduction)
        score = search_move(self, move, depth, ply, null_window, NULL);
    if (score <= threshold)
        return score < range.alpha ? score : range.alpha;
    return rest ? search_move(self, move, depth, ply, range, rest) : score;
}

/* `pv` is null off the principal variation, where the window is null and only a bound is wanted. */
static eighths search_board(searcher *self, node *board, int depth, int ply, window range,
                            variation *pv)
{
    INVARIANT(depth > 0 && (pv || range.beta == range.alpha + 1));
    const eighths most = stones_of(board) * EIGHTHS_PER_STONE;
    if (!pv && (most <= range.alpha || -most >= range.beta))
        return most <= range.alpha ? most : -most;

    /* The moves are made while the entry is on its way from memory. */
    staged_moves *moves = &self->frames[ply].moves;
    compute_key(self->variant, board);
    PREFETCH(tt_address(self->scores, board->key));
    make_moves(self, board, moves);
    pvs_entry entry = probe_pvs_entry(self->scores, board);
    if (!pv && entry.depth >= depth &&
        (entry.score >= range.beta ? entry.is_lower : entry.is_upper))
        return entry.score;

    int best_pit = entry.move;
    eighths best = -INFINITE_SCORE;
    if (may_score(self))
        score_hash_move(self, moves, entry.move);

    window open = range;
    variation *rest = pv ? &self->frames[ply].rest : NULL;
    move_iterator iterator =
        iterate_moves(depth >= PARALLEL_LEAST_DEPTH ? self->busy : NULL, moves->count);
    for (int i; best < range.beta && may_score(self) && (i = next_move(&iterator)) >= 0;) {
        if (i == moves->scored)
            score_other_moves(self, moves);
        const scored_move *move = &moves->move[i];
        if (iterator.marks)
            compute_key(self->variant, move->child);
        if (!enter_move(&iterator, i, move->child->key))
            continue;
        eighths score = i == 0 && pv ? search_move(self, move, depth, ply, open, rest)
                                     : search_late_move(self, moves, i, depth, ply, open, rest);
        leave_move(&iterator, move->child->key);
        best = score > best ? score : best;
        if (score > open.alpha) {
            open.alpha = score;
            best_pit = move->child->pit;
            if (pv)
                update_pv(pv, best_pit, rest);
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
    const int plies =
        SPARE_PLIES + (self->long_turns ? PLIES_PER_LONG_TURN : PLIES_PER_TURN) * depth;
    self->last_ply = plies < MAX_PLY ? plies : MAX_PLY;
    top->pv.length = 0;
    if (!may_score(self))
        return;
    staged_moves moves;
    make_moves(self, top->root, &moves);
    score_hash_move(self, &moves, top->best_pit);
    score_other_moves(self, &moves);

    eighths best = -INFINITE_SCORE; /* with its noise */
    variation rest;
    for (int i = 0; i < moves.count; i++) {
        const scored_move *move = &moves.move[i];
        int pit = move->child->pit;
        eighths noise = top->noise[pit - 1];
        eighths score = i == 0 || top->all_moves
                            ? search_move(self, move, depth, 0,
                                          (window){-INFINITE_SCORE, INFINITE_SCORE}, &rest)
                            : search_late_move(self, &moves, i, depth, 0,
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
