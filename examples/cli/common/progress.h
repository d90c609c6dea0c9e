/* The progress bar of a long search. */
#ifndef CLI_COMMON_PROGRESS_H
#define CLI_COMMON_PROGRESS_H

#include "text.h"

/* Start from `= {0}`. It draws on standard error, if that is a terminal and the work is long. */
typedef struct progress_bar {
    double began_ms, drawn_ms, logged_ms;
    bool visible;
    size_t turn, turns; /* in `solve --turns`: the turn being solved, from 1, and their number */
    bool hides_margin;  /* the engine's is of another position, or without the pie rule */
} progress_bar;

void draw_bar(progress_bar *bar, const char *task, double fraction, const char *detail);
void clear_bar(progress_bar *bar);

/* A kalah_progress_fn whose context is a progress_bar. Without a terminal, a long proof logs a line
 * now and then. */
bool show_search(const kalah_progress *progress, void *bar);

phrase task_name(kalah_task task);

#endif
