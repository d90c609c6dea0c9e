#include "source.h"

#include <kalah/file.h>

#include <errno.h>
#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_FILE (1 << 20)
#define SPACE " \t"

void die(const source *where, const char *format, ...)
{
    if (where)
        fprintf(stderr, "%s:%d: ", where->path, where->line_number);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    va_end(arguments);
    fputc('\n', stderr);
    _Exit(2); /* unlike exit(), this skips the leak check of a sanitizer */
}

uint8_t *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    uint8_t *bytes = calloc(LARGEST_FILE + 2, 1);
    if (!file || !bytes)
        die(NULL, "%s: %s", path, strerror(errno));
    *size = fread(bytes, 1, LARGEST_FILE + 1, file);
    if (ferror(file))
        die(NULL, "%s: %s", path, strerror(errno));
    if (*size > LARGEST_FILE)
        die(NULL, "%s: larger than 1 MB", path);
    fclose(file);
    return bytes;
}

void write_file(const char *path, const void *bytes, size_t size)
{
    const kalah_status status =
        kalah_file_save(path, bytes, size, NULL, NULL, &(kalah_save_options){.overwrite = true});
    if (status != KALAH_OK)
        die(NULL, "%s: %s", path,
            status == KALAH_ERROR_IO ? strerror(errno) : kalah_status_message(status));
}

int character_size(const char *text)
{
    char bytes[5] = "", *from = strncat(bytes, text, 4);
    wchar_t character;
    char *to = (char *)&character;
    size_t from_left = 4, to_left = sizeof character;
    iconv_t from_utf8 = iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)from_utf8 == -1)
        die(NULL, "iconv cannot read UTF-8: %s", strerror(errno));
    iconv(from_utf8, &from, &from_left, &to, &to_left);
    iconv_close(from_utf8);
    return (int)(from - bytes);
}

static void require_utf8(const source *file, size_t size)
{
    source where = *file;
    where.line_number = 1;
    for (const char *at = file->text; at < file->text + size; at += character_size(at)) {
        if (!*at || !character_size(at))
            die(&where, "this is not UTF-8; save the file in that encoding");
        where.line_number += *at == '\n';
    }
}

/* Editors add byte-order marks, no-break spaces and their own line ends, and some write a letter
 * apart from its accent. */
static void tidy(char *text)
{
    static const char *const forms[][2] = {
        {"\xEF\xBB\xBF", ""}, {"\xC2\xA0", " "},  {"\r\n", "\n"},     {"\r", "\n"},
        {"и\xCC\x86", "й"},   {"И\xCC\x86", "Й"}, {"е\xCC\x88", "ё"}, {"Е\xCC\x88", "Ё"}};
    const size_t count = sizeof forms / sizeof *forms;
    char *to = text;
    for (const char *from = text; *from;) {
        size_t i = 0;
        while (i < count && strncmp(from, forms[i][0], strlen(forms[i][0])) != 0)
            i++;
        if (i == count) {
            *to++ = *from++;
            continue;
        }
        from += strlen(forms[i][0]);
        for (const char *plain = forms[i][1]; *plain;)
            *to++ = *plain++;
    }
    *to = '\0';
}

void source_open(source *file, const char *path)
{
    size_t size;
    file->path = path;
    file->line_number = 0;
    file->text = file->rest = (char *)read_file(path, &size);
    require_utf8(file, size);
    tidy(file->text);
}

char *trim(char *text)
{
    text += strspn(text, SPACE);
    for (char *end = text + strlen(text); end > text && strchr(SPACE, end[-1]);)
        *--end = '\0';
    return text;
}

static char *cut(char **text, const char *separators)
{
    char *piece = *text;
    *text += strcspn(piece, separators);
    if (**text)
        *(*text)++ = '\0';
    return piece;
}

bool source_next_line(source *file)
{
    while (*file->rest) {
        file->line = trim(cut(&file->rest, "\n"));
        file->line_number++;
        if (*file->line && *file->line != ';')
            return true;
    }
    free(file->text);
    return false;
}

char *source_word(source *file)
{
    file->line += strspn(file->line, SPACE);
    return *file->line ? cut(&file->line, SPACE) : NULL;
}

char *source_need_word(source *file, const char *what)
{
    char *word = source_word(file);
    if (!word)
        die(file, "%s is missing", what);
    if (strlen(word) > LONGEST_NAME)
        die(file, "%s is longer than %d bytes", what, LONGEST_NAME);
    return word;
}

int source_number(source *file, const char *what, int least, int most)
{
    char *end;
    const char *word = source_need_word(file, what);
    long number = strtol(word, &end, 10);
    if (*end || number < least || number > most)
        die(file, "%s must be %d to %d, not \"%s\"", what, least, most, word);
    return (int)number;
}

void source_end_of_line(source *file)
{
    const char *word = source_word(file);
    if (word)
        die(file, "\"%s\" is one word too many", word);
}
