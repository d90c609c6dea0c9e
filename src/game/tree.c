#include "tree.h"

#include "own_tags.h"

#include <stdlib.h>
#include <string.h>

kalah_status kalah_tree_create(kalah_game **game, const kalah_position *start, kalah_pie pie,
                               note_list *notes)
{
    kalah_status status = kalah_set_own_tags(notes, start, pie);
    kalah_game *made = status == KALAH_OK ? calloc(1, sizeof *made) : NULL;
    if (!made) {
        kalah_notes_free(notes);
        return status == KALAH_OK ? KALAH_ERROR_MEMORY : status;
    }
    made->start = (game_node){.position = *start, .pie = pie, .notes = *notes};
    made->current = &made->start;
    memset(notes, 0, sizeof *notes);
    *game = made;
    return KALAH_OK;
}

game_node *kalah_tree_node(const kalah_game *game, size_t played)
{
    game_node *node = game ? game->current : NULL;
    while (node && node->played != played)
        node = node->played > played ? node->parent : node->next_in_line;
    return node;
}

game_node *kalah_tree_branch(const game_node *parent, int pit)
{
    game_node *move = parent->first_branch;
    while (move && move->pit != pit)
        move = move->next_branch;
    return move;
}

/* The pointer that leads to `move` in its parent's list; with a null `move`, the list's end. */
static game_node **link_to(game_node *parent, const game_node *move)
{
    game_node **link = &parent->first_branch;
    while (*link != move)
        link = &(*link)->next_branch;
    return link;
}

kalah_status kalah_tree_play(kalah_game *game, game_node **at, int pit)
{
    game_node *parent = *at, *move = kalah_tree_branch(parent, pit);
    if (!move) {
        kalah_position after = parent->position;
        kalah_pie pie = parent->pie;
        const kalah_status status = kalah_pie_move(&after, &pie, pit);
        if (status != KALAH_OK)
            return status;
        if ((move = calloc(1, sizeof *move)) == NULL)
            return KALAH_ERROR_MEMORY;
        *move = (game_node){.parent = parent,
                            .played = parent->played + 1,
                            .position = after,
                            .pie = pie,
                            .swapped = parent->swapped || pit == KALAH_SWAP,
                            .pit = (uint8_t)pit};
        *link_to(parent, NULL) = move;
        game->total_moves++;
    }
    *at = move;
    return KALAH_OK;
}

kalah_status kalah_tree_copy_line(kalah_game *game, game_node **at, int pit,
                                  const game_node *source)
{
    game_node *end = *at, *first_new = NULL;
    kalah_status status = KALAH_OK;
    while (source && status == KALAH_OK) {
        const bool is_new = !kalah_tree_branch(end, pit);
        status = kalah_tree_play(game, &end, pit);
        if (status == KALAH_OK && is_new) {
            first_new = first_new ? first_new : end;
            status = kalah_notes_add_comments(&end->notes, &source->notes);
        }
        source = source->next_in_line;
        pit = source ? source->pit : 0;
    }
    if (status == KALAH_ERROR_MEMORY && first_new)
        kalah_tree_delete(game, first_new);
    if (status == KALAH_ERROR_MEMORY || end == *at)
        return status;
    *at = end;
    return KALAH_OK;
}

void kalah_tree_select_line(game_node *node)
{
    for (game_node *move = node; move->parent; move = move->parent)
        move->parent->next_in_line = move;
    for (; node; node = node->first_branch)
        node->next_in_line = node->first_branch;
}

void kalah_tree_go_to(kalah_game *game, game_node *node)
{
    if (kalah_tree_node(game, node->played) != node)
        kalah_tree_select_line(node);
    game->current = node;
}

void kalah_tree_make_first_branch(game_node *move)
{
    *link_to(move->parent, move) = move->next_branch;
    move->next_branch = move->parent->first_branch;
    move->parent->first_branch = move;
}

/* Frees a list of branches and all their descendants. To avoid recursion, it moves each node's
 * children to the front of the list, and frees a node once it has none. */
static void free_branches(kalah_game *game, game_node *move)
{
    while (move) {
        game_node *next = move->first_branch;
        if (next) {
            move->first_branch = next->next_branch;
            next->next_branch = move;
        } else {
            next = move->next_branch;
            kalah_notes_free(&move->notes);
            free(move);
            game->total_moves--;
        }
        move = next;
    }
}

void kalah_tree_delete(kalah_game *game, game_node *move)
{
    *link_to(move->parent, move) = move->next_branch;
    move->next_branch = NULL;
    free_branches(game, move);
}

void kalah_tree_clear(kalah_game *game)
{
    free_branches(game, game->start.first_branch);
    kalah_notes_free(&game->start.notes);
}

const game_node *kalah_tree_main_end(const kalah_game *game)
{
    const game_node *last = &game->start;
    while (last->first_branch)
        last = last->first_branch;
    return last;
}
