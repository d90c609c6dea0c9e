/* Reading people's text. kalah_decode() makes it clean UTF-8, and a cursor then walks it, seeing
 * each character as the ASCII one that it stands for. */
#ifndef KALAH_GAME_TEXT_H
#define KALAH_GAME_TEXT_H

#include "inside.h"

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

/* Fill `fault` and return `status`. `place` may be null. */
kalah_status kalah_fail(kalah_fault *fault, kalah_status status, const cursor *place,
                        const char *format, ...) FORMAT_AT(4);
kalah_status kalah_fail_plainly(kalah_fault *fault, kalah_status status);
kalah_status kalah_fail_expecting(kalah_fault *fault, kalah_status status, const cursor *place,
                                  const char *expected);

/* Reads the position that lies from `place` to `end`. */
kalah_status kalah_read_position(kalah_position *position, kalah_rules rules, cursor place,
                                 const char *end, kalah_fault *fault);

/* Plays the moves from `place` to the end of the text. If `comments` is not null it gets theirs. */
kalah_status kalah_read_moves(kalah_game *game, cursor place, note_list *comments,
                              kalah_fault *fault);

#endif
