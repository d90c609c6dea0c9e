/* Growing a table by rehashing. A bucket's index and an entry's tag give the whole hash again. */
#include "transposition.h"

#define ENTRIES_PER_POLL 65536

static uint64_t bytes_for(int bits)
{
    return TT_BUCKET_BYTES << bits;
}

static bool copy_entries(const transposition_table *to, const transposition_table *from,
                         budget allowed)
{
    for (size_t slot = 0; slot < tt_slots(from); slot++) {
        if (slot % ENTRIES_PER_POLL == 0 && !kalah_poll(allowed, 0))
            return false;
        const uint64_t entry = tt_entry_at(from, slot);
        if (entry)
            tt_put_back(to, tt_top_bits(from, slot), entry);
    }
    return true;
}

bool kalah_tt_grow(transposition_table *table, memory_account *memory, budget allowed,
                   uint64_t bytes)
{
    transposition_table grown = {.bits = 0};
    while (bytes_for(grown.bits + 1) <= bytes)
        grown.bits++;
    const int least = grown.bits < TT_MIN_BITS ? grown.bits : TT_MIN_BITS;
    for (; grown.bits >= least && bytes_for(grown.bits) > table->entries.size; grown.bits--) {
        grown.entries = memory_take(memory, bytes_for(grown.bits));
        if (!grown.entries.start)
            continue;
        if (table->bits >= TT_MIN_BITS && !copy_entries(&grown, table, allowed)) {
            memory_return(memory, &grown.entries);
            break;
        }
        memory_return(memory, &table->entries);
        *table = grown;
    }
    return table->entries.start != NULL;
}
