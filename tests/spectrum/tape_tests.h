/* The tests of a tape, in groups that share one program: test_tape kalah.tap [PATTERN OF TESTS].
 * Each returns its failures. */
#ifndef TESTS_TAPE_TESTS_H
#define TESTS_TAPE_TESTS_H

#include "player.h"

int test_loading(void);
int test_games(void);
int test_controls(void);
int test_remapping(void);
int test_sound(void);

#endif
