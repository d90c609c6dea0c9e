/* Exit statuses, and what is printed on standard error. Throughout the program, a function that
 * returns an exit status has already printed the error, unless its comment says otherwise. */
#ifndef CLI_COMMON_FAILURE_H
#define CLI_COMMON_FAILURE_H

#include "text.h"

enum { DONE = 0, FAILED = 1, BAD_INPUT = 2, UNITS_LEFT = 3, INTERRUPTED = 130 };

/* Prints one line on standard error, made safe for a terminal. Returns `exit_status`. */
int fail(int exit_status, const char *format, ...) FORMAT_AT(2);

/* As fail(), for something that does not end the command. */
#define warn_user(...) ((void)fail(DONE, __VA_ARGS__))

/* As fail(), for a library call. `subject` is the file concerned, or null. */
int fail_with(kalah_status status, const char *subject);

/* An errno's message in English, for _(). The catalogues hold the common ones. */
const char *errno_message(int error);

/* A status's message, translated. For KALAH_ERROR_IO it is that of errno. */
const char *status_text(kalah_status status);

/* Why some input was refused. It holds no text yet, so it can be printed in either language. */
typedef struct read_error {
    kalah_fault fault;
    const char *message; /* for _(), if the program and not the library found the error; or null */
    bool is_from_file;   /* so --encoding applies to it */
} read_error;

/* "move 12: North's pit 3 is empty" */
phrase describe_cause(const read_error *error);

/* The same after "game.kalah: line 7: ", with any option that would help. */
phrase describe_error(const char *source, const read_error *error);

/* A line on standard error that the next status line or message overwrites. */
void print_status_line(const char *text, int length);
void erase_status_line(void);

/* Flushes standard output, and then prints a line on standard error. */
void print_note(const char *lead, const char *text);

/* Flushes standard output, and returns the errno of its first failure, or 0. A closed pipe on
 * standard error counts too: if SIGPIPE is ignored, nothing else would stop the program. */
int output_error(void);

/* A file name or an argument, shortened and made safe to print. */
phrase printable(const char *text);

/* The same, but "-" is "standard input". */
phrase source_name(const char *path);

#endif
