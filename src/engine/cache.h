/* The transposition table. Threads share it without locks, and a hit is never false.
 *
 * A key is scrambled one-to-one. The top bits of that pick a bucket of four entries, and an entry,
 * which is a single word, keeps all the rest:
 *
 *     63     59 58        41 40                  0
 *     | weight |    note    | low bits of the hash |
 *
 * The lightest entry of a bucket gives way. A note of 0 must mean that nothing is known. */
#ifndef KALAH_ENGINE_CACHE_H
#define KALAH_ENGINE_CACHE_H

#include "board.h"
#include "job.h"
#include "memory.h"

#define CACHE_WAYS 4
#define CACHE_TAG_BITS 41
#define CACHE_NOTE_BITS 18
#define CACHE_MAX_WEIGHT 31
#define CACHE_TAG_MASK (((uint64_t)1 << CACHE_TAG_BITS) - 1)

/* Any fewer buckets, and a tag could not hold the rest of the hash. */
#define CACHE_MIN_BITS (KEY_BITS - CACHE_TAG_BITS)
#define CACHE_MIN_BYTES ((uint64_t)CACHE_WAYS * sizeof(uint64_t) << CACHE_MIN_BITS)

#define FIRST_CACHE_BYTES (2 * MEGABYTE) /* one large page */
#define CACHE_GROWTH 4

typedef struct cache {
    allotment entries;
    int bits; /* there are 2^bits buckets */
} cache;

/* Grows the table to the largest size within `bytes` that can be had, keeping its entries, unless
 * the job stops meanwhile. False if there is still no table at all. */
bool kalah_cache_grow(cache *table, account *memory, job *work, uint64_t bytes);

static inline uint64_t cache_hash(uint64_t key)
{
    return key * 0x9e3779b97f4a7d & (((uint64_t)1 << KEY_BITS) - 1);
}

static inline shared_word *cache_bucket(const cache *table, uint64_t hash)
{
    return (shared_word *)table->entries.start + (hash >> (KEY_BITS - table->bits)) * CACHE_WAYS;
}

static inline void cache_prefetch(const cache *table, uint64_t key)
{
    PREFETCH(cache_bucket(table, cache_hash(key)));
}

/* The entry's weight and note, as `weight << CACHE_NOTE_BITS | note`; 0 if there is none. */
static inline uint32_t cache_find(const cache *table, uint64_t key)
{
    uint64_t hash = cache_hash(key), found = 0;
    const shared_word *bucket = cache_bucket(table, hash);
    for (int way = CACHE_WAYS - 1; way >= 0; way--) {
        uint64_t entry = SHARED_LOAD(bucket[way]);
        found = (entry ^ hash) & CACHE_TAG_MASK ? found : entry;
    }
    return key == NO_KEY ? 0 : (uint32_t)(found >> CACHE_TAG_BITS);
}

static inline void cache_put(const cache *table, uint64_t hash, uint64_t entry)
{
    shared_word *bucket = cache_bucket(table, hash);
    uint64_t lightest = UINT64_MAX;
    int victim = 0;
    for (int way = 0; way < CACHE_WAYS; way++) {
        uint64_t old = SHARED_LOAD(bucket[way]);
        old = (old ^ hash) & CACHE_TAG_MASK ? old | 1 : 0;
        victim = old < lightest ? way : victim;
        lightest = old < lightest ? old : lightest;
    }
    SHARED_STORE(bucket[victim], entry);
}

static inline void cache_store(const cache *table, uint64_t key, unsigned weight, uint32_t note)
{
    uint64_t hash = cache_hash(key);
    uint64_t data = (uint64_t)(weight < CACHE_MAX_WEIGHT ? weight : CACHE_MAX_WEIGHT);
    data = data << CACHE_NOTE_BITS | note;
    if (key != NO_KEY)
        cache_put(table, hash, data << CACHE_TAG_BITS | (hash & CACHE_TAG_MASK));
}

#endif
