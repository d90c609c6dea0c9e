/* Ctrl-C, a closed terminal and their like end the work in hand, and the program tidies up. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

#include <kalah/kalah.h>

struct termios;

void catch_signals(void);

/* Reading a mapped file that was cut short raises SIGBUS. The program then names the file and exits
 * with status 1, having put back the screen and the keyboard if they were named too. */
void guard_mapped_file(const char *path);
void reset_screen_on_fault(const char *sequence, const struct termios *modes);

/* Names the engine that a signal cancels; null for none. */
void cancel_on_signal(kalah_engine *engine);

bool interrupted(void);

/* Waits for at most `ms`, or less if a signal comes. True if reading would not block. */
bool wait_for_input(int descriptor, int ms);

/* If a signal came, dies of it: a shell stops its loop only for a child that Ctrl-C killed. */
void pass_on_signal(void);

#endif
