/* The program's own text: its language, and printing it in the terminal's character set.
 * Inside the program all text is UTF-8. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "../../common/json.h"

#include <kalah/kalah.h>

#include <iconv.h>
#include <stdio.h>
#include <wchar.h>

#ifdef __GNUC__
#define FORMAT_AT(index) __attribute__((format(printf, index, (index) + 1)))
#else
#define FORMAT_AT(index)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Both languages stand side by side where they are used: neither can be left out, and the compiler
 * checks both formats. */
#define TR(english, russian) (in_russian() ? (russian) : (english))

/* A drawing character, and what stands for it without UTF-8. */
#define GLYPH(unicode, ascii) (has_unicode() ? (unicode) : (ascii))

typedef enum language { LANGUAGE_OF_LOCALE, ENGLISH, RUSSIAN } language;

/* Call first, and again once the options name a language. */
void choose_language(language wanted);
bool in_russian(void);
bool has_unicode(void);
bool colour_is_welcome(void);

/* From an encoding to UTF-8; null, with errno set, if there is none. */
iconv_t open_converter(const char *encoding);

/* Steps over one character. What is invalid, or would command a terminal, reads as '?'. */
wchar_t next_character(const char **text);
int text_width(const char *text);

/* How many bytes of `text` make a line of at most `width` columns, broken at a space. */
int wrapped_length(const char *text, int width);

void print(FILE *stream, const char *format, ...) FORMAT_AT(2);
void print_wrapped(const char *text, int indent);
void print_padded(const char *text, int width);

/* One object on a line of standard output, in ASCII. */
json begin_json_line(void);
void end_json_line(json *out);

/* A short text that is returned by value, to use as an argument: print("%s", stones(3).text). */
typedef struct phrase {
    char text[768];
} phrase;

phrase phrase_of(const char *format, ...) FORMAT_AT(1);
void append(phrase *to, const char *format, ...) FORMAT_AT(2);

#endif
