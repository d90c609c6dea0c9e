/* Judges the moves from the last to the first. It proves each position while the time allows, and
 * after the first proof that fails it estimates the rest. */
#include "grades.h"
#include "lesson.h"

#include <string.h>

#define DEFAULT_TIME_MS 60000

/* A proof may take at least this share of the budget that is left. The rest is kept for estimates,
 * in case the proof fails. */
#define PROOF_SHARE 0.75

/* An estimate improves little with more time than this. */
#define MAX_ESTIMATE_MS 500

/* A search's time is limited in whole milliseconds, so a shorter share is given as nodes. */
#define NODES_PER_MS 5000

typedef struct reviewer {
    kalah_engine *engine;
    kalah_review_options options;
    double ms_left, nodes_left;
    bool wants_lessons;  /* they need the reply to each best turn */
    bool proving;        /* no proof has failed yet */
    double south_margin; /* while proving: of the position after the move being judged */
    kalah_result result; /* of the position before that move */
    kalah_result next;   /* of the position after it */
} reviewer;

static kalah_limits limits_for_share(const reviewer *review, double share)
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

static void charge_last_search(reviewer *review)
{
    review->ms_left -= review->result.ms;
    review->nodes_left -= (double)review->result.nodes;
}

/* With a limit of one node, only the opening book gives an exact answer. If this call is
 * stopped or fails, so will the solve that follows. */
static bool is_in_book(reviewer *review, const kalah_position *position, bool needs_reply)
{
    const kalah_result *result = &review->result;
    kalah_limits no_search = {.nodes = 1};
    return kalah_best(review->engine, position, &no_search, &review->result) == KALAH_OK &&
           result->exact && (!needs_reply || result->line_length > result->turn_length);
}

/* Reaching a limit is not an error here. It only sets `proving` to false. */
static kalah_status prove(reviewer *review, const kalah_position *position, size_t moves_left,
                          bool needs_reply)
{
    kalah_limits limits = limits_for_share(review, PROOF_SHARE);
    double spare_ms = review->ms_left - (double)moves_left * MAX_ESTIMATE_MS;
    if (limits.time_ms && spare_ms > limits.time_ms)
        limits.time_ms = (uint32_t)spare_ms;
    kalah_status status = is_in_book(review, position, needs_reply)
                              ? KALAH_OK
                              : kalah_solve(review->engine, position, &limits, &review->result);
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return status;
    charge_last_search(review);
    review->proving = status == KALAH_OK;
    review->south_margin = margin_for(position->to_move, review->result.score);
    return KALAH_OK;
}

/* Values every pit in one search. Two searches could reach different depths, and their difference
 * would look like a loss. */
static kalah_status estimate(reviewer *review, const kalah_position *position, size_t moves_left)
{
    kalah_limits limits = limits_for_share(review, 1.0 / (double)(moves_left + 1));
    if (limits.time_ms > MAX_ESTIMATE_MS)
        limits.time_ms = MAX_ESTIMATE_MS;
    limits.all_moves = true;
    kalah_status status = kalah_best(review->engine, position, &limits, &review->result);
    if (status == KALAH_OK)
        charge_last_search(review);
    return status;
}

static kalah_status judge(reviewer *review, const kalah_position *position, size_t moves_left,
                          kalah_verdict *verdict)
{
    review->next = review->result;
    double after_move = margin_for(position->to_move, review->south_margin);
    kalah_status status =
        review->proving ? prove(review, position, moves_left, review->wants_lessons) : KALAH_OK;
    if (status == KALAH_OK && !review->proving)
        status = estimate(review, position, moves_left);
    if (status != KALAH_OK)
        return status;

    const kalah_result *result = &review->result;
    if (!review->proving)
        after_move = result->pit_score[verdict->move - 1];
    double best = review->proving ? result->score : result->pit_score[result->move - 1];
    bool lost = best > after_move;
    verdict->best = lost ? result->move : verdict->move;
    verdict->margin = lost ? best : after_move;
    verdict->loss = verdict->margin - after_move;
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

    reviewer review = {.engine = engine, .wants_lessons = lessons != NULL};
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
            kalah_explain_verdict(&lessons[left - 1], &position, verdict, &review.result,
                                  &review.next);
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
