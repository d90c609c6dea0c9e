/* The one question that searches ask of the tables: what is known of this board?
 *
 * The answer is always true bounds on its value: equal ones from an endgame table, those proved so
 * far from the transposition table, or else the widest possible. Any other source of exact values
 * belongs in probe(), and in `knowledge`. */
#ifndef KALAH_ENGINE_TABLES_PROBE_H
#define KALAH_ENGINE_TABLES_PROBE_H

#include "../transposition/proof_entry.h"
#include "tables.h"

/* Where a probe looks. It is stale once the tables have grown. */
typedef struct knowledge {
    int endgame_stones;                /* boards with no more than these have exact values */
    const endgame_table *endgames;     /* the larger of the one built and the file's */
    const endgame_file *file;          /* null unless it is the file's, and must be checked */
    const transposition_table *proofs; /* null to leave them out */
    job *job;                          /* fails if the file is damaged */
    int value_step;                    /* the rule set's */
} knowledge;

static inline bool file_is_larger(const tables *kept)
{
    return kept->file && kept->file->table.max_stones > kept->builder.table.max_stones;
}

static inline int endgame_stones(const tables *kept)
{
    return (file_is_larger(kept) ? &kept->file->table : &kept->builder.table)->max_stones;
}

/* Endgames alone, for the player. */
static inline knowledge known_endgames(const tables *kept, job *work)
{
    const endgame_file *file = file_is_larger(kept) ? kept->file : NULL;
    return (knowledge){.endgame_stones = endgame_stones(kept),
                       .endgames = file ? &file->table : &kept->builder.table,
                       .file = file,
                       .job = work,
                       .value_step = kept->shape.rule.value_step};
}

/* For the solver, once it has a table. */
static inline knowledge known_with_proofs(const tables *kept, job *work)
{
    knowledge known = known_endgames(kept, work);
    known.proofs = &kept->proofs;
    return known;
}

static inline bounds probe(const knowledge *known, const node *board)
{
    const int stones = stones_of(board);
    const bounds widest = {-stones, stones};
    if (stones > known->endgame_stones)
        return known->proofs ? probe_proof(known->proofs, board) : widest;
    if (stones == 0)
        return widest;

    /* A value that no board could have would derail a search, so a file is not believed on its
     * checksums alone. With the job failed, the search ends when it next draws nodes. */
    const int8_t *cell = table_cell(known->endgames, board);
    const int value = *cell;
    if (known->file &&
        !(cell_is_whole(known->file, cell) && is_possible_value(board, value, known->value_step))) {
        kalah_job_fail(known->job, KALAH_ERROR_FILE_DAMAGED);
        return widest;
    }
    return (bounds){value, value};
}

/* What probe() will read, where `proofs` is set. */
static inline const void *probe_address(const knowledge *known, const node *board)
{
    const int stones = stones_of(board);
    if (stones <= known->endgame_stones && stones > 0)
        return table_cell(known->endgames, board);
    return tt_address(known->proofs, board->key);
}

/* A move's score without any search: from a probe if that settles it, or else the evaluation's.
 * Only the first has no doubt. */
static inline estimate score_statically(const knowledge *known, const evaluator *eval,
                                        const node *child)
{
    bounds value = probe(known, child);
    estimate found = value.lower == value.upper ? (estimate){value.lower * STONE, 0}
                                                : kalah_evaluate_board(eval, child);
    return (estimate){move_score(child, found.score), found.doubt};
}

#endif
