/* The result that people write after a game's last move: the kalahs or the points, South's first.
 */
#ifndef KALAH_GAME_READ_RESULT_H
#define KALAH_GAME_READ_RESULT_H

#include "cursor.h"

#include <kalah/fault.h>

/* Whether a result, such as 28-20 or 1-0, begins at `place`. */
bool kalah_at_result(cursor place);

/* Steps over the result, and fails unless it is that of the finished game `end`. */
kalah_status kalah_read_result(const kalah_position *end, cursor *place, kalah_fault *fault);

#endif
