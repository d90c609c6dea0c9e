/* Random starts. */
#include "split_mix.h"

#include <kalah/start.h>

#include <string.h>

static void scatter(kalah_position *position, int stones, uint64_t *seed)
{
    int pits = position->pits, kept = stones / 2;
    for (int place = 0; place < 2 * pits; place++)
        position->pit[place % 2][place / 2] = (kalah_count)kept;
    for (int left = 2 * pits * (stones - kept); left > 0; left--) {
        uint64_t place = next_random(seed) % (uint64_t)(2 * pits);
        position->pit[place % 2][place / 2]++;
    }
}

kalah_status kalah_start_random(kalah_position *position, kalah_rules rules, int pits, int stones,
                                kalah_side first, uint64_t seed)
{
    kalah_status status = kalah_start(position, rules, pits, stones, first);
    if (status != KALAH_OK || pits * stones == 1) /* no other start is in play */
        return status;
    const kalah_position even = *position;
    do
        scatter(position, stones, &seed);
    while (kalah_check(position) != KALAH_OK || memcmp(position, &even, sizeof even) == 0);
    return KALAH_OK;
}
