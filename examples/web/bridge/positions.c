/* The calls behind src/position.ts. */
#include "values.h"

#include <stdlib.h>

static kalah_status put_if_ok(kalah_status status, const pie_position *position)
{
    if (status == KALAH_OK)
        put_position("position", &position->board, position->pie);
    return status;
}

EXPORT(describe_library, void)
{
    json_string(reply, "version", kalah_version());
    json_integer(reply, "maxPits", KALAH_MAX_PITS);
    json_integer(reply, "maxStones", KALAH_MAX_STONES);
    json_integer(reply, "maxLevel", KALAH_MAX_LEVEL);
    json_integer(reply, "maxDepth", KALAH_MAX_DEPTH);
    put_double("scoreTolerance", KALAH_SCORE_TOLERANCE);
    json_integer(reply, "maxTextBytes", KALAH_TEXT_MAX_BYTES);
    json_open_list(reply, "ruleSets");
    for (kalah_rules rules = 0; kalah_rules_name(rules); rules++)
        json_string(reply, NULL, kalah_rules_name(rules));
    json_close_list(reply);
    return KALAH_OK;
}

EXPORT(position_start, const char *rules, int pits, int stones, const char *first, bool uneven,
       uint64_t seed)
{
    pie_position position = {0};
    kalah_rules named;
    kalah_side side;
    kalah_status status = kalah_rules_read(&named, rules);
    if (status == KALAH_OK)
        status = read_side(&side, first);
    if (status == KALAH_OK)
        status = uneven ? kalah_start_random(&position.board, named, pits, stones, side, seed)
                        : kalah_start(&position.board, named, pits, stones, side);
    return put_if_ok(status, &position);
}

EXPORT(position_read, const void *bytes, size_t size, const char *rules, int pits,
       const char *numbering, const char *first, bool has_kalahs)
{
    kalah_unit read = {0};
    kalah_text_options options = {0};
    kalah_fault fault = {0};
    kalah_side side = KALAH_SOUTH;
    kalah_status status = read_text_options(&options, rules, pits, numbering);
    if (status == KALAH_OK)
        status = read_side(&side, first);
    options.first = (uint8_t)side;
    options.has_kalahs = has_kalahs;
    if (status == KALAH_OK)
        status = kalah_text_unit(&read, &options, bytes, size, &fault);
    if (read.has_bound)
        return KALAH_ERROR_SYNTAX;
    if (status == KALAH_OK)
        put_scored_position("position", &read.position, KALAH_PIE_NONE, read.scored_for);
    return put_fault(status, &fault);
}

EXPORT(position_with_pie, const char *rules, const char *text, const char *pie)
{
    pie_position position;
    return put_if_ok(read_position(&position, rules, text, pie), &position);
}

EXPORT(position_play, const char *rules, const char *text, const char *pie, int move)
{
    pie_position position;
    kalah_status status = read_position(&position, rules, text, pie);
    if (status == KALAH_OK)
        status = kalah_pie_move(&position.board, &position.pie, move);
    return put_if_ok(status, &position);
}

static void put_event(const kalah_event *event, const kalah_position *board)
{
    static const char *const kinds[] = {"lift",       "drop",      "capture",  "sweep",
                                        "extra-turn", "next-turn", "game-over"};
    json_open_object(reply, NULL);
    json_string(reply, "kind", kinds[event->kind]);
    put_side("side", event->side);
    json_integer(reply, "pit", event->pit);
    json_integer(reply, "stones", event->stones);
    put_board(board);
    json_close_object(reply);
}

/* Under +stuck, a denied extra turn ends the game if the opponent's row is empty. This sweeps the
 * sower's row, which is still `board->to_move`, into its kalah. */
static void put_sweep(kalah_position *board)
{
    const uint8_t side = board->to_move;
    for (int pit = 1; pit <= board->pits; pit++) {
        const kalah_event sweep = {.kind = KALAH_EVENT_SWEEP,
                                   .side = side,
                                   .pit = (uint8_t)pit,
                                   .stones = board->pit[side][pit - 1]};
        board->pit[side][pit - 1] = 0;
        board->kalah[side] = (kalah_count)(board->kalah[side] + sweep.stones);
        if (sweep.stones)
            put_event(&sweep, board);
    }
}

/* The library's events do not know that the pie rule may deny an extra turn. `after` does. */
static void put_sowing(kalah_sowing *sowing, const kalah_position *after)
{
    for (kalah_event event; kalah_sowing_next(sowing, &event);) {
        if (event.kind != KALAH_EVENT_EXTRA_TURN || event.side == after->to_move) {
            put_event(&event, &sowing->position);
        } else if (after->to_move != KALAH_NOBODY) {
            put_event(&(kalah_event){.kind = KALAH_EVENT_NEXT_TURN, .side = after->to_move}, after);
        } else {
            kalah_position board = sowing->position;
            put_sweep(&board);
            put_event(
                &(kalah_event){.kind = KALAH_EVENT_GAME_OVER, .side = (uint8_t)kalah_winner(after)},
                after);
        }
    }
}

EXPORT(position_events, const char *rules, const char *text, const char *pie, int move)
{
    pie_position before;
    kalah_status status = read_position(&before, rules, text, pie);
    if (status != KALAH_OK)
        return status;

    pie_position after = before;
    kalah_sowing sowing;
    status = kalah_pie_move(&after.board, &after.pie, move);
    json_open_list(reply, "events");
    if (status == KALAH_OK && move != KALAH_SWAP &&
        kalah_sowing_start(&sowing, &before.board, move) == KALAH_OK)
        put_sowing(&sowing, &after.board);
    json_close_list(reply);
    return status;
}

EXPORT(position_summary, const char *rules, const char *text, const char *pie, int move)
{
    pie_position position;
    kalah_summary summary;
    kalah_status status = read_position(&position, rules, text, pie);
    if (status == KALAH_OK)
        status = kalah_pie_summary(&position.board, position.pie, move, &summary);
    if (status != KALAH_OK)
        return status;

    json_integer(reply, "lifts", summary.lifts);
    json_integer(reply, "gained", summary.gained);
    json_integer(reply, "capturePit", summary.capture_pit);
    json_integer(reply, "captured", summary.captured);
    json_open_object(reply, "swept");
    json_integer(reply, "south", summary.swept[KALAH_SOUTH]);
    json_integer(reply, "north", summary.swept[KALAH_NORTH]);
    json_close_object(reply);
    json_integer(reply, "uncounted", summary.uncounted);
    json_bool(reply, "extraTurn", summary.extra_turn);
    json_bool(reply, "gameOver", summary.game_over);
    return KALAH_OK;
}

EXPORT(position_write_moves, const char *rules, const char *text, const char *pie,
       const uint8_t *moves, size_t count)
{
    pie_position position;
    char *written = malloc(KALAH_PIE_MOVES_TEXT_SIZE(count));
    kalah_status status = written ? read_position(&position, rules, text, pie) : KALAH_ERROR_MEMORY;
    if (status == KALAH_OK)
        status = kalah_pie_moves_write(&position.board, position.pie, moves, count, written,
                                       KALAH_PIE_MOVES_TEXT_SIZE(count));
    if (status == KALAH_OK)
        json_string(reply, "text", written);
    free(written);
    return status;
}
