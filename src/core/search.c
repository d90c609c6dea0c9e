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
    const uint8_t *from = search->lines[0].from;
    search->move = (uint8_t)(*from + 1);
    uint8_t *pit = search->line;
    uint8_t left = KALAH_SEARCH_MAX_LINE;
    do {
        /* NO_MOVE + 1 is 0, and `from` stops there, so the rest of the line is zeros. */
        *pit = (uint8_t)(*from + 1);
        if (*pit++)
            from++;
    } while (--left);
}

/* Clears only what is read before it is written. */
static void clear(kalah_search *search)
{
    uint8_t *byte = (uint8_t *)search;
    uint8_t left = offsetof(kalah_search, lines);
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
    if (!search->limits.nodes)
        search->limits.nodes = UINT32_MAX;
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
    search->lines[0].from[0] = first;
    search->lines[0].from[1] = NO_MOVE;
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

static void finish_iteration(kalah_search *search)
{
    uint8_t depth = ++search->depth;
    if (!search->walk.estimated) {
        search->exact = !search->limits.noise;
        search->running = false;
    }
    if (depth == search->limits.depth || depth >= KALAH_SEARCH_MAX_DEPTH)
        search->running = false;
    begin_iteration(search);
}

/* Publishes the root move just searched if it is the best so far, and picks the next move or
 * iteration. */
static void finish_root_move(kalah_search *search)
{
    kalah_search_state root;
    root = search->frame[0].state;
    uint8_t searched = root.from;
    if (searched == search->frame[0].last_best)
        publish(search, root.alpha);

    if (searched == root.first)
        root.from = search->walk.pits;
    do {
        root.from = kalah_order_below(root.from, search->frame[0].ring.cell);
        if (root.from == NO_MOVE) {
            finish_iteration(search);
            return;
        }
    } while (root.from == root.first);

    /* Noise shifts the score that the next move must beat, so that the scores reported have no
     * noise. */
    if (search->limits.noise)
        root.alpha = (int16_t)(root.alpha + noise(searched, &search->limits) -
                               noise(root.from, &search->limits));
    search->frame[0].state = root;
}

/* A search is in the caller's memory. This refuses any that could index outside its arrays. */
static bool is_valid(const kalah_search_walk *walk)
{
    return (uint8_t)(walk->pits - 1) < KALAH_MAX_PITS && walk->last_ply < KALAH_SEARCH_MAX_DEPTH &&
           walk->ply <= walk->last_ply;
}

/* Makes up to `nodes` moves, and returns how many of them it did not use. */
static uint16_t advance(kalah_search *search, uint16_t nodes)
{
    while (nodes && search->running) {
        uint8_t part = UINT8_MAX;
        if (nodes < UINT8_MAX)
            part = (uint8_t)nodes;
        nodes -= (uint8_t)(part - kalah_walk(part, search));
        if (!search->walk.ply)
            finish_root_move(search);
    }
    return nodes;
}

/* The nodes left before the limit, but at most UINT16_MAX. */
static uint16_t nodes_left(const kalah_search *search)
{
    uint32_t left = search->limits.nodes - search->nodes;
    if (left >> 16)
        return UINT16_MAX;
    return (uint16_t)left;
}

bool kalah_search_run(kalah_search *search, uint16_t nodes)
{
    if (!search || !is_valid(&search->walk))
        return false;
    uint16_t allowed = nodes_left(search);
    if (nodes > allowed)
        nodes = allowed;
    nodes -= advance(search, nodes);
    search->nodes += nodes;
    if (!nodes_left(search))
        return false;
    return search->running;
}
