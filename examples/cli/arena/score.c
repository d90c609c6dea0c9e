#include "score.h"

#include "common/setup.h"

#include <stdlib.h>

int player_in(const match_game *played, int side)
{
    return side != (int)played->seat;
}

int lead_of(const match_game *played)
{
    const kalah_position end = current_position(played->game);
    return end.kalah[played->seat] - end.kalah[!played->seat];
}

double points_of(const match_game *played)
{
    if (played->forfeit.kind)
        return current_position(played->game).to_move == played->seat ? 0 : 1;
    const int stones = lead_of(played);
    return stones > 0 ? 1 : stones < 0 ? 0 : 0.5;
}

bool open_score(score *made, uint64_t games)
{
    *made = (score){.pairs = calloc((size_t)games / 2 + 1, sizeof *made->pairs)};
    return made->pairs != NULL;
}

/* FNV-1a, over each position of the game. */
static uint64_t hash_game(uint64_t hash, const kalah_game *game)
{
    kalah_position position;
    for (size_t made = 0; kalah_game_position(game, made, &position) == KALAH_OK; made++)
        for (size_t i = 0; i < sizeof position; i++)
            hash = (hash ^ ((const uint8_t *)&position)[i]) * 0x100000001b3;
    return hash;
}

void add_to_score(score *so_far, const match_game *played)
{
    const double points = points_of(played);
    const int winner = points < 0.5;
    if (points == 0.5)
        so_far->draws++;
    else
        so_far->wins[winner]++;
    pair *latest = &so_far->pairs[so_far->games++ / 2];
    latest->hash = hash_game(latest->hash, played->game);
    add_games(&latest->points, (cluster){points, 1});
    if (played->forfeit.kind)
        so_far->forfeits[!winner]++;
    else
        add_games(&latest->stones, (cluster){lead_of(played), 1});
    for (int player = 0; player < 2; player++) {
        so_far->judged[player].moves += played->judged[player].moves;
        so_far->judged[player].proved += played->judged[player].proved;
        so_far->judged[player].perfect += played->judged[player].perfect;
        so_far->judged[player].loss += played->judged[player].loss;
    }
}

static int by_hash(const void *one, const void *other)
{
    const pair *a = one, *b = other;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

/* Pairs that repeat move for move count as one observation. This sorts the pairs, so no game may be
 * added afterwards. */
static sample sample_of(score *so_far, bool of_points)
{
    const size_t count = (size_t)(so_far->games + 1) / 2;
    const pair *pairs = so_far->pairs;
    qsort(so_far->pairs, count, sizeof *pairs, by_hash);
    sample values = {0};
    cluster alike = {0};
    for (size_t i = 0; i < count; i++) {
        add_games(&alike, of_points ? pairs[i].points : pairs[i].stones);
        if (i + 1 == count || pairs[i + 1].hash != pairs[i].hash) {
            add_cluster(&values, alike);
            alike = (cluster){0};
        }
    }
    return values;
}

estimate points_estimate(score *so_far)
{
    return estimate_share(sample_of(so_far, true));
}

estimate stones_estimate(score *so_far)
{
    return estimate_mean(sample_of(so_far, false));
}
