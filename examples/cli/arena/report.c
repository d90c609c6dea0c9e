#include "report.h"

#include "common/setup.h"
#include "views/names.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define LABEL_WIDTH 18
#define COLUMN_WIDTH 18

static int forfeiter(const match_game *played)
{
    return player_in(played, current_position(played->game).to_move);
}

phrase forfeit_message(const match_game *played, const contestant players[2])
{
    const kalah_position last = current_position(played->game);
    return phrase_of(_("game %" PRIu64 ": %s forfeits at %s: it %s"), played->number,
                     players[forfeiter(played)].name.text, position_text(&last).text,
                     describe_forfeit(&played->forfeit).text);
}

/* A game may be longer than game_moves() holds. The caller frees the text; null without memory. */
static char *all_moves_text(const kalah_game *game, const kalah_position *opening)
{
    const size_t count = kalah_game_played(game), size = KALAH_MOVES_TEXT_SIZE(count);
    char *text = calloc(size + count, 1);
    if (!text)
        return NULL;
    uint8_t *moves = (uint8_t *)text + size;
    for (size_t i = 0; i < count; i++)
        moves[i] = (uint8_t)kalah_game_move_at(game, i);
    kalah_moves_write(opening, moves, count, text, size);
    return text;
}

bool print_game_json(const match_game *played)
{
    kalah_position opening;
    kalah_game_position(played->game, 0, &opening);
    char *moves = all_moves_text(played->game, &opening);
    if (!moves)
        return false;
    json out = begin_json_line();
    json_unsigned(&out, "game", played->number);
    json_string(&out, "seat", side_in_json(played->seat));
    json_string(&out, "opening", position_text(&opening).text);
    json_string(&out, "moves", moves);
    json_real(&out, "points", points_of(played), 1);
    if (played->forfeit.kind) {
        json_null(&out, "stones");
        json_open_object(&out, "forfeit");
        json_integer(&out, "player", forfeiter(played) + 1);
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

static double per_proved_move(uint64_t count, const accuracy *judged)
{
    return (double)count / (double)judged->proved;
}

static void put_estimate(json *out, const char *key, const char *interval_key, estimate value)
{
    json_real(out, key, value.has_mean ? value.mean : NAN, 10);
    if (!value.has_interval) {
        json_null(out, interval_key);
        return;
    }
    json_open_list(out, interval_key);
    json_fixed(out, NULL, value.low, 4);
    json_fixed(out, NULL, value.high, 4);
    json_close_list(out);
}

void print_score_json(score *total, const contestant players[2], uint64_t seed, bool stopped)
{
    json out = begin_json_line();
    json_unsigned(&out, "games", total->games);
    put_estimate(&out, "points", "points_interval", points_estimate(total));
    put_estimate(&out, "stones", "stones_interval", stones_estimate(total));
    json_unsigned(&out, "wins", total->wins[0]);
    json_unsigned(&out, "draws", total->draws);
    json_unsigned(&out, "losses", total->wins[1]);
    json_open_list(&out, "players");
    for (int player = 0; player < 2; player++) {
        const accuracy *judged = &total->judged[player];
        json_open_object(&out, NULL);
        json_string(&out, "name", players[player].name.text);
        json_unsigned(&out, "forfeits", total->forfeits[player]);
        json_unsigned(&out, "moves", judged->moves);
        json_unsigned(&out, "proved", judged->proved);
        json_unsigned(&out, "perfect", judged->perfect);
        json_fixed(&out, "mean_loss", judged->proved ? per_proved_move(judged->loss, judged) : NAN,
                   4);
        json_close_object(&out);
    }
    json_close_list(&out);
    json_unsigned(&out, "seed", seed);
    if (stopped)
        json_bool(&out, "stopped", true);
    end_json_line(&out);
}

static void print_columns(const char *label, const phrase cells[2])
{
    print_labelled(
        LABEL_WIDTH, label,
        phrase_of("%s %s", padded(cells[0].text, 1 - COLUMN_WIDTH).text, cells[1].text).text);
}

static void print_estimates(score *total)
{
    const estimate points = points_estimate(total), stones = stones_estimate(total);
    print_labelled(LABEL_WIDTH, _("A's points"),
                   phrase_of(_("%.1f%%, 95%% interval %.1f%% to %.1f%%"), 100 * points.mean,
                             100 * points.low, 100 * points.high)
                       .text);
    phrase lead = phrase_of(_("%+.1f stones a game"), stones.mean);
    if (stones.has_interval)
        lead = phrase_of(_("%+.1f stones a game, 95%% interval %+.1f to %+.1f"), stones.mean,
                         stones.low, stones.high);
    if (stones.has_mean)
        print_labelled(LABEL_WIDTH, _("A's lead"), lead.text);
}

static void print_players(const score *total)
{
    phrase wins[2], forfeits[2], loss[2], perfect[2], proved[2];
    for (int player = 0; player < 2; player++) {
        const accuracy *judged = &total->judged[player];
        wins[player] = phrase_of("%" PRIu64, total->wins[player]);
        forfeits[player] = phrase_of("%" PRIu64, total->forfeits[player]);
        proved[player] = phrase_of(_("%" PRIu64 " of %" PRIu64), judged->proved, judged->moves);
        loss[player] = perfect[player] = phrase_of("-");
        if (judged->proved) {
            loss[player] = phrase_of("%.3f", per_proved_move(judged->loss, judged));
            perfect[player] = phrase_of("%.1f%%", 100 * per_proved_move(judged->perfect, judged));
        }
    }
    print_columns("", (phrase[]){{"A"}, {"B"}});
    print_columns(_("Wins"), wins);
    print_columns(_("Forfeits"), forfeits);
    if (total->judged[0].proved + total->judged[1].proved == 0)
        return;
    print_columns(_("Moves proved"), proved);
    print_columns(phrase_of("  %s", _("perfect")).text, perfect);
    print_columns(phrase_of("  %s", _("mean loss")).text, loss);
}

static const char *conclusion(estimate points)
{
    if (points.low > 0.5)
        return _("A is the stronger.");
    if (points.high < 0.5)
        return _("B is the stronger.");
    return _("The points do not show which is the stronger.");
}

void print_score(score *total, const contestant players[2], uint64_t seed)
{
    if (total->games == 0)
        return;
    print_labelled(LABEL_WIDTH, "A", players[0].name.text);
    print_labelled(LABEL_WIDTH, "B", players[1].name.text);
    print_labelled(LABEL_WIDTH, _("Games"),
                   phrase_of(_("%" PRIu64 ", with %" PRIu64 " drawn; --seed %" PRIu64),
                             total->games, total->draws, seed)
                       .text);
    print_estimates(total);
    putchar('\n');
    print_players(total);
    print(stdout, "\n%s\n", conclusion(points_estimate(total)));
    const uint64_t forfeits = total->forfeits[0] + total->forfeits[1];
    if (forfeits)
        print_line(stdout, _("But forfeits decided %" PRIu64 " of the games."), forfeits);
}
