/* Exit statuses, and the one line on standard error that goes with a failure. */
#ifndef CLI_FAILURE_H
#define CLI_FAILURE_H

#include "text.h"

enum { DONE = 0, FAILED = 1, BAD_INPUT = 2, UNITS_LEFT = 3, INTERRUPTED = 130 };

/* Prints the line, made safe for a terminal, and returns `exit_status`. */
int fail(int exit_status, const char *format, ...) FORMAT_AT(2);

/* The same for a library call. `subject`, if not null, is the file that it was about. */
int fail_with(kalah_status status, const char *subject);

/* An errno's message in English, for _(). The catalogues hold the common ones. */
const char *errno_message(int error);

/* A status's message, translated. For KALAH_ERROR_IO it is that of errno. */
const char *status_text(kalah_status status);

/* Why some input was refused. It is kept unworded, since one error may be needed in two languages.
 */
typedef struct read_error {
    kalah_fault fault;
    const char *message; /* for _(), if the program and not the library found the error; or null */
    bool is_from_file;   /* so --encoding applies to it */
} read_error;

/* "move 12: North's pit 3 is empty" */
phrase describe_cause(const read_error *error);

/* The same after "game.kalah: line 7: ", with any option that would help. */
phrase describe_error(const char *source, const read_error *error);

/* A line on standard error that the next one replaces, as does any message. */
void print_status_line(const char *text, int length);
void erase_status_line(void);

/* Prints a line on standard error, after all that standard output holds. */
void print_aside(const char *lead, const char *text);

/* Flushes the output, and gives the errno of its first failure, or 0. A reader of standard error
 * that has gone counts too: where SIGPIPE is ignored, nothing else would stop the program. */
int output_error(void);

/* A file name or an argument, shortened and made safe to print. */
phrase printable(const char *text);

/* The same, but "-" is "standard input". */
phrase source_name(const char *path);

#endif
