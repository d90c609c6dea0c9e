/* One thread of the heuristic search: what pvs.c shares with its move picker. */
#ifndef KALAH_ENGINE_SEARCH_SEARCHER_H
#define KALAH_ENGINE_SEARCH_SEARCHER_H

#include "eval_cache.h"
#include "probe.h"

/* With more stones, relay sowing has too many chains of extra turns to follow them all. */
#define LONG_TURN_STONES 60

typedef struct searcher {
    const game_variant *variant;
    const evaluator *eval;
    eval_cache cache;
    probe_sources sources;
    const transposition_table *scores;
    busy_marks *busy;         /* null for a thread that is alone */
    struct pvs_frame *frames; /* [ply] */
    node_counter counter;
    const bool *main_finished; /* shared: thread 0 has finished */
    int last_ply;              /* bounds chains of extra turns, which cost no depth */
    bool long_turns;           /* allow more plies for each turn, as relay sowing needs */
    bool stopped;              /* by a limit; scores found since then mean nothing */
} searcher;

#endif
