/* How threads share a search. All walk the same tree and mark the boards that they are inside; each
 * puts off a move that another is busy with, and later finds its result in the cache. A board's
 * first move is never put off: if it is good enough, work on the others is wasted.
 *
 * A mark is only a hint, so a lost or mistaken one does no harm. */
#ifndef KALAH_ENGINE_BUSY_H
#define KALAH_ENGINE_BUSY_H

#include "cache.h"

#define BUSY_BITS 12

typedef struct busy_marks {
    uint32_t slot[1 << BUSY_BITS]; /* shared */
} busy_marks;

static inline uint32_t *busy_slot(busy_marks *marks, const node *board)
{
    return &marks->slot[cache_hash(board->key) >> (KEY_BITS - BUSY_BITS)];
}

static inline uint32_t busy_mark(const node *board)
{
    return (uint32_t)(cache_hash(board->key) >> 12) | 1;
}

static inline bool is_busy(busy_marks *marks, const node *board)
{
    return SHARED_LOAD(*busy_slot(marks, board)) == busy_mark(board);
}

static inline void set_busy(busy_marks *marks, const node *board, bool busy)
{
    SHARED_STORE(*busy_slot(marks, board), busy ? busy_mark(board) : 0);
}

#endif
