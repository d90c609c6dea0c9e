#include "question.h"

#include "player/evaluate.h"

#include <limits.h>
#include <string.h>

/* A move's score without any search. */
static int glance(question *asked, const node *child)
{
    oracle known = oracle_of(asked->engine);
    const int8_t *cell = oracle_cell(&known, child);
    bool exact = cell && oracle_vouches(&known, child, cell, &asked->job);
    return score_of(child, exact ? *cell * STONE : estimate(asked->engine, child));
}

/* Even a call that is stopped at once has scores to give. */
static void glance_at_root(question *asked)
{
    kalah_result *answer = &asked->answer;
    node children[KALAH_MAX_PITS];
    int count = expand(&asked->engine->shape, &asked->root, children);
    for (int i = 0; i < count; i++) {
        double score = asked->lead + (double)glance(asked, &children[i]) / STONE;
        if (i == 0 || score > answer->score)
            answer->score = score;
        if (asked->limits.all_moves)
            answer->pit_score[children[i].pit - 1] = score;
    }
}

kalah_status kalah_question_open(question *asked, kalah_engine *engine,
                                 const kalah_position *position, const kalah_limits *limits,
                                 const kalah_result *result)
{
    kalah_status status = engine && result ? kalah_check(position) : KALAH_ERROR_ARGUMENT;
    if (status != KALAH_OK)
        return status;
    if (limits && !is_blank(limits->reserved))
        return KALAH_ERROR_ARGUMENT;
    if (engine->file &&
        (engine->file->rules != position->rules || engine->file->pits != position->pits))
        return KALAH_ERROR_FILE_RULES;
    if (engine->file && kalah_file_changed(&engine->file->map))
        return KALAH_ERROR_FILE_CHANGED;

    memset(asked, 0, sizeof *asked);
    asked->engine = engine;
    asked->position = position;
    if (limits)
        asked->limits = *limits;
    asked->job = kalah_engine_job(engine, limits);
    asked->job.watched = engine->file ? &engine->file->map : NULL;

    kalah_result *answer = &asked->answer;
    int mover = position->to_move == KALAH_NORTH;
    asked->lead = position->kalah[mover] - position->kalah[!mover];
    answer->score = asked->lead;
    answer->exact = position->to_move == KALAH_NOBODY;
    if (!answer->exact) {
        kalah_engine_use_board(engine, (kalah_rules)position->rules, position->pits);
        asked->root = kalah_node_of(&engine->shape, position);
        glance_at_root(asked);
    }
    asked->job.progress.lower = answer->lower = asked->lead - stones_of(&asked->root);
    asked->job.progress.upper = answer->upper = asked->lead + stones_of(&asked->root);
    return KALAH_OK;
}

/* Follows the line to the turn's end, and carries it on at a glance if it stops short. */
static void complete_turn(question *asked)
{
    kalah_result *answer = &asked->answer;
    node board = asked->root;
    for (board.again = true; board.again && stones_of(&board); answer->turn_length++) {
        node children[KALAH_MAX_PITS];
        int count = expand(&asked->engine->shape, &board, children), best = INT_MIN;
        int planned = answer->line[answer->turn_length];
        for (int i = 0; i < count; i++) {
            int score = planned ? children[i].pit == planned : glance(asked, &children[i]);
            if (score > best) {
                best = score;
                board = children[i];
            }
        }
        answer->line[answer->turn_length] = board.pit;
    }
    if (answer->line_length < answer->turn_length)
        answer->line_length = answer->turn_length;
}

/* Where an unfinished proof and the estimates disagree, the proof is right. */
static void respect_bounds(question *asked)
{
    kalah_result *answer = &asked->answer;
    /* Margins go in steps of two, so a score must be nearer the next to promise more. */
    bool beaten = answer->score <= answer->lower + 1 || answer->lower == answer->upper;
    const turn *proved = &asked->proved;
    if (!answer->exact && beaten &&
        (answer->line_length < proved->length ||
         memcmp(answer->line, proved->pit, proved->length) != 0)) {
        memcpy(answer->line, proved->pit, proved->length);
        answer->line_length = proved->length;
    }
    if (answer->score < answer->lower)
        answer->score = answer->lower;
    if (answer->score > answer->upper)
        answer->score = answer->upper;
    for (int pit = 0; asked->limits.all_moves && pit < asked->position->pits; pit++)
        if (kalah_legal_moves(asked->position) >> pit & 1 && answer->pit_score[pit] > answer->upper)
            answer->pit_score[pit] = answer->upper;
}

kalah_status kalah_question_close(question *asked, kalah_result *result)
{
    kalah_result *answer = &asked->answer;
    respect_bounds(asked);
    memset(answer->line + answer->line_length, 0, KALAH_MAX_LINE - answer->line_length);
    if (asked->job.failure != KALAH_ERROR_FILE_CHANGED)
        complete_turn(asked);
    kalah_job_check_file(&asked->job);
    kalah_status status = asked->job.failure;
    if (status == KALAH_ERROR_FILE_CHANGED || status == KALAH_ERROR_INTERNAL)
        kalah_engine_drop_caches(asked->engine); /* they may hold false bounds */
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return status;

    answer->move = answer->line[0];
    if (asked->limits.all_moves && answer->move)
        answer->pit_score[answer->move - 1] = answer->score;
    answer->nodes = asked->job.nodes;
    answer->ms = kalah_job_ms(&asked->job);
    *result = *answer;
    return status;
}
