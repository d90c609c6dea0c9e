#include "standings.h"

#include "elo.h"

#include <math.h>
#include <stdlib.h>

/* The scores form a triangle, with a row for each later entry. */
static score *score_between(const standings *table, int one, int other)
{
    const int later = one > other ? one : other;
    return &table->scores[later * (later - 1) / 2 + (one + other - later)];
}

bool open_standings(standings *table, const roster *players, uint64_t games)
{
    const size_t count = (size_t)players->count, pairings = count * (count - 1) / 2;
    const size_t rounds = (size_t)(games + 1) / 2;
    table->players = players;
    table->of = calloc(count, sizeof(standing));
    table->ranked = (standing **)calloc(count, sizeof(standing *));
    table->scores = calloc(pairings, sizeof(score));
    table->pairs = calloc(pairings * rounds, sizeof(pair));
    if (!table->of || !table->ranked || !table->scores || !table->pairs)
        return false;
    for (size_t i = 0; i < pairings; i++)
        table->scores[i] = (score){.pairs = table->pairs + i * rounds, .rounds = rounds};
    for (int i = 0; i < players->count; i++) {
        table->of[i].entry = i;
        table->ranked[i] = &table->of[i];
    }
    return true;
}

void close_standings(standings *table)
{
    free(table->of);
    free((void *)table->ranked);
    free(table->scores);
    free(table->pairs);
}

void add_to_standings(standings *table, const match_game *played)
{
    const int *entry = played->plan.entry;
    const double points[] = {points_of(played), 1 - points_of(played)};
    table->games++;
    table->draws += points[0] == 0.5;
    table->forfeits += played->forfeit.kind != NO_FORFEIT;
    for (int which = 0; which < 2; which++) {
        standing *own = &table->of[entry[which]];
        own->games++;
        own->points += points[which];
        own->wins += points[which] == 1;
        own->draws += points[which] == 0.5;
        own->forfeits += played->forfeit.kind && points[which] == 0;
        own->random_moves += played->random_moves[which];
    }
    for (size_t i = 0; i < kalah_game_played(played->game); i++)
        add_move(&table->of[entry[mover_after(played, i)]].judged, played, i);
    const pair *both = add_to_score(score_between(table, entry[0], entry[1]), played);
    if (table->test)
        add_to_sprt(table->test, both);
}

double points_against(const standings *table, int one, int other)
{
    const score *between = one == other ? NULL : score_between(table, one, other);
    return between && between->games ? points_in(between, one > other) : NAN;
}

static int better_first(const void *one, const void *other)
{
    const standing *a = *(standing *const *)one, *b = *(standing *const *)other;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    if (a->stones.mean != b->stones.mean)
        return a->stones.mean > b->stones.mean ? -1 : 1;
    return a->entry - b->entry;
}

/* It also fills in the player's row of `games`. */
static void estimate_means(standings *table, standing *own, double *games)
{
    sample points = {0}, stones = {0};
    for (int other = 0; other < table->players->count; other++) {
        if (other == own->entry)
            continue;
        score *between = score_between(table, own->entry, other);
        add_to_samples(between, own->entry > other, &points, &stones);
        games[other] = (double)between->games;
    }
    own->share = estimate_share(points);
    own->stones = estimate_mean(stones);
}

bool rank_players(standings *table)
{
    const int count = table->players->count;
    double points[MAX_PLAYERS], ratings[MAX_PLAYERS];
    double *games = calloc((size_t)count * (size_t)count, sizeof *games);
    if (!games)
        return false;
    for (int i = 0; i < count; i++) {
        estimate_means(table, &table->of[i], &games[i * count]);
        points[i] = table->of[i].points;
    }
    const cross_table met = {count, games, points};
    fit_ratings(&met, ratings);
    for (int i = 0; i < count; i++)
        table->of[i].elo = rating_estimate(&met, ratings, i, table->of[i].share);
    free(games);
    qsort((void *)table->ranked, (size_t)count, sizeof(standing *), better_first);
    return true;
}
