/* The search's root: its limits, its slices, and iterative deepening. walk.c searches below it. */
#include <kalah/search.h>

#include "order.h"
#include "ring.h"
#include "rule_set.h"
#include "rules.h"
#include "walk.h"

#define INFINITE_SCORE 4000

/* Extra turns cost no depth, but a line has at most this many moves for each turn of depth. */
#define MOVES_PER_TURN 3

/* How near to the horizon, in turns, poor moves are pruned. */
#define PRUNED_TURNS 2

/* A search that prunes keeps the last iteration's move unless another scores more than this above
 * it, since smaller differences are mostly error. It is under a stone, so exact answers stay exact.
 * It is only for six pits with captures, since it made play worse in other games. */
#define SWITCH_MARGIN (KALAH_SEARCH_STONE - 1)

/* A root move's random bonus, from 0 to `limits->noise`. It is the same in every iteration. */
static uint8_t noise(uint8_t from, const kalah_search_limits *limits)
{
    uint16_t mixed = limits->seed;
    for (uint8_t round = 3; round; round--) {
        mixed = (uint16_t)((mixed + from) * 40503u);
        mixed ^= mixed >> 8;
    }
    return (uint8_t)(((mixed >> 8) * (limits->noise + 1u)) >> 8);
}

static void begin_iteration(kalah_search *search)
{
    kalah_search_state root;
    root.alpha = -INFINITE_SCORE;
    root.minus_beta = -INFINITE_SCORE;
    root.from = search->frame[0].last_best;
    root.first = root.from;
    root.turns_left = search->depth;
    search->frame[0].state = root;
    search->walk.estimated = false;
    uint8_t last_ply = (uint8_t)(root.turns_left * MOVES_PER_TURN + (MOVES_PER_TURN - 1));
    if (last_ply >= KALAH_SEARCH_MAX_DEPTH)
        last_ply = KALAH_SEARCH_MAX_DEPTH - 1;
    search->walk.last_ply = last_ply;
}

/* Makes the root's line, and its score, the answer. */
static void publish(kalah_search *search, int score)
{
    search->score = (int16_t)(search->lead + score);
    search->move = search->lines[0].pit[0];
    *(kalah_search_line *)search->line = search->lines[0];
}

/* Clears only what is read before it is written. */
static void clear(kalah_search *search)
{
    uint8_t *byte = (uint8_t *)search;
    uint8_t left = offsetof(kalah_search, frame);
    do
        *byte++ = 0;
    while (--left);
    kalah_search_frame *frame = search->frame;
    left = KALAH_SEARCH_MAX_DEPTH;
    do {
        frame->last_best = 0;
        frame++;
    } while (--left);
}

static void set_limits(kalah_search *search, const kalah_search_limits *limits)
{
    if (limits)
        search->limits = *limits;
    if (!search->limits.depth)
        search->walk.pruned_turns = PRUNED_TURNS;
}

static void set_board(kalah_search *search, const kalah_position *position)
{
    search->walk.pits = (uint8_t)position->pits;
    search->walk.flags = kalah_rule_flags(position->rules);
    search->lead = (int16_t)(kalah_lead(position) * KALAH_SEARCH_STONE);
    kalah_load_ring(position, search->frame[0].ring.cell);
}

/* Makes a legal move the answer, until the first move has been searched. */
static void choose_default_move(kalah_search *search)
{
    uint8_t first = kalah_order_first(search->walk.pits, search->frame);
    search->frame[0].last_best = first;
    search->lines[0].pit[0] = (uint8_t)(first + 1);
    publish(search, 0);
}

kalah_status kalah_search_start(kalah_search *search, const kalah_position *position,
                                const kalah_search_limits *limits)
{
    if (!search)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check_in_play(position);
    if (status != KALAH_OK)
        return status;

    clear(search);
    set_limits(search, limits);
    set_board(search, position);
    choose_default_move(search);
    begin_iteration(search);
    search->running = true;
    return KALAH_OK;
}

static uint8_t switch_margin(const kalah_search_walk *walk)
{
    if (walk->pits == 6 && (walk->flags & CAPTURES) && walk->pruned_turns)
        return SWITCH_MARGIN;
    return 0;
}

static void finish_iteration(kalah_search *search)
{
    uint8_t depth = ++search->depth;
    if (depth == search->limits.depth || depth >= KALAH_SEARCH_MAX_DEPTH)
        search->running = false;
    if (!search->walk.estimated) {
        search->running = false;
        if (!search->limits.noise)
            search->exact = true;
    }
    begin_iteration(search);
}

/* Publishes the root move just searched if it is the best so far, and prepares the next move or
 * iteration. */
static void finish_root_move(uint8_t searched, kalah_search *search)
{
    if (searched == search->frame[0].last_best)
        publish(search, search->frame[0].state.alpha);
    uint8_t next = search->frame[0].state.from;
    if (next == NO_MOVE) {
        finish_iteration(search);
        return;
    }

    /* Noise and the switch margin shift only the score that the next move must beat, so the scores
     * reported include neither. */
    int shift = 0;
    if (search->limits.noise)
        shift = (int)noise(searched, &search->limits) - (int)noise(next, &search->limits);
    if (searched == search->frame[0].state.first)
        shift += switch_margin(&search->walk);
    search->frame[0].state.alpha = (int16_t)(search->frame[0].state.alpha + shift);
}

/* A search is in the caller's memory. This refuses any that could index outside its arrays. */
static bool is_valid(const kalah_search_walk *walk)
{
    return (uint8_t)(walk->pits - 1) < KALAH_MAX_PITS && walk->last_ply < KALAH_SEARCH_MAX_DEPTH &&
           walk->ply <= walk->last_ply;
}

/* Lowers `nodes`, so that the limit is checked whenever the count has the same low byte as it.
 * The search then meets it exactly, with no 32-bit subtraction. A limit of 0 stands for 2^32. */
static uint8_t until_limit_check(uint8_t nodes, const kalah_search *search)
{
    uint8_t most = (uint8_t)((uint8_t)search->limits.nodes - (uint8_t)search->nodes);
    return most && most < nodes ? most : nodes;
}

static void count_nodes(uint8_t nodes, kalah_search *search)
{
    uint32_t count = search->nodes + nodes;
    search->nodes = count;
    if (count == search->limits.nodes)
        search->running = false;
}

/* Makes from 1 to `nodes` moves below one move of the root, and returns how many it made. */
static uint8_t advance(uint8_t nodes, kalah_search *search, const kalah_weights *weights)
{
    nodes = until_limit_check(nodes, search);
    uint8_t searched = search->frame[0].state.from;
    nodes -= kalah_walk(nodes, search, weights);
    count_nodes(nodes, search);
    if (!search->walk.ply)
        finish_root_move(searched, search);
    return nodes;
}

static uint8_t at_most_a_byte(uint16_t nodes)
{
    return nodes >> 8 ? UINT8_MAX : (uint8_t)nodes;
}

bool kalah_search_run_with(kalah_search *search, uint16_t nodes, const kalah_weights *weights)
{
    if (!search || !is_valid(&search->walk))
        return false;
    while (search->running) {
        if (!nodes)
            return true;
        nodes -= advance(at_most_a_byte(nodes), search, weights);
    }
    return false;
}

bool kalah_search_run(kalah_search *search, uint16_t nodes)
{
    return kalah_search_run_with(search, nodes, NULL);
}
