#include "thought.h"

#include <kalah/search.h>

#include "clock.h"
#include "settings.h"
#include "table.h"

#define NODES_IN_SLICE 12
#define FRAMES_OF_LEAST_THOUGHT 25

/* The upper levels are held to a time, not to a count of nodes, so that the wait is the same
 * whatever the model and the compiler. */
static const struct {
    uint8_t depth, noise, seconds;
} levels[] = {{1, 15 * KALAH_SEARCH_STONE, 1},
              {2, 2 * KALAH_SEARCH_STONE, 2},
              {0, KALAH_SEARCH_STONE, 3},
              {0, 1, 8},
              {0, 0, 3}};

static kalah_search search;

uint8_t think(const kalah_position *position, uint8_t level)
{
    static kalah_search_limits limits;
    static uint16_t start, allowed;
    unsigned moves = kalah_legal_moves(position);
    bool thinking = (moves & (moves - 1)) != 0; /* there is a choice */

    start = clock_now();
    allowed = (uint16_t)(levels[level].seconds * FRAMES_IN_SECOND);
    limits.depth = levels[level].depth;
    limits.noise = levels[level].noise;
    limits.seed = (uint16_t)(limits.seed * 5u + start); /* the player's timing varies the games */
    kalah_search_start(&search, position, &limits);
    while (frames_since(start) < (thinking ? allowed : FRAMES_OF_LEAST_THOUGHT)) {
        if (thinking)
            thinking = kalah_search_run(&search, NODES_IN_SLICE);
        else
            wait_frame();
        if (table_listen() && !is_human(position->to_move))
            table_refuse(TEXT_REFUSED_BUSY);
        if (table_request == KEY_HINT)
            table_request = 0;
        if (table_request)
            return 0;
    }
    return search.move;
}
