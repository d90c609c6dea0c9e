/* The calls of <kalah/game.h> that list, enter, promote, delete and correct lines. */
#include "tree.h"

size_t kalah_game_total_moves(const kalah_game *game)
{
    return game ? game->total_moves : 0;
}

size_t kalah_game_shared_with_main(const kalah_game *game)
{
    const game_node *node = kalah_tree_node(game, 0);
    while (node && node->next_in_line && !begins_variation(node->next_in_line))
        node = node->next_in_line;
    return node ? node->played : 0;
}

kalah_status kalah_game_main_end(const kalah_game *game, kalah_position *position)
{
    if (!game || !position)
        return KALAH_ERROR_ARGUMENT;
    *position = kalah_tree_main_end(game)->position;
    return KALAH_OK;
}

size_t kalah_game_branches(const kalah_game *game, size_t played, uint8_t pits[KALAH_MAX_MOVES])
{
    const game_node *parent = kalah_tree_node(game, played);
    size_t count = 0;
    for (const game_node *move = parent ? parent->first_branch : NULL; move;
         move = move->next_branch, count++)
        if (pits)
            pits[count] = move->pit;
    return count;
}

static game_node *branch_at(const kalah_game *game, size_t played, int pit)
{
    const game_node *parent = kalah_tree_node(game, played);
    return parent ? kalah_tree_branch(parent, pit) : NULL;
}

size_t kalah_game_branch_moves(const kalah_game *game, size_t played, int pit, uint8_t *pits,
                               size_t room)
{
    size_t count = 0;
    for (const game_node *move = branch_at(game, played, pit); move;
         move = move->first_branch, count++)
        if (pits && count < room)
            pits[count] = move->pit;
    return count;
}

static kalah_status find_branch(game_node **move, const kalah_game *game, size_t played, int pit)
{
    *move = branch_at(game, played, pit);
    return *move ? KALAH_OK : game ? KALAH_ERROR_NO_SUCH_BRANCH : KALAH_ERROR_ARGUMENT;
}

kalah_status kalah_game_enter(kalah_game *game, size_t played, int pit)
{
    game_node *move;
    const kalah_status status = find_branch(&move, game, played, pit);
    if (status != KALAH_OK)
        return status;
    kalah_tree_select_line(move);
    game->current = move;
    return KALAH_OK;
}

kalah_status kalah_game_enter_main(kalah_game *game)
{
    if (!game)
        return KALAH_ERROR_ARGUMENT;
    const size_t shared = kalah_game_shared_with_main(game);
    if (game->current->played > shared)
        game->current = kalah_tree_node(game, shared);
    kalah_tree_select_line(&game->start);
    return KALAH_OK;
}

static void promote_line_from(game_node *move)
{
    for (; move; move = move->next_in_line)
        kalah_tree_make_first_branch(move);
}

kalah_status kalah_game_promote(kalah_game *game)
{
    if (!game)
        return KALAH_ERROR_ARGUMENT;
    promote_line_from(game->start.next_in_line);
    return KALAH_OK;
}

kalah_status kalah_game_delete(kalah_game *game, size_t played, int pit)
{
    game_node *move;
    const kalah_status status = find_branch(&move, game, played, pit);
    if (status != KALAH_OK)
        return status;
    game_node *parent = move->parent;
    const bool was_in_line = parent->next_in_line == move;
    if (was_in_line && game->current->played > played)
        game->current = parent;
    kalah_tree_delete(game, move);
    if (was_in_line)
        kalah_tree_select_line(parent);
    return KALAH_OK;
}

kalah_status kalah_game_correct(kalah_game *game, size_t played, int pit, size_t *dropped)
{
    game_node *parent = kalah_tree_node(game, played), *end = parent;
    if (!parent || !parent->next_in_line)
        return KALAH_ERROR_ARGUMENT;
    const game_node *mistyped = parent->next_in_line;
    const size_t length = kalah_game_length(game), played_before = game->current->played;
    /* If the old move was a first branch, the new one takes its place. The exception is a move that
     * the current variation shares with the main line: correcting it must leave the main line. */
    const size_t shared = kalah_game_shared_with_main(game);
    const bool becomes_first =
        !begins_variation(mistyped) && (shared == length || shared <= played);
    const kalah_status status = kalah_tree_copy_line(game, &end, pit, mistyped);
    if (status != KALAH_OK)
        return status;

    kalah_tree_select_line(end);
    if (pit != mistyped->pit && becomes_first)
        promote_line_from(parent->next_in_line);
    for (game->current = end; game->current->played > played_before;)
        game->current = game->current->parent;
    if (dropped)
        *dropped = length - end->played;
    return KALAH_OK;
}
