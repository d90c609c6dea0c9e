/* Judges the moves from the last to the first. It proves each position while the time allows, and
 * after the first proof that fails it estimates the rest. */
#include "grades.h"
#include "lesson.h"
#include "shared_limits.h"

#include <kalah/pie.h>

#include <string.h>

#define DEFAULT_TIME_MS 60000

/* A proof may take at least this share of the budget that is left. The rest is kept for estimates,
 * in case the proof fails. */
#define PROOF_SHARE 0.75

/* An estimate improves little with more time than this. */
#define MAX_ESTIMATE_MS 500

typedef struct reviewer {
    kalah_engine *engine;
    kalah_review_options options;
    shared_limits limits;
    kalah_position position; /* that is being searched */
    kalah_pie pie;
    kalah_side seat;     /* where its mover sits at the end of the moves */
    bool wants_lessons;  /* they need the reply to each best turn */
    bool proving;        /* no proof has failed yet */
    double south_margin; /* while proving: of the position after the move being judged, for the
                            player who ends as South */
    kalah_result result; /* of the position before that move */
    kalah_result next;   /* of the position after it */
} reviewer;

static void go_to(reviewer *review, const kalah_game *game, size_t played)
{
    kalah_game_position(game, played, &review->position);
    review->pie = kalah_game_pie(game, played);
    const bool changes_seat =
        kalah_game_swapped(game, played) != kalah_game_swapped(game, kalah_game_played(game));
    review->seat = (kalah_side)(review->position.to_move ^ changes_seat);
}

/* With a limit of one node, only the opening book gives an exact answer. If this call is
 * stopped or fails, so will the solve that follows. */
static bool is_in_book(reviewer *review, bool needs_reply)
{
    const kalah_result *result = &review->result;
    kalah_limits no_search = {.nodes = 1};
    return kalah_pie_best(review->engine, &review->position, review->pie, &no_search,
                          &review->result) == KALAH_OK &&
           result->exact && (!needs_reply || result->line_length > result->turn_length);
}

/* Reaching a limit is not an error here. It only sets `proving` to false. */
static kalah_status prove(reviewer *review, size_t moves_left, bool needs_reply)
{
    kalah_limits limits = share_of_limits(&review->limits, PROOF_SHARE);
    double spare_ms = ms_left(&review->limits) - (double)moves_left * MAX_ESTIMATE_MS;
    if (limits.time_ms && spare_ms > limits.time_ms)
        limits.time_ms = (uint32_t)spare_ms;
    kalah_status status = is_in_book(review, needs_reply)
                              ? KALAH_OK
                              : kalah_pie_solve(review->engine, &review->position, review->pie,
                                                &limits, NULL, &review->result);
    if (status == KALAH_ERROR_TOO_LONG && review->pie != KALAH_PIE_NONE)
        status = KALAH_STOPPED; /* there are too many openings to prove */
    else if (!has_result(status))
        return status;
    charge(&review->limits, &review->result);
    review->proving = status == KALAH_OK;
    review->south_margin = margin_for(review->seat, review->result.score);
    return KALAH_OK;
}

/* Values every pit in one search. Two searches could reach different depths, and their difference
 * would look like a loss. */
static kalah_status estimate(reviewer *review, size_t moves_left)
{
    kalah_limits limits = share_of_limits(&review->limits, 1.0 / (double)(moves_left + 1));
    if (limits.time_ms > MAX_ESTIMATE_MS)
        limits.time_ms = MAX_ESTIMATE_MS;
    limits.all_moves = true;
    kalah_status status =
        kalah_pie_best(review->engine, &review->position, review->pie, &limits, &review->result);
    if (status == KALAH_OK)
        charge(&review->limits, &review->result);
    return status;
}

static kalah_status judge(reviewer *review, size_t moves_left, kalah_verdict *verdict)
{
    review->next = review->result;
    double after_move = margin_for(review->seat, review->south_margin);
    kalah_status status =
        review->proving ? prove(review, moves_left, review->wants_lessons) : KALAH_OK;
    if (status == KALAH_OK && !review->proving)
        status = estimate(review, moves_left);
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
    review.limits.whole =
        (kalah_limits){.nodes = review.options.nodes, .time_ms = review.options.time_ms};

    memset(verdicts, 0, total * sizeof *verdicts);
    if (lessons)
        memset(lessons, 0, total * sizeof *lessons);
    for (size_t i = 0; i < total; i++) {
        go_to(&review, game, i);
        verdicts[i].side = (kalah_side)review.position.to_move;
        verdicts[i].changes_seat = review.seat != verdicts[i].side;
        verdicts[i].move = kalah_game_move_at(game, i);
    }

    go_to(&review, game, total);
    kalah_status status = prove(&review, total, false);
    for (size_t left = total; left > 0 && status == KALAH_OK; left--) {
        go_to(&review, game, left - 1);
        kalah_verdict *verdict = &verdicts[left - 1];
        status = judge(&review, left, verdict);
        if (lessons && kalah_verdict_grade(verdict) != KALAH_GRADE_BEST)
            kalah_explain_verdict(&lessons[left - 1], &review.position, review.pie, verdict,
                                  &review.result, &review.next);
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
