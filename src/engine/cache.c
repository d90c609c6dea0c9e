#include "cache.h"

static uint64_t bytes_for(int bits)
{
    return CACHE_MIN_BYTES << (bits - CACHE_MIN_BITS);
}

static void copy_entries(const cache *to, const cache *from)
{
    const uint64_t *entries = from->entries.start;
    for (size_t i = 0; i < from->entries.size / sizeof *entries; i++) {
        uint64_t top = (uint64_t)(i / CACHE_WAYS) >> (from->bits - CACHE_MIN_BITS);
        if (entries[i])
            cache_put(to, top << CACHE_TAG_BITS | (entries[i] & CACHE_TAG_MASK), entries[i]);
    }
}

bool kalah_cache_grow(cache *table, account *memory, uint64_t bytes)
{
    cache grown = {.bits = CACHE_MIN_BITS};
    while (bytes_for(grown.bits + 1) <= bytes)
        grown.bits++;
    for (; grown.bits >= CACHE_MIN_BITS && bytes_for(grown.bits) > table->entries.size;
         grown.bits--) {
        grown.entries = memory_take(memory, bytes_for(grown.bits));
        if (grown.entries.start) {
            copy_entries(&grown, table);
            memory_return(memory, &table->entries);
            *table = grown;
        }
    }
    return table->entries.start != NULL;
}
