/* The library's search, run in slices so that the keys and the music stay alive. */
#ifndef THOUGHT_H
#define THOUGHT_H

#include <kalah/position.h>

/* After the four levels of the settings. */
#define LEVEL_OF_HINT 4

/* The pit to sow; or 0 as soon as there is a table_request. */
uint8_t think(const kalah_position *position, uint8_t level);

#endif
