/* Building short texts, measuring them in columns, and printing them. */
#ifndef CLI_COMMON_TEXT_H
#define CLI_COMMON_TEXT_H

#include "../../common/json.h"
#include "charset.h"
#include "language.h"

#include <kalah/kalah.h>

#include <stdio.h>

#ifdef __GNUC__
#define FORMAT_AT(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define FORMAT_AT(index)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* A short text that is returned by value, to use as an argument: puts(phrase_of("%d", 3).text). */
typedef struct phrase {
    char text[1024];
} phrase;

phrase phrase_of(const char *format, ...) FORMAT_AT(1);
void append(phrase *to, const char *format, ...) FORMAT_AT(2);

/* Appends it after a space, if one is needed. */
void add_sentence(phrase *to, const char *sentence);

/* "a, b or c", from one item or more. */
phrase list_alternatives(const char *const *items, int count);

/* As printf's "%*s", but it counts columns and not bytes. */
phrase padded(const char *text, int width);

int text_width(const char *text);

/* How many bytes of `text` make a line of at most `width` columns, broken at a space. */
int wrapped_length(const char *text, int width);

/* Returns that line, and steps `*text` on to the next. */
phrase take_line(const char **text, int width);

/* As fprintf(), but in the terminal's character set. The second ends the line. */
void print(FILE *stream, const char *format, ...) FORMAT_AT(2);
void print_line(FILE *stream, const char *format, ...) FORMAT_AT(2);

/* The first line continues from column `indent`, and the others start there. */
void print_wrapped(const char *text, int indent);

/* Two columns, of which the first is `width` wide. A row of help is indented and wrapped. */
void print_labelled(int width, const char *label, const char *text);
void print_help_row(int width, const char *term, const char *meaning);

/* One object on a line of standard output, in ASCII. */
json begin_json_line(void);
void end_json_line(json *out);

bool may_use_colour(void);

#endif
