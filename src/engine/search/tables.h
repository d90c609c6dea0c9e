/* All that an engine keeps from call to call. It belongs to one rule set and width, and is drawn
 * from one account. Tables change size only between searches, while no helper thread runs. */
#ifndef KALAH_ENGINE_SEARCH_TABLES_H
#define KALAH_ENGINE_SEARCH_TABLES_H

#include "../endgame/build.h"
#include "../eval/policy.h"
#include "../eval/proof_size.h"
#include "abdada.h"
#include "in_progress.h"

/* Memory for one thread's stack frames. A line of play may be far deeper than the caller's stack
 * would hold, so the move lists of each ply live here. There are three parts, since the solver runs
 * the other two searches from inside its own. Perft, the splitter and own_turn.c borrow `solver`.
 * The sizes are enough for the longest line, and with a thread's stack they make just 2 MB. */
typedef struct frame_memory {
    unsigned char solver[1216L * 1024];
    unsigned char all_node[192L * 1024];
    unsigned char player[128L * 1024];
} frame_memory;

/* Stops the build unless `count` frames of a type fit in one part. */
#define FRAMES_FIT(type, count, part)                                                              \
    typedef char type##_must_fit[sizeof(type) * (count) <= sizeof((frame_memory *)0)->part ? 1 : -1]

typedef struct engine_tables {
    kernels kernels;
    uint64_t engine_bytes; /* the engine's whole ceiling, of which each table may have a share */
    memory_account memory;
    frame_memory *frames; /* [thread] */
    endgame_file *file;   /* or null. Searches under other rules or pits are refused */

    game_variant variant;
    evaluator eval;
    network proof_sizes; /* on up to PROOF_SIZE_PITS pits */
    reply_rules replies; /* if boards are packed */
    reply_kernel *reply_to_moves;
    endgame_builder builder;
    transposition_table proofs; /* the solver's: proof_entry.h */
    transposition_table scores; /* the heuristic search's: pvs_entry.h */
    uint64_t score_nodes;       /* searched by kalah_deepen() since `scores` was emptied */
    uint64_t growth_nodes;      /* spent on proofs; it decides how far the tables grow */
    uint64_t most_proof_bytes;  /* how far `proofs` may grow; 0 until solve/growth.c needs it */
    busy_marks busy;
    moves_in_progress in_progress;
} engine_tables;

/* Forgets all that was learned, if the rules, the width or the form of the boards differ from the
 * last call's. */
void kalah_tables_use_variant_of(engine_tables *tables, const kalah_position *position);

/* The same, for boards of up to PACKED_STONES. */
void kalah_tables_use_variant(engine_tables *tables, kalah_rules rules, int pits);

/* Gives back the memory of both transposition tables; or of those and the built endgame table. */
void kalah_tables_drop_transpositions(engine_tables *tables);
void kalah_tables_clear(engine_tables *tables);

/* As kalah_tt_grow(), but rather than be left with no table they give up the endgame table. If even
 * that is not enough, the call fails. `proofs` is never made too small for exact keys. */
void kalah_tables_grow_proofs(engine_tables *tables, budget allowed, uint64_t bytes);
void kalah_tables_grow_scores(engine_tables *tables, budget allowed, uint64_t bytes);

/* kalah_builder_grow(), for the engine's own endgame table. */
kalah_status kalah_tables_build_endgames(engine_tables *tables, budget allowed, int max_stones);

/* The size up to which `scores` may grow. */
uint64_t kalah_tables_most_score_bytes(const engine_tables *tables);

/* Empties `scores`, at a size to suit a search of this many nodes: a short search has little to
 * clear. */
#define SCORE_BYTES_PER_NODE 4
void kalah_tables_start_scores(engine_tables *tables, budget allowed, uint64_t nodes);

/* Opens a file, without putting it to use. One that must be copied into memory may displace the
 * tables. */
kalah_status kalah_tables_open_file(engine_tables *tables, const char *path, endgame_file **file);

#endif
