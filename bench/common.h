/* What the benchmarks and trainers share: seeded random numbers, and files of solved positions in
 * the form of tests/data/middlegames.tsv. A failure here ends the program with a message. */
#ifndef BENCH_COMMON_H
#define BENCH_COMMON_H

#include <kalah/kalah.h>
#include <stdio.h>

#define NO_MARGIN (-1000) /* of an empty pit */

typedef struct solved {
    kalah_position position;
    int margin;
    int pit_margin[KALAH_MAX_PITS];
} solved;

void require(kalah_status status, const char *what);

/* A whole number that is not negative. */
long number_argument(const char *text);

FILE *open_file(const char *path, const char *mode);

/* False at the end of the file. */
bool read_solved(FILE *file, solved *row);
void write_solved(FILE *file, const solved *row);

uint64_t random_bits(uint64_t *seed);
int random_below(uint64_t *seed, int count);
int random_move(uint64_t *seed, const kalah_position *position);

int stones_in_pits(const kalah_position *position);

/* The kalah of `side` less the other. */
int lead_of(const kalah_position *position, int side);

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
