/* Answers a question with the core's search. */
#ifndef KALAH_ENGINE_PLAYER_PORTABLE_H
#define KALAH_ENGINE_PLAYER_PORTABLE_H

#include "../question.h"

#include <kalah/search.h>

/* `style` gives the depth and the noise; the nodes and the time are the job's. */
void kalah_search_portably(question *asked, kalah_search_limits style);

#endif
