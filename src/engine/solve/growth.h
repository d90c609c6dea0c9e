/* How large the solver's tables should be.
 *
 * Nobody knows beforehand how hard a position is, or how many will follow it. So tables grow with
 * the nodes already spent on proofs: a small job never pays for a large table, and a large one
 * spends only a small part of its time with small tables. */
#ifndef KALAH_ENGINE_SOLVE_GROWTH_H
#define KALAH_ENGINE_SOLVE_GROWTH_H

#include "../search/probe.h"

/* The size up to which the table of proofs may grow. */
uint64_t kalah_most_proof_table_bytes(const engine_tables *tables);

/* A long batch of easy positions should not build huge tables. So its nodes count only up to this
 * many times those of its hardest position. */
#define MOST_POSITIONS_COUNTED 64

/* Counts `nodes` more, which bring the present position's total to `position_nodes`. */
static inline void count_proof_nodes(engine_tables *tables, uint64_t nodes, uint64_t position_nodes)
{
    if (tables->growth_nodes / MOST_POSITIONS_COUNTED < position_nodes)
        tables->growth_nodes += nodes;
}

/* Grows the tables as far as is due, for a proof of `board`. Returns the nodes after which to call
 * it again. It fails the call if there is no memory for any table of proofs. */
uint64_t kalah_grow_tables(engine_tables *tables, budget allowed, const node *board, int target);

/* Under +finisher, builds a small endgame table for the player. Its longest lines then end in exact
 * values, which saves more mistakes than the time costs. */
void kalah_grow_player_endgames(engine_tables *tables, budget allowed, const node *board);

/* The nodes that solving a board will take, from its size alone. It may be out by a hundred times.
 */
uint64_t kalah_rough_proof_nodes(const engine_tables *tables, const node *board);

#endif
