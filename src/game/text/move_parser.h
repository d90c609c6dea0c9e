/* The parser of a text's moves, under one numbering. parse_moves.c reads the pits and turn numbers.
 * It calls parse_variations.c for the parentheses, comments and end mark around them. */
#ifndef KALAH_GAME_MOVE_PARSER_H
#define KALAH_GAME_MOVE_PARSER_H

#include "../tree.h"
#include "cursor.h"

#include <kalah/record.h>

#define MOVE_SEPARATORS " \n,;-\"'"

/* Where the moves come from. From FORMAT_1 on, the library wrote them in its own numbering. */
typedef enum moves_source {
    BARE_MOVES,   /* not a record; comments are dropped */
    TYPED_RECORD, /* a record with no Format tag */
    FORMAT_1,
    FORMAT_2 /* it must have an end mark */
} moves_source;

/* How far the main line, or one variation, has been read. */
typedef struct line_so_far {
    game_node *end;
    number last_move;
    long turn_number; /* the latest, or 0 */

    /* Where a variation that opens now would begin: before the last move, and before any moves
     * that hyphens join to it in one turn. Null until the line has a move. */
    game_node *fork;

    bool has_diverged; /* it has a move that no earlier line had */
    cursor opening;    /* a variation's opening parenthesis */
} line_so_far;

typedef struct move_parser {
    cursor place;
    kalah_ranges labels;
    moves_source source;
    kalah_game *game;
    kalah_fault fault;
    bool suspects_numbering; /* the fault may mean that the text uses another numbering */
    char closing_bracket;    /* the bracket that must end the whole list, or 0 */
    bool has_pie;            /* the whole game has, even if `game` is only its rest */

    line_so_far line;
    line_so_far *outer_lines; /* a stack of the lines that open variations interrupt; or null */
    size_t depth;             /* how many variations are open */
    note_list early_comments; /* those before the first new move of a variation */
    bool has_end_mark;

    size_t moves;              /* read so far, in all lines */
    const char *last_end;      /* where the text of the last move ends */
    bool awaits_move;          /* no move has followed the latest turn number yet */
    bool numbers_have_bracket; /* that number was written as "1)" */
    size_t hyphens;            /* how many moves follow a hyphen */
    kalah_fault stray_hyphen;  /* about the first hyphen that joins two turns */
} move_parser;

/* How many moves the line being read has, counting from the text's first. */
static inline size_t moves_so_far(const move_parser *in)
{
    return in->line.end->played - in->game->start.played;
}

/* In parse_moves.c. Reads from `in->place` to the end of the text. */
kalah_status kalah_parse_moves(move_parser *in);

/* In parse_variations.c. These four start at '(', ')', '#' and '*'. The last also reads the
 * comments after the '*'. */
kalah_status kalah_open_variation(move_parser *in);
kalah_status kalah_close_variation(move_parser *in);
kalah_status kalah_read_comment(move_parser *in);
kalah_status kalah_read_end_mark(move_parser *in);

/* Attaches `early_comments` to the last move. */
kalah_status kalah_place_early_comments(move_parser *in);

/* At the end of the text: fails if an end mark or a closing bracket is missing, or if a variation
 * goes on past the end of the main line. */
kalah_status kalah_check_ending(move_parser *in);

/* Whether the rest of the text is only comments, separators and the end mark '*'. */
bool kalah_only_comments_follow(cursor place);

#endif
