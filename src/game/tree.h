/* The inside of a game: a tree with a node for the start and one for each move. No code walks it by
 * recursion, because an untrusted record could make it deep enough to overflow the stack. */
#ifndef KALAH_GAME_TREE_H
#define KALAH_GAME_TREE_H

#include "notes.h"
#include "pie_moves.h"

#include <kalah/game.h>

typedef struct game_node {
    struct game_node *parent;
    struct game_node *first_branch;
    struct game_node *next_branch;  /* of the same parent */
    struct game_node *next_in_line; /* the next move; valid only on the current line */
    note_list notes;                /* the comments after the move; at the start, the tags too */
    size_t played;                  /* how many moves lead here from the start */
    kalah_position position;        /* after the move */
    kalah_pie pie;                  /* likewise */
    bool swapped;                   /* this move or an earlier one is a swap */
    uint8_t pit;                    /* or KALAH_SWAP */
} game_node;

struct kalah_game {
    game_node start;
    game_node *current; /* the last move that is played and not undone, or `start` */
    size_t total_moves;

    /* Hashes of the text that the game was read from, and of the text that it was last saved as.
     * Saving may replace a file that has a Format tag and still matches either. */
    uint64_t read_hash, saved_hash;
};

/* The first branch of a node continues its line. Each later one begins a variation. */
static inline bool begins_variation(const game_node *move)
{
    return move->parent && move->parent->first_branch != move;
}

/* False for the start. */
static inline bool earns_extra_turn(const game_node *move)
{
    return move->parent &&
           earned_extra_turn(move->parent->position.to_move, move->pit, &move->position);
}

/* Makes a game with no moves, and sets the library's own tags. It takes ownership of `notes`, even
 * on failure. */
kalah_status kalah_tree_create(kalah_game **game, const kalah_position *start, kalah_pie pie,
                               note_list *notes);

/* The node after `played` moves of the current line; null if there is none, or no game. */
game_node *kalah_tree_node(const kalah_game *game, size_t played);

const game_node *kalah_tree_main_end(const kalah_game *game);

/* Null if there is no such branch. */
game_node *kalah_tree_branch(const game_node *parent, int pit);

/* Steps `*at` to the branch for `pit`, which is added if it is new. Fails as kalah_pie_move() does.
 */
kalah_status kalah_tree_play(kalah_game *game, game_node **at, int pit);

/* Plays `pit` from `*at` in place of the move `source`, and then the moves that follow `source` on
 * its line, until one is not legal. It steps `*at` to the last move played. A new move gets the
 * comments of the move that it copies. On failure nothing is added. */
kalah_status kalah_tree_copy_line(kalah_game *game, game_node **at, int pit,
                                  const game_node *source);

/* Makes the current line the one that leads to `node`, and follows first branches after it. It does
 * not change `current`. */
void kalah_tree_select_line(game_node *node);

/* Makes `node` the current move. The current line changes only if `node` is not on it. */
void kalah_tree_go_to(kalah_game *game, game_node *node);

void kalah_tree_make_first_branch(game_node *move);

/* Frees a move and all after it. The caller must mend `current` and the current line. */
void kalah_tree_delete(kalah_game *game, game_node *move);

/* Frees all that a game owns. */
void kalah_tree_clear(kalah_game *game);

#endif
