/* A game's review, with the figures that its table, charts and sentences share. */
#ifndef CLI_VIEWS_REVIEW_H
#define CLI_VIEWS_REVIEW_H

#include "common/text.h"

typedef struct game_review {
    kalah_verdict *verdicts;
    kalah_lesson *lessons;
    int count; /* at least 1 */
    kalah_totals totals[2];
} game_review;

/* Reviews a game that has moves. Free the review even if that fails. */
kalah_status run_game_review(game_review *review, kalah_engine *engine, const kalah_game *record,
                             const kalah_review_options *options);
void free_game_review(game_review *review);

/* South's margin after `played` moves, from 0 to `count`. */
double margin_after(const game_review *review, int played);
bool exact_after(const game_review *review, int played);
bool has_estimates(const game_review *review);

/* If so, the margins and totals of a side are those of the player who ends there. */
bool has_swap(const game_review *review);

/* The least and greatest margin_after(), and 0. */
void margin_range(const game_review *review, double *low, double *high);

/* Whether a move's loss is large enough to show. */
bool is_faulty(const kalah_verdict *verdict);

#endif
