/* Reads a stream line by line in fixed memory, never waiting for more than the line in hand. Lines
 * keep their encoding, for the library to decode. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "options.h"

#define MOST_LINE_BYTES 4096

/* Start from `= {.descriptor = ...}`, or with open_lines(). */
typedef struct line_reader {
    int descriptor;
    const char *source;             /* its name in messages */
    char line[MOST_LINE_BYTES + 3]; /* without its end; a zero byte follows it */
    size_t length, number;
    bool too_long; /* `line` holds only its start */
    bool late;     /* past the deadline; the next read finishes `line` */
    int error;     /* an errno, once reading has failed */

    /* Private. */
    unsigned char ahead[4096];
    size_t taken, filled;
    kalah_units units;
    bool after_return, unfinished;
    double deadline_ms;
} line_reader;

/* False at the end of the stream, on an error, after a signal, or past a deadline. */
bool read_line(line_reader *in);

/* From `ms` from now, only what has already come is read. */
void set_deadline(line_reader *in, double ms);

/* These return an exit status, and have said why if it is not DONE. "-" is standard input. Closing
 * gives `status`, or if that is DONE, how the reading ended. */
int open_lines(line_reader *in, const char *path);
int close_lines(line_reader *in, int status);

/* The line in hand as a position, with a bound if it has one. */
kalah_status unit_on_line(kalah_unit *unit, const line_reader *in, const options *given,
                          kalah_fault *fault);

#endif
