/* What the test suites share: cmocka, the cases in tests/data, and seeded random positions.
 * A helper that meets something wrong fails the running test. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include <kalah/kalah.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A tab-separated file of tests/data, read a row at a time:
 *
 *     cases rows;
 *     for (cases_open(&rows, "perft.tsv"); cases_next(&rows);)
 *         check(position_from(rows.field[0], rows.field[1]), number_from(rows.field[2]));
 */
typedef struct cases {
    const char *field[8]; /* empty past the row's last */
    int row;              /* rows read so far, without comments */
    FILE *file;
    char text[512];
} cases;

void cases_open(cases *rows, const char *name);

/* False at the end, where it closes the file. A file without rows fails the test. */
bool cases_next(cases *rows);

long long number_from(const char *text);
kalah_rules rules_from(const char *name);
kalah_position position_from(const char *rules, const char *text);

/* Reads a "margin after each pit" field into margin[number - 1], with NO_MARGIN for the rest. */
#define NO_MARGIN (-1000)
void margins_from(const char *text, int margin[KALAH_MAX_PITS]);

void assert_same_position(const kalah_position *actual, const kalah_position *expected);

/* The position after a legal move. */
kalah_position after_move(const kalah_position *position, int pit);

/* The same game with the players' seats exchanged. */
kalah_position seats_swapped(const kalah_position *position);

int stones_in_pits(const kalah_position *position);

/* The kalah of `side` minus the other. */
int lead_of(const kalah_position *position, int side);

/* The portable search, run to its end. */
kalah_search search_of(const kalah_position *position, const kalah_search_limits *limits);
void assert_same_answer(const kalah_search *actual, const kalah_search *expected);

/* Random numbers, the same on every platform. `*seed` is the whole state, and may start as any
 * value. Ranges include both ends. */
uint64_t random_bits(uint64_t *seed);
int random_between(uint64_t *seed, int least, int most);
void random_bytes(uint64_t *seed, void *bytes, size_t size);

/* A legal pit of a game in play. */
int random_move(uint64_t *seed, const kalah_position *position);

/* A game in play, with either side to move, exactly `stones` (2 to 255) strewn unevenly over the
 * pits, and up to 20 in each kalah. */
kalah_position random_position(uint64_t *seed, kalah_rules rules, int pits, int stones);

/* The same with random rules, 1 to 12 pits, and 2 to `most_stones` in them. */
kalah_position random_any_position(uint64_t *seed, int most_stones);

#endif
