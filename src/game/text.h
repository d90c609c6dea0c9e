/* Reading people's text. kalah_clean_text() checks it, and a cursor then walks it, seeing
 * each character as the ASCII one that it stands for. */
#ifndef KALAH_GAME_TEXT_H
#define KALAH_GAME_TEXT_H

#include "tree.h"

#include <kalah/proof.h>
#include <kalah/record.h>

#define RECORD_FORMAT "2"
#define CURRENT_LINE_TAG "CurrentLine"

/* Gives valid UTF-8 whose only control character is '\n', for the caller to free. */
kalah_status kalah_clean_text(const void *bytes, size_t size, char **text, kalah_fault *fault);

/* Whether kalah_clean_text() would give this text back unchanged, as one line. */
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

/* Each steps over a whole word, in any letter case, if it is the one asked for. Spaces may stand
 * for a hyphen in it, and around a plus. */
bool kalah_take_word(cursor *place, const char *word);
bool kalah_take_rules(cursor *place, kalah_rules *rules);

/* At a '#': whether it looks like "#N/A" or "#VALUE!": a word in capitals that holds '/', ends in
 * '!' or '?', or stands before ',' or ';'. Taken for a comment, a broken row would vanish. */
bool kalah_at_spreadsheet_error(const cursor *place);

/* Steps from a '#' to the end of its line, and gives what lies between. */
span kalah_take_comment(cursor *place);

/* A value for a template: text, or else a number. */
typedef struct fault_value {
    span text;
    size_t number;
} fault_value;

static inline fault_value number_value(size_t number)
{
    return (fault_value){.number = number};
}

static inline fault_value text_value(const char *text)
{
    return (fault_value){.text = kalah_span(text)};
}

/* A piece of the user's clean text. Only its first few characters are kept. */
fault_value kalah_quoted_value(span text);

/* Each starts `fault` afresh, and returns the status that goes with the code. `place` may be null.
 * `code` is a kalah_fault_code, and one fault_value follows it for each value of its template. */
kalah_status kalah_fail(kalah_fault *fault, const cursor *place, int code, ...);
kalah_status kalah_fail_with_status(kalah_fault *fault, kalah_status status);

/* For the EXPECTED codes. It adds the clause that says what stands at `place` instead. */
kalah_status kalah_fail_expecting(kalah_fault *fault, const cursor *place, kalah_fault_code code);

/* Adds a further clause to a fault. Its arguments are as for kalah_fail(). */
void kalah_add_clause(kalah_fault *fault, int code, ...);

/* `format` gets the number in the Format tag, or 0 if there is none. */
kalah_status kalah_read_record(kalah_game **game, kalah_text_options options, const char *text,
                               int *format, kalah_fault *fault);

/* Tells a record's bytes from any others, without keeping them. */
uint64_t kalah_hash_of_record(const void *bytes, size_t size);

kalah_status kalah_read_position(kalah_unit *unit, kalah_text_options options, cursor place,
                                 bool may_have_bound, kalah_fault *fault);

/* Fails unless a board has the width that the options ask for. */
kalah_status kalah_check_width(int pits, const kalah_text_options *options, kalah_fault *fault);

typedef enum moves_source {
    BARE_MOVES,   /* their comments are passed over */
    TYPED_RECORD, /* with no Format tag */
    FORMAT_1, /* in this format and later, every number is a pit, in the library's own numbering */
    FORMAT_2  /* and there must be an end mark */
} moves_source;

/* Reads from `place` to the end of the text into a game with no moves, which then stands at the end
 * of its main line. On failure it may hold some of them. If the game's start is the middle of
 * another game, set its `played`. */
kalah_status kalah_read_moves(kalah_game *game, kalah_text_options options, cursor place,
                              moves_source source, kalah_fault *fault);

/* Plays the main line of bare moves after those that stand: all of it, or none. */
kalah_status kalah_play_moves(kalah_game *game, kalah_text_options options, cursor place,
                              kalah_fault *fault);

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

/* A letter as a number, from 1 for a; 0 for any other character, which is not stepped over. */
int kalah_letter_at(const cursor *place);
number kalah_take_letter(cursor *place);

#endif
