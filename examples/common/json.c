#include "json.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void put(json *out, const char *text)
{
    out->write(text, strlen(text));
}

#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
static void
put_formatted(json *out, const char *format, ...)
{
    char text[DBL_MAX_10_EXP + 32]; /* holds any double in full */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put(out, text);
}

static void put_quoted(json *out, const char *text)
{
    put(out, "\"");
    while (*text) {
        const unsigned long code =
            out->decode ? (unsigned long)out->decode(&text) : (unsigned char)*text++;
        if (code > 0xFFFF) /* a UTF-16 surrogate pair */
            put_formatted(out, "\\u%04lx\\u%04lx", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
        else if (code < ' ' || (code > '~' && out->decode))
            put_formatted(out, "\\u%04lx", code);
        else if (code == '"' || code == '\\')
            put_formatted(out, "\\%c", (int)code);
        else
            out->write(&(char){(char)code}, 1);
    }
    put(out, "\"");
}

static void begin_value(json *out, const char *key)
{
    if (out->needs_comma)
        put(out, ",");
    out->needs_comma = out->depth > 0;
    if (key) {
        put_quoted(out, key);
        put(out, ":");
    }
}

static void open_value(json *out, const char *key, const char *bracket)
{
    begin_value(out, key);
    put(out, bracket);
    out->depth++;
    out->needs_comma = false;
}

static void close_value(json *out, const char *bracket)
{
    put(out, bracket);
    out->needs_comma = --out->depth > 0;
}

void json_open_object(json *out, const char *key)
{
    open_value(out, key, "{");
}

void json_open_list(json *out, const char *key)
{
    open_value(out, key, "[");
}

void json_close_object(json *out)
{
    close_value(out, "}");
}

void json_close_list(json *out)
{
    close_value(out, "]");
}

void json_null(json *out, const char *key)
{
    json_string(out, key, NULL);
}

void json_bool(json *out, const char *key, bool value)
{
    begin_value(out, key);
    put(out, value ? "true" : "false");
}

void json_integer(json *out, const char *key, int64_t value)
{
    begin_value(out, key);
    put_formatted(out, "%" PRId64, value);
}

void json_unsigned(json *out, const char *key, uint64_t value)
{
    begin_value(out, key);
    put_formatted(out, "%" PRIu64, value);
}

void json_fixed(json *out, const char *key, double value, int decimals)
{
    begin_value(out, key);
    if (isfinite(value))
        put_formatted(out, "%.*f", decimals, value);
    else
        put(out, "null");
}

void json_real(json *out, const char *key, double value, int digits)
{
    begin_value(out, key);
    if (isfinite(value))
        put_formatted(out, "%.*g", digits, value);
    else
        put(out, "null");
}

void json_string(json *out, const char *key, const char *text)
{
    begin_value(out, key);
    if (text)
        put_quoted(out, text);
    else
        put(out, "null");
}
