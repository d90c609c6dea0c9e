/* The lines of the Kalah Game Protocol 1, of FAU Erlangen's course. Both ends write the same form:
 *
 *     [ID][@REFERENCE] NAME ARGUMENT...
 *
 *     4 state <3,0,0,3,3,3,3,3,3>      the width, South's kalah, North's, South's pits, North's
 *     @4 move 1                        the client always plays South
 *     6@4 stop
 *
 * The errors here go to the other program, so they are never translated. */
#ifndef CLI_PROTOCOL_KGP_H
#define CLI_PROTOCOL_KGP_H

#include "common/lines.h"

#define KGP_MAJOR_VERSION 1

/* No command that we know has more. Any further ones are only checked and counted. */
#define KGP_KEPT_ARGUMENTS 3

typedef struct kgp_id {
    bool is_given;
    uint64_t number;
} kgp_id;

/* Part of the line that was read. A string is without its quotes, but keeps its backslashes. */
typedef struct kgp_token {
    const char *text;
    size_t length;
} kgp_token;

typedef struct kgp_command {
    kgp_id id, reference;
    kgp_token name; /* empty for a blank line */
    kgp_token argument[KGP_KEPT_ARGUMENTS];
    size_t argument_count;
} kgp_command;

/* Reads the reader's current line. Returns null, or the error; `id` is then set if it was read. */
const char *read_kgp_command(kgp_command *message, const line_reader *in);

bool is_word(kgp_token token, const char *word);
bool is_same_id(kgp_id one, kgp_id other);

/* False unless the token is an integer. One beyond the range of int32_t is cut to that. */
bool read_kgp_integer(int32_t *number, kgp_token token);

/* Gives a board with South to move. Returns null, or the error. North's row may be empty, though
 * kalah_check() refuses that. */
const char *read_kgp_board(kalah_position *board, kgp_token token);

/* The board as its mover must see it, which is from South. */
phrase write_kgp_board(const kalah_position *position);

/* "@4 " and then `text`, or only `text` if no ID is given. */
phrase write_kgp_reply(kgp_id to, const char *text);

/* `cause` must hold no quote or backslash. */
phrase write_kgp_error(kgp_id to, const char *cause);

#endif
