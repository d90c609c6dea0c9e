/* Growing a table by rehashing. A bucket's index and an entry's tag give the whole hash again. */
#include "transposition.h"

/* Threads take this many slots at a time. Those are whole buckets, whose entries go to buckets of
 * their own in the larger table. So the threads also share the cost of its new pages. */
#define SLOTS_PER_TASK 65536

typedef struct rehashing {
    const transposition_table *to, *from;
    budget allowed;
    size_t tasks;
    size_t taken, finished; /* shared */
} rehashing;

static uint64_t bytes_for(int bits)
{
    return TT_BUCKET_BYTES << bits;
}

static void copy_slots(void *context, int thread)
{
    rehashing *self = context;
    for (size_t task; kalah_poll(self->allowed, thread) &&
                      (task = SHARED_ADD(self->taken, 1) - 1) < self->tasks;) {
        for (size_t slot = task * SLOTS_PER_TASK; slot < (task + 1) * SLOTS_PER_TASK; slot++) {
            const uint64_t entry = tt_entry_at(self->from, slot);
            if (entry)
                tt_put_back(self->to, tt_top_bits(self->from, slot), entry);
        }
        SHARED_ADD(self->finished, 1);
    }
}

static bool copy_entries(const transposition_table *to, const transposition_table *from,
                         budget allowed)
{
    rehashing work = {
        .to = to, .from = from, .allowed = allowed, .tasks = tt_slots(from) / SLOTS_PER_TASK};
    const size_t threads = (size_t)allowed.call->threads;
    kalah_run_threads((int)(threads < work.tasks ? threads : work.tasks), copy_slots, &work);
    return work.finished == work.tasks;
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
