#include <kalah/search.h>

#include "ring.h"
#include "rules.h"

#define BEYOND_ANY_SCORE 4000

typedef kalah_search_frame frame_t;

static void enter(uint8_t pits, frame_t *frame)
{
    frame->pit = pits;
}

static bool next_move(frame_t *frame)
{
    uint8_t pit = frame->pit;
    if (pit > KALAH_MAX_PITS)
        return false;
    while (pit--) {
        if (frame->ring.cell[pit]) {
            frame->pit = pit;
            return true;
        }
    }
    return false;
}

static void begin_iteration(kalah_search *search)
{
    frame_t *root = search->frame;
    search->guessed = false;
    root->alpha = -BEYOND_ANY_SCORE;
    root->beta = BEYOND_ANY_SCORE;
    root->depth = search->depth;
    enter(search->pits, root);
    next_move(root);
}

kalah_status kalah_search_start(kalah_search *search, const kalah_position *position,
                                const kalah_search_limits *limits)
{
    if (!search)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check(position);
    if (status != KALAH_OK)
        return status;
    uint8_t mover = position->to_move;
    if (mover == KALAH_NOBODY)
        return KALAH_ERROR_GAME_OVER;

    for (size_t i = 0; i < sizeof *search; i++)
        ((uint8_t *)search)[i] = 0;
    if (limits)
        search->limits = *limits;
    if (!search->limits.depth || search->limits.depth > KALAH_SEARCH_MAX_DEPTH)
        search->limits.depth = KALAH_SEARCH_MAX_DEPTH;
    uint8_t pits = position->pits;
    search->pits = pits;
    search->rules = position->rules;
    for (uint8_t i = 0; i < pits; i++) {
        search->frame[0].ring.cell[i] = position->pit[mover][i];
        search->frame[0].ring.cell[pits + 1 + i] = position->pit[mover ^ 1][i];
    }
    search->lead = (int16_t)(((int)position->kalah[mover] - (int)position->kalah[mover ^ 1]) *
                             KALAH_SEARCH_STONE);
    search->score = search->lead;
    search->running = true;
    begin_iteration(search);
    search->line[0] = search->move = (uint8_t)(search->frame[0].pit + 1);
    return KALAH_OK;
}

static int noise(const kalah_search *search)
{
    uint16_t mixed = (uint16_t)((search->limits.seed + search->frame[0].pit * 977u) * 40503u);
    return (int)((unsigned)(mixed >> 7) % (search->limits.noise + 1u));
}

static void step(kalah_search *search)
{
    uint8_t pits = search->pits;
    frame_t *frame = search->frame + search->ply;
    frame_t *child = frame + 1;
    child->ring = frame->ring;
    uint8_t outcome = kalah_ring_move(pits, child->ring.cell, frame->pit, search->rules);
    int score = (int)child->ring.cell[pits] * KALAH_SEARCH_STONE;
    if (outcome == RING_GAME_OVER) {
        score += kalah_ring_balance(pits, child->ring.cell) * KALAH_SEARCH_STONE;
    } else if (!frame->depth || search->ply == KALAH_SEARCH_MAX_DEPTH - 1) {
        search->guessed = true;
        score += kalah_ring_evaluate(pits, child->ring.cell);
    } else {
        child->same_mover = outcome;
        child->alpha = (int16_t)(outcome ? frame->alpha - score : score - frame->beta);
        child->beta = (int16_t)(outcome ? frame->beta - score : score - frame->alpha);
        if (!search->ply)
            child->alpha = -BEYOND_ANY_SCORE, child->beta = BEYOND_ANY_SCORE;
        if (!outcome)
            kalah_ring_turn(pits, child->ring.cell);
        child->depth = (uint8_t)(frame->depth - 1);
        enter(pits, child);
        search->running = next_move(child);
        search->ply++;
        return;
    }
    for (;;) {
        if (!search->ply)
            score += noise(search);
        if (score > frame->alpha) {
            frame->alpha = (int16_t)score;
            frame->favourite = frame->pit;
        }
        if (score < frame->beta && next_move(frame))
            return;
        if (!search->ply)
            break;
        score = (int)frame->ring.cell[pits] * KALAH_SEARCH_STONE +
                (frame->same_mover ? frame->alpha : -frame->alpha);
        frame--;
        search->ply--;
    }
    search->line[0] = search->move = (uint8_t)(frame->favourite + 1);
    search->score = (int16_t)(search->lead + frame->alpha);
    search->depth++;
    search->exact = !search->guessed && !search->limits.noise;
    search->running = search->guessed && search->depth < search->limits.depth;
    begin_iteration(search);
}

bool kalah_search_run(kalah_search *search, uint16_t nodes)
{
    if (!search || search->running != 1 || search->ply >= KALAH_SEARCH_MAX_DEPTH ||
        !search->pits || search->pits > KALAH_MAX_PITS)
        return false;
    for (; nodes && search->running; nodes--) {
        if (search->frame[search->ply].pit >= search->pits)
            return false;
        step(search);
        if (++search->nodes == search->limits.nodes)
            search->running = false;
    }
    return search->running;
}
