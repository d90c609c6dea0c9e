#include "values.h"

#include <string.h>

static const char *const side_names[] = {"south", "north", NULL};
static const char *const pie_names[] = {"", "turn", "move", "offered"};

kalah_status read_pie(kalah_pie *pie, const char *name)
{
    for (*pie = KALAH_PIE_NONE; *pie <= KALAH_PIE_OFFERED; ++*pie)
        if (strcmp(name, pie_names[*pie]) == 0)
            return KALAH_OK;
    return KALAH_ERROR_ARGUMENT;
}

kalah_status read_position(pie_position *position, const char *rules, const char *text,
                           const char *pie)
{
    kalah_rules named;
    kalah_status status = kalah_rules_read(&named, rules);
    if (status == KALAH_OK)
        status = read_pie(&position->pie, pie);
    return status == KALAH_OK ? kalah_position_read(&position->board, named, text, NULL) : status;
}

kalah_status read_side(kalah_side *side, const char *name)
{
    for (*side = KALAH_SOUTH; *side != KALAH_NOBODY; ++*side)
        if (strcmp(name, side_names[*side]) == 0)
            return KALAH_OK;
    return KALAH_ERROR_SIDE;
}

kalah_status read_text_options(kalah_text_options *options, const char *rules, int pits,
                               const char *numbering)
{
    kalah_rules named = KALAH_STANDARD;
    if (*rules && kalah_rules_read(&named, rules) != KALAH_OK)
        return KALAH_ERROR_RULES;
    if (pits < 0 || pits > KALAH_MAX_PITS)
        return KALAH_ERROR_PITS;
    *options = (kalah_text_options){
        .rules = (uint8_t)named, .rules_are_given = *rules, .pits = (uint8_t)pits};
    return kalah_numbering_read(options, numbering);
}

kalah_status read_game(kalah_game **game, const char *record, size_t played)
{
    *game = NULL;
    kalah_status status = kalah_record_read(game, KALAH_STANDARD, record, strlen(record), NULL);
    return status == KALAH_OK ? kalah_game_seek(*game, played) : status;
}

const char *side_name(int side)
{
    return side_names[side];
}

void put_side(const char *key, int side)
{
    json_string(reply, key, side_names[side]);
}

void put_board(const kalah_position *position)
{
    json_open_object(reply, "rows");
    for (int side = KALAH_SOUTH; side <= KALAH_NORTH; side++) {
        json_open_list(reply, side_names[side]);
        for (int pit = 0; pit < position->pits; pit++)
            json_integer(reply, NULL, position->pit[side][pit]);
        json_close_list(reply);
    }
    json_close_object(reply);
    json_open_object(reply, "kalahs");
    for (int side = KALAH_SOUTH; side <= KALAH_NORTH; side++)
        json_integer(reply, side_names[side], position->kalah[side]);
    json_close_object(reply);
}

void put_position(const char *key, const kalah_position *position, kalah_pie pie)
{
    put_scored_position(key, position, pie,
                        position->to_move == KALAH_NORTH ? KALAH_NORTH : KALAH_SOUTH);
}

void put_scored_position(const char *key, const kalah_position *position, kalah_pie pie,
                         int scored_for)
{
    char text[KALAH_POSITION_TEXT_SIZE] = "";
    kalah_position_write(position, text, sizeof text);
    json_open_object(reply, key);
    json_string(reply, "text", text);
    json_string(reply, "rules", kalah_rules_name(position->rules));
    const bool has_pie = pie != KALAH_PIE_NONE && position->to_move != KALAH_NOBODY;
    json_string(reply, "pie", has_pie ? pie_names[pie] : NULL);
    json_integer(reply, "pits", position->pits);
    put_board(position);
    put_side("toMove", position->to_move);
    put_side("scoredFor", scored_for);
    json_string(reply, "outcome",
                (const char *[]){NULL, "south", "north", "draw"}[kalah_position_outcome(position)]);
    json_open_list(reply, "legalMoves");
    for (unsigned move = 1, legal = kalah_pie_legal_moves(position, pie); legal;
         move++, legal >>= 1)
        if (legal & 1)
            put_move(NULL, (int)move);
    json_close_list(reply);
    json_close_object(reply);
}
