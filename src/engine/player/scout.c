/* Iterative deepening on one thread, for a board inside a proof. */
#include "scout.h"

#include "pvs.h"

int kalah_scout(tables *kept, meter *share, const node *board, uint64_t nodes)
{
    static const int no_noise[KALAH_MAX_PITS];
    static const bool never = false;
    searcher self = {.shape = &kept->shape,
                     .eval = &kept->eval,
                     .known = known_endgames(kept, share->job),
                     .scores = &kept->scores,
                     .frames = (void *)kept->frames[share->thread].player,
                     .meter = *share,
                     .called_off = &never,
                     .long_turns = has_long_turns(&kept->shape, board)};
    root_search top = {.root = board, .noise = no_noise};
    const uint64_t end = meter_used(share) + nodes;
    int score = 0;
    for (int depth = 0;
         depth < KALAH_MAX_DEPTH && meter_used(&self.meter) < end && !self.stopped;) {
        depth = next_depth(depth, KALAH_MAX_DEPTH);
        kalah_search_root(&self, &top, depth);
        score = self.stopped ? score : top.score;
    }
    *share = self.meter;
    return score;
}
