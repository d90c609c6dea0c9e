/* A piece of a string, which need not end with a zero byte. */
#ifndef KALAH_GAME_SPAN_H
#define KALAH_GAME_SPAN_H

#include <kalah/base.h>

typedef struct span {
    const char *start;
    size_t length;
} span;

/* The whole of a string. */
span kalah_span(const char *text);

span kalah_without_trailing_spaces(span text);

/* Compares without regard to the case of ASCII letters. */
bool kalah_same_name(span name, const char *other);

#endif
