/* Growing a table by rehashing. A bucket's index and an entry's tag give the whole hash again. */
#include "table.h"

#define ENTRIES_PER_POLL 65536

static uint64_t bytes_for(int bits)
{
    return TT_BUCKET_BYTES << bits;
}

static bool copy_entries(const transposition_table *to, const transposition_table *from, job *work)
{
    const uint64_t *entries = from->entries.start;
    for (size_t i = 0; i < from->entries.size / sizeof *entries; i++) {
        if (i % ENTRIES_PER_POLL == 0 && !kalah_job_poll(work, 0))
            return false;
        uint64_t top = (uint64_t)(i / TT_WAYS) >> (from->bits - TT_MIN_BITS);
        if (entries[i])
            tt_put(to, top << TT_TAG_BITS | (entries[i] & TT_TAG_MASK), entries[i]);
    }
    return true;
}

bool kalah_tt_grow(transposition_table *table, account *memory, job *work, uint64_t bytes)
{
    transposition_table grown = {.bits = 0};
    while (bytes_for(grown.bits + 1) <= bytes)
        grown.bits++;
    const int least = grown.bits < TT_MIN_BITS ? grown.bits : TT_MIN_BITS;
    for (; grown.bits >= least && bytes_for(grown.bits) > table->entries.size; grown.bits--) {
        grown.entries = memory_take(memory, bytes_for(grown.bits));
        if (!grown.entries.start)
            continue;
        if (table->bits >= TT_MIN_BITS && !copy_entries(&grown, table, work)) {
            memory_return(memory, &grown.entries);
            break;
        }
        memory_return(memory, &table->entries);
        *table = grown;
    }
    return table->entries.start != NULL;
}
