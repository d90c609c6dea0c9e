/* The calls of <kalah/game.h> that create and destroy a game, and work along its current line. */
#include "tree.h"

#include <stdlib.h>

kalah_status kalah_game_create_with_pie(kalah_game **game, const kalah_position *start,
                                        kalah_pie pie)
{
    note_list none = {0};
    if (!game || !start || !kalah_pie_name(pie))
        return KALAH_ERROR_ARGUMENT;
    return kalah_tree_create(game, start, pie, &none);
}

kalah_status kalah_game_create(kalah_game **game, const kalah_position *start)
{
    return kalah_game_create_with_pie(game, start, KALAH_PIE_NONE);
}

void kalah_game_destroy(kalah_game *game)
{
    if (game)
        kalah_tree_clear(game);
    free(game);
}

kalah_status kalah_game_play(kalah_game *game, int pit)
{
    if (!game)
        return KALAH_ERROR_ARGUMENT;
    game_node *move = game->current;
    const kalah_status status = kalah_tree_play(game, &move, pit);
    kalah_tree_go_to(game, move);
    /* Without the rule, KALAH_SWAP is only a number that is too large. */
    return status == KALAH_ERROR_NO_SWAP && !game->start.pie ? KALAH_ERROR_NO_SUCH_PIT : status;
}

size_t kalah_game_played(const kalah_game *game)
{
    return game ? game->current->played : 0;
}

size_t kalah_game_length(const kalah_game *game)
{
    const game_node *last = game ? game->current : NULL;
    while (last && last->next_in_line)
        last = last->next_in_line;
    return last ? last->played : 0;
}

kalah_status kalah_game_seek(kalah_game *game, size_t played)
{
    game_node *node = kalah_tree_node(game, played);
    if (!node)
        return KALAH_ERROR_ARGUMENT;
    game->current = node;
    return KALAH_OK;
}

/* The next node in that direction, or null where the line ends. */
static game_node *neighbour(const game_node *node, kalah_direction direction)
{
    return direction == KALAH_BACK      ? node->parent
           : direction == KALAH_FORWARD ? node->next_in_line
                                        : NULL;
}

bool kalah_game_step_turn(kalah_game *game, kalah_direction direction)
{
    for (game_node *at = game ? game->current : NULL;
         at && (at = neighbour(at, direction)) != NULL;) {
        if (!at->next_in_line || !earns_extra_turn(at)) {
            game->current = at;
            return true;
        }
    }
    return false;
}

bool kalah_game_step_to_side(kalah_game *game, kalah_direction direction, kalah_side side)
{
    if (!game || (unsigned)side > KALAH_NOBODY)
        return false;
    for (game_node *at = game->current; (at = neighbour(at, direction)) != NULL;) {
        const int seat = (int)side ^ (at->swapped != game->current->swapped);
        if (side == KALAH_NOBODY || !at->next_in_line || at->position.to_move == seat) {
            game->current = at;
            return true;
        }
    }
    return false;
}

kalah_status kalah_game_position(const kalah_game *game, size_t played, kalah_position *position)
{
    const game_node *node = kalah_tree_node(game, played);
    if (!node || !position)
        return KALAH_ERROR_ARGUMENT;
    *position = node->position;
    return KALAH_OK;
}

kalah_status kalah_game_current(const kalah_game *game, kalah_position *position)
{
    return kalah_game_position(game, kalah_game_played(game), position);
}

kalah_pie kalah_game_pie(const kalah_game *game, size_t played)
{
    const game_node *node = kalah_tree_node(game, played);
    return node ? node->pie : KALAH_PIE_NONE;
}

bool kalah_game_swapped(const kalah_game *game, size_t played)
{
    const game_node *node = kalah_tree_node(game, played);
    return node && node->swapped;
}

int kalah_game_move_at(const kalah_game *game, size_t played)
{
    const game_node *node = kalah_tree_node(game, played);
    return node && node->next_in_line ? node->next_in_line->pit : 0;
}
