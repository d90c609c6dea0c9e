/* Divides the time for a whole game among its moves. */
#ifndef CLI_AGENT_CLOCK_H
#define CLI_AGENT_CLOCK_H

#include <kalah/kalah.h>

/* The time for the next move, when `left_ms` remain for the game: 1 or more, and at most `most_ms`
 * unless that is 0. */
uint32_t time_for_move(const kalah_position *position, double left_ms, uint64_t most_ms);

#endif
