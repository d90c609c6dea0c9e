/* Ctrl-C, a closed terminal and their like end the work in hand, and the program tidies up. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

#include <kalah/kalah.h>

void catch_signals(void);

/* Names the engine that a signal cancels; null for none. */
void cancel_on_signal(kalah_engine *engine);

bool interrupted(void);

/* Waits for at most `ms`, or less if a signal comes. True if reading would not block. */
bool wait_for_input(int descriptor, int ms);

/* If a signal other than Ctrl-C came, dies of it, so that the parent sees the true cause. */
void pass_on_signal(void);

#endif
