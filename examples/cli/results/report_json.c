#include "report_json.h"

#include "views/names.h"

#include <math.h>
#include <stdlib.h>

/* A game may be longer than game_moves() holds. The caller frees the text; null without memory. */
static char *all_moves_text(const match_game *played)
{
    const size_t count = kalah_game_played(played->game), size = KALAH_PIE_MOVES_TEXT_SIZE(count);
    char *text = calloc(size + count, 1);
    if (!text)
        return NULL;
    uint8_t *moves = (uint8_t *)text + size;
    for (size_t i = 0; i < count; i++)
        moves[i] = played->moves[i].move;
    kalah_pie_moves_write(&played->plan.opening, played->plan.pie, moves, count, text, size);
    return text;
}

bool print_game_json(const match_game *played, const roster *players)
{
    const fixture *plan = &played->plan;
    char *moves = all_moves_text(played);
    if (!moves)
        return false;
    json out = begin_json_line();
    json_unsigned(&out, "game", plan->number);
    json_string(&out, "seat", side_in_json(plan->seat));
    json_string(&out, "opening", position_text(&plan->opening).text);
    json_string(&out, "moves", moves);
    if (plan->pie != KALAH_PIE_NONE)
        json_string(&out, "pie", kalah_pie_name(plan->pie));
    json_open_list(&out, "players");
    for (int which = 0; which < 2; which++)
        json_integer(&out, NULL, plan->entry[which] + 1);
    json_close_list(&out);
    for (int side = 0; side < 2; side++)
        json_string(&out, side_in_json(side),
                    players->entry[plan->entry[player_on(played, side, 0)]].name.text);
    json_real(&out, "points", points_of(played), 1);
    if (played->forfeit.kind) {
        json_null(&out, "stones");
        json_open_object(&out, "forfeit");
        json_integer(&out, "player", plan->entry[player_to_move(played)] + 1);
        json_string(&out, "cause", describe_forfeit_in_english(&played->forfeit).text);
        json_close_object(&out);
    } else {
        json_integer(&out, "stones", lead_of(played));
        json_null(&out, "forfeit");
    }
    end_json_line(&out);
    free(moves);
    return true;
}

static void put_interval(json *out, const char *key, estimate value, int decimals)
{
    if (!value.has_interval) {
        json_null(out, key);
        return;
    }
    json_open_list(out, key);
    json_fixed(out, NULL, value.low, decimals);
    json_fixed(out, NULL, value.high, decimals);
    json_close_list(out);
}

static void put_estimate(json *out, const char *key, estimate value)
{
    json_real(out, key, value.has_mean ? value.mean : NAN, 10);
    put_interval(out, phrase_of("%s_interval", key).text, value, 4);
}

static void put_outcomes(json *out, const standing *own)
{
    json_unsigned(out, "wins", own->wins);
    json_unsigned(out, "draws", own->draws);
    json_unsigned(out, "losses", own->games - own->wins - own->draws);
}

static void put_mistake(json *out, const mistake *made)
{
    json_open_object(out, NULL);
    json_unsigned(out, "game", made->game);
    json_unsigned(out, "number", made->number);
    json_string(out, "position", position_text(&made->position).text);
    json_move(out, "move", made->judged.move);
    json_move(out, "best", made->judged.best);
    json_integer(out, "margin", made->judged.margin);
    json_integer(out, "loss", made->judged.loss);
    json_close_object(out);
}

static void put_player(json *out, const standings *table, const standing *own)
{
    const accuracy *judged = &own->judged;
    json_open_object(out, NULL);
    json_string(out, "name", table->players->entry[own->entry].name.text);
    json_unsigned(out, "forfeits", own->forfeits);
    json_unsigned(out, "random_moves", own->random_moves);
    json_unsigned(out, "moves", judged->moves);
    json_unsigned(out, "proved", judged->proved);
    json_unsigned(out, "perfect", judged->perfect);
    json_fixed(out, "mean_loss", per_proved_move(judged->loss, judged), 4);
    json_open_list(out, "worst");
    for (int i = 0; i < judged->worst_count; i++)
        put_mistake(out, &judged->worst[i]);
    json_close_list(out);
    json_close_object(out);
}

static void put_standing(json *out, const standings *table, const standing *own)
{
    json_open_object(out, NULL);
    json_string(out, "name", table->players->entry[own->entry].name.text);
    json_integer(out, "player", own->entry + 1);
    json_real(out, "points", own->points, 10);
    json_unsigned(out, "games", own->games);
    put_outcomes(out, own);
    json_fixed(out, "elo", own->elo.has_mean ? own->elo.mean : NAN, 1);
    put_interval(out, "elo_interval", own->elo, 1);
    json_open_list(out, "against");
    for (int i = 0; i < table->players->count; i++)
        json_real(out, NULL, points_against(table, own->entry, table->ranked[i]->entry), 10);
    json_close_list(out);
    json_close_object(out);
}

static void put_test(json *out, const sprt *test)
{
    json_open_object(out, "sprt");
    json_string(out, "accepted",
                test->result == SPRT_H0   ? "H0"
                : test->result == SPRT_H1 ? "H1"
                                          : NULL);
    json_fixed(out, "llr", test->llr, 4);
    put_interval(out, "bounds", (estimate){0, test->lower, test->upper, false, true}, 4);
    json_real(out, "elo0", test->elo[0], 10);
    json_real(out, "elo1", test->elo[1], 10);
    json_real(out, "alpha", test->alpha, 10);
    json_real(out, "beta", test->beta, 10);
    json_close_object(out);
}

void print_report_json(const standings *table, bool stopped)
{
    const int count = table->players->count;
    json out = begin_json_line();
    json_unsigned(&out, "games", table->games);
    if (count == 2) {
        put_estimate(&out, "points", table->of[0].share);
        put_estimate(&out, "stones", table->of[0].stones);
        put_outcomes(&out, &table->of[0]);
    }
    json_open_list(&out, "players");
    for (int i = 0; i < count; i++)
        put_player(&out, table, &table->of[i]);
    json_close_list(&out);
    json_open_list(&out, "standings");
    for (int i = 0; i < count; i++)
        put_standing(&out, table, table->ranked[i]);
    json_close_list(&out);
    if (table->test)
        put_test(&out, table->test);
    json_unsigned(&out, "seed", table->seed);
    if (stopped)
        json_bool(&out, "stopped", true);
    end_json_line(&out);
}
