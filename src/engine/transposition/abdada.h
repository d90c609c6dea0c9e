/* Simplified ABDADA, by which threads share a search. All walk the same tree and mark the boards
 * that they are inside. Each defers a move that another is busy with, and later finds its result in
 * the transposition table. A board's first move is never deferred: if it cuts off, work on the
 * others is wasted. A mark is only a hint, so a lost or mistaken one does no harm.
 *
 *     move_walk walk = walk_moves(marks, count);
 *     for (int i; (i = next_move(&walk)) >= 0;)
 *         if (enter_move(&walk, i, child[i])) {
 *             search child[i];
 *             leave_move(&walk, child[i]);
 *         } */
#ifndef KALAH_ENGINE_TRANSPOSITION_ABDADA_H
#define KALAH_ENGINE_TRANSPOSITION_ABDADA_H

#include "table.h"

#define BUSY_BITS 12

typedef struct busy_marks {
    uint32_t slot[1 << BUSY_BITS]; /* shared */
} busy_marks;

/* One thread's way through one board's moves: all in order, and then those that it deferred. */
typedef struct move_walk {
    busy_marks *marks; /* null where threads do not split, and once only deferred moves are left */
    int count, taken;
    int deferred_count, resumed;
    uint8_t deferred[KALAH_MAX_PITS];
} move_walk;

static inline uint32_t *busy_slot(busy_marks *marks, const node *board)
{
    return &marks->slot[tt_hash(board->key) >> (KEY_BITS - BUSY_BITS)];
}

static inline uint32_t busy_mark(const node *board)
{
    return (uint32_t)(tt_hash(board->key) >> 12) | 1;
}

static inline move_walk walk_moves(busy_marks *marks, int count)
{
    return (move_walk){.marks = marks, .count = count};
}

/* The index of the next move, or -1. */
static inline int next_move(move_walk *walk)
{
    if (walk->taken < walk->count)
        return walk->taken++;
    walk->marks = NULL;
    return walk->resumed < walk->deferred_count ? walk->deferred[walk->resumed++] : -1;
}

/* False if the move is deferred instead. */
static inline bool enter_move(move_walk *walk, int index, const node *child)
{
    if (!walk->marks)
        return true;
    if (index > 0 && SHARED_LOAD(*busy_slot(walk->marks, child)) == busy_mark(child)) {
        walk->deferred[walk->deferred_count++] = (uint8_t)index;
        return false;
    }
    SHARED_STORE(*busy_slot(walk->marks, child), busy_mark(child));
    return true;
}

static inline void leave_move(const move_walk *walk, const node *child)
{
    if (walk->marks)
        SHARED_STORE(*busy_slot(walk->marks, child), 0);
}

#endif
