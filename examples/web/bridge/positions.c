/* The calls behind src/position.ts. */
#include "values.h"

#include <stdlib.h>

static kalah_status reply_with(kalah_status status, const kalah_position *position)
{
    if (status == KALAH_OK)
        put_position("position", position);
    return status;
}

EXPORT(describe_library, void)
{
    put_text("version", kalah_version());
    put_number("maxPits", KALAH_MAX_PITS);
    put_number("maxStones", KALAH_MAX_STONES);
    put_number("maxLevel", KALAH_MAX_LEVEL);
    put_number("maxTextBytes", KALAH_TEXT_MAX_BYTES);
    open_list("ruleSets");
    for (kalah_rules rules = 0; kalah_rules_name(rules); rules++)
        put_text(NULL, kalah_rules_name(rules));
    close_value();
    return KALAH_OK;
}

EXPORT(position_start, const char *rules, int pits, int stones, const char *first, bool uneven,
       uint64_t seed)
{
    kalah_position position;
    kalah_rules named;
    kalah_side side;
    kalah_status status = kalah_rules_read(&named, rules);
    if (status == KALAH_OK)
        status = read_side(&side, first);
    if (status == KALAH_OK)
        status = uneven ? kalah_start_random(&position, named, pits, stones, side, seed)
                        : kalah_start(&position, named, pits, stones, side);
    return reply_with(status, &position);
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
        put_scored_position("position", &read.position, read.scored_for);
    return put_fault(status, &fault);
}

EXPORT(position_play, const char *rules, const char *text, int pit)
{
    kalah_position position;
    kalah_status status = read_position(&position, rules, text);
    if (status == KALAH_OK)
        status = kalah_move(&position, pit);
    return reply_with(status, &position);
}

EXPORT(position_events, const char *rules, const char *text, int pit)
{
    static const char *const kinds[] = {"lift",       "drop",      "capture",  "sweep",
                                        "extra-turn", "next-turn", "game-over"};
    kalah_position position;
    kalah_sowing sowing;
    kalah_status status = read_position(&position, rules, text);
    if (status == KALAH_OK)
        status = kalah_sowing_start(&sowing, &position, pit);
    if (status != KALAH_OK)
        return status;

    open_list("events");
    for (kalah_event event; kalah_sowing_next(&sowing, &event);) {
        open_object(NULL);
        put_text("kind", kinds[event.kind]);
        put_side("side", event.side);
        put_number("pit", event.pit);
        put_number("stones", event.stones);
        put_board(&sowing.position);
        close_value();
    }
    close_value();
    return KALAH_OK;
}

EXPORT(position_summary, const char *rules, const char *text, int pit)
{
    kalah_position position;
    kalah_summary summary;
    kalah_status status = read_position(&position, rules, text);
    if (status == KALAH_OK)
        status = kalah_move_summary(&position, pit, &summary);
    if (status != KALAH_OK)
        return status;

    put_number("lifts", summary.lifts);
    put_number("gained", summary.gained);
    put_number("capturePit", summary.capture_pit);
    put_number("captured", summary.captured);
    open_object("swept");
    put_number("south", summary.swept[KALAH_SOUTH]);
    put_number("north", summary.swept[KALAH_NORTH]);
    close_value();
    put_number("uncounted", summary.uncounted);
    put_flag("extraTurn", summary.extra_turn);
    put_flag("gameOver", summary.game_over);
    return KALAH_OK;
}

EXPORT(position_write_moves, const char *rules, const char *text, const uint8_t *moves,
       size_t count)
{
    kalah_position position;
    char *written = malloc(KALAH_MOVES_TEXT_SIZE(count));
    kalah_status status = written ? read_position(&position, rules, text) : KALAH_ERROR_MEMORY;
    if (status == KALAH_OK)
        status = kalah_moves_write(&position, moves, count, written, KALAH_MOVES_TEXT_SIZE(count));
    if (status == KALAH_OK)
        put_text("text", written);
    free(written);
    return status;
}
