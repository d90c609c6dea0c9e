/* kalah_split(). It must make the same units on any machine, so it runs with empty tables and no
 * endgame file. */
#include "solve/split.h"
#include "engine.h"
#include "solve/mtdf.h"

#include <stdlib.h>

static bool is_valid_round(const kalah_round *round)
{
    return round && (round->answers || !round->answer_count) && round->units &&
           round->unit_room >= 1 && round->unit_room <= KALAH_MAX_UNITS;
}

static kalah_status split(search_context *search, const kalah_question *question,
                          kalah_round *round)
{
    answer_list answers;
    kalah_status status = kalah_gather_answers(&answers, &search->tables->variant, round);
    if (status == KALAH_OK)
        kalah_split_root(search, whole_budget(search->call), window_of(search, question), &answers,
                         round);
    free(answers.boards);
    return status;
}

kalah_status kalah_split(kalah_engine *engine, const kalah_position *position,
                         const kalah_question *question, kalah_round *round, kalah_result *result)
{
    const kalah_question asked = question ? *question : (kalah_question){0};
    if (!engine || asked.ask > KALAH_ASK_OUTCOME || asked.checkpoint || !is_valid_round(round))
        return KALAH_ERROR_ARGUMENT;
    round->unit_count = 0;
    round->faulty_answer = round->answer_count;

    endgame_file *file = engine->tables.file;
    engine->tables.file = NULL;
    kalah_tables_clear(&engine->tables);
    search_context search;
    kalah_status status = kalah_engine_start_search(&search, engine, position, NULL, result);
    if (status == KALAH_OK && !search.result.exact)
        status = split(&search, &asked, round);
    if (status == KALAH_OK)
        status = kalah_context_finish(&search, result);
    if (status != KALAH_OK)
        round->unit_count = 0;
    engine->tables.file = file;
    return status;
}
