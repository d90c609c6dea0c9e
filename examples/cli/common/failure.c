#include "failure.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#define MOST_QUOTED_BYTES 240

static void copy_safely(char *to, const char *text)
{
    while (*text) {
        const char *start = text;
        if (next_character(&text) == L'?') {
            *to++ = '?';
        } else {
            memcpy(to, start, (size_t)(text - start));
            to += text - start;
        }
    }
    *to = '\0';
}

phrase printable(const char *text)
{
    phrase safe = {""};
    size_t length = strlen(text);
    if (length > MOST_QUOTED_BYTES) {
        append(&safe, "...");
        for (text += length - MOST_QUOTED_BYTES; (*text & 0xC0) == 0x80;)
            text++;
    }
    copy_safely(safe.text + strlen(safe.text), text);
    return safe;
}

int fail(int exit_status, const char *format, ...)
{
    char text[1024], safe[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    copy_safely(safe, text);
    fflush(stdout);
    print(stderr, "kalah: %s\n", safe);
    return exit_status;
}

int fail_with(kalah_status status, const char *subject)
{
    const char *cause = status == KALAH_ERROR_IO ? strerror(errno) : kalah_status_message(status);
    int exit_status = BAD_INPUT;
    if (status == KALAH_STOPPED)
        return fail(INTERRUPTED, "interrupted");
    if (status == KALAH_ERROR_MEMORY)
        return fail(FAILED, "%s", cause);
    if (status == KALAH_ERROR_DISK_SPACE ||
        (status == KALAH_ERROR_IO && errno != ENOENT && errno != EISDIR && errno != ENOTDIR))
        exit_status = FAILED;
    return subject ? fail(exit_status, "%s: %s", printable(subject).text, cause)
                   : fail(exit_status, "%s", cause);
}

phrase describe_fault(const char *source, const kalah_fault *fault)
{
    phrase made = phrase_of("%s: ", printable(source).text);
    if (fault->line > 0)
        append(&made, "line %zu: ", fault->line);
    append(&made, "%s", fault->cause);
    if (fault->column > 0 && fault->move == 0)
        append(&made, " (column %zu)", fault->column);
    return made;
}
