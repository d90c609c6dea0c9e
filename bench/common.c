#include "common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

static void give_up(const char *what, const char *why)
{
    (void)fprintf(stderr, "%s: %s\n", what, why);
    exit(EXIT_FAILURE);
}

void require(kalah_status status, const char *what)
{
    if (status != KALAH_OK)
        give_up(what, kalah_status_message(status));
}

long number_argument(const char *text)
{
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < 0)
        give_up(text, "not a number");
    return number;
}

FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    if (!file)
        give_up(path, "cannot be opened");
    return file;
}

static const char *next_field(char *line)
{
    const char *field = strtok(line, " \t\r\n");
    if (!field)
        give_up("solved position", "a field is missing");
    return field;
}

bool read_solved(FILE *file, solved *row)
{
    char line[256];
    do {
        if (!fgets(line, sizeof line, file))
            return false;
    } while (line[0] == '#');

    kalah_rules rules;
    require(kalah_rules_read(&rules, next_field(line)), "solved position");
    require(kalah_position_read(&row->position, rules, next_field(NULL), NULL), "solved position");
    row->margin = (int)strtol(next_field(NULL), NULL, 10);
    for (int pit = 0; pit < row->position.pits; pit++) {
        const char *field = next_field(NULL);
        row->pit_margin[pit] = strcmp(field, "-") == 0 ? NO_MARGIN : (int)strtol(field, NULL, 10);
    }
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

uint64_t random_bits(uint64_t *seed)
{
    uint64_t bits = *seed += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 32) * 0xd1342543de82ef95;
    bits = (bits ^ bits >> 29) * 0xd1342543de82ef95;
    return bits ^ bits >> 32;
}

int random_below(uint64_t *seed, int count)
{
    return (int)(random_bits(seed) % (uint64_t)count);
}

int random_move(uint64_t *seed, const kalah_position *position)
{
    int pit;
    do
        pit = random_below(seed, position->pits);
    while (!position->pit[position->to_move][pit]);
    return pit + 1;
}

int stones_in_pits(const kalah_position *position)
{
    int stones = 0;
    for (int pit = 0; pit < position->pits; pit++)
        stones += position->pit[KALAH_SOUTH][pit] + position->pit[KALAH_NORTH][pit];
    return stones;
}

int lead_of(const kalah_position *position, int side)
{
    return position->kalah[side] - position->kalah[!side];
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
