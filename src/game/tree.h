/* The inside of a game: a tree with a node for the start and one for each move. Nothing walks it by
 * recursion, since a record from a stranger decides how deep it is. */
#ifndef KALAH_GAME_TREE_H
#define KALAH_GAME_TREE_H

#include "notes.h"

#include <kalah/game.h>

typedef struct game_node {
    struct game_node *parent;
    struct game_node *first_branch;
    struct game_node *next_branch; /* of the same parent */
    struct game_node
        *next_in_line;       /* the branch that the current line takes; stale off that line */
    note_list notes;         /* the comments after the move; at the start, the tags too */
    size_t played;           /* the moves from the start, with this one */
    kalah_position position; /* after the move */
    uint8_t pit;
} game_node;

struct kalah_game {
    game_node start;
    game_node *current; /* the last move that stands, or `start` */
    size_t total_moves;

    /* Hashes of the record that it was read from, and of the last that it was saved as. */
    uint64_t read_hash, saved_hash;
};

/* The first branch of a point goes on with its line. Each later one begins a variation. */
static inline bool begins_variation(const game_node *move)
{
    return move->parent && move->parent->first_branch != move;
}

/* False for the start. */
static inline bool earns_extra_turn(const game_node *move)
{
    return move->parent && move->parent->position.to_move == move->position.to_move;
}

/* Makes a game that takes over `notes`, even on failure, and sets Format, Rules and Position. */
kalah_status kalah_game_with_notes(kalah_game **game, const kalah_position *start,
                                   note_list *notes);

/* The node after `played` moves of the current line; null if there is none, or no game. */
game_node *kalah_tree_node(const kalah_game *game, size_t played);

const game_node *kalah_tree_main_end(const kalah_game *game);

/* Null if there is no such branch. */
game_node *kalah_tree_branch(const game_node *parent, int pit);

/* Steps `*at` to the branch for `pit`, which is added if it is new. Fails as kalah_move() does. */
kalah_status kalah_tree_play(kalah_game *game, game_node **at, int pit);

/* Steps `*at` through `pit`, and then through the pits that follow `source` on its own line, until
 * one is not legal. A move that is new gets its source's comments. It adds all that, or nothing. */
kalah_status kalah_tree_copy_line(kalah_game *game, game_node **at, int pit,
                                  const game_node *source);

/* Makes the current line the one that leads to `node`, and takes first branches after it. */
void kalah_tree_follow(game_node *node);

/* Makes the moves up to `node` stand. The current line changes only if `node` is not on it. */
void kalah_tree_go_to(kalah_game *game, game_node *node);

void kalah_tree_make_first_branch(game_node *move);

/* Frees a move and all after it. The caller sees to the current line. */
void kalah_tree_delete(kalah_game *game, game_node *move);

/* Frees all that a game owns. */
void kalah_tree_clear(kalah_game *game);

#endif
