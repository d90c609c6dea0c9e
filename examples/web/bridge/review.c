/* The review behind src/engine.ts. */
#include "engine.h"

#include <stdlib.h>

static bool send_progress(size_t judged, size_t total, void *context)
{
    (void)context;
    json_unsigned(reply, "judged", judged);
    json_unsigned(reply, "total", total);
    send_update();
    return true;
}

static void put_verdict(const kalah_verdict *verdict, const kalah_lesson *lesson)
{
    json_open_object(reply, NULL);
    put_side("side", verdict->side);
    json_bool(reply, "changesSeat", verdict->changes_seat);
    put_move("move", verdict->move);
    put_move("best", verdict->best);
    json_bool(reply, "exact", verdict->exact);
    put_double("margin", verdict->margin);
    put_double("loss", verdict->loss);
    json_string(reply, "grade", kalah_grade_name(kalah_verdict_grade(verdict)));
    put_moves("better", lesson->better.pit, lesson->better.length);
    put_moves("rest", lesson->rest.pit, lesson->rest.length);
    put_moves("reply", lesson->reply.pit, lesson->reply.length);
    json_string(reply, "reason", kalah_reason_name(lesson->reason));
    json_integer(reply, "stones", lesson->stones);
    json_string(reply, "slip", kalah_slip_name(lesson->slip));
    json_close_object(reply);
}

static void put_verdicts(const kalah_verdict *verdicts, const kalah_lesson *lessons, size_t count)
{
    json_open_list(reply, "verdicts");
    for (size_t i = 0; i < count; i++)
        put_verdict(&verdicts[i], &lessons[i]);
    json_close_list(reply);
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
        put_verdicts(verdicts, lessons, played);
    free(lessons);
    free(verdicts);
    kalah_game_destroy(game);
    return status;
}
