/* The heuristic search's move ordering, in stages: the hash move, and then the rest by static
 * score. Scoring is most of a search's work, and where the hash move cuts off, the rest are never
 * scored. */
#ifndef KALAH_ENGINE_SEARCH_MOVEPICK_H
#define KALAH_ENGINE_SEARCH_MOVEPICK_H

#include "../board/movegen.h"
#include "searcher.h"

typedef struct scored_move {
    node *child; /* it has no key until one is needed */
    estimate static_eval;
} scored_move;

typedef struct staged_moves {
    int count;
    int scored; /* how many of `move` are ready */
    cached_moves cached;
    scored_move move[KALAH_MAX_PITS];
    node children[KALAH_MAX_PITS];
} staged_moves;

/* `parent` must have its key. */
static inline void make_moves(const searcher *self, const node *parent, staged_moves *moves)
{
    moves->cached = find_cached_moves(&self->cache, parent);
    if (moves->cached.word) {
        PREFETCH(moves->cached.word);
        PREFETCH(moves->cached.word + self->variant->pits - 1);
    }
    moves->count = expand_without_keys(self->variant, parent, moves->children);
    moves->scored = 0;
}

/* In this search, a node is one scored move. */
static inline void score_move(searcher *self, staged_moves *moves, node *child)
{
    self->counter.credit--;
    estimate found;
    if (stones_of(child) <= self->sources.endgame_stones) {
        compute_key(self->variant, child);
        found = score_statically(&self->sources, self->eval, child);
    } else {
        found = evaluate_by_cache(self->eval, moves->cached, child);
        found.score = move_score(child, found.score);
    }
    moves->move[moves->scored++] = (scored_move){child, found};
}

/* A `pit` that cannot be sown is ignored. */
static inline void score_hash_move(searcher *self, staged_moves *moves, int pit)
{
    for (int i = 0; pit && i < moves->count; i++)
        if (moves->children[i].pit == pit)
            score_move(self, moves, &moves->children[i]);
}

/* All are scored before any is sorted, so that the processor can overlap the evaluations. */
static inline void score_other_moves(searcher *self, staged_moves *moves)
{
    const int first = moves->scored;
    const node *hash_child = first ? moves->move[0].child : NULL;
    for (node *child = moves->children; child < moves->children + moves->count; child++)
        if (child != hash_child)
            score_move(self, moves, child);

    for (int i = first + 1; i < moves->scored; i++) {
        const scored_move next = moves->move[i];
        int at = i;
        for (; at > first && moves->move[at - 1].static_eval.score < next.static_eval.score; at--)
            moves->move[at] = moves->move[at - 1];
        moves->move[at] = next;
    }
}

#endif
