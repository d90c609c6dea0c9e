#include "lines.h"

#include "failure.h"
#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* A signal that comes just before a wait is noticed after this long. */
#define WAIT_MS 200

void set_deadline(line_reader *in, double ms)
{
    in->deadline_ms = now_ms() + ms;
    in->late = false;
}

/* After the deadline we poll once more, since this process may have been the slow one. */
static int next_wait_ms(line_reader *in)
{
    const double left = in->deadline_ms > 0 ? in->deadline_ms - now_ms() : WAIT_MS;
    in->late = left <= 0;
    return in->late ? 0 : left < WAIT_MS ? (int)left + 1 : WAIT_MS;
}

/* Fills `ahead` from `unconverted`. An incomplete last character stays in `unconverted`. */
static void convert(line_reader *in, bool at_end)
{
    char *from = in->unconverted, *to = in->ahead;
    size_t room = sizeof in->ahead;
    errno = 0;
    iconv(in->converter, at_end ? NULL : &from, &in->unconverted_count, &to, &room);
    memmove(in->unconverted, from, in->unconverted_count);
    in->filled = (size_t)(to - in->ahead);
    if (!in->filled && (errno == EILSEQ || (at_end && in->unconverted_count)))
        in->error = EILSEQ;
}

static bool have_byte(line_reader *in)
{
    while (in->taken == in->filled) {
        in->taken = in->filled = 0;
        if (in->unconverted_count)
            convert(in, false);
        if (in->filled || in->error || interrupted() || in->late)
            return in->filled > 0;
        if (!wait_for_input(in->descriptor, next_wait_ms(in)))
            continue;
        char *to = in->converter ? in->unconverted + in->unconverted_count : in->ahead;
        const ssize_t got =
            read(in->descriptor, to,
                 in->converter ? sizeof in->unconverted - in->unconverted_count : sizeof in->ahead);
        if (got > 0) {
            *(in->converter ? &in->unconverted_count : &in->filled) += (size_t)got;
        } else if (got == 0) {
            in->late = false; /* or a caller that polls would never see the end */
            if (in->converter)
                convert(in, true);
            return in->filled > 0;
        } else if (errno != EINTR && errno != EAGAIN) {
            in->error = errno;
        }
    }
    return true;
}

size_t read_bytes(line_reader *in, char *bytes, size_t size)
{
    size_t count = 0;
    while (count < size && have_byte(in))
        bytes[count++] = in->ahead[in->taken++];
    return count;
}

bool read_line(line_reader *in)
{
    if (!in->unfinished) {
        in->length = 0;
        in->too_long = false;
    }
    bool ended = false;
    for (char byte; !ended && read_bytes(in, &byte, 1); in->after_return = byte == '\r') {
        if (byte == '\r' || byte == '\n')
            ended = byte == '\r' || !in->after_return;
        else if (in->length == (in->takes_long_lines ? MAX_LONG_LINE_BYTES : MAX_LINE_BYTES))
            in->too_long = true;
        else
            in->line[in->length++] = byte;
    }
    in->line[in->length] = '\0';
    in->number++;
    in->unfinished = !ended && in->late;
    return !interrupted() && !in->error && (ended || (in->length > 0 && !in->late));
}

void open_input(line_reader *in, const char *path, const char *encoding)
{
    const bool is_input = strcmp(path, "-") == 0;
    *in =
        (line_reader){.descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY), .source = path};
    if (in->descriptor >= 0 && encoding)
        in->converter = open_converter(encoding);
    if (in->descriptor < 0 || (encoding && !in->converter))
        in->error = errno;
}

void close_input(line_reader *in)
{
    if (in->descriptor > STDIN_FILENO)
        close(in->descriptor);
    if (in->converter)
        iconv_close(in->converter);
}

const char *input_failure(const line_reader *in)
{
    return in->error == EILSEQ ? N_("it is not in the encoding that --encoding names")
                               : errno_message(in->error);
}

int finish_lines(line_reader *in, int status)
{
    close_input(in);
    if (status != DONE)
        return status;
    if (interrupted())
        return fail_with(KALAH_STOPPED, NULL);
    if (in->descriptor < 0 || in->error == EILSEQ)
        return fail(BAD_INPUT, "%s: %s", source_name(in->source).text, _(input_failure(in)));
    errno = in->error;
    return in->error ? fail_with(KALAH_ERROR_IO, source_name(in->source).text) : DONE;
}

kalah_status unit_on_line(kalah_unit *unit, const line_reader *in,
                          const kalah_text_options *reading, read_error *error)
{
    _Static_assert(MAX_LINE_BYTES == 4096, "the message gives the limit");
    *error = (read_error){.is_from_file = true};
    kalah_status status = KALAH_ERROR_TOO_LONG;
    if (in->too_long)
        error->message = N_("longer than the limit of 4096 bytes");
    else
        status = kalah_text_unit(unit, reading, in->line, in->length, &error->fault);
    error->fault.line = in->number;
    return status;
}
