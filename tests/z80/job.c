/* Compiled both for the host and for the Z80. */
#include "job.h"

#include <kalah/events.h>

uint16_t job_word(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | (unsigned)bytes[1] << 8);
}

void job_put_word(uint8_t *bytes, uint16_t word)
{
    bytes[0] = (uint8_t)word;
    bytes[1] = (uint8_t)(word >> 8);
}

void job_put_position(job_position *bytes, const kalah_position *position)
{
    for (uint8_t side = 0; side < 2; side++) {
        for (uint8_t i = 0; i < KALAH_MAX_PITS; i++)
            bytes->pit[side][i] = (uint8_t)position->pit[side][i];
        bytes->kalah[side] = (uint8_t)position->kalah[side];
    }
    bytes->pits = (uint8_t)position->pits;
    bytes->rules = position->rules;
    bytes->to_move = position->to_move;
}

static void get_position(kalah_position *position, const job_position *bytes)
{
    for (uint8_t side = 0; side < 2; side++) {
        for (uint8_t i = 0; i < KALAH_MAX_PITS; i++)
            position->pit[side][i] = bytes->pit[side][i];
        position->kalah[side] = bytes->kalah[side];
    }
    position->pits = bytes->pits;
    position->rules = bytes->rules;
    position->to_move = bytes->to_move;
}

static kalah_position board;

static void hash_bytes(job *work, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    for (; size; size--, next++)
        job_put_word(work->events_hash, (uint16_t)(job_word(work->events_hash) * 31u + *next));
}

static void hash_events(job *work, int pit)
{
    kalah_sowing sowing;
    kalah_event event;
    if (kalah_sowing_start(&sowing, &board, pit) != KALAH_OK)
        return;
    while (kalah_sowing_next(&sowing, &event)) {
        const uint8_t stones = (uint8_t)event.stones;
        hash_bytes(work, &event, offsetof(kalah_event, pit) + 1);
        hash_bytes(work, &stones, 1);
    }
    job_position after;
    job_put_position(&after, &sowing.position);
    hash_bytes(work, &after, sizeof after);
}

static kalah_status play_moves(job *work)
{
    kalah_position start;
    start = board;
    uint8_t played[sizeof work->moves];
    size_t count = 0;
    const char *rest = work->moves;
    for (;;) {
        int pit;
        kalah_status status = kalah_move_read(&rest, &pit);
        if (status != KALAH_OK)
            return status;
        if (pit == 0)
            return kalah_moves_write(&start, played, count, work->moves, sizeof work->moves);
        hash_events(work, pit);
        status = kalah_move(&board, pit);
        if (status != KALAH_OK)
            return status;
        played[count++] = (uint8_t)pit;
    }
}

void job_play(job *work)
{
    size_t error_at = 0;
    get_position(&board, &work->position);
    kalah_status status =
        kalah_position_read(&board, (kalah_rules)work->rules, work->text, &error_at);
    if (status == KALAH_OK)
        status = play_moves(work);
    if (status == KALAH_OK)
        status = kalah_position_write(&board, work->text, sizeof work->text);
    job_put_position(&work->position, &board);
    work->status = (uint8_t)status;
    work->error_at = (uint8_t)error_at;
    work->opening_move = (uint8_t)kalah_opening_move(&board);
    work->winner = (uint8_t)kalah_winner(&board);
    job_put_word(work->legal_moves, (uint16_t)kalah_legal_moves(&board));
}

void job_search(job *work)
{
    static kalah_search search;
    kalah_search_limits limits = {0};
    get_position(&board, &work->position);
    limits.nodes = job_word(work->node_limit);
    limits.seed = job_word(work->seed);
    limits.depth = work->depth_limit;
    limits.noise = work->noise;
    if (work->level) {
        work->status = (uint8_t)kalah_level_limits(&limits, &board, work->level, limits.seed);
        if (work->status != KALAH_OK)
            return;
        if (limits.nodes > job_word(work->node_limit))
            limits.nodes = job_word(work->node_limit);
    }
    work->status = (uint8_t)kalah_search_start(&search, &board, &limits);
    if (work->status != KALAH_OK)
        return;
    const kalah_weights *weights = work->own_weights ? kalah_weights_for(&board) : NULL;
    while (kalah_search_run_with(&search, work->slice, weights))
        continue;

    job_put_word(work->nodes, (uint16_t)search.nodes);
    job_put_word(work->nodes + 2, (uint16_t)(search.nodes >> 16));
    job_put_word(work->score, (uint16_t)search.score);
    job_put_word(work->search_bytes, sizeof search);
    work->move = search.move;
    work->depth = search.depth;
    work->exact = search.exact;
    for (uint8_t i = 0; i < KALAH_SEARCH_MAX_LINE; i++)
        work->line[i] = search.line[i];
}
