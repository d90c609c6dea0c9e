#include "lesson.h"

#include <string.h>

#define DEFAULT_TIME_MS 60000

/* A proof may always take this share of what is left: the rest is for estimates, should it fail. */
#define PROOF_SHARE 0.75

/* An estimate gains little from more than this. */
#define MOST_ESTIMATE_MS 500

/* A search's time is limited in whole milliseconds, so a shorter share is given as nodes. */
#define NODES_PER_MS 5000

typedef struct reviewer {
    kalah_engine *engine;
    kalah_review_options options;
    double ms_left, nodes_left;
    bool teaching;             /* lessons are wanted, which need the reply to each best turn */
    bool proving;              /* no proof has failed yet */
    double south_margin;       /* while proving: of the position after the move at hand */
    kalah_result result, next; /* of the latest search, and of the one before: a move later */
} reviewer;

static kalah_limits share_of(const reviewer *review, double share)
{
    kalah_limits limits = {0};
    double ms = review->ms_left * share, nodes = review->nodes_left * share;
    bool by_nodes = review->options.nodes != 0;
    if (review->options.time_ms)
        limits.time_ms = ms > 1 ? (uint32_t)ms : 1;
    if (review->options.time_ms && ms < 1 && (!by_nodes || ms * NODES_PER_MS < nodes)) {
        nodes = ms * NODES_PER_MS;
        by_nodes = true;
    }
    if (by_nodes)
        limits.nodes = nodes > 1 ? (uint64_t)nodes : 1; /* 0 would be no limit */
    return limits;
}

static void spend(reviewer *review)
{
    review->ms_left -= review->result.ms;
    review->nodes_left -= (double)review->result.nodes;
}

/* Turns a margin of South's into one of `side`'s, and back. Subtracting never gives a -0. */
static double seen_by(int side, double margin)
{
    return side == KALAH_NORTH ? 0 - margin : margin;
}

/* With no nodes to spend, only the opening book gives an exact answer. If this call is stopped or
 * fails, so will the solve that follows. */
static bool is_in_book(reviewer *review, const kalah_position *position, bool needs_reply)
{
    const kalah_result *result = &review->result;
    kalah_limits no_search = {.nodes = 1};
    return kalah_best(review->engine, position, &no_search, &review->result) == KALAH_OK &&
           result->exact && (!needs_reply || result->line_length > result->turn_length);
}

/* Running out of time is no failure here: it ends the proving. */
static kalah_status prove(reviewer *review, const kalah_position *position, size_t moves_left,
                          bool needs_reply)
{
    kalah_limits limits = share_of(review, PROOF_SHARE);
    double spare_ms = review->ms_left - (double)moves_left * MOST_ESTIMATE_MS;
    if (limits.time_ms && spare_ms > limits.time_ms)
        limits.time_ms = (uint32_t)spare_ms;
    kalah_status status = is_in_book(review, position, needs_reply)
                              ? KALAH_OK
                              : kalah_solve(review->engine, position, &limits, &review->result);
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return status;
    spend(review);
    review->proving = status == KALAH_OK;
    review->south_margin = seen_by(position->to_move, review->result.score);
    return KALAH_OK;
}

/* Values every pit in one search: two searches of unequal depth would invent losses. */
static kalah_status estimate(reviewer *review, const kalah_position *position, size_t moves_left)
{
    kalah_limits limits = share_of(review, 1.0 / (double)(moves_left + 1));
    if (limits.time_ms > MOST_ESTIMATE_MS)
        limits.time_ms = MOST_ESTIMATE_MS;
    limits.all_moves = true;
    kalah_status status = kalah_best(review->engine, position, &limits, &review->result);
    if (status == KALAH_OK)
        spend(review);
    return status;
}

static kalah_status judge(reviewer *review, const kalah_position *position, size_t moves_left,
                          kalah_verdict *verdict)
{
    review->next = review->result;
    double kept = seen_by(position->to_move, review->south_margin);
    kalah_status status =
        review->proving ? prove(review, position, moves_left, review->teaching) : KALAH_OK;
    if (status == KALAH_OK && !review->proving)
        status = estimate(review, position, moves_left);
    if (status != KALAH_OK)
        return status;

    const kalah_result *result = &review->result;
    if (!review->proving)
        kept = result->pit_score[verdict->move - 1];
    double best = review->proving ? result->score : result->pit_score[result->move - 1];
    bool lost = best > kept;
    verdict->best = lost ? result->move : verdict->move;
    verdict->margin = lost ? best : kept;
    verdict->loss = verdict->margin - kept;
    verdict->exact = result->exact;
    return KALAH_OK;
}

/* `lessons` may be null. */
static kalah_status review_game(kalah_engine *engine, const kalah_game *game,
                                const kalah_review_options *options, kalah_verdict *verdicts,
                                kalah_lesson *lessons, size_t count)
{
    size_t total = kalah_game_played(game);
    if (!engine || !game || (!verdicts && count > 0))
        return KALAH_ERROR_ARGUMENT;
    if (count < total)
        return KALAH_ERROR_BUFFER;
    if (total == 0)
        return KALAH_OK;

    reviewer review = {.engine = engine, .teaching = lessons != NULL};
    if (options)
        review.options = *options;
    if (!review.options.time_ms && !review.options.nodes)
        review.options.time_ms = DEFAULT_TIME_MS;
    review.ms_left = review.options.time_ms;
    review.nodes_left = (double)review.options.nodes;

    kalah_position position;
    memset(verdicts, 0, total * sizeof *verdicts);
    if (lessons)
        memset(lessons, 0, total * sizeof *lessons);
    for (size_t i = 0; i < total; i++) {
        kalah_game_position(game, i, &position);
        verdicts[i].side = (kalah_side)position.to_move;
        verdicts[i].move = kalah_game_move_at(game, i);
    }

    kalah_game_position(game, total, &position);
    kalah_status status = prove(&review, &position, total, false);
    for (size_t left = total; left > 0 && status == KALAH_OK; left--) {
        kalah_game_position(game, left - 1, &position);
        kalah_verdict *verdict = &verdicts[left - 1];
        status = judge(&review, &position, left, verdict);
        if (lessons && kalah_verdict_grade(verdict) != KALAH_GRADE_BEST)
            kalah_draw_lesson(&lessons[left - 1], &position, verdict, &review.result, &review.next);
        if (status == KALAH_OK && review.options.progress &&
            !review.options.progress(total - left + 1, total, review.options.context) && left > 1)
            status = KALAH_STOPPED;
    }
    return status;
}

kalah_status kalah_review(kalah_engine *engine, const kalah_game *game,
                          const kalah_review_options *options, kalah_verdict *verdicts,
                          size_t count)
{
    return review_game(engine, game, options, verdicts, NULL, count);
}

kalah_status kalah_review_with_lessons(kalah_engine *engine, const kalah_game *game,
                                       const kalah_review_options *options, kalah_verdict *verdicts,
                                       kalah_lesson *lessons, size_t count)
{
    if (!lessons && count > 0)
        return KALAH_ERROR_ARGUMENT;
    return review_game(engine, game, options, verdicts, lessons, count);
}
