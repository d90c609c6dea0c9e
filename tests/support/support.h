/* What the test suites share: cmocka, kit.h, and checks that fail the running test. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "kit.h"

/* Starts on a file of tests/data. */
void cases_open(cases *rows, const char *name);

/* A missing file reads as an empty one. */
size_t load_bytes(const char *path, uint8_t *bytes, size_t room);
void save_bytes(const char *path, const uint8_t *bytes, size_t size);

void assert_same_position(const kalah_position *actual, const kalah_position *expected);

/* The portable search, run to its end. */
kalah_search search_of(const kalah_position *position, const kalah_search_limits *limits);
kalah_search search_with(const kalah_position *position, const kalah_search_limits *limits,
                         const kalah_weights *weights);
void assert_same_answer(const kalah_search *actual, const kalah_search *expected);

/* With every core and a ceiling of 128 MB, unless the options say otherwise. */
kalah_engine *engine_with(kalah_engine_options options);
kalah_engine *engine_of(uint32_t threads);

/* The margin for `side`, by plain minimax over the core's rules. */
int minimax(const kalah_position *position, int side);

/* The score is within its bounds, the line is legal, and `turn_length` of it is one whole turn.
 * Returns where it leads. */
kalah_position follow_line(const kalah_position *start, const kalah_result *result);

kalah_result best_of(kalah_engine *engine, const kalah_position *position, kalah_limits limits);
kalah_result solution_of(kalah_engine *engine, const kalah_position *position, bool all_moves);
void assert_solution(const kalah_position *start, const kalah_result *result, int margin);

/* Skips the running test if KALAH_QUICK_TESTS is set. CI sets it where code runs many times slower:
 * under emulators and TSan. For a long test that shows nothing about a processor or a race. */
void skip_in_quick_run(void);

#endif
