#include "common.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

void give_up(const char *what, const char *why)
{
    (void)fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

/* The trained weights and the held-out set come from these very numbers. */
uint64_t random_bits(uint64_t *seed)
{
    uint64_t bits = *seed += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 32) * 0xd1342543de82ef95;
    bits = (bits ^ bits >> 29) * 0xd1342543de82ef95;
    return bits ^ bits >> 32;
}

long number_argument(const char *text)
{
    long long number = number_from(text);
    if (number < 0)
        give_up(text, "negative");
    return (long)number;
}

bool read_solved(cases *rows, solved *row)
{
    if (!cases_next(rows))
        return false;
    row->position = position_from(rows->field[0], rows->field[1]);
    row->margin = (int)number_from(rows->field[2]);
    margins_from(rows->field[3], row->pit_margin);
    return true;
}

void write_solved(FILE *file, const solved *row)
{
    char text[KALAH_POSITION_TEXT_SIZE];
    require(kalah_position_write(&row->position, text, sizeof text), "solved position");
    (void)fprintf(file, "%s\t%s\t%d", kalah_rules_name((kalah_rules)row->position.rules), text,
                  row->margin);
    for (int pit = 0; pit < row->position.pits; pit++) {
        (void)fputc(pit ? ' ' : '\t', file);
        if (row->pit_margin[pit] == NO_MARGIN)
            (void)fputc('-', file);
        else
            (void)fprintf(file, "%d", row->pit_margin[pit]);
    }
    if (fputc('\n', file) == EOF)
        give_up("solved position", "cannot be written");
}

double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

long peak_megabytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss >> 20;
#else
    return usage.ru_maxrss >> 10;
#endif
}

void tally_add(tally *values, double value)
{
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

double tally_mean(const tally *values)
{
    return values->sum / values->count;
}

double tally_error(const tally *values)
{
    double mean = tally_mean(values);
    return sqrt(fmax(0, values->squares / values->count - mean * mean) / values->count);
}
