#include "report.h"

#include "tables.h"
#include "views/names.h"

#include <inttypes.h>
#include <math.h>

#define LABEL_WIDTH 18
#define COLUMN_WIDTH 18

static const char *name_of(const standings *table, const standing *own)
{
    return table->players->entry[own->entry].name.text;
}

static bool has_proved_moves(const standings *table)
{
    for (int i = 0; i < table->players->count; i++)
        if (table->of[i].judged.proved)
            return true;
    return false;
}

static void print_game_count(const standings *table)
{
    print_labelled(LABEL_WIDTH, _("Games"),
                   phrase_of(_("%" PRIu64 ", with %" PRIu64 " drawn; --seed %" PRIu64),
                             table->games, table->draws, table->seed)
                       .text);
}

static void print_worst_moves(const accuracy *judged, const char *name)
{
    if (judged->worst_count) {
        putchar('\n');
        print_line(stdout, _("The worst moves of %s"), name);
    }
    for (const mistake *made = judged->worst; made < judged->worst + judged->worst_count; made++) {
        const judged_move move = made->judged;
        print(stdout, "  %s  ", position_text(&made->position).text);
        print_line(stdout, _("game %" PRIu64 ", move %zu: %s gives %s, but %s gives %s"),
                   made->game, made->number, move_word(move.move).text,
                   margin_phrase(move.margin - move.loss, true).text, move_word(move.best).text,
                   margin_phrase(move.margin, true).text);
    }
}

static void print_estimates(const standing *first)
{
    const estimate points = first->share, stones = first->stones, elo = first->elo;
    print_labelled(LABEL_WIDTH, _("A's points"),
                   phrase_of(_("%.1f%%, 95%% interval %.1f%% to %.1f%%"), 100 * points.mean,
                             100 * points.low, 100 * points.high)
                       .text);
    /* B is as far below the mean as A is above it. */
    print_labelled(LABEL_WIDTH, _("A's Elo over B"),
                   phrase_of(_("%+ld, 95%% interval %+.0f to %+.0f"), lround(2 * elo.mean),
                             2 * elo.low, 2 * elo.high)
                       .text);
    phrase lead = phrase_of(_("%+.1f stones a game"), stones.mean);
    if (stones.has_interval)
        lead = phrase_of(_("%+.1f stones a game, 95%% interval %+.1f to %+.1f"), stones.mean,
                         stones.low, stones.high);
    if (stones.has_mean)
        print_labelled(LABEL_WIDTH, _("A's lead"), lead.text);
}

static void print_columns(const char *label, phrase first, phrase second)
{
    print_labelled(LABEL_WIDTH, label,
                   phrase_of("%s %s", padded(first.text, 1 - COLUMN_WIDTH).text, second.text).text);
}

static void print_side_by_side(const standings *table)
{
    const standing *a = &table->of[0], *b = &table->of[1];
    putchar('\n');
    print_columns("", phrase_of("A"), phrase_of("B"));
    print_columns(_("Wins"), phrase_of("%" PRIu64, a->wins), phrase_of("%" PRIu64, b->wins));
    print_columns(_("Forfeits"), phrase_of("%" PRIu64, a->forfeits),
                  phrase_of("%" PRIu64, b->forfeits));
    if (!has_proved_moves(table))
        return;
    phrase of_a[3], of_b[3];
    describe_accuracy(&a->judged, of_a);
    describe_accuracy(&b->judged, of_b);
    print_columns(_("Moves proved"), of_a[0], of_b[0]);
    print_columns(phrase_of("  %s", _("perfect")).text, of_a[1], of_b[1]);
    print_columns(phrase_of("  %s", _("mean loss")).text, of_a[2], of_b[2]);
}

static phrase conclusion_of_test(const sprt *test)
{
    switch (test->result) {
    case SPRT_H1:
        return phrase_of(_("The test accepts H1: A gains more than %g Elo."), test->elo[0]);
    case SPRT_H0:
        return phrase_of(_("The test accepts H0: A gains less than %g Elo."), test->elo[1]);
    case SPRT_REPEATING:
        return phrase_of("%s", _("The test cannot end: the players only repeat their games."));
    default:
        return phrase_of("%s", _("The test needs more games."));
    }
}

static phrase conclusion(const standings *table)
{
    const estimate points = table->of[0].share;
    if (table->test)
        return conclusion_of_test(table->test);
    return phrase_of("%s", points.low > 0.5 ? _("A is the stronger.")
                           : points.high < 0.5
                               ? _("B is the stronger.")
                               : _("The points do not show which is the stronger."));
}

static void print_two_players(const standings *table)
{
    const sprt *test = table->test;
    print_labelled(LABEL_WIDTH, "A", name_of(table, &table->of[0]));
    print_labelled(LABEL_WIDTH, "B", name_of(table, &table->of[1]));
    print_game_count(table);
    print_estimates(&table->of[0]);
    if (test)
        print_labelled(LABEL_WIDTH, "SPRT",
                       phrase_of(_("log-likelihood ratio %+.2f, with bounds %+.2f and %+.2f"),
                                 test->llr, test->lower, test->upper)
                           .text);
    print_side_by_side(table);
    print_worst_moves(&table->of[0].judged, "A");
    print_worst_moves(&table->of[1].judged, "B");
    print(stdout, "\n%s\n", conclusion(table).text);
    if (table->forfeits)
        print_line(stdout, _("But forfeits decided %" PRIu64 " of the games."), table->forfeits);
}

static void print_round_robin(const standings *table)
{
    print_game_count(table);
    print_standings(table);
    print_cross_table(table);
    if (has_proved_moves(table))
        print_accuracies(table);
    for (int i = 0; i < table->players->count; i++)
        print_worst_moves(&table->ranked[i]->judged, name_of(table, table->ranked[i]));
}

void print_report(const standings *table)
{
    if (table->games == 0)
        return;
    if (table->players->count == 2)
        print_two_players(table);
    else
        print_round_robin(table);
    for (const standing *own = table->of; own < table->of + table->players->count; own++)
        if (own->random_moves)
            print_line(stdout, _("Moves made at random for %s, which sent none in time: %" PRIu64),
                       name_of(table, own), own->random_moves);
}
