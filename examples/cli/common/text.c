#include "text.h"

#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define PAGE_WIDTH 79

static bool russian, unicode;
static bool legacy_charset; /* neither UTF-8 nor bare ASCII: KOI8-R, say */

static const char *locale_name(const char *category)
{
    const char *variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

static bool names_utf8(const char *name)
{
    const char *point = strchr(name, '.');
    return strncasecmp(point ? point + 1 : name, "utf", 3) == 0;
}

static bool can_encode(wchar_t character)
{
    char bytes[MB_LEN_MAX];
    return wctomb(bytes, character) > 0;
}

void choose_language(language wanted)
{
    /* A locale that is named but not installed, as over ssh, still tells about the terminal. */
    if (!setlocale(LC_CTYPE, "") && names_utf8(locale_name("LC_CTYPE")))
        setlocale(LC_CTYPE, "C.UTF-8");
    unicode = names_utf8(nl_langinfo(CODESET));

    bool has_cyrillic = can_encode(L'я');
    const char *messages = locale_name("LC_MESSAGES");
    russian = wanted == RUSSIAN || (wanted == LANGUAGE_OF_LOCALE && has_cyrillic &&
                                    strncmp(messages, "ru", 2) == 0 && strchr("_.", messages[2]));

    /* Whoever asks for Russian in a locale that cannot spell it is best served by UTF-8. */
    if (russian && !has_cyrillic)
        setlocale(LC_CTYPE, "C.UTF-8");
    legacy_charset = !names_utf8(nl_langinfo(CODESET)) && (has_cyrillic || can_encode(L'é'));
}

bool in_russian(void)
{
    return russian;
}

bool has_unicode(void)
{
    return unicode;
}

bool colour_is_welcome(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(no_colour && *no_colour) && terminal && strcmp(terminal, "dumb") != 0;
}

iconv_t open_converter(const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter == -1 ? NULL : converter;
}

/* 0 if `*text` does not begin with valid UTF-8. */
static wchar_t decode_character(const char **text)
{
    static iconv_t from_utf8;
    int error = errno; /* a message may name a file first, and then why it failed */
    if (!from_utf8)
        from_utf8 = iconv_open("WCHAR_T", "UTF-8");
    wchar_t character = 0;
    char bytes[5] = "", *from = strncat(bytes, *text, 4), *to = (char *)&character;
    size_t from_left = strlen(bytes), to_left = sizeof character;
    iconv(from_utf8, &from, &from_left, &to, &to_left);
    errno = error;
    *text += from > bytes ? from - bytes : 1;
    return character;
}

wchar_t next_character(const char **text)
{
    wchar_t code = decode_character(text);
    bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    return control || code > 0x10FFFF ? L'?' : code;
}

static int next_width(const char **text)
{
    int width = wcwidth(next_character(text));
    return width < 0 ? 1 : width;
}

int text_width(const char *text)
{
    int width = 0;
    while (*text)
        width += next_width(&text);
    return width;
}

int wrapped_length(const char *text, int width)
{
    const char *at = text, *space = NULL;
    while (*at) {
        const char *character = at;
        if (*at == ' ' && at > text)
            space = at;
        width -= next_width(&at);
        if (width < 0 && character > text)
            return (int)((space ? space : character) - text);
    }
    return (int)(at - text);
}

static void put_converted(FILE *stream, const char *text)
{
    while (*text) {
        char bytes[MB_LEN_MAX];
        if ((unsigned char)*text < 0x80) {
            fputc(*text++, stream);
            continue;
        }
        int length = wctomb(bytes, next_character(&text));
        fwrite(length > 0 ? bytes : "?", 1, length > 0 ? (size_t)length : 1, stream);
    }
}

void print(FILE *stream, const char *format, ...)
{
    char text[4 * KALAH_MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    if (legacy_charset) {
        vsnprintf(text, sizeof text, format, arguments);
        put_converted(stream, text);
    } else {
        vfprintf(stream, format, arguments);
    }
    va_end(arguments);
}

/* The first line goes on from column `indent`, and the others start there. */
void print_wrapped(const char *text, int indent)
{
    for (int margin = 0;; margin = indent) {
        int length = wrapped_length(text, PAGE_WIDTH - indent);
        print(stdout, "%*s%.*s\n", margin, "", length, text);
        text += length;
        text += strspn(text, " ");
        if (!*text)
            return;
    }
}

/* As printf's "%*s", but counting columns, not bytes. */
void print_padded(const char *text, int width)
{
    int gap = abs(width) - text_width(text);
    gap = gap > 0 ? gap : 0;
    print(stdout, "%*s%s%*s", width > 0 ? gap : 0, "", text, width < 0 ? gap : 0, "");
}

static void write_to_stdout(const char *bytes, size_t count)
{
    fwrite(bytes, 1, count, stdout);
}

json begin_json_line(void)
{
    json out = {.write = write_to_stdout, .decode = next_character};
    json_open_object(&out, NULL);
    return out;
}

void end_json_line(json *out)
{
    json_close_object(out);
    putchar('\n');
}

phrase phrase_of(const char *format, ...)
{
    phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void append(phrase *to, const char *format, ...)
{
    size_t length = strlen(to->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to->text + length, sizeof to->text - length, format, arguments);
    va_end(arguments);
}
