#include "accuracy.h"

#include "views/names.h"

#include <math.h>
#include <string.h>

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* 2 for a win turned into a loss; 1 if a draw is given up or allowed. */
static int result_lost(judged_move judged)
{
    return sign_of(judged.margin) - sign_of(judged.margin - judged.loss);
}

/* Ties go by game and move, so that the order in which games end does not matter. */
static bool is_worse(const mistake *one, const mistake *other)
{
    if (result_lost(one->judged) != result_lost(other->judged))
        return result_lost(one->judged) > result_lost(other->judged);
    if (one->judged.loss != other->judged.loss)
        return one->judged.loss > other->judged.loss;
    return one->game != other->game ? one->game < other->game : one->number < other->number;
}

static bool is_same_move(const mistake *one, const mistake *other)
{
    return one->judged.move == other->judged.move &&
           strcmp(position_text(&one->position).text, position_text(&other->position).text) == 0;
}

/* A player that never varies repeats its mistakes, and each is listed once. */
static void rank_mistake(accuracy *so_far, const mistake *made)
{
    int place = 0;
    while (place < so_far->worst_count && !is_same_move(made, &so_far->worst[place]))
        place++;
    const bool has_room = place == so_far->worst_count && place < KALAH_WORST_MOVES;
    place -= place == KALAH_WORST_MOVES;
    if (!has_room && !is_worse(made, &so_far->worst[place]))
        return;
    so_far->worst_count += has_room;
    for (; place > 0 && is_worse(made, &so_far->worst[place - 1]); place--)
        so_far->worst[place] = so_far->worst[place - 1];
    so_far->worst[place] = *made;
}

void add_move(accuracy *so_far, const match_game *played, size_t index)
{
    const judged_move judged = played->moves[index];
    so_far->moves++;
    so_far->proved += judged.best != 0;
    so_far->perfect += judged.best && judged.loss == 0;
    if (!judged.best || judged.loss == 0)
        return;
    so_far->loss += (uint64_t)judged.loss;
    mistake made = {.game = played->plan.number, .number = index + 1, .judged = judged};
    kalah_game_position(played->game, index, &made.position);
    rank_mistake(so_far, &made);
}

double per_proved_move(uint64_t count, const accuracy *judged)
{
    return judged->proved ? (double)count / (double)judged->proved : NAN;
}
