/* The portable search's limits for each level of play. */
#include <kalah/search.h>

#include "rules.h"

/* Each row is tuned by matches to play about as well as the same level of kalah_best(). That search
 * evaluates better, so this one needs less noise and more nodes. Noise is in quarter stones. */
/* clang-format off */
static const kalah_search_limits levels[KALAH_MAX_LEVEL] = {
    /* nodes  seed depth noise */
    {   1000,   0,   1,   150},
    {   1000,   0,   1,    60},
    {   1000,   0,   2,    44},
    {   1000,   0,   2,    12},
    {    600,   0,   0,    11},
    {   3000,   0,   0,     6},
    {  25000,   0,   0,     2},
    { 200000,   0,   0,     1},
    {1000000,   0,   0,     0},
};
/* clang-format on */

/* Hashes the pits into the seed, so that one seed gives each position of a game its own noise. */
static uint16_t seed_for(const kalah_position *position, uint16_t seed)
{
    const kalah_count *stones = (const kalah_count *)position->pit;
    uint8_t pits = (uint8_t)position->pits;
    do {
        seed = (uint16_t)((seed * 31u + *stones) * 31u + stones[KALAH_MAX_PITS]);
        stones++;
    } while (--pits);
    return seed;
}

kalah_status kalah_level_limits(kalah_search_limits *limits, const kalah_position *position,
                                int level, uint16_t seed)
{
    if (!limits || (unsigned)level - 1 >= KALAH_MAX_LEVEL)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check_in_play(position);
    if (status == KALAH_OK) {
        *limits = levels[level - 1];
        limits->seed = seed_for(position, seed);
    }
    return status;
}
