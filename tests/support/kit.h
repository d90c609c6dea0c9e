/* What the tests and the benchmarks share: files of cases, and seeded random positions. It needs no
 * cmocka. A helper that meets something wrong calls give_up(). */
#ifndef TESTS_KIT_H
#define TESTS_KIT_H

#include "../../src/core/rule_set.h"

#include <kalah/kalah.h>
#include <stdio.h>

#define RULE_SETS RULE_SET_COUNT
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Each side has its own: it fails the running test, or ends the benchmark. */
void give_up(const char *what, const char *why);

void require(kalah_status status, const char *what);
FILE *open_file(const char *path, const char *mode);

/* A tab-separated file, read a row at a time:
 *
 *     for (cases rows = {.file = open_file(path, "r")}; cases_next(&rows);)
 *         check(position_from(rows.field[0], rows.field[1]), number_from(rows.field[2]));
 */
typedef struct cases {
    const char *field[8]; /* empty past the row's last */
    int row;              /* rows read so far, without comments */
    FILE *file;
    char text[512];
} cases;

/* False at the end, where it closes the file. A file without rows is wrong. */
bool cases_next(cases *rows);

long long number_from(const char *text);
kalah_rules rules_from(const char *name);
kalah_position position_from(const char *rules, const char *text);

/* Reads a "margin after each pit" field into margin[number - 1], with NO_MARGIN for the rest. */
#define NO_MARGIN (-1000)
void margins_from(const char *text, int margin[KALAH_MAX_PITS]);

/* The stones that sowing `pit` loses, in a row of solved positions. */
int loss_in_row(const cases *rows, int pit);

kalah_position start_of(kalah_rules rules, int pits, int stones);
kalah_engine *new_engine(kalah_engine_options options);

/* The position after a legal move. */
kalah_position after_move(const kalah_position *position, int pit);

/* The same game with the players' seats exchanged. */
kalah_position seats_swapped(const kalah_position *position);

int stones_in_pits(const kalah_position *position);

/* The kalah of `side` minus the other. */
int lead_of(const kalah_position *position, int side);

/* The position after a result's whole turn. */
kalah_position after_turn(const kalah_position *position, const kalah_result *result);

/* The fullest that this turn can leave the mover's kalah, by trying every way to play it. */
int most_banked(const kalah_position *position);

/* Random numbers, the same on every platform. `*seed` is the whole state, and may start as any
 * value. random_between() includes both ends. */
uint64_t random_bits(uint64_t *seed); /* each side has its own, on which its figures rest */
int random_below(uint64_t *seed, int count);
int random_between(uint64_t *seed, int least, int most);
void random_bytes(uint64_t *seed, void *bytes, size_t size);

/* A legal pit of a game in play. */
int random_move(uint64_t *seed, const kalah_position *position);

/* A game in play, with either side to move, exactly `stones` (2 or more) strewn unevenly over the
 * pits, and up to 20 in each kalah. */
kalah_position random_position(uint64_t *seed, kalah_rules rules, int pits, int stones);

/* The same with random rules, 1 to 12 pits, and 2 to `most_stones` in them. */
kalah_position random_any_position(uint64_t *seed, int most_stones);

#endif
