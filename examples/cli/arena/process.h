/* Another program, with pipes to its standard input and from its standard output. */
#ifndef CLI_ARENA_PROCESS_H
#define CLI_ARENA_PROCESS_H

#include "common/lines.h"

#include <sys/types.h>

/* Start from `= {0}`. */
typedef struct process {
    pid_t id;     /* 0 unless it was started */
    int input[2]; /* we keep the reading end open, so writing to a dead process raises no SIGPIPE */
    line_reader output;
} process;

/* Returns 0 or an errno. */
int start_process(process *child, char *const *arguments);

/* Never waits: false if the process has left so much unread that its pipe is full. */
bool send_line(process *child, const char *line);

/* Closes the process's input, waits for it to exit, and then kills its process group. Returns the
 * status from waitpid() if it exited in time, or else -1. */
int stop_process(process *child, int timeout_ms);

#endif
