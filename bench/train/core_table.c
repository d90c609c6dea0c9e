/* Fits the weights of the core's evaluation to solved six-pit positions, and prints them.
 *
 *     core_table FILE... > src/core/weights.h
 *
 * It is seeded, and sums in a fixed order, so the same files give the same weights. */
#include "../../src/core/evaluate.h"
#include "../common.h"

#include <math.h>
#include <stdlib.h>

#define ROWS 2 /* of the side that has just moved, and of the side to move */
#define PATTERNS (1 << WEIGHED_PITS)

/* Heaps of this size and over are rare, so they share a weight. */
#define LARGE_HEAP 17

/* In stones. It keeps every row's total within a byte. */
#define MOST_PIT_WEIGHT 6.5

#define MOST_SAMPLES 8000000
#define STEPS 20000000
#define FIRST_RATE 0.004
#define SQUARED_UP_TO 3.0 /* stones; a larger error counts only linearly */

typedef struct sample {
    uint8_t stones[ROWS][WEIGHED_PITS];
    int8_t value; /* still to be gained by the side that has just moved */
} sample;

static sample samples[MOST_SAMPLES];
static int sample_count;

/* In stones. An empty pit of the second row has no weight, but shows in the pattern. */
static double pit_weight[ROWS][WEIGHED_PITS][LARGE_HEAP + 1];
static double pattern_weight[PATTERNS];

/* `margin` is for the side to move. */
static void add_sample(const kalah_position *position, int margin)
{
    require(sample_count < MOST_SAMPLES ? KALAH_OK : KALAH_ERROR_TOO_LONG, "the samples");
    sample *added = &samples[sample_count++];
    int mover = position->to_move;
    for (int pit = 0; pit < WEIGHED_PITS; pit++) {
        added->stones[0][pit] = (uint8_t)position->pit[!mover][pit];
        added->stones[1][pit] = (uint8_t)position->pit[mover][pit];
    }
    added->value = (int8_t)(lead_of(position, mover) - margin);
}

/* Takes the position after each move, good or bad, since a search meets both. */
static void read_samples(const char *path)
{
    cases rows = {.file = open_file(path, "r")};
    for (solved row; read_solved(&rows, &row);) {
        if (row.position.pits != WEIGHED_PITS || row.position.rules != KALAH_STANDARD)
            continue;
        for (int pit = 1; pit <= WEIGHED_PITS; pit++) {
            kalah_position next = row.position;
            if (kalah_move(&next, pit) != KALAH_OK || next.to_move == KALAH_NOBODY)
                continue;
            int margin = row.pit_margin[pit - 1];
            add_sample(&next, next.to_move == row.position.to_move ? margin : -margin);
        }
    }
}

static double within(double value, double most)
{
    return value > most ? most : value < -most ? -most : value;
}

/* Adds `change` to every weight that a row uses, and gives their sum. */
static double visit_row(const sample *at, int row, double change)
{
    double sum = 0;
    int filled = 0;
    for (int pit = 0; pit < WEIGHED_PITS; pit++) {
        int stones = at->stones[row][pit];
        if (row == 1 && stones == 0)
            continue;
        filled |= 1 << pit;
        double *weight = &pit_weight[row][pit][stones < LARGE_HEAP ? stones : LARGE_HEAP];
        *weight = within(*weight + change, MOST_PIT_WEIGHT);
        sum += *weight;
    }
    return row == 0 ? sum : sum + (pattern_weight[filled] += change);
}

static double error_of(const sample *at)
{
    return at->value - visit_row(at, 0, 0) + visit_row(at, 1, 0);
}

static void fit(void)
{
    uint64_t seed = 1;
    for (int step = 0; step < STEPS; step++) {
        const sample *at = &samples[random_below(&seed, sample_count)];
        double left = 1 - (double)step / STEPS;
        double change = FIRST_RATE * left * left * within(error_of(at), SQUARED_UP_TO);
        visit_row(at, 0, change);
        visit_row(at, 1, -change);
    }
    double squares = 0;
    for (int i = 0; i < sample_count; i++)
        squares += error_of(&samples[i]) * error_of(&samples[i]);
    (void)fprintf(stderr, "%d samples, root mean square error %.2f stones\n", sample_count,
                  sqrt(squares / sample_count));
}

static int pit_score(int row, int pit, int count)
{
    /* In the second row, entry 0 is read only for a heap that wraps round the table. */
    int heap = count >= LARGE_HEAP || (row == 1 && count == 0) ? LARGE_HEAP : count;
    return (int)lround(pit_weight[row][pit][heap] * KALAH_SEARCH_STONE);
}

static int pattern_score(int filled)
{
    return (int)lround(pattern_weight[filled] * KALAH_SEARCH_STONE);
}

/* The highest total of any row, or with a `sign` of -1 the lowest. */
static int extreme_total(int sign)
{
    int extreme = INT16_MIN;
    for (int row = 0; row < ROWS; row++) {
        for (int filled = row == 0 ? PATTERNS - 1 : 1; filled < PATTERNS; filled++) {
            int total = row == 0 ? 0 : sign * pattern_score(filled);
            for (int pit = 0; pit < WEIGHED_PITS; pit++) {
                int most = INT16_MIN;
                for (int count = 0; count < WEIGHED_STONES; count++)
                    most = (int)fmax(most, sign * pit_score(row, pit, count));
                total += filled >> pit & 1 ? most : 0;
            }
            extreme = total > extreme ? total : extreme;
        }
    }
    return sign * extreme;
}

static void print_byte(int index, int score)
{
    printf("%s%3d", index == 0 ? "    {" : index % 16 ? ", " : ",\n     ", score & 0xFF);
}

static void print_weights(void)
{
    /* The same bias goes into both rows, so it cancels. */
    int bias = -extreme_total(-1);
    require(extreme_total(1) + bias <= UINT8_MAX ? KALAH_OK : KALAH_ERROR_TOO_LONG,
            "a row's total in one byte");

    puts(
        "/* Made by bench/train/core_table.c. Scores modulo 256, for the row of the side that has\n"
        " * just moved, and then for the other. Private to the core. */\n"
        "#ifndef KALAH_CORE_WEIGHTS_H\n#define KALAH_CORE_WEIGHTS_H\n\n#include \"evaluate.h\"\n\n"
        "/* clang-format off */\n"
        "static const uint8_t pit_weights[2 * WEIGHED_PITS][WEIGHED_STONES] = {");
    for (int row = 0; row < ROWS; row++) {
        for (int pit = 0; pit < WEIGHED_PITS; pit++) {
            for (int count = 0; count < WEIGHED_STONES; count++)
                print_byte(count, pit_score(row, pit, count) + (row + pit == 0 ? bias : 0));
            puts("},");
        }
    }
    printf("};\n\nstatic const uint8_t pattern_weights[1 << WEIGHED_PITS] =\n");
    for (int filled = 0; filled < PATTERNS; filled++)
        print_byte(filled, pattern_score(filled) + bias);
    puts("};\n/* clang-format on */\n\n#endif");
}

int main(int count, char **argument)
{
    for (int i = 1; i < count; i++)
        read_samples(argument[i]);
    if (sample_count == 0) {
        (void)fputs("usage: core_table FILE...  (solved six-pit positions, standard rules)\n",
                    stderr);
        return 2;
    }
    fit();
    print_weights();
    return fflush(stdout) != 0;
}
