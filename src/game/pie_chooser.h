/* A list of openings with their scores, which both calls of pie_opening.h work through. */
#ifndef KALAH_GAME_PIE_CHOOSER_H
#define KALAH_GAME_PIE_CHOOSER_H

#include "shared_limits.h"

#include <kalah/pie.h>

typedef struct opening {
    kalah_turn_margin *turn; /* its bounds are the first player's, as the score is */
    double score;
} opening;

typedef struct chooser {
    kalah_engine *engine;
    const kalah_position *position;
    shared_limits limits;
    opening *openings;
    size_t count;
    opening leader;     /* the best of this round so far; its `turn` is null before the first */
    kalah_result reply; /* to the leader */
} chooser;

/* Makes `openings` from the turns; the caller frees it. A null `turns` is KALAH_ERROR_MEMORY. */
kalah_status kalah_start_chooser(chooser *self, kalah_turn_margin *turns, size_t count);

/* Searches the position after an opening, and gives the opening its score and bounds. `question` is
 * about the second player's margin; if it is null, kalah_best() estimates that. */
kalah_status kalah_search_reply(chooser *self, opening *judged, const kalah_question *question,
                                kalah_limits limits, kalah_result *reply);

/* The same, and it makes the opening the leader if it is better. */
kalah_status kalah_judge_opening(chooser *self, opening *judged, const kalah_question *question,
                                 kalah_limits limits);

/* Sorts the first `count`, best first. */
void kalah_sort_openings(chooser *self, size_t count);

/* There must be a leader. */
void kalah_chooser_result(const chooser *self, kalah_result *result, bool are_all_listed);

#endif
