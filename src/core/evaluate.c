/* On six pits, each pit's count has a weight, and so has the pattern of pits that the opponent can
 * sow. On other boards, only safe pits count: those whose stones would not reach the opponent. */
#include "evaluate.h"

#include "ring.h"
#include "weights.h"

/* The scores of a safe pit, and of each stone in it. A row's total fits a byte. */
#define SAFE_PIT 4
#define SAFE_STONE 2

/* Macros, so that each pit's weights lie at a constant address. A count of stones too large for
 * the table is taken modulo its size. Sums are modulo 256: the trainer makes sure that every row's
 * total fits a byte. */
#define WEIGH_PIT(row, pit)                                                                        \
    sum += pit_weights[(row)*WEIGHED_PITS + (pit)][*cell & (WEIGHED_STONES - 1)]

#define WEIGH_OWN_PIT(pit)                                                                         \
    WEIGH_PIT(0, pit);                                                                             \
    cell++

#define WEIGH_OTHER_PIT(pit)                                                                       \
    if (*cell) {                                                                                   \
        WEIGH_PIT(1, pit);                                                                         \
        filled |= 1 << (pit);                                                                      \
    }                                                                                              \
    cell++

#define FOR_SIX_PITS(step)                                                                         \
    step(0);                                                                                       \
    step(1);                                                                                       \
    step(2);                                                                                       \
    step(3);                                                                                       \
    step(4);                                                                                       \
    step(5)

static uint8_t weigh_other_row(const kalah_count *cell)
{
    uint8_t filled = 0;
    uint8_t sum = 0;
    FOR_SIX_PITS(WEIGH_OTHER_PIT);
    return (uint8_t)(sum + pattern_weights[filled]);
}

static int evaluate_six_pits(const kalah_count *cell)
{
    uint8_t sum = 0;
    FOR_SIX_PITS(WEIGH_OWN_PIT);
    int score = (int)*cell * KALAH_SEARCH_STONE + (int)sum;
    return score - (int)weigh_other_row(cell + 1);
}

/* `distance` counts the cells from a pit to its kalah, so it starts as the number of pits. */
static int score_safe_pits(uint8_t distance, const kalah_count *cell)
{
    uint8_t score = 0;
    do {
        kalah_count stones = *cell++;
        if (stones && stones <= distance)
            score += (uint8_t)(SAFE_PIT + stones * SAFE_STONE);
    } while (--distance);
    return (int)score;
}

static int evaluate_any_width(uint8_t pits, const kalah_count *cell)
{
    int score = score_safe_pits(pits, cell);
    cell += pits;
    return score + (int)*cell * KALAH_SEARCH_STONE - score_safe_pits(pits, cell + 1);
}

int kalah_evaluate(uint8_t pits, const kalah_count *cell)
{
    if (pits == WEIGHED_PITS)
        return evaluate_six_pits(cell);
    return evaluate_any_width(pits, cell);
}

/* On solved positions, half of the rows' worth plays better than all of it or none. */
int kalah_evaluate_discounted(uint8_t pits, const kalah_count *cell)
{
    int gain = (int)cell[pits] * KALAH_SEARCH_STONE;
    return (kalah_evaluate(pits, cell) - gain) / 2 + gain;
}

int kalah_final_score(uint8_t pits, const kalah_count *cell, uint8_t flags)
{
    int leftovers = (int)kalah_sum(pits, cell);
    cell += pits;
    leftovers -= (int)kalah_sum(pits, cell + 1);
    if (flags & LEFTOVERS_TO_NOBODY)
        leftovers = 0;
    else if (flags & LEFTOVERS_TO_OTHER)
        leftovers = -leftovers;
    return ((int)*cell + leftovers) * KALAH_SEARCH_STONE;
}
