/* Replies under relay sowing. There a turn can nearly always bank a few stones, but no policy could
 * tell by which moves. So this searches the turn, depth first, until it has banked enough. */
#include "replies.h"

#include <limits.h>

/* After so many moves it settles for the best turn so far. */
#define MOST_MOVES 40

/* Of turns that fall short, the best banks most, keeps most stones, and leaves the opponent fewest
 * moves. These weights were tuned on random starts. */
#define SCORE_PER_STONE_BANKED 8
#define SCORE_PER_STONE_KEPT 1
#define SCORE_PER_OPPOSING_MOVE (-2)

typedef struct turn_search {
    const game_variant *variant;
    int to_bank, moves_left;
    int best_score; /* INT_MIN until a turn has ended */
    sown_rows best;
} turn_search;

static void offer_turn(turn_search *self, sown_rows after)
{
    const int score = SCORE_PER_STONE_BANKED * after.gain +
                      SCORE_PER_STONE_KEPT * (int)row_stones(after.own) +
                      SCORE_PER_OPPOSING_MOVE * count_pits(filled_pits(after.other));
    if (score > self->best_score) {
        self->best_score = score;
        self->best = after;
    }
}

/* True if it has banked enough. Every extra turn banks a stone, so the depth is below `to_bank`. */
static bool extend_turn(turn_search *self, sown_rows before)
{
    sown_rows extra_turns[PACKED_PITS];
    int count = 0;
    for (uint64_t pits = filled_pits(before.own); pits; self->moves_left--) {
        sown_rows after = sow_relay(self->variant, before.own, before.other, take_last_pit(&pits));
        after.gain += before.gain;
        if (after.gain >= self->to_bank) {
            self->best = after;
            return true;
        }
        if (after.extra_turn && after.own && after.other)
            extra_turns[count++] = after;
        else
            offer_turn(self, after);
    }
    for (int i = 0; i < count && (self->moves_left > 0 || self->best_score == INT_MIN); i++)
        if (extend_turn(self, extra_turns[i]))
            return true;
    return false;
}

sown_rows kalah_relay_reply(const game_variant *variant, int to_bank, uint64_t own, uint64_t other)
{
    turn_search search = {
        .variant = variant, .to_bank = to_bank, .moves_left = MOST_MOVES, .best_score = INT_MIN};
    extend_turn(&search, (sown_rows){own, other, 0, true});
    return search.best;
}
