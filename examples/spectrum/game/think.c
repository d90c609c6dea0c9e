#include "think.h"

#include <kalah/search.h>

#include "clock.h"
#include "hud.h"
#include "settings.h"

#define NODES_IN_SLICE 12
#define LEAST_THINKING_FRAMES 25

/* The library's level for each of the game's four, and then for a hint. A Z80 has no time for all
 * the nodes of the upper levels, so the clock stops them. The wait is then the same on every model
 * and with every compiler. */
static const uint8_t library_level[] = {2, 4, 6, 8, KALAH_MAX_LEVEL};
static const uint8_t most_seconds[] = {1, 2, 3, 8, 3};

#define SEARCH ((kalah_search *)SHARED_MEMORY)
#if ON_Z80
typedef char search_must_fit[sizeof(kalah_search) <= SHARED_BYTES ? 1 : -1];
#endif

unsigned think(const kalah_position *position, unsigned level)
{
    static kalah_search_limits limits;
    static uint16_t start, allowed;
    unsigned moves = kalah_legal_moves(position);
    bool thinking = (moves & (moves - 1)) != 0; /* there is a choice */

    start = clock_now();
    allowed = (uint16_t)(most_seconds[level] * FRAMES_IN_SECOND);
    /* The clock is the seed, so the player's timing varies the games. */
    kalah_level_limits(&limits, position, library_level[level], start);
    kalah_search_start(SEARCH, position, &limits);
    while (frames_since(start) < (thinking ? allowed : LEAST_THINKING_FRAMES)) {
        if (thinking)
            thinking = kalah_search_run(SEARCH, NODES_IN_SLICE);
        else
            wait_frame();
        if (hud_poll_keys() && !is_human(position->to_move))
            hud_refuse(TEXT_REFUSED_BUSY);
        if (hud_request == KEY_HINT)
            hud_request = 0;
        if (hud_request)
            return 0;
    }
    return SEARCH->move;
}
