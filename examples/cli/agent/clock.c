#include "clock.h"

#include "common/setup.h"

#include <math.h>

/* Kept back for start-up, pipes and scheduling, which the referee counts and the search does not.
 */
#define RESERVE_SHARE 0.25
#define MAX_RESERVE_MS 2000

/* A player has about one move that needs thought for so many stones in the pits. The last moves of
 * a game are solved at once. */
#define STONES_PER_MOVE 4.0
#define MIN_MOVES_LEFT 8

uint32_t time_for_move(const kalah_position *position, double left_ms, uint64_t most_ms)
{
    const int in_pits = stones_on(position) - position->kalah[0] - position->kalah[1];
    const double usable = left_ms - fmin(left_ms * RESERVE_SHARE, MAX_RESERVE_MS);
    const double share = usable / fmax(in_pits / STONES_PER_MOVE, MIN_MOVES_LEFT);
    return (uint32_t)fmax(1, fmin(share, most_ms ? (double)most_ms : UINT32_MAX));
}
