/* A place in clean text (see clean.h), and the calls that step over its words and numbers. They
 * read typographic quotes, dashes and spaces as the ASCII ones. */
#ifndef KALAH_GAME_CURSOR_H
#define KALAH_GAME_CURSOR_H

#include "../span.h"

#include <kalah/position.h>

typedef struct cursor {
    const char *at;
    size_t line, column; /* from 1 */
} cursor;

cursor kalah_cursor(const char *text);

/* The character at `place`, as ASCII. One that has no ASCII equivalent is given as DEL. */
char kalah_peek(const cursor *place);

/* None of these steps past the end of the text. */
void kalah_step(cursor *place);
void kalah_skip(cursor *place, const char *characters);
void kalah_skip_until(cursor *place, const char *characters);

/* Steps over `word`, in any letter case, if it stands here as a whole word. The text may have
 * spaces in place of a hyphen, and around a plus. */
bool kalah_take_word(cursor *place, const char *word);

/* The same for the name of any rule set. */
bool kalah_take_rules(cursor *place, kalah_rules *rules);

/* A whole number, or a letter that names a pit, as it was written. */
typedef struct number {
    cursor place;
    span digits; /* empty if there is none */
    long value;  /* stops growing once it is far too large for a pit or a turn */
} number;

number kalah_take_number(cursor *place);

/* A letter as a number, from 1 for a; 0 for any other character, which is not stepped over. */
int kalah_letter_at(const cursor *place);
number kalah_take_letter(cursor *place);

/* Steps from a '#' to the end of its line, and gives the text between them. */
span kalah_take_comment(cursor *place);

/* At a '#': whether it looks like "#N/A" or "#VALUE!". That is a word in capitals that holds '/',
 * ends in '!' or '?', or stands before ',' or ';'. If it were read as a comment, the rest of a
 * broken row would be dropped with no error. */
bool kalah_at_spreadsheet_error(const cursor *place);

#endif
