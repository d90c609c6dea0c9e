/* The transposition table. Threads share it without locks.
 *
 * A key is scrambled one-to-one. The top bits of that pick a bucket of four entries, and an entry,
 * which is a single word, keeps all the rest:
 *
 *     63     59 58        41 40                  0
 *     | weight |    data    | low bits of the hash |
 *
 * So with an exact key, and TT_MIN_BYTES or more, a hit is never false. Proofs need both. The
 * heuristic search does without, at about one false hit in 2^39 probes.
 *
 * The weight is an entry's priority against replacement: the lightest of a bucket is replaced
 * first. proof_entry.h and pvs_entry.h say what the data is; in both, 0 means that nothing is
 * known. */
#ifndef KALAH_ENGINE_SEARCH_TRANSPOSITION_H
#define KALAH_ENGINE_SEARCH_TRANSPOSITION_H

#include "../../platform/memory.h"
#include "../board/board.h"
#include "../call.h"

#define TT_WAYS 4
#define TT_TAG_BITS 41
#define TT_DATA_BITS 18
#define TT_MAX_WEIGHT 31
#define TT_TAG_MASK (((uint64_t)1 << TT_TAG_BITS) - 1)

/* Any fewer buckets, and a tag could not hold the rest of the hash. */
#define TT_MIN_BITS (KEY_BITS - TT_TAG_BITS)
#define TT_BUCKET_BYTES ((uint64_t)TT_WAYS * sizeof(uint64_t))
#define TT_MIN_BYTES (TT_BUCKET_BYTES << TT_MIN_BITS)

#define TT_FIRST_BYTES (2 * MEGABYTE) /* one large page */
#define TT_GROWTH 4

typedef struct transposition_table {
    allocation entries;
    int bits; /* there are 2^bits buckets */
} transposition_table;

/* Grows the table to the largest size within `bytes` that can be had, unless the call stops
 * meanwhile; below TT_MIN_BYTES only if that is asked for. A table so small loses its entries, and
 * any other keeps them. False if there is still no table at all. */
bool kalah_tt_grow(transposition_table *table, memory_account *memory, budget allowed,
                   uint64_t bytes);

static inline uint64_t tt_hash(uint64_t key)
{
    return key * 0x9e3779b97f4a7d & (((uint64_t)1 << KEY_BITS) - 1);
}

static inline shared_word *tt_bucket(const transposition_table *table, uint64_t hash)
{
    return (shared_word *)table->entries.start + (hash >> (KEY_BITS - table->bits)) * TT_WAYS;
}

static inline size_t tt_slots(const transposition_table *table)
{
    return table->entries.size / sizeof(uint64_t);
}

static inline uint64_t tt_entry_at(const transposition_table *table, size_t slot)
{
    return SHARED_LOAD(((shared_word *)table->entries.start)[slot]);
}

static inline unsigned tt_weight(uint64_t entry)
{
    return (unsigned)(entry >> (TT_TAG_BITS + TT_DATA_BITS));
}

/* The bits of a hash that its entry lacks, from where that stands in a table of TT_MIN_BYTES or
 * more. */
static inline uint64_t tt_top_bits(const transposition_table *table, size_t slot)
{
    return (uint64_t)(slot / TT_WAYS) >> (table->bits - TT_MIN_BITS);
}

static inline uint64_t tt_hash_of(uint64_t top_bits, uint64_t entry)
{
    return top_bits << TT_TAG_BITS | (entry & TT_TAG_MASK);
}

/* What tt_probe() will read. */
static inline const void *tt_address(const transposition_table *table, uint64_t key)
{
    return tt_bucket(table, tt_hash(key));
}

/* The whole entry; 0 if there is none. */
static inline uint64_t tt_find(const transposition_table *table, uint64_t hash)
{
    uint64_t found = 0;
    const shared_word *bucket = tt_bucket(table, hash);
    UNROLLED
    for (int way = TT_WAYS - 1; way >= 0; way--) {
        uint64_t entry = SHARED_LOAD(bucket[way]);
        found = (entry ^ hash) & TT_TAG_MASK ? found : entry;
    }
    return found;
}

/* The entry's weight and data, as `weight << TT_DATA_BITS | data`; 0 if there is none. */
static inline uint32_t tt_probe(const transposition_table *table, uint64_t key)
{
    return (uint32_t)(tt_find(table, tt_hash(key)) >> TT_TAG_BITS);
}

/* The slot for a hash: that of the same key; failing that an empty one; failing that the lightest.
 */
static inline shared_word *tt_slot_for(const transposition_table *table, uint64_t hash)
{
    shared_word *bucket = tt_bucket(table, hash);
    uint64_t lightest = UINT64_MAX; /* an entry's top bits, and then its way */
    UNROLLED
    for (unsigned way = 0; way < TT_WAYS; way++) {
        const uint64_t old = SHARED_LOAD(bucket[way]);
        if (!((old ^ hash) & TT_TAG_MASK))
            return bucket + way;
        const uint64_t rank = (old >> TT_TAG_BITS) * TT_WAYS + way;
        lightest = rank < lightest ? rank : lightest;
    }
    return bucket + lightest % TT_WAYS;
}

static inline void tt_put(const transposition_table *table, uint64_t hash, uint64_t entry)
{
    SHARED_STORE(*tt_slot_for(table, hash), entry);
}

/* Puts back an entry that was taken from another table. */
static inline void tt_put_back(const transposition_table *table, uint64_t top_bits, uint64_t entry)
{
    tt_put(table, tt_hash_of(top_bits, entry), entry);
}

static inline uint64_t tt_entry(uint64_t hash, unsigned weight, uint32_t data)
{
    const uint64_t top = weight < TT_MAX_WEIGHT ? weight : TT_MAX_WEIGHT;
    INVARIANT(data >> TT_DATA_BITS == 0);
    return (top << TT_DATA_BITS | data) << TT_TAG_BITS | (hash & TT_TAG_MASK);
}

static inline void tt_store(const transposition_table *table, uint64_t key, unsigned weight,
                            uint32_t data)
{
    tt_put(table, tt_hash(key), tt_entry(tt_hash(key), weight, data));
}

#endif
