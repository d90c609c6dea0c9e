#include "referee.h"

#include "common/setup.h"
#include "common/signals.h"

#include <stdlib.h>

static const contestant *contestant_of(const referee *self, const fixture *plan, int which)
{
    return &self->settings->players.entry[plan->entry[which]];
}

int seat_players(referee *self, const fixture *plan)
{
    const bool is_crossed = self->seated[1].who == contestant_of(self, plan, 0) ||
                            self->seated[0].who == contestant_of(self, plan, 1);
    int status = DONE;
    for (int i = 0; status == DONE && i < 2; i++) {
        const contestant *wanted = contestant_of(self, plan, i ^ is_crossed);
        if (self->seated[i].who == wanted)
            continue;
        close_player(&self->seated[i]);
        status = open_player(&self->seated[i], wanted, &self->settings->given, self->outlets[i]);
    }
    return status;
}

static bool ends_when_decided(const seated_player *player)
{
    return player->who->protocol && player->who->protocol->ends_when_decided;
}

static bool is_over(const match_game *played, seated_player *const players[2])
{
    const kalah_position now = current_position(played->game);
    return played->forfeit.kind || now.to_move == KALAH_NOBODY ||
           ((ends_when_decided(players[0]) || ends_when_decided(players[1])) && has_winner(played));
}

static kalah_status make_move(match_game *played, seated_player *const players[2], int move)
{
    const int mover = player_to_move(played);
    const kalah_status status = kalah_game_play(played->game, move);
    for (int i = 0; status == KALAH_OK && i < 2; i++)
        notify_player(players[i], &(move_notice){.move = move,
                                                 .after = current_position(played->game),
                                                 .is_own = i == mover,
                                                 .is_last = is_over(played, players),
                                                 .moves_next = i == player_to_move(played)});
    return status;
}

static kalah_status play_out(match_game *played, seated_player *const players[2])
{
    const fixture *plan = &played->plan;
    kalah_status status = replay_moves(played, 0);
    for (int i = 0; status == KALAH_OK && i < 2; i++)
        begin_game(players[i], (kalah_side)(plan->seat ^ i), plan->seed[i]);
    while (status == KALAH_OK && !is_over(played, players)) {
        kalah_turn turn;
        status =
            choose_moves(players[player_to_move(played)], played->game, &turn, &played->forfeit);
        for (size_t i = 0; status == KALAH_OK && i < turn.length && !is_over(played, players); i++)
            status = make_move(played, players, turn.pit[i]);
    }
    for (int i = 0; i < 2; i++) {
        played->random_moves[i] = players[i]->random_moves;
        end_game(players[i]);
    }
    return status;
}

/* Without a prover, the moves are only listed. */
static kalah_status judge_moves(const referee *self, match_game *played)
{
    const size_t count = kalah_game_played(played->game);
    kalah_verdict *verdicts = calloc(count + 1, sizeof *verdicts);
    played->moves = calloc(count + 1, sizeof *played->moves);
    kalah_status status = verdicts && played->moves ? KALAH_OK : KALAH_ERROR_MEMORY;
    cancel_on_signal(self->prover);
    if (status == KALAH_OK && self->prover)
        status = kalah_review(self->prover, played->game,
                              &(kalah_review_options){.nodes = self->settings->proof_nodes},
                              verdicts, count);
    for (size_t i = 0; status == KALAH_OK && i < count; i++) {
        const kalah_verdict verdict = verdicts[i].exact ? verdicts[i] : (kalah_verdict){0};
        played->moves[i] = (judged_move){.move = (uint8_t)kalah_game_move_at(played->game, i),
                                         .best = (uint8_t)verdict.best,
                                         .margin = (int16_t)verdict.margin,
                                         .loss = (int16_t)verdict.loss};
    }
    free(verdicts);
    return status;
}

int referee_game(referee *self, match_game *played)
{
    const options *given = &self->settings->given;
    const bool is_crossed = self->seated[0].who != contestant_of(self, &played->plan, 0);
    seated_player *const players[] = {&self->seated[is_crossed], &self->seated[!is_crossed]};
    const int opened = self->settings->proof_nodes && !self->prover
                           ? open_engine(&self->prover, given, NULL, NULL)
                           : DONE;
    if (opened != DONE)
        return opened;
    kalah_status status = play_out(played, players);
    if (status == KALAH_OK)
        status = judge_moves(self, played);
    if (interrupted())
        return INTERRUPTED;
    return status == KALAH_OK ? DONE : fail_in_engine(status, given);
}

void close_referee(referee *self)
{
    close_player(&self->seated[0]);
    close_player(&self->seated[1]);
    close_engine(self->prover);
}
