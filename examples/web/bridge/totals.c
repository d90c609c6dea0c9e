/* The call behind src/review.ts. */
#include "values.h"

#include <stdlib.h>

/* A verdict as src/review.ts sends it, in a Float64Array. */
typedef struct verdict_numbers {
    double is_north, changes_seat, best, exact, margin, loss;
} verdict_numbers;

static void put_totals(const char *key, const kalah_verdict *verdicts, size_t count,
                       kalah_side side)
{
    kalah_totals totals = {0};
    kalah_review_totals(verdicts, count, side, &totals);
    json_open_object(reply, key);
    json_integer(reply, "moves", totals.moves);
    put_double("loss", totals.loss);
    json_bool(reply, "exact", totals.exact);
    json_open_object(reply, "graded");
    for (kalah_grade grade = KALAH_GRADE_BEST; grade <= KALAH_GRADE_BLUNDER; grade++)
        json_integer(reply, kalah_grade_name(grade), totals.graded[grade]);
    json_close_object(reply);
    json_open_list(reply, "worst");
    for (uint32_t i = 0; i < totals.worst_count; i++)
        json_integer(reply, NULL, totals.worst[i]);
    json_close_list(reply);
    json_close_object(reply);
}

EXPORT(review_totals, const verdict_numbers *numbers, size_t size)
{
    const size_t count = size / sizeof *numbers;
    kalah_verdict *verdicts = calloc(count + 1, sizeof *verdicts);
    if (!verdicts)
        return KALAH_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        verdicts[i] = (kalah_verdict){.side = numbers[i].is_north != 0 ? KALAH_NORTH : KALAH_SOUTH,
                                      .changes_seat = numbers[i].changes_seat != 0,
                                      .best = (int)numbers[i].best,
                                      .exact = numbers[i].exact != 0,
                                      .margin = numbers[i].margin,
                                      .loss = numbers[i].loss};

    json_open_list(reply, "margins");
    for (size_t played = 0; played <= count; played++)
        put_double(NULL, kalah_review_margin(verdicts, count, played));
    json_close_list(reply);
    json_open_object(reply, "totals");
    put_totals("south", verdicts, count, KALAH_SOUTH);
    put_totals("north", verdicts, count, KALAH_NORTH);
    json_close_object(reply);
    free(verdicts);
    return KALAH_OK;
}
