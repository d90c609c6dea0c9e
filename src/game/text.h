/* Reading people's text. kalah_decode() makes it clean UTF-8, and a cursor then walks it, seeing
 * each character as the ASCII one that it stands for. */
#ifndef KALAH_GAME_TEXT_H
#define KALAH_GAME_TEXT_H

#include "inside.h"

#include <kalah/proof.h>
#include <kalah/record.h>

#ifdef __GNUC__
#define FORMAT_AT(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define FORMAT_AT(index)
#endif

/* Gives valid UTF-8 whose only control character is '\n', for the caller to free. */
kalah_status kalah_decode(const void *bytes, size_t size, char **text, kalah_fault *fault);

/* Whether kalah_decode() would give this text back unchanged, as one line. */
bool kalah_is_clean_line(const char *text);

/* The length of the character at `text`, or 0 if it is not valid UTF-8 within `size` bytes. */
size_t kalah_utf8_read(const unsigned char *text, size_t size, uint32_t *code);

typedef struct cursor {
    const char *at;
    size_t line, column;
} cursor;

/* What kalah_peek() gives for a character that stands for no ASCII one. */
#define FOREIGN '\x7F'

cursor kalah_cursor(const char *text);
char kalah_peek(const cursor *place);
void kalah_step(cursor *place);
void kalah_skip(cursor *place, const char *characters);
void kalah_skip_until(cursor *place, const char *characters);

/* Steps from a '#' to the end of its line, and gives what lies between. */
span kalah_take_comment(cursor *place);

/* How many bytes of `text` a message should quote: a few whole characters. */
int kalah_quoted_length(span text);

/* Each reader below starts with a `fault` of zeros, or one that holds a doubt; never null.
 *
 * These fill it, and return `status`. `place` may be null. */
kalah_status kalah_fail(kalah_fault *fault, kalah_status status, const cursor *place,
                        const char *format, ...) FORMAT_AT(4);
kalah_status kalah_fail_plainly(kalah_fault *fault, kalah_status status);
kalah_status kalah_fail_expecting(kalah_fault *fault, kalah_status status, const cursor *place,
                                  const char *expected);

/* Fills `fault`, unless it holds a doubt already. */
void kalah_note_doubt(kalah_fault *fault, kalah_doubt doubt, const cursor *place,
                      const char *format, ...) FORMAT_AT(4);

/* Adds an earlier doubt, if there is one, to a failure as its likely reason. */
void kalah_blame(kalah_fault *fault, const kalah_fault *doubt);

kalah_status kalah_read_record(kalah_game **game, kalah_text_options options, const char *text,
                               kalah_fault *fault);

/* Reads the position that lies from `place` to `end`. */
kalah_status kalah_read_position(kalah_position *position, kalah_text_options options, cursor place,
                                 const char *end, kalah_fault *fault);

kalah_status kalah_read_unit(kalah_unit *unit, kalah_text_options options, const char *text,
                             kalah_fault *fault);

/* Fails unless a board has the width that the options ask for. */
kalah_status kalah_check_width(int pits, kalah_text_options options, kalah_fault *fault);

/* Plays all the moves from `place` to the end of the text, or none. If `comments` is not null it
 * gets theirs. */
kalah_status kalah_read_moves(kalah_game *game, kalah_numbering numbering, cursor place,
                              note_list *comments, kalah_fault *fault);

/* Whether a game's result, such as 28-20 or 1-0, begins at `place`. */
bool kalah_at_result(cursor place);

/* Steps over the result, and fails unless it is that of the finished game `end`. */
kalah_status kalah_read_result(const kalah_position *end, cursor *place, kalah_fault *fault);

#define MOVE_SEPARATORS " \n,;-\"'"

/* A whole number, as it was written. */
typedef struct number {
    cursor place;
    span digits; /* empty if there is none */
    long value;  /* stops growing once it is far too large for a pit or a turn */
} number;

number kalah_take_number(cursor *place);

/* doubts.c. Each notes a doubt: if rows that were read with kalahs look like pits alone; if every
 * line of moves begins with its own number; if a tag seems meant as one that the record lacks. */
void kalah_doubt_kalahs(const char *rows, kalah_fault *fault);
void kalah_doubt_numbered_lines(cursor place, kalah_fault *fault);
void kalah_doubt_tags(const note_list *notes, kalah_fault *fault);

#endif
