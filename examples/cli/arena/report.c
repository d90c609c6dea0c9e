#include "report.h"

#include "common/setup.h"
#include "views/words.h"

#include <inttypes.h>

#define LABEL_WIDTH 18
#define COLUMN_WIDTH 18

static int forfeiter(const bout *played)
{
    return player_in(played, current_position(played->game).to_move);
}

phrase tell_forfeit(const bout *played, const contestant players[2])
{
    const kalah_position last = current_position(played->game);
    return phrase_of("game %" PRIu64 ": %s forfeits at %s: it %s", played->number,
                     players[forfeiter(played)].name.text, position_text(&last).text,
                     played->forfeit.text);
}

/* A game may be longer than game_moves() holds. */
static void print_moves(const kalah_game *game)
{
    int mover = KALAH_NOBODY;
    for (size_t made = 0; made < kalah_game_played(game); made++) {
        kalah_position before;
        kalah_game_position(game, made, &before);
        printf("%s%d",
               made == 0                 ? ""
               : before.to_move == mover ? "-"
                                         : " ",
               kalah_game_move_at(game, made));
        mover = before.to_move;
    }
}

void print_bout_json(const bout *played)
{
    kalah_position opening;
    kalah_game_position(played->game, 0, &opening);
    printf("{\"game\":%" PRIu64 ",\"seat\":\"%s\",\"opening\":\"%s\",\"moves\":\"", played->number,
           side_in_json(played->seat), position_text(&opening).text);
    print_moves(played->game);
    printf("\",\"points\":%g", points_of(played));
    if (!*played->forfeit.text) {
        printf(",\"stones\":%d,\"forfeit\":null}\n", stones_of(played));
        return;
    }
    printf(",\"stones\":null,\"forfeit\":{\"player\":%d,\"cause\":", forfeiter(played) + 1);
    print_json_string(played->forfeit.text);
    puts("}}");
}

static double per_proved_move(uint64_t count, const accuracy *judged)
{
    return (double)count / (double)judged->proved;
}

static void print_estimate_json(const char *name, estimate value)
{
    printf(",\"%s\":%s,\"%s_interval\":%s", name,
           value.has_mean ? phrase_of("%.10g", value.mean).text : "null", name,
           value.has_interval ? phrase_of("[%.4f,%.4f]", value.low, value.high).text : "null");
}

void print_score_json(score *total, const contestant players[2], uint64_t seed, bool stopped)
{
    printf("{\"games\":%" PRIu64, total->games);
    print_estimate_json("points", points_estimate(total));
    print_estimate_json("stones", stones_estimate(total));
    printf(",\"wins\":%" PRIu64 ",\"draws\":%" PRIu64 ",\"losses\":%" PRIu64 ",\"players\":",
           total->wins[0], total->draws, total->wins[1]);
    for (int player = 0; player < 2; player++) {
        const accuracy *judged = &total->judged[player];
        printf("%c{\"name\":", player == 0 ? '[' : ',');
        print_json_string(players[player].name.text);
        printf(",\"forfeits\":%" PRIu64 ",\"moves\":%" PRIu64 ",\"proved\":%" PRIu64
               ",\"perfect\":%" PRIu64 ",\"mean_loss\":%s}",
               total->forfeits[player], judged->moves, judged->proved, judged->perfect,
               judged->proved ? phrase_of("%.4f", per_proved_move(judged->loss, judged)).text
                              : "null");
    }
    printf("],\"seed\":%" PRIu64 "%s}\n", seed, stopped ? ",\"stopped\":true" : "");
}

static void print_row(const char *label, const char *text)
{
    print_padded(label, -LABEL_WIDTH);
    print(stdout, "%s\n", text);
}

static void print_columns(const char *label, const phrase cells[2])
{
    print_padded(label, -LABEL_WIDTH);
    print_padded(cells[0].text, -COLUMN_WIDTH);
    print(stdout, "%s\n", cells[1].text);
}

static void print_estimates(score *total)
{
    const estimate points = points_estimate(total), stones = stones_estimate(total);
    print_row(TR("A's points", "Очки A"),
              phrase_of(TR("%.1f%%, 95%% interval %.1f%% to %.1f%%",
                           "%.1f%%, 95%%-й интервал от %.1f%% до %.1f%%"),
                        100 * points.mean, 100 * points.low, 100 * points.high)
                  .text);
    phrase lead = phrase_of(TR("%+.1f stones a game", "%+.1f камня за партию"), stones.mean);
    if (stones.has_interval)
        append(&lead, TR(", 95%% interval %+.1f to %+.1f", ", 95%%-й интервал от %+.1f до %+.1f"),
               stones.low, stones.high);
    if (stones.has_mean)
        print_row(TR("A's lead", "Перевес A"), lead.text);
}

static void print_players(const score *total)
{
    phrase wins[2], forfeits[2], loss[2], perfect[2], proved[2];
    for (int player = 0; player < 2; player++) {
        const accuracy *judged = &total->judged[player];
        wins[player] = phrase_of("%" PRIu64, total->wins[player]);
        forfeits[player] = phrase_of("%" PRIu64, total->forfeits[player]);
        proved[player] = phrase_of(TR("%" PRIu64 " of %" PRIu64, "%" PRIu64 " из %" PRIu64),
                                   judged->proved, judged->moves);
        loss[player] = perfect[player] = phrase_of("-");
        if (judged->proved) {
            loss[player] = phrase_of("%.3f", per_proved_move(judged->loss, judged));
            perfect[player] = phrase_of("%.1f%%", 100 * per_proved_move(judged->perfect, judged));
        }
    }
    print_columns("", (phrase[]){{"A"}, {"B"}});
    print_columns(TR("Wins", "Победы"), wins);
    print_columns(TR("Forfeits", "Нарушения"), forfeits);
    if (total->judged[0].proved + total->judged[1].proved == 0)
        return;
    print_columns(TR("Moves proved", "Доказано ходов"), proved);
    print_columns(TR("  perfect", "  из них точных"), perfect);
    print_columns(TR("  mean loss", "  средняя потеря"), loss);
}

static const char *conclusion(estimate points)
{
    if (points.low > 0.5)
        return TR("A is the stronger.", "A сильнее.");
    if (points.high < 0.5)
        return TR("B is the stronger.", "B сильнее.");
    return TR("The points do not show which is the stronger.", "По очкам не видно, кто сильнее.");
}

void print_score(score *total, const contestant players[2], uint64_t seed)
{
    if (total->games == 0)
        return;
    print_row("A", players[0].name.text);
    print_row("B", players[1].name.text);
    print_row(TR("Games", "Партии"),
              phrase_of(TR("%" PRIu64 ", with %" PRIu64 " drawn; --seed %" PRIu64,
                           "%" PRIu64 ", из них вничью %" PRIu64 "; --seed %" PRIu64),
                        total->games, total->draws, seed)
                  .text);
    print_estimates(total);
    putchar('\n');
    print_players(total);
    print(stdout, "\n%s\n", conclusion(points_estimate(total)));
    const uint64_t forfeits = total->forfeits[0] + total->forfeits[1];
    if (forfeits)
        print(stdout,
              TR("But forfeits decided %" PRIu64 " of the games.\n",
                 "Но партий, решённых нарушениями: %" PRIu64 ".\n"),
              forfeits);
}
