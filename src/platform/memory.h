/* Memory under a ceiling. An engine allocates all of its tables from one account. */
#ifndef KALAH_PLATFORM_MEMORY_H
#define KALAH_PLATFORM_MEMORY_H

#include "platform.h"

#define MEGABYTE ((uint64_t)1 << 20)

typedef struct memory_account {
    uint64_t ceiling, used;
} memory_account;

typedef struct allocation {
    void *start;
    size_t size;
} allocation;

static inline uint64_t memory_left(const memory_account *memory)
{
    return memory->used < memory->ceiling ? memory->ceiling - memory->used : 0;
}

/* Zeroed memory; `start` is null if the ceiling or the system refuses. */
static inline allocation memory_take(memory_account *memory, uint64_t size)
{
    allocation taken = {0};
    if (size <= memory_left(memory) && (size_t)size == size)
        taken.start = kalah_pages_get((size_t)size);
    if (taken.start) {
        taken.size = (size_t)size;
        memory->used += size;
    }
    return taken;
}

static inline void memory_return(memory_account *memory, allocation *taken)
{
    INVARIANT(taken->size <= memory->used);
    kalah_pages_release(taken->start, taken->size);
    memory->used -= taken->size;
    *taken = (allocation){0};
}

#endif
