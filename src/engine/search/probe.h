/* The one question that searches ask of the tables: what is known of this board?
 *
 * The answer is always true bounds on its value: equal ones from an endgame table, those proved so
 * far from the transposition table, or else the widest possible. Any other source of exact values
 * belongs in probe(), and in `probe_sources`. solve/all_node.c reads the two tables directly. */
#ifndef KALAH_ENGINE_SEARCH_PROBE_H
#define KALAH_ENGINE_SEARCH_PROBE_H

#include "proof_entry.h"
#include "tables.h"

/* Where a probe looks. It is stale once the tables have grown. */
typedef struct probe_sources {
    int endgame_stones;                /* boards with no more than these have exact values */
    const endgame_table *endgames;     /* the larger of the one built and the file's */
    const endgame_file *file;          /* set if `endgames` is a file's: its values need checks */
    const transposition_table *proofs; /* null to leave them out */
    engine_call *call;                 /* fails if the file is damaged */
    int value_step;                    /* the rule set's */
} probe_sources;

static inline bool file_is_larger(const engine_tables *tables)
{
    return tables->file && tables->variant.packed &&
           tables->file->table.max_stones > tables->builder.table.max_stones;
}

static inline int endgame_stones(const engine_tables *tables)
{
    return (file_is_larger(tables) ? &tables->file->table : &tables->builder.table)->max_stones;
}

/* Endgames alone, for the heuristic search. */
static inline probe_sources endgame_sources(const engine_tables *tables, engine_call *call)
{
    const endgame_file *file = file_is_larger(tables) ? tables->file : NULL;
    return (probe_sources){.endgame_stones = endgame_stones(tables),
                           .endgames = file ? &file->table : &tables->builder.table,
                           .file = file,
                           .call = call,
                           .value_step = tables->variant.rule.value_step};
}

/* For the solver, once it has a table. */
static inline probe_sources proof_sources(const engine_tables *tables, engine_call *call)
{
    probe_sources sources = endgame_sources(tables, call);
    sources.proofs = &tables->proofs;
    return sources;
}

/* Equal bounds, unless the cell is damaged. An impossible value would break a search, and checksums
 * can be forged, so a file's values are checked for both. Once the call has failed, the search ends
 * at its next poll, and its results are dropped. */
static inline bounds bounds_in_cell(const probe_sources *sources, cell at, int stones)
{
    const int value = sources->file ? *(const int8_t *)at.byte
                                    : value_of_code(code_in(at), stones, sources->value_step);
    if (sources->file && !(byte_is_intact(sources->file, at.byte) &&
                           is_possible_value(stones, value, sources->value_step))) {
        kalah_call_fail(sources->call, KALAH_ERROR_FILE_DAMAGED);
        return (bounds){-stones, stones};
    }
    return (bounds){value, value};
}

static inline bounds probe(const probe_sources *sources, const node *board)
{
    const int stones = stones_of(board);
    const bounds widest = {-stones, stones};
    if (stones > sources->endgame_stones)
        return sources->proofs ? probe_proof(sources->proofs, board) : widest;
    if (stones == 0)
        return widest;
    return bounds_in_cell(sources, table_cell(sources->endgames, board), stones);
}

/* What probe() will read, where `proofs` is set. */
static inline const void *probe_address(const probe_sources *sources, const node *board)
{
    const int stones = stones_of(board);
    if (stones <= sources->endgame_stones && stones > 0)
        return table_cell(sources->endgames, board).byte;
    return tt_address(sources->proofs, board->key);
}

/* A move's score without any search: from a probe if that settles it, or else the evaluation's.
 * Only the first has an error of 0. */
static inline estimate score_statically(const probe_sources *sources, const evaluator *eval,
                                        const node *child)
{
    bounds value = probe(sources, child);
    estimate found = value.lower == value.upper ? (estimate){value.lower * EIGHTHS_PER_STONE, 0}
                                                : kalah_evaluate_board(eval, child);
    return (estimate){move_score(child, found.score), found.error};
}

#endif
