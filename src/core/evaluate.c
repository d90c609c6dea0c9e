/* On six pits, each pit's count has a weight, and so has the pattern of pits that the opponent can
 * sow. On other boards a stone counts a little for the side where it lies. */
#include "evaluate.h"

#include "ring.h"
#include "weights.h"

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

/* The gain, with `worth` for each stone in the mover's pits and against it for each other. */
static int count(uint8_t pits, const uint8_t *cell, int worth)
{
    int balance = (int)kalah_sum(pits, cell);
    cell += pits;
    balance -= (int)kalah_sum(pits, cell + 1);
    return balance * worth + (int)*cell * KALAH_SEARCH_STONE;
}

int kalah_evaluate(uint8_t pits, const uint8_t *cell)
{
    if (pits == WEIGHED_PITS)
        return weigh(cell);
    return count(pits, cell, 1);
}

int kalah_final_score(uint8_t pits, const uint8_t *cell)
{
    return count(pits, cell, KALAH_SEARCH_STONE);
}
