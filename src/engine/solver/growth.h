/* How large the solver's tables should be.
 *
 * Nobody knows beforehand how hard a position is, or how many will follow it. So tables grow with
 * the effort already spent on proofs: a small job never pays for a large table, and a large one
 * wastes only a small part of its time on small tables. */
#ifndef KALAH_ENGINE_SOLVER_GROWTH_H
#define KALAH_ENGINE_SOLVER_GROWTH_H

#include "../tables/probe.h"

/* However long a batch is, it earns no larger tables than this many of its hardest position. */
#define BATCH_CREDIT 64

/* An endgame table repays memory better, so it gets most of it where there can be one. */
static inline uint64_t largest_proof_table(const tables *kept)
{
    return kept->budget / (kept->shape.packed ? 8 : 2);
}

/* Adds `nodes`, which bring one position's proofs to `position_nodes`. */
static inline void count_effort(tables *kept, uint64_t nodes, uint64_t position_nodes)
{
    if (kept->proof_effort / BATCH_CREDIT < position_nodes)
        kept->proof_effort += nodes;
}

/* Grows the tables as far as is due, for proofs of `board`, and sets `nodes` to the effort
 * after which more will be. It fails only if the job does, or no table of proofs can be had. */
kalah_status kalah_grow_tables(tables *kept, job *work, const node *board, int target,
                               uint64_t *nodes);

/* A guess at the nodes that a board's proof will take. It may be out by a hundred times. */
uint64_t kalah_expected_effort(const tables *kept, const node *board);

/* A better guess, for one target and the present tables, where there is a network for it. */
uint64_t kalah_likely_nodes(const tables *kept, const node *board, int target);

#endif
