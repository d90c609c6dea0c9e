#include "cache.h"

#define ENTRIES_PER_POLL 65536

static uint64_t bytes_for(int bits)
{
    return CACHE_MIN_BYTES << (bits - CACHE_MIN_BITS);
}

static bool copy_entries(const cache *to, const cache *from, job *work)
{
    const uint64_t *entries = from->entries.start;
    for (size_t i = 0; i < from->entries.size / sizeof *entries; i++) {
        if (i % ENTRIES_PER_POLL == 0 && !kalah_job_poll(work, 0))
            return false;
        uint64_t top = (uint64_t)(i / CACHE_WAYS) >> (from->bits - CACHE_MIN_BITS);
        if (entries[i])
            cache_put(to, top << CACHE_TAG_BITS | (entries[i] & CACHE_TAG_MASK), entries[i]);
    }
    return true;
}

bool kalah_cache_grow(cache *table, account *memory, job *work, uint64_t bytes)
{
    cache grown = {.bits = CACHE_MIN_BITS};
    while (bytes_for(grown.bits + 1) <= bytes)
        grown.bits++;
    for (; grown.bits >= CACHE_MIN_BITS && bytes_for(grown.bits) > table->entries.size;
         grown.bits--) {
        grown.entries = memory_take(memory, bytes_for(grown.bits));
        if (!grown.entries.start)
            continue;
        if (!copy_entries(&grown, table, work)) {
            memory_return(memory, &grown.entries);
            break;
        }
        memory_return(memory, &table->entries);
        *table = grown;
    }
    return table->entries.start != NULL;
}
