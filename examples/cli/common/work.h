/* The engine that the options describe, and the progress bar of its long work. */
#ifndef CLI_WORK_H
#define CLI_WORK_H

#include "options.h"

/* Returns an exit status, and has said why if it is not DONE. */
int open_engine(kalah_engine **engine, const options *given, kalah_progress_fn progress,
                void *context);
void close_engine(kalah_engine *engine);

/* Reports an engine's failure, naming the endgame file if the fault is there. */
int fail_in_engine(kalah_status status, const options *given);

double now_ms(void);

/* Start from `= {0}`. It draws on standard error, if that is a terminal and the work is long. */
typedef struct progress_bar {
    double began_ms, drawn_ms, logged_ms;
    bool visible;
} progress_bar;

void draw_bar(progress_bar *bar, const char *task, double fraction, const char *detail);
void clear_bar(progress_bar *bar);

/* A kalah_progress_fn whose context is a progress_bar. Where there can be no bar, a long proof
 * writes a line now and then. */
bool show_search(const kalah_progress *progress, void *bar);

phrase task_name(kalah_task task);

#endif
