#include "failure.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#define MAX_QUOTED_BYTES 240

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
    if (length > MAX_QUOTED_BYTES) {
        append(&safe, "...");
        for (text += length - MAX_QUOTED_BYTES; (*text & 0xC0) == 0x80;)
            text++;
    }
    copy_safely(safe.text + strlen(safe.text), text);
    return safe;
}

phrase source_name(const char *path)
{
    return printable(strcmp(path, "-") == 0 ? _("standard input") : path);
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

void print_note(const char *lead, const char *text)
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
    char text[2 * sizeof(phrase)], safe[sizeof text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    copy_safely(safe, text);
    print_note("kalah: ", safe);
    return exit_status;
}

const char *errno_message(int error)
{
    static const struct {
        int error;
        const char *message;
    } common[] = {{ENOENT, N_("No such file or directory")},
                  {EACCES, N_("Permission denied")},
                  {EPERM, N_("Operation not permitted")},
                  {EISDIR, N_("Is a directory")},
                  {ENOTDIR, N_("Not a directory")},
                  {EEXIST, N_("File exists")},
                  {ENOSPC, N_("No space left on device")},
                  {EDQUOT, N_("Disk quota exceeded")},
                  {EFBIG, N_("File too large")},
                  {EROFS, N_("Read-only file system")},
                  {ENAMETOOLONG, N_("File name too long")},
                  {ELOOP, N_("Too many levels of symbolic links")},
                  {EMFILE, N_("Too many open files")},
                  {EIO, N_("Input/output error")},
                  {EPIPE, N_("Broken pipe")},
                  {EBADF, N_("Bad file descriptor")},
                  {ENOMEM, N_("Cannot allocate memory")},
                  {ENOEXEC, N_("Exec format error")},
                  {EINVAL, N_("Invalid argument")}};
    for (int i = 0; i < COUNT_OF(common); i++)
        if (common[i].error == error)
            return common[i].message;
    return strerror(error);
}

const char *status_text(kalah_status status)
{
    return _(status == KALAH_ERROR_IO ? errno_message(errno) : kalah_status_message(status));
}

int fail_with(kalah_status status, const char *subject)
{
    const char *cause = status_text(status);
    int exit_status = BAD_INPUT;
    if (status == KALAH_STOPPED)
        return fail(INTERRUPTED, _("interrupted"));
    if (status == KALAH_ERROR_MEMORY)
        return fail(FAILED, "%s", cause);
    if (status == KALAH_ERROR_DISK_SPACE || status == KALAH_ERROR_FILE_CHANGED ||
        status == KALAH_ERROR_FILE_BUSY || status == KALAH_ERROR_INTERNAL ||
        (status == KALAH_ERROR_IO && errno != ENOENT && errno != EISDIR && errno != ENOTDIR))
        exit_status = FAILED;
    return subject ? fail(exit_status, "%s: %s", printable(subject).text, cause)
                   : fail(exit_status, "%s", cause);
}

static const char *translate_clause(const char *id, void *context)
{
    (void)context;
    return _(id);
}

phrase describe_cause(const read_error *error)
{
    if (error->message)
        return phrase_of("%s", _(error->message));
    phrase cause;
    kalah_fault_write(&error->fault, translate_clause, NULL, cause.text, sizeof cause.text);
    return cause;
}

phrase describe_error(const char *source, const read_error *error)
{
    const kalah_fault *fault = &error->fault;
    phrase cause = describe_cause(error);
    if (error->is_from_file && fault->code == KALAH_FAULT_NOT_UTF8)
        cause =
            phrase_of(_("%s, or give --encoding NAME, such as utf-16 or windows-1251"), cause.text);
    if (fault->column > 0 && fault->move == 0 && !fault->suggests_numbering)
        cause = phrase_of(_("%s (column %zu)"), cause.text, fault->column);
    if (fault->code == KALAH_FAULT_SWAP_WITHOUT_PIE)
        cause =
            phrase_of(_("%s; give --pie turn or --pie move, or a record's Pie tag"), cause.text);
    if (fault->suggests_numbering)
        cause = phrase_of(_("%s; give the right one as --numbering"), cause.text);
    if (fault->code == KALAH_FAULT_AMBIGUOUS_WIDTH)
        cause = phrase_of(_("%s; or give --pits %d or --pits %d"), cause.text, fault->row_length,
                          fault->row_length - 1);
    const phrase name = source_name(source);
    return fault->line > 0 ? phrase_of(_("%s: line %zu: %s"), name.text, fault->line, cause.text)
                           : phrase_of("%s: %s", name.text, cause.text);
}
