#include "sprt.h"

#include "elo.h"

#include <math.h>
#include <stdlib.h>

#define DEFAULT_ERROR_RATE 0.05
#define MAX_ELO 1000
#define MAX_REPEATS 50

/* Returns how many there are, or 0 if the text holds anything else. */
static int read_numbers(double *numbers, int most, const char *text)
{
    for (int count = 0; count < most; text++) {
        char *end;
        numbers[count++] = strtod(text, &end);
        if (end == text || (*end && *end != ','))
            return 0;
        if (!*(text = end))
            return count;
    }
    return 0;
}

static bool is_error_rate(double rate)
{
    return rate >= 1e-9 && rate < 0.5;
}

int open_sprt(sprt *test, const char *text, uint64_t games)
{
    double number[] = {0, 0, DEFAULT_ERROR_RATE, DEFAULT_ERROR_RATE};
    const int count = read_numbers(number, COUNT_OF(number), text);
    if (count < 2 || count == 3 ||
        !(-MAX_ELO <= number[0] && number[0] < number[1] && number[1] <= MAX_ELO) ||
        !is_error_rate(number[2]) || !is_error_rate(number[3]))
        return fail(BAD_INPUT,
                    _("--sprt must be two rising Elo gains from -%d to %d, and perhaps two error "
                      "rates below 0.5, such as 0,20 or 0,20,0.05,0.05; not \"%s\""),
                    MAX_ELO, MAX_ELO, printable(text).text);
    *test = (sprt){.elo = {number[0], number[1]}, .alpha = number[2], .beta = number[3]};
    test->lower = log(test->beta / (1 - test->alpha));
    test->upper = log((1 - test->beta) / test->alpha);

    /* One pair won and one lost, as in estimate_share(). A few equal results would otherwise have
     * no variance, and would end the test at once. */
    test->pairs = 2;
    test->total = test->squares = 1;

    test->slots = (size_t)games + 1;
    test->seen = calloc(test->slots, sizeof *test->seen);
    return test->seen ? DONE : fail_with(KALAH_ERROR_MEMORY, NULL);
}

void close_sprt(sprt *test)
{
    free(test->seen);
}

static bool is_new(sprt *test, uint64_t hash)
{
    hash += hash == 0; /* 0 marks an empty slot */
    size_t slot = (size_t)(hash % test->slots);
    while (test->seen[slot] && test->seen[slot] != hash)
        slot = (slot + 1) % test->slots;
    const bool was_empty = !test->seen[slot];
    test->seen[slot] = hash;
    return was_empty;
}

/* The ratio for normal observations, with the variance that the pairs show. */
static double log_likelihood_ratio(const sprt *test)
{
    const double mean = test->total / test->pairs;
    const double variance = test->squares / test->pairs - mean * mean;
    const double share0 = expected_share(test->elo[0]), share1 = expected_share(test->elo[1]);
    return test->pairs * (share1 - share0) * (2 * mean - share0 - share1) / (2 * variance);
}

void add_to_sprt(sprt *test, const pair *both)
{
    if (test->result != SPRT_OPEN || both->points.games < 2)
        return;
    if (!is_new(test, both->hash)) {
        test->result = ++test->repeats == MAX_REPEATS ? SPRT_REPEATING : SPRT_OPEN;
        return;
    }
    const double share = both->points.total / 2;
    test->repeats = 0;
    test->pairs++;
    test->total += share;
    test->squares += share * share;
    test->llr = log_likelihood_ratio(test);
    test->result = test->llr >= test->upper   ? SPRT_H1
                   : test->llr <= test->lower ? SPRT_H0
                                              : SPRT_OPEN;
}
