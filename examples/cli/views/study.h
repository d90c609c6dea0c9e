/* A review, as its table, its charts and its sentences need it. */
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "common/text.h"

typedef struct study {
    kalah_verdict *verdicts;
    kalah_lesson *lessons;
    int count; /* at least 1 */
    kalah_totals totals[2];
} study;

/* Reviews a game that has moves. Free the study even if that fails. */
kalah_status make_study(study *game, kalah_engine *engine, const kalah_game *record,
                        const kalah_review_options *options);
void free_study(study *game);

/* South's margin after `played` moves, from 0 to `count`. */
double margin_after(const study *game, int played);
bool exact_after(const study *game, int played);
bool has_estimates(const study *game);

/* The least and greatest margin_after(), and 0. */
void margin_range(const study *game, double *low, double *high);

/* Whether a move's loss is large enough to show. */
bool is_faulty(const kalah_verdict *verdict);

#endif
