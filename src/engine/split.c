/* kalah_split() and kalah_certify_split(). They must walk the same tree on any machine, so they run
 * with empty tables and no endgame file. */
#include "solve/split.h"
#include "certificate/split_claim.h"
#include "engine.h"
#include "solve/mtdf.h"

#include <stdlib.h>

static bool is_valid_round(const kalah_round *round)
{
    return round && (round->answers || !round->answer_count) && round->units &&
           round->unit_room >= 1 && round->unit_room <= KALAH_MAX_UNITS;
}

/* What follows a round that leaves no units. */
static void conclude(search_context *search, const kalah_question *question, split_proof proof,
                     kalah_certificate *certificate)
{
    if (certificate)
        kalah_write_split_claim(search, certificate,
                                claim_for(search, question, root_bounds(search)), proof);
    else if (question->ask == KALAH_ASK_MARGIN)
        kalah_find_split_line(search, whole_budget(search->call), proof);
}

static kalah_status merge(search_context *search, const kalah_question *question,
                          kalah_round *round, kalah_certificate *certificate)
{
    answer_list answers;
    kalah_status status = kalah_gather_answers(&answers, &search->tables->variant, round);
    if (status == KALAH_OK) {
        const split_proof proof = kalah_split_root(search, whole_budget(search->call),
                                                   window_of(search, question), &answers, round);
        if (!round->unit_count && search->call->failure == KALAH_OK)
            conclude(search, question, proof, certificate);
        free(proof.lower);
        free(proof.upper);
    }
    free(answers.boards);
    return status;
}

static kalah_status split(kalah_engine *engine, const kalah_position *position,
                          const kalah_question *question, kalah_round *round, kalah_result *result,
                          kalah_certificate *certificate)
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
        status = merge(&search, &asked, round, certificate);
    else if (status == KALAH_OK && certificate)
        kalah_begin_claim(certificate, position, (bounds){search.lead, search.lead});
    if (status == KALAH_OK)
        status = kalah_context_finish(&search, result);
    if (status != KALAH_OK)
        round->unit_count = 0;
    engine->tables.file = file;
    return status;
}

kalah_status kalah_split(kalah_engine *engine, const kalah_position *position,
                         const kalah_question *question, kalah_round *round, kalah_result *result)
{
    return split(engine, position, question, round, result, NULL);
}

kalah_status kalah_certify_split(kalah_engine *engine, kalah_certificate *certificate,
                                 const kalah_position *position, const kalah_question *question,
                                 kalah_round *round)
{
    if (!certificate)
        return KALAH_ERROR_ARGUMENT;
    kalah_result unused;
    const kalah_status status = split(engine, position, question, round, &unused, certificate);
    if (status != KALAH_OK)
        return status;
    return round->unit_count ? KALAH_ERROR_ARGUMENT : kalah_certificate_fail(certificate, KALAH_OK);
}
