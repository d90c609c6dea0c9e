/* kalah_perft(): counts the leaves of the move tree, in bulk at the last ply. */
#include "board/movegen.h"
#include "engine.h"

enum { MOST_CHILDREN = KALAH_MAX_DEPTH * KALAH_MAX_PITS };
FRAMES_FIT(node, MOST_CHILDREN, solver);

/* `children` has room for the moves of this ply and all below it. */
static bool count_lines(const game_variant *variant, node_counter *counter, const node *parent,
                        node *children, int depth, uint64_t *count)
{
    if (!reserve_nodes(counter, KALAH_MAX_PITS))
        return false;
    int moves = expand_without_keys(variant, parent, children);
    counter->credit -= moves;
    if (depth == 1)
        *count += (uint64_t)moves;
    for (int i = 0; depth > 1 && i < moves; i++)
        if (!count_lines(variant, counter, &children[i], children + moves, depth - 1, count))
            return false;
    return true;
}

kalah_status kalah_perft(kalah_engine *engine, const kalah_position *position, int depth,
                         uint64_t *count)
{
    if (!engine || !count || depth < 0 || depth > KALAH_MAX_DEPTH)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check(position);
    if (status != KALAH_OK)
        return status;

    uint64_t lines = depth == 0;
    if (depth > 0 && position->to_move != KALAH_NOBODY) {
        kalah_tables_use_variant_of(&engine->tables, position);
        node_counter counter = {.allowed = kalah_engine_start_call(engine, NULL)};
        node root = kalah_node_of(&engine->tables.variant, position);
        node *children = (void *)engine->tables.frames->solver;
        if (!count_lines(&engine->tables.variant, &counter, &root, children, depth, &lines))
            return KALAH_STOPPED;
    }
    *count = lines;
    return KALAH_OK;
}
