/* A review, as its table, its charts and its sentences need it. */
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "common/text.h"

typedef struct study {
    const kalah_verdict *verdicts;
    int count; /* at least 1 */
    kalah_totals totals[2];
} study;

study study_of(const kalah_verdict *verdicts, size_t count);

/* South's margin after `played` moves, from 0 to `count`. */
double margin_after(const study *game, int played);
bool exact_after(const study *game, int played);
bool has_estimates(const study *game);

/* The least and greatest margin_after(), and 0. */
void margin_range(const study *game, double *low, double *high);

/* Whether a verdict's loss is large enough to show. */
bool gave_away(const kalah_verdict *verdict);

bool is_among_worst(const study *game, int index);

phrase loss_phrase(double loss, bool exact);

/* "South gave away 12 stones in 3 of 20 moves." */
phrase side_summary(const study *game, int side);

/* "Move 7: South sowed pit 2 and gave away 6; pit 5 was best." */
phrase tell_verdict(const study *game, int index);

#endif
