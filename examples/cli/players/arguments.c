/* Not wordexp(), which on some systems starts a shell. */
#include "arguments.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

static bool is_escape(const char *at, char quote)
{
    return at[0] == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\", at[1])));
}

char **split_arguments(const char *line)
{
    const size_t bytes = strlen(line) + 1, slots = bytes / 2 + 1;
    char **words = (char **)calloc(1, slots * sizeof *words + bytes);
    if (!words)
        return NULL;
    char *to = (char *)(words + slots), quote = '\0';
    for (char **word = words; *(line += strspn(line, SPACES)); word++, to++) {
        for (*word = to; *line && (quote || !strchr(SPACES, *line)); line++) {
            if (is_escape(line, quote))
                *to++ = *++line;
            else if (*line == quote)
                quote = '\0';
            else if (!quote && strchr("'\"", *line))
                quote = *line;
            else
                *to++ = *line;
        }
    }
    if (!quote)
        return words;
    free((void *)words);
    errno = EINVAL;
    return NULL;
}
