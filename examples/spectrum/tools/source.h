/* Reading the text files of assets/, and reporting what is wrong in them. */
#ifndef TOOLS_SOURCE_H
#define TOOLS_SOURCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LONGEST_NAME 31

typedef struct source {
    const char *path;
    int line_number;
    char *line; /* the current line, without space at its ends; words are cut off its front */
    char *rest;
    char *text;
} source;

/* Prints one line, with the file and line if `where` is not null, and exits with status 2. */
void die(const source *where, const char *format, ...)
    __attribute__((noreturn, format(printf, 2, 3)));

/* The whole file, with a zero after it. The caller frees it. */
uint8_t *read_file(const char *path, size_t *size);

/* Replaces the file atomically, so that a failure leaves no partial file for the next build. */
void write_file(const char *path, const void *bytes, size_t size);

void source_open(source *file, const char *path);

/* Skips blank lines and ";" comments. False at the end, where it closes the file. */
bool source_next_line(source *file);

/* Cuts off the line's next word; null if there is none. */
char *source_word(source *file);

/* The next word, which must be there: `what` names it in the error. */
char *source_need_word(source *file, const char *what);
int source_number(source *file, const char *what, int least, int most);
void source_end_of_line(source *file);

char *trim(char *text);

/* The bytes in the UTF-8 character that `text` starts with; 0 if it is not valid. */
int character_size(const char *text);

#endif
