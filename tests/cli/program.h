/* Runs the real kalah program, as a script would. Each test works in an empty folder of its own,
 * which is also the program's home. */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include "support.h"

#include <sys/types.h>

int enter_scratch(void **state);
int leave_scratch(void **state);
#define scratch_test(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

typedef struct outcome {
    int status;
    int signal; /* that killed the shell, or the program that it became; or 0 */
    long peak_kilobytes;
    char out[32768], err[4096];
} outcome;

/* Runs a shell command in which `kalah` is the program. The result lasts until the next run. */
const outcome *shell(const char *command);

/* The standard output of a command that must succeed. */
const char *output_of(const char *command);

/* It must print nothing but one line on standard error, holding `cause`. */
void assert_refused(const char *command, int status, const char *cause);

void assert_holds(const char *text, const char *part);
int count_of(const char *text, const char *part);

/* The number that follows the last `key` of a text. */
double number_after(const char *text, const char *key);

/* `format`, with `part` in place of its first @. It lasts until the next call. */
const char *filled_in(const char *format, const char *part);

/* In a child process: becomes the shell, running `command`. */
void become_shell(const char *command);

/* The exit status, or 128 and the signal's number. */
int status_from(int wait_status);

#endif
