/* The real program in a pseudo-terminal, whose screen libvterm keeps. One runs at a time. */
#ifndef TESTS_CONSOLE_H
#define TESTS_CONSOLE_H

#include "program.h"

/* A teardown: ends a program that a failed test left running. */
int leave_console(void **state);
#define console_test(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_console)

/* Starts a shell command on 80x24. It must `exec` the program, which then gets the signals. */
void start(const char *command);

void press(const char *keys);
void resize(int columns, int rows);
void send_signal(int number);
void close_window(void);

/* Takes in what the program writes for a moment. Fails the test if it has waited far too long. */
void watch(const char *awaited);

void await(const char *text);
void await_absence(const char *text);
int await_exit(void);

const char *screen_text(void);
const char *screen_row(int row);

/* Of the game on 80x24. await_board() also waits for a human to be asked for a move. */
bool board_shows(const kalah_position *position);
void await_board(const char *text);

/* Every byte that the program has written. */
const char *transcript(void);
bool any_colour(void);

/* The modes, the cursor and the screen are as a shell left them. */
void assert_terminal_restored(void);

#endif
