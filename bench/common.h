/* What the benchmarks and trainers share, beyond the tests' kit: files of solved positions in the
 * form of tests/data/middlegames.tsv, and measuring. A failure here ends the program with a
 * message. */
#ifndef BENCH_COMMON_H
#define BENCH_COMMON_H

#include "../tests/support/kit.h"

typedef struct solved {
    kalah_position position;
    int margin;
    int pit_margin[KALAH_MAX_PITS];
} solved;

/* A whole number that is not negative. */
long number_argument(const char *text);

/* As cases_next(). */
bool read_solved(cases *rows, solved *row);
void write_solved(FILE *file, const solved *row);

double seconds_now(void);

/* The most memory that this process has held. */
long peak_megabytes(void);

/* A mean and its standard error. Start from `= {0}`. */
typedef struct tally {
    double count, sum, squares;
} tally;

void tally_add(tally *values, double value);
double tally_mean(const tally *values);
double tally_error(const tally *values);

#endif
