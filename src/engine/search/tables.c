/* What an engine forgets when, and which table is dropped when memory is short. */
#include "tables.h"

#include <string.h>

/* `scores` gets at most the memory divided by this. It starts at a size to suit the search. */
#define SCORES_DIVISOR 32
#define LEAST_SCORE_BYTES 1024

/* The least with which a search can run: one transposition table of each kind. */
#define LEAST_SEARCH_BYTES (2 * TT_MIN_BYTES)

void kalah_tables_drop_transpositions(engine_tables *tables)
{
    if (tables->proofs.entries.start)
        memset(tables->in_progress.slot, 0, sizeof tables->in_progress.slot);
    memory_return(&tables->memory, &tables->proofs.entries);
    memory_return(&tables->memory, &tables->scores.entries);
}

void kalah_tables_clear(engine_tables *tables)
{
    kalah_tables_drop_transpositions(tables);
    kalah_builder_clear(&tables->builder, &tables->memory);
    tables->growth_nodes = tables->most_proof_bytes = 0;
}

static void use_variant(engine_tables *tables, kalah_rules rules, int pits, bool packed)
{
    if (tables->variant.rules == rules && tables->variant.pits == pits &&
        tables->variant.packed == packed)
        return;
    kalah_tables_clear(tables);
    (packed ? kalah_variant_init : kalah_general_variant_init)(&tables->variant, rules, pits);
    kalah_evaluator_init(&tables->eval, &tables->variant, kalah_network_for(rules, pits),
                         tables->kernels.run_network);
    if (pits <= PROOF_SIZE_PITS)
        kalah_network_init(&tables->proof_sizes, proof_size_network_for(pits), rules);
    if (tables->variant.packed)
        kalah_reply_rules_init(&tables->replies, &tables->variant);
    tables->reply_to_moves = has_relay(&tables->variant.rule) ? kalah_plain_reply_to_moves
                                                              : tables->kernels.reply_to_moves;
}

void kalah_tables_use_variant(engine_tables *tables, kalah_rules rules, int pits)
{
    use_variant(tables, rules, pits, kalah_is_packed(rules, pits));
}

/* The kalahs count too, so that the form never changes during a game, or in the middle of a call.
 */
void kalah_tables_use_variant_of(engine_tables *tables, const kalah_position *position)
{
    const kalah_rules rules = (kalah_rules)position->rules;
    use_variant(tables, rules, position->pits,
                kalah_is_packed(rules, position->pits) &&
                    stones_in_game(position) <= PACKED_STONES);
}

kalah_status kalah_tables_build_endgames(engine_tables *tables, budget allowed, int max_stones)
{
    return kalah_builder_grow(&tables->builder, &tables->variant, &tables->kernels, &tables->memory,
                              allowed, max_stones);
}

static void grow(engine_tables *tables, transposition_table *table, budget allowed, uint64_t bytes)
{
    if (kalah_tt_grow(table, &tables->memory, allowed, bytes))
        return;
    /* A table built for a file may have taken all the memory. */
    kalah_builder_clear(&tables->builder, &tables->memory);
    if (!kalah_tt_grow(table, &tables->memory, allowed, bytes))
        kalah_call_fail(allowed.call, KALAH_ERROR_MEMORY);
}

void kalah_tables_grow_proofs(engine_tables *tables, budget allowed, uint64_t bytes)
{
    /* Leave room for the smallest table of scores, since a search fails without one.
     */
    const uint64_t scores = tables->scores.entries.size;
    const uint64_t reserved = scores < TT_MIN_BYTES ? TT_MIN_BYTES - scores : 0;
    tables->memory.used += reserved;
    grow(tables, &tables->proofs, allowed, bytes > TT_MIN_BYTES ? bytes : TT_MIN_BYTES);
    tables->memory.used -= reserved;
}

void kalah_tables_grow_scores(engine_tables *tables, budget allowed, uint64_t bytes)
{
    grow(tables, &tables->scores, allowed, bytes);
}

uint64_t kalah_tables_most_score_bytes(const engine_tables *tables)
{
    uint64_t share = tables->engine_bytes / SCORES_DIVISOR;
    return share > TT_MIN_BYTES ? share : TT_MIN_BYTES;
}

void kalah_tables_start_scores(engine_tables *tables, budget allowed, uint64_t nodes)
{
    uint64_t bytes = LEAST_SCORE_BYTES;
    while (bytes / SCORE_BYTES_PER_NODE < nodes && bytes < TT_FIRST_BYTES &&
           2 * bytes <= kalah_tables_most_score_bytes(tables))
        bytes *= 2;
    tables->score_nodes = 0;
    allocation *entries = &tables->scores.entries;
    if (entries->size == bytes)
        memset(entries->start, 0, entries->size);
    else
        memory_return(&tables->memory, entries);
    kalah_tables_grow_scores(tables, allowed, bytes);
}

kalah_status kalah_tables_open_file(engine_tables *tables, const char *path, endgame_file **file)
{
    kalah_status status = kalah_endgame_file_open(file, path, &tables->memory, LEAST_SEARCH_BYTES);
    if (status != KALAH_ERROR_MEMORY)
        return status;
    kalah_tables_clear(tables);
    return kalah_endgame_file_open(file, path, &tables->memory, LEAST_SEARCH_BYTES);
}
