/* The review behind src/engine.ts. */
#include "engine.h"

#include <stdlib.h>

static const char *const grades[] = {"best", "inaccuracy", "mistake", "blunder"};
static const char *const reasons[] = {NULL, "missed-extra-turn", "missed-capture",
                                      "allowed-capture"};
static const char *const slips[] = {NULL, "win-to-draw", "draw-to-loss", "win-to-loss"};

static bool send_progress(size_t judged, size_t total, void *context)
{
    (void)context;
    put_number("judged", judged);
    put_number("total", total);
    send_update();
    return true;
}

static void put_verdict(const kalah_verdict *verdict, const kalah_lesson *lesson)
{
    open_object(NULL);
    put_side("side", verdict->side);
    put_number("move", verdict->move);
    put_number("best", verdict->best);
    put_flag("exact", verdict->exact);
    put_number("margin", verdict->margin);
    put_number("loss", verdict->loss);
    put_text("grade", grades[kalah_verdict_grade(verdict)]);
    put_counts("better", lesson->better.pit, lesson->better.length);
    put_counts("rest", lesson->rest.pit, lesson->rest.length);
    put_counts("reply", lesson->reply.pit, lesson->reply.length);
    put_text("reason", reasons[lesson->reason]);
    put_number("stones", lesson->stones);
    put_text("slip", slips[lesson->slip]);
    close_value();
}

static void put_totals(const char *key, const kalah_verdict *verdicts, size_t count,
                       kalah_side side)
{
    kalah_totals totals = {0};
    kalah_review_totals(verdicts, count, side, &totals);
    open_object(key);
    put_number("moves", totals.moves);
    put_number("loss", totals.loss);
    put_flag("exact", totals.exact);
    open_object("graded");
    for (int grade = KALAH_GRADE_BEST; grade <= KALAH_GRADE_BLUNDER; grade++)
        put_number(grades[grade], totals.graded[grade]);
    close_value();
    open_list("worst");
    for (uint32_t i = 0; i < totals.worst_count; i++)
        put_number(NULL, totals.worst[i]);
    close_value();
    close_value();
}

static void put_review(const kalah_verdict *verdicts, const kalah_lesson *lessons, size_t count)
{
    open_list("verdicts");
    for (size_t i = 0; i < count; i++)
        put_verdict(&verdicts[i], &lessons[i]);
    close_value();
    open_list("margins");
    for (size_t played = 0; played <= count; played++)
        put_number(NULL, kalah_review_margin(verdicts, count, played));
    close_value();
    open_object("totals");
    put_totals("south", verdicts, count, KALAH_SOUTH);
    put_totals("north", verdicts, count, KALAH_NORTH);
    close_value();
}

EXPORT(engine_review, const char *record, size_t played, uint32_t time_ms, uint64_t nodes)
{
    kalah_review_options options = {.time_ms = time_ms, .nodes = nodes, .progress = send_progress};
    kalah_game *game;
    kalah_status status = read_game(&game, record, played);
    kalah_verdict *verdicts = calloc(played + 1, sizeof *verdicts);
    kalah_lesson *lessons = calloc(played + 1, sizeof *lessons);
    if (status == KALAH_OK && !(verdicts && lessons))
        status = KALAH_ERROR_MEMORY;
    begin_call();
    if (status == KALAH_OK)
        status =
            kalah_review_with_lessons(worker_engine, game, &options, verdicts, lessons, played);
    if (status == KALAH_OK)
        put_review(verdicts, lessons, played);
    free(lessons);
    free(verdicts);
    kalah_game_destroy(game);
    return status;
}
