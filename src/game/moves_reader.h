/* The reader of a text's moves: read_moves.c takes the pits and turn numbers, and
 * read_variations.c the parentheses, comments and end mark around them. */
#ifndef KALAH_GAME_MOVES_READER_H
#define KALAH_GAME_MOVES_READER_H

#include "text.h"

/* How far one line of the game has been read. */
typedef struct line_so_far {
    game_node *end;
    number last_move;
    long turn_number; /* the latest, or 0 */

    /* Where a variation that opens now would begin: before the last move, and before any that
     * hyphens join to it in one turn. Null until the line has a move. */
    game_node *fork;

    bool has_diverged; /* it has left the lines that were read before it */
    cursor opening;    /* of a variation: its parenthesis */
} line_so_far;

typedef struct reader {
    cursor place;
    kalah_ranges labels;
    moves_source source;
    kalah_game *game;
    kalah_fault fault;
    bool suspects_numbering; /* another one might explain that fault */
    char closing_bracket;    /* that must end the list, or 0 */

    line_so_far line;
    line_so_far *outer_lines; /* those that the open variations interrupt; null until one opens */
    size_t depth;             /* how many there are */
    note_list early_comments; /* that stand before the first new move of a variation */
    bool has_end_mark;

    size_t moves;              /* in all lines */
    const char *last_end;      /* where the last one's text ends */
    bool awaits_move;          /* no move has followed the latest turn number yet */
    bool numbers_have_bracket; /* that number was written as "1)" */
    size_t hyphens;            /* moves that follow one */
    kalah_fault stray_hyphen;  /* the first that joins two turns */
} reader;

/* Of the line in hand, from where the text began. */
static inline size_t moves_so_far(const reader *in)
{
    return in->line.end->played - in->game->start.played;
}

/* Each reads the character at `in->place`: '(', ')', '#' and '*'. The last reads the comments
 * after it too. */
kalah_status kalah_open_variation(reader *in);
kalah_status kalah_close_variation(reader *in);
kalah_status kalah_read_comment(reader *in);
kalah_status kalah_read_end_mark(reader *in);

/* Puts the early comments after the last move. */
kalah_status kalah_place_early_comments(reader *in);

/* At the end of the text: fails if an end mark is missing, or a variation is amiss. */
kalah_status kalah_check_ending(reader *in);

/* Whether the rest of the text is only comments, separators and the end mark '*'. */
bool kalah_only_comments_follow(cursor place);

#endif
