#include "score.h"

#include "common/setup.h"

int player_in(const bout *played, int side)
{
    return side != (int)played->seat;
}

int stones_of(const bout *played)
{
    const kalah_position end = current_position(played->game);
    return end.kalah[played->seat] - end.kalah[!played->seat];
}

double points_of(const bout *played)
{
    if (*played->forfeit.text)
        return current_position(played->game).to_move == played->seat ? 0 : 1;
    const int stones = stones_of(played);
    return stones > 0 ? 1 : stones < 0 ? 0 : 0.5;
}

static sample with_pair(sample values, pair played)
{
    add_pair(&values, played);
    return values;
}

void add_bout(score *so_far, const bout *played)
{
    const double points = points_of(played);
    const int winner = points < 0.5;
    if (points == 0.5)
        so_far->draws++;
    else
        so_far->wins[winner]++;
    so_far->open_points.total += points;
    so_far->open_points.games++;
    if (*played->forfeit.text) {
        so_far->forfeits[!winner]++;
    } else {
        so_far->open_stones.total += stones_of(played);
        so_far->open_stones.games++;
    }
    for (int player = 0; player < 2; player++) {
        so_far->judged[player].moves += played->judged[player].moves;
        so_far->judged[player].proved += played->judged[player].proved;
        so_far->judged[player].perfect += played->judged[player].perfect;
        so_far->judged[player].loss += played->judged[player].loss;
    }
    if (++so_far->games % 2 == 0) {
        add_pair(&so_far->points, so_far->open_points);
        add_pair(&so_far->stones, so_far->open_stones);
        so_far->open_points = so_far->open_stones = (pair){0};
    }
}

estimate points_estimate(const score *so_far)
{
    return estimate_share(with_pair(so_far->points, so_far->open_points));
}

estimate stones_estimate(const score *so_far)
{
    return estimate_mean(with_pair(so_far->stones, so_far->open_stones));
}
