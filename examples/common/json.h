/* Writes JSON, with no spaces, for the terminal program and the site's bridge.
 *
 *     json out = {.write = send};
 *     json_open_object(&out, NULL);
 *     json_integer(&out, "move", 3);
 *     json_close_object(&out);             writes {"move":3}
 *
 * `key` is null for an item of a list, and for the outermost value. Values nest to any depth.
 * Once the outermost value is closed, the same writer can begin another. */
#ifndef EXAMPLES_JSON_H
#define EXAMPLES_JSON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct json {
    void (*write)(const char *bytes, size_t count);

    /* Steps over one character of a string, and returns its code point. The output is then ASCII.
     * If this is null, bytes above 127 are copied as they are. */
    wchar_t (*decode)(const char **text);

    /* Private. */
    size_t depth;
    bool needs_comma;
} json;

void json_open_object(json *out, const char *key);
void json_open_list(json *out, const char *key);
void json_close_object(json *out);
void json_close_list(json *out);

void json_null(json *out, const char *key);
void json_bool(json *out, const char *key, bool value);
void json_integer(json *out, const char *key, int64_t value);
void json_unsigned(json *out, const char *key, uint64_t value);

/* With exactly so many decimals, or with at most so many significant digits; either is 17 or
 * fewer. A value that is not finite becomes null. */
void json_fixed(json *out, const char *key, double value, int decimals);
void json_real(json *out, const char *key, double value, int digits);

/* A null `text` becomes null. */
void json_string(json *out, const char *key, const char *text);

#endif
