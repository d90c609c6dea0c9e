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

static int first_output_error;

int output_error(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && !first_output_error)
        first_output_error = errno ? errno : EIO;
    return first_output_error;
}

static bool has_status_line;

void print_status_line(const char *text, int length)
{
    print(stderr, "\r%.*s\033[K", length, text);
    has_status_line = true;
}

void erase_status_line(void)
{
    if (has_status_line)
        fputs("\r\033[K", stderr);
    has_status_line = false;
}

void print_aside(const char *lead, const char *text)
{
    erase_status_line();
    output_error();
    errno = 0;
    print(stderr, "%s%s\n", lead, text);
    if (errno == EPIPE && !first_output_error)
        first_output_error = EPIPE;
}

int fail(int exit_status, const char *format, ...)
{
    char text[1024], safe[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    copy_safely(safe, text);
    print_aside("kalah: ", safe);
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
    if (status == KALAH_ERROR_DISK_SPACE || status == KALAH_ERROR_FILE_CHANGED ||
        status == KALAH_ERROR_FILE_BUSY || status == KALAH_ERROR_INTERNAL ||
        (status == KALAH_ERROR_IO && errno != ENOENT && errno != EISDIR && errno != ENOTDIR))
        exit_status = FAILED;
    return subject ? fail(exit_status, "%s: %s", printable(subject).text, cause)
                   : fail(exit_status, "%s", cause);
}

void advise_encoding(kalah_status status, kalah_fault *fault)
{
    const size_t length = strlen(fault->cause);
    if (status == KALAH_ERROR_ENCODING)
        snprintf(fault->cause + length, sizeof fault->cause - length,
                 ", or give --encoding NAME, such as utf-16 or windows-1251");
}

phrase describe_fault(const char *source, const kalah_fault *fault)
{
    phrase made = phrase_of("%s: ", printable(source).text);
    if (fault->line > 0)
        append(&made, "line %zu: ", fault->line);
    append(&made, "%s", fault->cause);
    if (fault->column > 0 && fault->move == 0 && !fault->doubt)
        append(&made, " (column %zu)", fault->column);
    if (fault->doubt == KALAH_DOUBT_NUMBERING)
        append(&made, "; give the right one as --numbering");
    if (fault->doubt == KALAH_DOUBT_KALAHS)
        append(&made, "; or give --pits %d or --pits %d", fault->row_length, fault->row_length - 1);
    return made;
}
