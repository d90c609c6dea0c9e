/* Another program, with pipes to its standard input and from its standard output. */
#ifndef CLI_PLAYERS_PROCESS_H
#define CLI_PLAYERS_PROCESS_H

#include "common/lines.h"

#include <sys/types.h>

/* Start from `= {0}`. */
typedef struct process {
    pid_t id;     /* 0 unless it was started */
    int input[2]; /* we keep the reading end open, so writing to a dead process raises no SIGPIPE */
    line_reader output;
} process;

/* These three return 0 or an errno. */

/* Looks for a program as start_process() would, without running it. */
int find_program(const char *name);

/* No program inherits the pipe: it would keep the other end from ever seeing the pipe close. */
int open_pipe(int ends[2]);

/* `errors` becomes the program's standard error. */
int start_process(process *child, char *const *arguments, int errors);

/* For a process that is running. It never waits: false if the process has left so much unread that
 * its pipe is full. */
bool send_line(process *child, const char *line, const char *ending);

/* Closes the process's input, waits for it to exit, and then kills its process group. Returns the
 * status from waitpid() if it exited in time, or else -1. */
int stop_process(process *child, int timeout_ms);

#endif
