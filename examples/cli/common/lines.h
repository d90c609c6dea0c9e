/* Reads a stream line by line, in fixed memory. It returns each line without waiting for the next.
 * It also converts from --encoding to UTF-8. */
#ifndef CLI_COMMON_LINES_H
#define CLI_COMMON_LINES_H

#include "failure.h"

#define MAX_LINE_BYTES 4096
#define MAX_LONG_LINE_BYTES 16384

/* Start from `= {.descriptor = ...}`, or with open_input(). */
typedef struct line_reader {
    int descriptor;
    const char *source;    /* its path, or "-" */
    bool takes_long_lines; /* its limit is MAX_LONG_LINE_BYTES, and not MAX_LINE_BYTES */
    char line[MAX_LONG_LINE_BYTES + 1]; /* without its end; a zero byte follows it */
    size_t length, number;
    bool too_long; /* `line` holds only its start */
    bool late;     /* past the deadline; the next read finishes `line` */
    int error;     /* an errno, once reading has failed */

    /* Private. */
    char ahead[4096], unconverted[1024];
    size_t taken, filled, unconverted_count;
    iconv_t converter; /* null without --encoding */
    bool after_return, unfinished;
    double deadline_ms;
} line_reader;

/* False at the end of the stream, on an error, after a signal, or past a deadline. */
bool read_line(line_reader *in);

/* After `ms` from now, reads take only the input that has already arrived. */
void set_deadline(line_reader *in, double ms);

/* Reads up to `size` bytes, ignoring line ends, and returns how many. */
size_t read_bytes(line_reader *in, char *bytes, size_t size);

/* "-" is standard input, and `encoding` may be null. Sets `error` if it fails. Close it even so. */
void open_input(line_reader *in, const char *path, const char *encoding);
void close_input(line_reader *in);

/* Why `error` is set, in English, for _(). */
const char *input_failure(const line_reader *in);

/* Closes the input, and returns `status`. If that is DONE, it reports any read error or signal. */
int finish_lines(line_reader *in, int status);

/* Reads the current line as a position, with a bound if it has one. */
kalah_status unit_on_line(kalah_unit *unit, const line_reader *in,
                          const kalah_text_options *reading, read_error *error);

#endif
