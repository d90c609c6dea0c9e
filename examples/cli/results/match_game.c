#include "match_game.h"

#include "common/setup.h"

#include <stdlib.h>

kalah_status replay_moves(match_game *played, size_t count)
{
    kalah_status status =
        kalah_game_create_with_pie(&played->game, &played->plan.opening, played->plan.pie);
    for (size_t i = 0; status == KALAH_OK && i < count; i++)
        status = kalah_game_play(played->game, played->moves[i].move);
    return status;
}

void free_match_game(match_game *played)
{
    kalah_game_destroy(played->game);
    free(played->moves);
    played->game = NULL;
    played->moves = NULL;
}

int player_on(const match_game *played, int side, size_t moves)
{
    return (side != (int)played->plan.seat) != kalah_game_swapped(played->game, moves);
}

int mover_after(const match_game *played, size_t moves)
{
    kalah_position position = {0};
    kalah_game_position(played->game, moves, &position);
    return player_on(played, position.to_move, moves);
}

int player_to_move(const match_game *played)
{
    return mover_after(played, kalah_game_played(played->game));
}

int forfeiter_of(const match_game *played)
{
    return played->forfeit.kind ? played->plan.entry[player_to_move(played)] : -1;
}

bool has_winner(const match_game *played)
{
    const kalah_position now = current_position(played->game);
    return current_pie(played->game) == KALAH_PIE_NONE && kalah_winner(&now) != KALAH_NOBODY;
}

int lead_of(const match_game *played)
{
    const kalah_position end = current_position(played->game);
    const int south_lead = end.kalah[KALAH_SOUTH] - end.kalah[KALAH_NORTH];
    return player_on(played, KALAH_SOUTH, kalah_game_played(played->game)) ? -south_lead
                                                                           : south_lead;
}

double points_of(const match_game *played)
{
    if (played->forfeit.kind)
        return player_to_move(played);
    const int stones = lead_of(played);
    return stones > 0 ? 1 : stones < 0 ? 0 : 0.5;
}
