/* All that an engine keeps from call to call. It belongs to one rule set and width, and is drawn
 * from one account. Tables change size only between searches, while no helper thread runs. */
#ifndef KALAH_ENGINE_TABLES_TABLES_H
#define KALAH_ENGINE_TABLES_TABLES_H

#include "../endgame/build.h"
#include "../endgame/file.h"
#include "../eval/evaluate.h"
#include "../transposition/abdada.h"
#include "../transposition/begun.h"
#include "../work/frames.h"

typedef struct tables {
    const kernels *kernels;
    uint64_t budget; /* the engine's whole ceiling, of which each table may have a share */
    account memory;
    frame_memory *frames; /* [thread] */
    endgame_file *file;   /* or null. It outlives a change of board, but then refuses searches */

    geometry shape;
    evaluator eval;
    endgame_builder builder;
    transposition_table proofs; /* the solver's: proof_entry.h */
    transposition_table scores; /* for one search at a time; the player's are pvs_entry.h */
    uint64_t proof_effort;      /* nodes spent on proofs, which decides how far the tables grow */
    busy_marks busy;
    begun_moves begun;
} tables;

/* Forgets all that was learned, if these differ from the last call's. */
void kalah_tables_use_board(tables *kept, kalah_rules rules, int pits);

/* Gives back the memory of both transposition tables; or of those and the built endgame table. */
void kalah_tables_drop_transpositions(tables *kept);
void kalah_tables_clear(tables *kept);

/* As kalah_tt_grow(), but rather than be left with no table they give up the endgame table. If even
 * that is not enough, the job fails. `proofs` is never made too small for exact keys. */
void kalah_tables_grow_proofs(tables *kept, job *work, uint64_t bytes);
void kalah_tables_grow_scores(tables *kept, job *work, uint64_t bytes);

/* The size up to which `scores` may grow. */
uint64_t kalah_tables_most_score_bytes(const tables *kept);

/* Empties `scores`, at a size to suit a search of this many nodes: a quick one clears little. */
void kalah_tables_start_scores(tables *kept, job *work, uint64_t nodes);

/* Opens a file, without putting it to use. One that must be copied into memory may displace the
 * tables. */
kalah_status kalah_tables_open_file(tables *kept, const char *path, endgame_file **file);

#endif
