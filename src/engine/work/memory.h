/* Every table's memory is drawn from one account, so that the ceiling holds. */
#ifndef KALAH_ENGINE_WORK_MEMORY_H
#define KALAH_ENGINE_WORK_MEMORY_H

#include "../../platform/platform.h"
#include "invariant.h"

#define MEGABYTE ((uint64_t)1 << 20)

/* Kept back for what is not drawn from the account: code, the first thread's frames and the
 * engine itself. */
#define MEMORY_RESERVE (4 * MEGABYTE)

typedef struct account {
    uint64_t ceiling, used;
} account;

typedef struct allotment {
    void *start;
    size_t size;
} allotment;

static inline uint64_t memory_left(const account *memory)
{
    return memory->used < memory->ceiling ? memory->ceiling - memory->used : 0;
}

/* Zeroed memory; `start` is null if the ceiling or the system refuses. */
static inline allotment memory_take(account *memory, uint64_t size)
{
    allotment taken = {0};
    if (size <= memory_left(memory) && (size_t)size == size)
        taken.start = kalah_pages_get((size_t)size);
    if (taken.start) {
        taken.size = (size_t)size;
        memory->used += size;
    }
    return taken;
}

static inline void memory_return(account *memory, allotment *taken)
{
    INVARIANT(taken->size <= memory->used);
    kalah_pages_release(taken->start, taken->size);
    memory->used -= taken->size;
    *taken = (allotment){0};
}

#endif
