/* Signals and waiting. Ctrl-C or a closed terminal stops the current work, and the program then
 * cleans up and exits. */
#ifndef CLI_COMMON_SIGNALS_H
#define CLI_COMMON_SIGNALS_H

#include <kalah/kalah.h>

struct termios;

void catch_signals(void);

/* Reading a mapped file that was truncated raises SIGBUS. After the first call, the program then
 * names the file and exits with status 1. After the second, it also restores the terminal. */
void guard_mapped_file(const char *path);
void reset_screen_on_fault(const char *sequence, const struct termios *modes);

/* Names the engine that a signal cancels; null for none. */
void cancel_on_signal(kalah_engine *engine);

bool interrupted(void);

/* A monotonic clock. */
double now_ms(void);

/* Waits until now_ms() is `ms`, or until a signal comes. */
void sleep_until(double ms);

/* Waits for at most `ms`, or less if a signal comes. True if reading would not block. */
bool wait_for_input(int descriptor, int ms);

/* If a signal came, raises it again. A shell stops its loop only if Ctrl-C killed the child. */
void pass_on_signal(void);

#endif
