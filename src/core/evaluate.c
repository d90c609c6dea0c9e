/* On six pits, each pit's count has a weight, and so has the pattern of pits that the opponent can
 * sow. On other boards, only pits that can be sown without feeding the opponent count. */
#include "evaluate.h"

#include "ring.h"
#include "weights.h"

/* Scores of such a pit, and of each stone in it. A row's total fits a byte. */
#define SAFE_PIT 4
#define SAFE_STONE 2

/* Macros, so that each pit's weights lie at a constant address. A heap too large for the table
 * wraps round it. Sums may wrap too: the trainer sees that every row's total fits a byte. */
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

static uint8_t weigh_other_row(const uint8_t *cell)
{
    uint8_t filled = 0;
    uint8_t sum = 0;
    FOR_SIX_PITS(WEIGH_OTHER_PIT);
    return (uint8_t)(sum + pattern_weights[filled]);
}

static int weigh(const uint8_t *cell)
{
    uint8_t sum = 0;
    FOR_SIX_PITS(WEIGH_OWN_PIT);
    int score = (int)*cell * KALAH_SEARCH_STONE + (int)sum;
    return score - (int)weigh_other_row(cell + 1);
}

/* `distance` starts as the first pit's, from the kalah. */
static int guess_row(uint8_t distance, const uint8_t *cell)
{
    uint8_t score = 0;
    do {
        uint8_t stones = *cell++;
        if (stones && stones <= distance)
            score += (uint8_t)(SAFE_PIT + stones * SAFE_STONE);
    } while (--distance);
    return (int)score;
}

static int guess(uint8_t pits, const uint8_t *cell)
{
    int score = guess_row(pits, cell);
    cell += pits;
    return score + (int)*cell * KALAH_SEARCH_STONE - guess_row(pits, cell + 1);
}

int kalah_evaluate(uint8_t pits, const uint8_t *cell)
{
    if (pits == WEIGHED_PITS)
        return weigh(cell);
    return guess(pits, cell);
}

/* On solved positions, half plays better than either all or none. */
int kalah_evaluate_unkept(uint8_t pits, const uint8_t *cell)
{
    int gain = (int)cell[pits] * KALAH_SEARCH_STONE;
    return (kalah_evaluate(pits, cell) - gain) / 2 + gain;
}

int kalah_final_score(uint8_t pits, const uint8_t *cell, uint8_t rules)
{
    int rest = (int)kalah_sum(pits, cell);
    cell += pits;
    rest -= (int)kalah_sum(pits, cell + 1);
    if (NOBODY_GETS_THE_REST(rules))
        rest = 0;
    else if (!OWNER_KEEPS_THE_REST(rules))
        rest = -rest;
    return ((int)*cell + rest) * KALAH_SEARCH_STONE;
}
