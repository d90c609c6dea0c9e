/* The searches behind src/engine.ts. */
#include "engine.h"

bool IMPORT(is_aborted)(void);

kalah_engine *worker_engine;

/* Cancelling stops a whole review. Returning false would end only the current search. */
static bool cancel_if_aborted(const kalah_progress *progress, void *context)
{
    (void)progress, (void)context;
    if (is_aborted())
        kalah_engine_cancel(worker_engine);
    return true;
}

/* Null unless `moves` has the move's bit. */
static void put_value(const char *key, const kalah_result *result, unsigned moves, int move)
{
    const int i = move - 1;
    if (!(moves >> i & 1)) {
        json_null(reply, key);
        return;
    }
    json_open_object(reply, key);
    put_double("score", result->pit_score[i]);
    json_bool(reply, "exact", result->exact || result->exact_pits >> i & 1);
    json_close_object(reply);
}

static void put_values(const pie_position *position, const kalah_result *result, bool all_moves)
{
    const unsigned moves = all_moves ? kalah_pie_legal_moves(&position->board, position->pie) : 0;
    put_value("swap", result, moves, KALAH_SWAP);
    if (!all_moves) {
        json_null(reply, "pits");
        return;
    }
    json_open_list(reply, "pits");
    for (int pit = 1; pit <= position->board.pits; pit++)
        put_value(NULL, result, moves, pit);
    json_close_list(reply);
}

static void put_result(const pie_position *position, const kalah_result *result, bool all_moves)
{
    if (result->move)
        put_move("move", result->move);
    else
        json_null(reply, "move");
    put_moves("turn", result->line, result->turn_length);
    put_moves("line", result->line, result->line_length);
    put_double("score", result->score);
    json_bool(reply, "exact", result->exact);
    json_integer(reply, "lower", result->lower);
    json_integer(reply, "upper", result->upper);
    json_integer(reply, "depth", result->depth);
    json_unsigned(reply, "nodes", result->nodes);
    put_double("ms", result->ms);
    put_values(position, result, all_moves);
}

static bool send_result(const kalah_position *position, const kalah_result *so_far, void *limits)
{
    put_result(&(pie_position){*position, KALAH_PIE_NONE}, so_far,
               ((kalah_limits *)limits)->all_moves);
    send_update();
    return true;
}

void begin_call(void)
{
    kalah_engine_resume(worker_engine);
    kalah_engine_watch(worker_engine, NULL, NULL);
}

EXPORT(engine_create, uint32_t memory_mb)
{
    kalah_engine_options options = {.memory_mb = memory_mb, .progress = cancel_if_aborted};
    return kalah_engine_create(&worker_engine, &options);
}

EXPORT(engine_search, bool solve, const char *rules, const char *text, const char *pie,
       bool for_north, uint32_t time_ms, uint64_t nodes, uint32_t depth, uint32_t level,
       uint64_t seed, bool all_moves, bool watched)
{
    pie_position position;
    kalah_result result;
    kalah_limits limits = {.time_ms = time_ms,
                           .nodes = nodes,
                           .depth = depth,
                           .level = level,
                           .seed = seed,
                           .all_moves = all_moves,
                           .scored_for = for_north ? KALAH_NORTH : KALAH_SOUTH};
    kalah_status status = read_position(&position, rules, text, pie);
    if (status != KALAH_OK)
        return status;

    begin_call();
    /* The watcher would see searches that know nothing of the pie rule. */
    if (watched && position.pie == KALAH_PIE_NONE)
        kalah_engine_watch(worker_engine, send_result, &limits);
    status = solve ? kalah_pie_solve(worker_engine, &position.board, position.pie, &limits, NULL,
                                     &result)
                   : kalah_pie_best(worker_engine, &position.board, position.pie, &limits, &result);
    if (status != KALAH_OK && status != KALAH_STOPPED)
        return status;
    put_result(&position, &result, all_moves);
    return KALAH_OK;
}

EXPORT(engine_fair_start, const char *rules, int pits, int stones, const char *first, uint64_t seed)
{
    kalah_position position;
    kalah_fairness fairness = {0};
    kalah_rules named;
    kalah_side side;
    kalah_status status = kalah_rules_read(&named, rules);
    if (status == KALAH_OK)
        status = read_side(&side, first);
    if (status != KALAH_OK)
        return status;

    /* kalah_start_fair() creates its own engine, so free this one's tables to make room. */
    kalah_engine_clear(worker_engine);
    status = kalah_start_fair(&position, named, pits, stones, side, seed, &fairness);
    if (status == KALAH_OK) {
        put_position("position", &position, KALAH_PIE_NONE);
        put_double("margin", fairness.margin);
        json_bool(reply, "exact", fairness.exact);
    }
    return status;
}
