#include "text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define PAGE_WIDTH 79

bool may_use_colour(void)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(no_colour && *no_colour) && terminal && strcmp(terminal, "dumb") != 0;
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

phrase take_line(const char **text, int width)
{
    const int length = wrapped_length(*text, width);
    const phrase line = phrase_of("%.*s", length, *text);
    *text += length + strspn(*text + length, " ");
    return line;
}

static void put_converted(FILE *stream, const char *text)
{
    while (*text) {
        char bytes[MB_LEN_MAX];
        if ((unsigned char)*text < 0x80) {
            fputc(*text++, stream);
            continue;
        }
        const wchar_t character = next_character(&text);
        const int length = wctomb(bytes, character);
        if (length > 0)
            fwrite(bytes, 1, (size_t)length, stream);
        else /* KOI8-R, for one, has no guillemets */
            fputc(character == L'«' || character == L'»' ? '"' : '?', stream);
    }
}

#ifdef __GNUC__
__attribute__((format(printf, 2, 0)))
#endif
static void
print_arguments(FILE *stream, const char *format, va_list arguments)
{
    char text[8 * KALAH_MAX_LINE];
    if (has_legacy_charset()) {
        vsnprintf(text, sizeof text, format, arguments);
        put_converted(stream, text);
    } else {
        vfprintf(stream, format, arguments);
    }
}

void print(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_arguments(stream, format, arguments);
    va_end(arguments);
}

void print_line(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_arguments(stream, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
}

void print_wrapped(const char *text, int indent)
{
    print_line(stdout, "%s", take_line(&text, PAGE_WIDTH - indent).text);
    while (*text)
        print_line(stdout, "%*s%s", indent, "", take_line(&text, PAGE_WIDTH - indent).text);
}

phrase padded(const char *text, int width)
{
    int gap = abs(width) - text_width(text);
    gap = gap > 0 ? gap : 0;
    return phrase_of("%*s%s%*s", width > 0 ? gap : 0, "", text, width < 0 ? gap : 0, "");
}

void print_labelled(int width, const char *label, const char *text)
{
    print_line(stdout, "%s %s", padded(label, 1 - width).text, text);
}

void print_help_row(int width, const char *term, const char *meaning)
{
    print(stdout, "  %s ", padded(term, 3 - width).text);
    print_wrapped(meaning, width);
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

void add_sentence(phrase *to, const char *sentence)
{
    append(to, "%s%s", *to->text && *sentence ? " " : "", sentence);
}

phrase list_alternatives(const char *const *items, int count)
{
    phrase first = {""};
    for (int i = 0; i + 1 < count; i++)
        append(&first, "%s%s", i > 0 ? ", " : "", items[i]);
    /* TRANSLATORS: the end of a list, as in "a, b or c". */
    return count > 1 ? phrase_of(_("%s or %s"), first.text, items[count - 1])
                     : phrase_of("%s", items[0]);
}
