#include "kit.h"

#include <string.h>

void require(kalah_status status, const char *what)
{
    if (status != KALAH_OK)
        give_up(what, kalah_status_message(status));
}

kalah_position start_of(kalah_rules rules, int pits, int stones)
{
    kalah_position position = {0};
    require(kalah_start(&position, rules, pits, stones, KALAH_SOUTH), "a start");
    return position;
}

kalah_engine *new_engine(kalah_engine_options options)
{
    kalah_engine *engine = NULL;
    require(kalah_engine_create(&engine, &options), "an engine");
    return engine;
}

kalah_position after_move(const kalah_position *position, int pit)
{
    kalah_position next = *position;
    require(kalah_move(&next, pit), "a move");
    return next;
}

kalah_position after_turn(const kalah_position *position, const kalah_result *result)
{
    kalah_position next = *position;
    for (size_t i = 0; i < result->turn_length; i++)
        next = after_move(&next, result->line[i]);
    return next;
}

int most_banked(const kalah_position *position)
{
    int most = 0;
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        int banked =
            next.to_move == position->to_move ? most_banked(&next) : next.kalah[position->to_move];
        most = banked > most ? banked : most;
    }
    return most;
}

kalah_position seats_swapped(const kalah_position *position)
{
    kalah_position swapped = *position;
    for (int side = 0; side < 2; side++) {
        memcpy(swapped.pit[side], position->pit[!side], sizeof swapped.pit[side]);
        swapped.kalah[side] = position->kalah[!side];
    }
    if (position->to_move != KALAH_NOBODY)
        swapped.to_move = !position->to_move;
    return swapped;
}

int stones_in_pits(const kalah_position *position)
{
    int stones = 0;
    for (int i = 0; i < position->pits; i++)
        stones += position->pit[KALAH_SOUTH][i] + position->pit[KALAH_NORTH][i];
    return stones;
}

int lead_of(const kalah_position *position, int side)
{
    return position->kalah[side] - position->kalah[!side];
}
