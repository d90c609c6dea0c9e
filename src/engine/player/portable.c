#include "portable.h"

#define SLICE 2000

static void run(question *asked, const kalah_position *position, kalah_search_limits style,
                uint64_t nodes, kalah_search *search)
{
    job *work = &asked->job;
    uint64_t before = work->nodes;
    style.nodes = nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX;
    (void)kalah_search_start(search, position, &style);
    for (bool more = nodes > 0; more && kalah_job_poll(work, 0);) {
        more = kalah_search_run(search, SLICE);
        work->nodes = before + search->nodes;
        work->progress.depth = search->depth;
    }
}

/* The core values only its best move, so each pit gets a search, and a share of the limits. */
static bool score_each_pit(question *asked, kalah_search_limits style, int searches)
{
    job *work = &asked->job;
    const deadline limit = work->limit;
    int mover = asked->position->to_move;
    bool exact = true;
    style.noise = 0;
    for (int pit = 1; pit <= asked->position->pits; pit++) {
        kalah_position next = *asked->position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        double score = next.kalah[mover] - next.kalah[!mover];
        if (next.to_move != KALAH_NOBODY) {
            kalah_search search;
            work->limit.ms = kalah_job_ms(work) + limit.ms / searches;
            run(asked, &next, style, limit.nodes / (uint64_t)searches, &search);
            score = (next.to_move == mover ? 1.0 : -1.0) * search.score / KALAH_SEARCH_STONE;
            exact &= search.exact;
        }
        asked->answer.pit_score[pit - 1] = score;
    }
    work->limit = limit;
    return exact;
}

void kalah_search_portably(question *asked, kalah_search_limits style)
{
    kalah_result *answer = &asked->answer;
    job *work = &asked->job;
    bool exact = true;
    if (asked->limits.all_moves)
        exact = score_each_pit(asked, style, asked->position->pits + 1);

    kalah_search search;
    run(asked, asked->position, style, work->limit.nodes - work->nodes, &search);
    answer->score = (double)search.score / KALAH_SEARCH_STONE;
    answer->depth = search.depth;
    answer->exact = exact && search.exact;
    if (answer->exact)
        answer->lower = answer->upper = search.score / KALAH_SEARCH_STONE;
    for (size_t i = 0; i < KALAH_SEARCH_MAX_LINE && search.line[i]; i++)
        answer->line[answer->line_length++] = search.line[i];
}
