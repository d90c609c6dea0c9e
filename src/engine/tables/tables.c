/* What an engine forgets when, and which table gives way when memory is short. */
#include "tables.h"

/* The least with which a search can run: one transposition table of each kind. */
#define LEAST_SEARCH_BYTES (2 * TT_MIN_BYTES)

void kalah_tables_drop_transpositions(tables *kept)
{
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
    kept->eval = evaluator_for(&kept->shape, kept->kernels->run_network);
}

void kalah_tables_grow_tt(tables *kept, transposition_table *table, job *work, uint64_t bytes)
{
    if (kalah_tt_grow(table, &kept->memory, work, bytes))
        return;
    /* A table built for a file may have taken all the memory. */
    kalah_builder_clear(&kept->builder, &kept->memory);
    if (!kalah_tt_grow(table, &kept->memory, work, bytes))
        kalah_job_fail(work, KALAH_ERROR_MEMORY);
}

kalah_status kalah_tables_open_file(tables *kept, const char *path, endgame_file **file)
{
    kalah_status status = kalah_endgame_file_open(file, path, &kept->memory, LEAST_SEARCH_BYTES);
    if (status != KALAH_ERROR_MEMORY)
        return status;
    kalah_tables_clear(kept);
    return kalah_endgame_file_open(file, path, &kept->memory, LEAST_SEARCH_BYTES);
}
