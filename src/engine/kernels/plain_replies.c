/* The reference for the reply kernel (replies.h), a move at a time. It is also the only one for
 * relay sowing. */
#include "replies.h"

#include <limits.h>

/* A move that banks `to_bank` has the least cost. */
static int cost_of_move(const game_variant *variant, const stage_costs *costs,
                        proof_distance distance, sown_rows after, int index)
{
    if (after.gain >= distance.to_bank)
        return INT8_MIN;
    int feature[POLICY_FEATURES], cost = 0;
    read_move_features(variant, distance, after, index, feature);
    for (int back = 0; back < variant->pits; back++)
        cost += costs->of[POLICY_OWN_PIT + back][feature[POLICY_OWN_PIT + back]] +
                costs->of[POLICY_OTHER_PIT + back][feature[POLICY_OTHER_PIT + back]];
    for (int i = POLICY_ABOVE_TABLE; i < POLICY_FEATURES; i++)
        cost += costs->of[i][feature[i]];
    return (uint8_t)(cost - INT8_MIN) + INT8_MIN; /* wraps as the vectors' sums do */
}

/* Of equal moves, the first. */
static sown_rows cheapest_move(const game_variant *variant, const stage_costs *costs,
                               proof_distance distance, uint64_t own, uint64_t other)
{
    sown_rows cheapest = {0};
    int least = INT_MAX;
    for (int index = 0; index < variant->pits; index++) {
        if (!row_pit(own, index))
            continue;
        const sown_rows after = sow_pit(variant, own, other, index);
        const int cost = cost_of_move(variant, costs, distance, after, index);
        if (cost < least) {
            least = cost;
            cheapest = after;
        }
    }
    return cheapest;
}

/* Every extra turn short of a lap, nearest the kalah first. Then the policy's move, unless those
 * have banked enough or emptied the row. The gain is that of all the moves. */
static sown_rows policy_reply(const game_variant *variant, const stage_costs *costs,
                              proof_distance distance, uint64_t own, uint64_t other)
{
    int banked = 0;
    for (uint64_t pits; (pits = extra_turn_pits(variant, own)); banked++)
        own = sow_pit(variant, own, other, take_last_pit(&pits)).own;
    if (banked >= distance.to_bank || !own)
        return (sown_rows){own, other, banked, true};
    sown_rows reply = cheapest_move(variant, costs, distance_after(distance, banked), own, other);
    reply.gain += banked;
    return reply;
}

static void add_move(const reply_rules *rules, uint64_t own, uint64_t other, int index,
                     proof_distance distance, replied_moves *moves, int slot)
{
    const game_variant *variant = rules->variant;
    const sown_rows move = sow_by_rules(variant, own, other, index);
    /* The mover's gain does not change what the opponent must bank. */
    const proof_distance left = {distance_after(distance, move.gain).stones_above_table,
                                 distance.to_bank};

    /* No reply is needed if the endgame table has the exact value. */
    const bool replied = !move.extra_turn && left.stones_above_table && move.own && move.other;
    sown_rows reply = {move.other, move.own, 0, !move.extra_turn};
    if (replied && has_relay(&variant->rule))
        reply = kalah_relay_reply(variant, left.to_bank, move.other, move.own);
    else if (replied)
        reply = policy_reply(variant, &rules->policy->stage[stage_of(distance)], left, move.other,
                             move.own);
    const bool same_mover = !reply.extra_turn;

    moves->row[!same_mover][slot] = reply.other;
    moves->row[same_mover][slot] = reply.own;
    for (int side = 0; side < 2; side++)
        unpack_row(moves->sums[side][slot], row_sums(moves->row[side][slot]));
    moves->index[slot][0] = (uint8_t)index;
    moves->gain[slot][0] = (uint8_t)move.gain;
    moves->loss[slot][0] = (uint8_t)reply.gain;
    moves->replied[slot][0] = replied ? 255 : 0;
    moves->same_mover[slot][0] = same_mover ? 255 : 0;

    const bool filled = reply.own && reply.other;
    if (reply.gain >= distance.to_bank) {
        if (reply.gain < moves->least_refuting_loss)
            moves->least_refuting_loss = reply.gain;
    } else if (filled && reply.gain >= left.stones_above_table) {
        moves->in_table |= 1U << slot;
    } else if (filled && same_mover) {
        moves->above_table |= 1U << slot;
    } else {
        moves->unusual |= 1U << slot;
    }
}

int kalah_plain_reply_to_moves(const reply_rules *rules, uint64_t own, uint64_t other,
                               proof_distance distance, replied_moves *moves)
{
    const pit_list *filled = filled_pit_list(rules, own);
    moves->least_refuting_loss = 255;
    moves->in_table = moves->above_table = moves->unusual = 0;
    for (int move = 0; move < filled->count; move++)
        add_move(rules, own, other, filled->index[move], distance, moves, move);
    return filled->count;
}
