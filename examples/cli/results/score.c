#include "score.h"

#include "common/hash.h"

#include <stdlib.h>

static uint64_t hash_game(const match_game *played)
{
    const uint8_t seat = (uint8_t)played->plan.seat;
    uint64_t hash = add_to_hash(EMPTY_HASH, &seat, sizeof seat);
    hash = add_to_hash(hash, &played->plan.opening, sizeof played->plan.opening);
    for (size_t i = 0; i < kalah_game_played(played->game); i++)
        hash = add_to_hash(hash, &played->moves[i].move, sizeof played->moves[i].move);
    return hash;
}

const pair *add_to_score(score *so_far, const match_game *played)
{
    const double points = points_of(played);
    so_far->games++;
    if (points == 0.5)
        so_far->draws++;
    else
        so_far->wins[points < 0.5]++;
    pair *both = &so_far->pairs[played->plan.round];
    both->hash += hash_game(played); /* a sum, since either game may end first */
    add_games(&both->points, (cluster){points, 1});
    if (!played->forfeit.kind)
        add_games(&both->stones, (cluster){lead_of(played), 1});
    return both;
}

double points_in(const score *total, int which)
{
    return (double)total->wins[which] + (double)total->draws / 2;
}

static int by_hash(const void *one, const void *other)
{
    const pair *a = one, *b = other;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

/* Pairs that repeat move for move count as one observation. */
void add_to_samples(score *total, int which, sample *points, sample *stones)
{
    qsort(total->pairs, total->rounds, sizeof(pair), by_hash);
    pair alike = {0};
    for (const pair *each = total->pairs, *end = each + total->rounds; each < end; each++) {
        add_games(&alike.points, each->points);
        add_games(&alike.stones, each->stones);
        if (each + 1 < end && each[1].hash == each->hash)
            continue;
        if (which == 1) {
            alike.points.total = alike.points.games - alike.points.total;
            alike.stones.total = -alike.stones.total;
        }
        add_cluster(points, alike.points);
        add_cluster(stones, alike.stones);
        alike = (pair){0};
    }
}
