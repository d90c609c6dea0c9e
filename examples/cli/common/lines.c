#include "lines.h"

#include "failure.h"
#include "signals.h"
#include "work.h"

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

/* Past the deadline there is one last look: it may be this process that was kept waiting. */
static int next_wait_ms(line_reader *in)
{
    const double left = in->deadline_ms > 0 ? in->deadline_ms - now_ms() : WAIT_MS;
    in->late = left <= 0;
    return in->late ? 0 : left < WAIT_MS ? (int)left + 1 : WAIT_MS;
}

static bool have_bytes(line_reader *in, size_t count)
{
    while (in->filled - in->taken < count) {
        in->filled -= in->taken;
        memmove(in->ahead, in->ahead + in->taken, in->filled);
        in->taken = 0;
        if (interrupted() || in->late)
            return false;
        if (!wait_for_input(in->descriptor, next_wait_ms(in)))
            continue;
        ssize_t got = read(in->descriptor, in->ahead + in->filled, sizeof in->ahead - in->filled);
        if (got < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        if (got <= 0) {
            in->error = got < 0 ? errno : 0;
            return false;
        }
        in->filled += (size_t)got;
    }
    return true;
}

static void keep(line_reader *in, const void *bytes, size_t count)
{
    in->too_long |= in->length + count > sizeof in->line - 1 ||
                    (in->units == KALAH_UNITS_BYTES && in->length == MOST_LINE_BYTES);
    if (!in->too_long) {
        memcpy(in->line + in->length, bytes, count);
        in->length += count;
    }
}

bool read_line(line_reader *in)
{
    if (in->number == 0 && !isatty(in->descriptor) && have_bytes(in, 2))
        in->units = kalah_text_units(in->ahead, in->filled);
    size_t unit = in->units == KALAH_UNITS_BYTES ? 1 : 2;
    const size_t empty = unit == 2 ? 2 : 0;
    if (!in->unfinished) {
        in->length = 0;
        in->too_long = false;
        /* In UTF-16 each line gets a byte-order mark, so that it can be read alone. */
        keep(in, in->units == KALAH_UNITS_UTF16BE ? "\xFE\xFF" : "\xFF\xFE", empty);
    }

    bool ended = false;
    while (!ended && have_bytes(in, unit)) {
        const unsigned char *at = in->ahead + in->taken;
        int code = unit == 1                          ? at[0]
                   : in->units == KALAH_UNITS_UTF16BE ? at[0] << 8 | at[1]
                                                      : at[1] << 8 | at[0];
        in->taken += unit;
        if (code == '\r' || code == '\n')
            ended = code == '\r' || !in->after_return;
        else
            keep(in, at, unit);
        in->after_return = code == '\r';
    }
    in->line[in->length] = '\0';
    in->number++;
    in->unfinished = !ended && in->late;
    return !interrupted() && !in->error && (ended || (in->length > empty && !in->late));
}

int open_lines(line_reader *in, const char *path)
{
    const bool is_input = strcmp(path, "-") == 0;
    *in = (line_reader){.descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY),
                        .source = is_input ? "standard input" : path};
    if (in->descriptor < 0)
        return fail(BAD_INPUT, "%s: %s", printable(path).text, strerror(errno));
    return DONE;
}

int close_lines(line_reader *in, int status)
{
    if (in->descriptor != STDIN_FILENO)
        close(in->descriptor);
    if (status != DONE)
        return status;
    if (interrupted())
        return fail_with(KALAH_STOPPED, NULL);
    errno = in->error;
    return in->error ? fail_with(KALAH_ERROR_IO, in->source) : DONE;
}

kalah_status unit_on_line(kalah_unit *unit, const line_reader *in, const options *given,
                          kalah_fault *fault)
{
    kalah_status status = KALAH_ERROR_TOO_LONG;
    if (in->too_long) {
        *fault = (kalah_fault){0};
        snprintf(fault->cause, sizeof fault->cause, "longer than the limit of %d bytes",
                 MOST_LINE_BYTES);
    } else {
        kalah_text_options reading = reading_of(given);
        status = kalah_text_unit(unit, &reading, in->line, in->length, fault);
    }
    fault->line = in->number;
    return status;
}
