/* Makes a whole, consistent result out of whatever the searches have found. */
#include "context.h"

#include "../board/movegen.h"

#include <limits.h>
#include <string.h>

static eighths static_move_score(search_context *search, const node *child)
{
    probe_sources sources = endgame_sources(search->tables, search->call);
    return score_statically(&sources, &search->tables->eval, child).score;
}

/* Even a call that is stopped at once has scores to give. */
static void score_root_statically(search_context *search)
{
    kalah_result *result = &search->result;
    node children[KALAH_MAX_PITS];
    int count = expand(&search->tables->variant, &search->root, children);
    for (int i = 0; i < count; i++) {
        double score =
            search->lead + (double)static_move_score(search, &children[i]) / EIGHTHS_PER_STONE;
        if (i == 0 || score > result->score)
            result->score = score;
        if (search->limits.all_moves)
            result->pit_score[children[i].pit - 1] = score;
    }
}

void kalah_context_start(search_context *search, engine_tables *tables,
                         const kalah_position *position, kalah_limits limits, engine_call *call)
{
    *search =
        (search_context){.tables = tables, .position = position, .limits = limits, .call = call};
    kalah_result *result = &search->result;
    const int side = position->to_move == KALAH_NOBODY ? limits.scored_for : position->to_move;
    const int mover = side == KALAH_NORTH;
    search->lead = position->kalah[mover] - position->kalah[!mover];
    result->score = search->lead;
    result->exact = position->to_move == KALAH_NOBODY;
    if (!result->exact) {
        kalah_tables_use_variant_of(tables, position);
        search->root = kalah_node_of(&tables->variant, position);
        score_root_statically(search);
    }
    result->lower = search->lead - stones_of(&search->root);
    result->upper = search->lead + stones_of(&search->root);
}

/* Whether the line has a whole turn, which wins even if the opponent gets every stone left. */
static bool banks_a_win(const search_context *search, const kalah_result *result)
{
    node board = search->root;
    int margin = search->lead;
    for (size_t i = 0; i < result->line_length; i++) {
        board = kalah_child_by_pit(&search->tables->variant, &board, result->line[i]);
        margin += board.gain;
        if (!board.extra_turn || !stones_of(&board))
            return margin > stones_of(&board);
    }
    return false;
}

static void play_proved_turn(const turn *proved, kalah_result *result)
{
    if (result->line_length < proved->length ||
        memcmp(result->line, proved->pit, proved->length) != 0) {
        memcpy(result->line, proved->pit, proved->length);
        result->line_length = proved->length;
    }
}

/* Where an unfinished proof and the estimates disagree, the proof is right. */
static void respect_bounds(const search_context *search, kalah_result *result)
{
    /* Play the proved turn, unless the estimate exceeds its bound by over half a step. */
    const rule_set rule = search->tables->variant.rule;
    const turn *proved = &search->proved_turn;
    bool proof_is_as_good =
        result->score <= result->lower + rule.value_step / 2.0 || result->lower == result->upper;

    /* Under relay sowing estimates are unreliable, so a proved win is played in their place.
     */
    bool is_too_risky = !proof_is_as_good && has_relay(&rule) && proved->length &&
                        result->lower > 0 && !banks_a_win(search, result);
    if (is_too_risky)
        result->score =
            search->limits.all_moves ? result->pit_score[proved->pit[0] - 1] : result->lower;
    if (!result->exact && (proof_is_as_good || is_too_risky))
        play_proved_turn(proved, result);

    if (result->score < result->lower)
        result->score = result->lower;
    if (result->score > result->upper)
        result->score = result->upper;
    const double most = is_too_risky ? result->score : result->upper;
    for (int pit = 0; search->limits.all_moves && pit < search->position->pits; pit++)
        if (kalah_legal_moves(search->position) >> pit & 1 && result->pit_score[pit] > most)
            result->pit_score[pit] = most;
}

/* Follows the line to the turn's end, and carries it on by static scores if it stops short. */
static void complete_turn(search_context *search, kalah_result *result)
{
    memset(result->line + result->line_length, 0, KALAH_MAX_LINE - result->line_length);
    node board = search->root;
    for (board.extra_turn = true; board.extra_turn && stones_of(&board); result->turn_length++) {
        node children[KALAH_MAX_PITS];
        int count = expand(&search->tables->variant, &board, children), best = INT_MIN;
        int planned = result->line[result->turn_length];
        for (int i = 0; i < count; i++) {
            int score =
                planned ? children[i].pit == planned : static_move_score(search, &children[i]);
            if (score > best) {
                best = score;
                board = children[i];
            }
        }
        INVARIANT(!planned || board.pit == planned);
        result->line[result->turn_length] = board.pit;
    }
    if (result->line_length < result->turn_length)
        result->line_length = result->turn_length;
}

static bool has_error(search_context *search)
{
    kalah_status status = SHARED_LOAD(search->call->failure);
    return status != KALAH_OK && status != KALAH_STOPPED;
}

/* False if an error has come, so that nothing found can be trusted. */
static bool complete_result(search_context *search, kalah_result *result)
{
    if (!has_error(search)) {
        *result = search->result;
        respect_bounds(search, result);
        complete_turn(search, result);
        result->move = result->line[0];
        if (search->limits.all_moves && result->move)
            result->pit_score[result->move - 1] = result->score;
        if (search->limits.all_moves && result->exact)
            result->exact_pits = kalah_legal_moves(search->position);
        result->nodes = SHARED_LOAD(search->call->nodes);
        result->ms = kalah_call_ms(search->call);
    }
    kalah_call_check_file(search->call);
    return !has_error(search);
}

void kalah_context_report(search_context *search)
{
    kalah_result so_far;
    if (search->watcher.report && complete_result(search, &so_far) &&
        SHARED_LOAD(search->call->failure) == KALAH_OK &&
        !search->watcher.report(search->position, &so_far, search->watcher.context))
        kalah_call_fail(search->call, KALAH_STOPPED);
}

kalah_status kalah_context_finish(search_context *search, kalah_result *result)
{
    kalah_result whole;
    if (complete_result(search, &whole))
        *result = whole;
    kalah_status status = search->call->failure;
    if (may_corrupt_tables(status))
        kalah_tables_clear(search->tables);
    return status;
}
