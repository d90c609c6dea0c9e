/* Simplified ABDADA, by which threads share a search. All walk the same tree and mark the boards
 * that they are inside. Each defers a move that another is busy with, and later finds its result in
 * the transposition table. A board's first move is never deferred: if it cuts off, work on the
 * others is wasted. A mark is only a hint, so a lost or mistaken one does no harm.
 *
 *     move_iterator moves = iterate_moves(marks, count);
 *     for (int i; (i = next_move(&moves)) >= 0;)
 *         if (enter_move(&moves, i, child[i].key)) {
 *             search child[i];
 *             leave_move(&moves, child[i].key);
 *         } */
#ifndef KALAH_ENGINE_SEARCH_ABDADA_H
#define KALAH_ENGINE_SEARCH_ABDADA_H

#include "transposition.h"

/* Room for the marks of 64 threads, with few collisions. */
#define BUSY_BITS 14

typedef struct busy_marks {
    uint32_t slot[1 << BUSY_BITS]; /* shared */
} busy_marks;

/* One thread's way through one board's moves: all in order, and then those that it deferred. */
typedef struct move_iterator {
    busy_marks *marks; /* null where threads do not share the moves, and once only deferred moves
                          are left */
    int count, taken;
    int deferred_count, resumed;
    uint8_t deferred[KALAH_MAX_PITS];
} move_iterator;

static inline uint32_t *busy_slot(busy_marks *marks, uint64_t key)
{
    return &marks->slot[tt_hash(key) >> (KEY_BITS - BUSY_BITS)];
}

/* The 32 bits of the hash below those that pick the slot; never 0, which means a free slot. */
static inline uint32_t busy_mark(uint64_t key)
{
    return (uint32_t)(tt_hash(key) >> (KEY_BITS - BUSY_BITS - 32)) | 1;
}

static inline move_iterator iterate_moves(busy_marks *marks, int count)
{
    return (move_iterator){.marks = marks, .count = count};
}

/* The index of the next move, or -1. */
static inline int next_move(move_iterator *moves)
{
    if (moves->taken < moves->count)
        return moves->taken++;
    moves->marks = NULL;
    return moves->resumed < moves->deferred_count ? moves->deferred[moves->resumed++] : -1;
}

/* False if the move is deferred instead. */
static inline bool enter_move(move_iterator *moves, int index, uint64_t key)
{
    if (!moves->marks)
        return true;
    if (index > 0 && SHARED_LOAD(*busy_slot(moves->marks, key)) == busy_mark(key)) {
        moves->deferred[moves->deferred_count++] = (uint8_t)index;
        return false;
    }
    SHARED_STORE(*busy_slot(moves->marks, key), busy_mark(key));
    return true;
}

static inline void leave_move(const move_iterator *moves, uint64_t key)
{
    if (moves->marks)
        SHARED_STORE(*busy_slot(moves->marks, key), 0);
}

#endif
