/* What an engine forgets when, and which table gives way when memory is short. */
#include "tables.h"

#include <string.h>

/* `scores` gets at most one part in this many of the memory. */
#define SCORES_SHARE 32
#define LEAST_SCORE_BYTES 1024
#define SCORE_BYTES_PER_NODE 4

/* The least with which a search can run: one transposition table of each kind. */
#define LEAST_SEARCH_BYTES (2 * TT_MIN_BYTES)

void kalah_tables_drop_transpositions(tables *kept)
{
    if (kept->proofs.entries.start)
        memset(&kept->begun, 0, sizeof kept->begun);
    memory_return(&kept->memory, &kept->proofs.entries);
    memory_return(&kept->memory, &kept->scores.entries);
}

void kalah_tables_clear(tables *kept)
{
    kalah_tables_drop_transpositions(kept);
    kalah_builder_clear(&kept->builder, &kept->memory);
    kept->proof_effort = 0;
}

void kalah_tables_use_board(tables *kept, kalah_rules rules, int pits)
{
    if (kept->shape.rules == rules && kept->shape.pits == pits)
        return;
    kalah_tables_clear(kept);
    kalah_geometry_init(&kept->shape, rules, pits);
    kalah_evaluator_init(&kept->eval, &kept->shape, kalah_network_for(rules, pits),
                         kept->kernels->run_network);
}

static void grow(tables *kept, transposition_table *table, job *work, uint64_t bytes)
{
    if (kalah_tt_grow(table, &kept->memory, work, bytes))
        return;
    /* A table built for a file may have taken all the memory. */
    kalah_builder_clear(&kept->builder, &kept->memory);
    if (!kalah_tt_grow(table, &kept->memory, work, bytes))
        kalah_job_fail(work, KALAH_ERROR_MEMORY);
}

void kalah_tables_grow_proofs(tables *kept, job *work, uint64_t bytes)
{
    /* A search fails if it can have no table of scores, so the least one counts as taken meanwhile.
     */
    const uint64_t scores = kept->scores.entries.size;
    const uint64_t reserved = scores < TT_MIN_BYTES ? TT_MIN_BYTES - scores : 0;
    kept->memory.used += reserved;
    grow(kept, &kept->proofs, work, bytes > TT_MIN_BYTES ? bytes : TT_MIN_BYTES);
    kept->memory.used -= reserved;
}

void kalah_tables_grow_scores(tables *kept, job *work, uint64_t bytes)
{
    grow(kept, &kept->scores, work, bytes);
}

uint64_t kalah_tables_most_score_bytes(const tables *kept)
{
    uint64_t share = kept->budget / SCORES_SHARE;
    return share > TT_MIN_BYTES ? share : TT_MIN_BYTES;
}

void kalah_tables_start_scores(tables *kept, job *work, uint64_t nodes)
{
    uint64_t bytes = LEAST_SCORE_BYTES;
    while (bytes / SCORE_BYTES_PER_NODE < nodes && bytes < TT_FIRST_BYTES &&
           2 * bytes <= kalah_tables_most_score_bytes(kept))
        bytes *= 2;
    allotment *entries = &kept->scores.entries;
    if (entries->size == bytes)
        memset(entries->start, 0, entries->size);
    else
        memory_return(&kept->memory, entries);
    kalah_tables_grow_scores(kept, work, bytes);
}

kalah_status kalah_tables_open_file(tables *kept, const char *path, endgame_file **file)
{
    kalah_status status = kalah_endgame_file_open(file, path, &kept->memory, LEAST_SEARCH_BYTES);
    if (status != KALAH_ERROR_MEMORY)
        return status;
    kalah_tables_clear(kept);
    return kalah_endgame_file_open(file, path, &kept->memory, LEAST_SEARCH_BYTES);
}
