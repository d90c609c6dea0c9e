#include <kalah/search.h>

#include "rules.h"

#define BEYOND_ANY_SCORE 2000

static void enter(kalah_search_frame *frame, int alpha, int beta)
{
    frame->alpha = (int16_t)alpha;
    frame->beta = (int16_t)beta;
    frame->pit = (uint8_t)(frame->position.pits + 1);
}

static void begin_iteration(kalah_search *search)
{
    search->ply = 0;
    search->guessed = false;
    enter(search->frame, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
}

static int lead(const kalah_position *position, uint8_t side)
{
    return ((int)position->kalah[side] - (int)position->kalah[side ^ 1]) * KALAH_SEARCH_STONE;
}

kalah_status kalah_search_start(kalah_search *search, const kalah_position *position,
                                const kalah_search_limits *limits)
{
    if (!search)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check(position);
    if (status != KALAH_OK)
        return status;
    if (position->to_move == KALAH_NOBODY)
        return KALAH_ERROR_GAME_OVER;

    for (size_t i = 0; i < sizeof *search; i++)
        ((uint8_t *)search)[i] = 0;
    if (limits)
        search->limits = *limits;
    if (!search->limits.depth || search->limits.depth > KALAH_SEARCH_MAX_DEPTH)
        search->limits.depth = KALAH_SEARCH_MAX_DEPTH;
    search->frame[0].position = *position;
    search->move = position->pits;
    while (!position->pit[position->to_move][search->move - 1])
        search->move--;
    search->line[0] = search->move;
    search->score = (int16_t)lead(position, position->to_move);
    search->running = true;
    begin_iteration(search);
    return KALAH_OK;
}

static void take_score(kalah_search *search, int score)
{
    kalah_search_frame *frame = &search->frame[search->ply];
    if (search->ply == 0 && search->limits.noise) {
        uint16_t mixed = (uint16_t)((search->limits.seed + frame->pit * 977u) * 40503u);
        score += (int)((unsigned)(mixed >> 7) % (search->limits.noise + 1u));
    }
    if (score > frame->alpha) {
        frame->alpha = (int16_t)score;
        if (search->ply == 0)
            search->candidate = frame->pit;
    }
}

static void end_iteration(kalah_search *search)
{
    search->move = search->candidate;
    search->line[0] = search->move;
    search->score = search->frame[0].alpha;
    search->depth++;
    search->exact = !search->guessed && !search->limits.noise;
    search->running = search->guessed && search->depth < search->limits.depth;
    begin_iteration(search);
}

bool kalah_search_run(kalah_search *search, uint16_t nodes)
{
    while (search && search->running) {
        kalah_search_frame *frame = &search->frame[search->ply];
        uint8_t mover = frame->position.to_move;
        if (frame->alpha >= frame->beta || frame->pit == 1) {
            if (search->ply == 0) {
                end_iteration(search);
                continue;
            }
            search->ply--;
            take_score(search, frame[-1].position.to_move == mover ? frame->alpha : -frame->alpha);
            continue;
        }
        if (!frame->position.pit[mover][frame->pit - 2]) {
            frame->pit--;
            continue;
        }
        if (search->limits.nodes && search->nodes == search->limits.nodes) {
            search->running = false;
            break;
        }
        if (!nodes--)
            return true;
        search->nodes++;
        kalah_search_frame *child = frame + 1;
        child->position = frame->position;
        kalah_move(&child->position, --frame->pit);
        if (child->position.to_move == KALAH_NOBODY || search->ply == search->depth) {
            if (child->position.to_move != KALAH_NOBODY)
                search->guessed = true;
            take_score(search, lead(&child->position, mover));
            continue;
        }
        search->ply++;
        if (child->position.to_move == mover)
            enter(child, frame->alpha, frame->beta);
        else
            enter(child, -frame->beta, -frame->alpha);
    }
    return false;
}
