/* Another program, with pipes to its standard input and from its standard output. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include "common/lines.h"

#include <sys/types.h>

/* Start from `= {0}`. */
typedef struct process {
    pid_t id;     /* 0 unless it was started */
    int input[2]; /* we keep the reading end too, so that writing to a dead process is no SIGPIPE */
    line_reader output;
} process;

/* Returns 0 or an errno. */
int start_process(process *child, char *const *arguments);

/* Never waits: false if the process has left so much unread that its pipe is full. */
bool send_line(process *child, const char *line);

/* Ends its input, and gives it so long to exit. Then it kills what is left of it and of all that it
 * started. Returns the status from waitpid() if the process ended by itself, or else -1. */
int stop_process(process *child, int patience_ms);

#endif
