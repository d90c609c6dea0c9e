/* The reply kernel (replies.h) in the vector extensions of GCC and Clang, for any instruction set
 * that can shuffle bytes. The file that includes this first defines:
 *
 *     VECTOR_CODE              the attributes of a function that uses its instructions
 *     vector                   a vector of 16 or 32 uint8_t, little-endian
 *     shuffle(v, index)        v[index[i]], within each 16 bytes; 0 where the index is 128 or more
 *     load_table(bytes)        the same 16 bytes in each half
 *     lane_bits(mask)          a bit for each eight bytes
 *     is_any_set(mask), smaller(a, b), subtract_saturated(a, b)
 *
 * Here a lane is eight bytes, and works on one move. It holds a packed row, or else one number in
 * all its bytes. A comparison gives a mask of 0 or 255, so subtracting a mask adds 1 where it is
 * set. */
#ifdef VECTOR_CODE

#include "replies.h"

#include <string.h>

typedef int8_t signed_vector __attribute__((vector_size(sizeof(vector))));
typedef uint64_t lane_vector __attribute__((vector_size(sizeof(vector))));

/* Inlining makes `pits` a constant, so that the loop over the pits can be unrolled. */
#define INLINED VECTOR_CODE static inline __attribute__((always_inline))

#define MOVES_PER_VECTOR ((int)sizeof(vector) / PACKED_PITS)

/* ---- Vectors ---- */

INLINED vector load_vector(const void *from)
{
    vector loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

INLINED void store_vector(void *to, vector bytes)
{
    memcpy(to, &bytes, sizeof bytes);
}

INLINED vector in_each_lane(uint64_t row)
{
    return (vector)((lane_vector){0} + row);
}

INLINED vector in_each_byte(int number)
{
    return (vector){0} + (uint8_t)number;
}

/* The same, for a small number. */
INLINED vector small(const reply_rules *rules, int number)
{
    return load_vector(rules->number[number]);
}

INLINED vector equal(vector a, vector b)
{
    return (vector)(a == b);
}

/* Of numbers from -128 to 127. */
INLINED vector greater(vector a, vector b)
{
    return (vector)((signed_vector)a > (signed_vector)b);
}

INLINED vector is_zero(vector bytes)
{
    return equal(bytes, (vector){0});
}

INLINED vector is_empty_row(vector rows)
{
    return (vector)((lane_vector)rows == 0);
}

/* In each lane, the bytes at the given indexes; 0 for an index of 255. */
INLINED vector bytes_at(const reply_rules *rules, vector rows, vector index)
{
    return shuffle(rows, index | load_vector(rules->pit_in_lane[0]));
}

/* One byte of each lane, in all of that lane's bytes. */
INLINED vector spread(const reply_rules *rules, vector rows, int index)
{
    return shuffle(rows, load_vector(rules->pit_in_lane[index]));
}

INLINED vector least_in_lane(const reply_rules *rules, vector bytes)
{
    bytes = smaller(bytes, (vector)((lane_vector)bytes >> 32));
    bytes = smaller(bytes, (vector)((lane_vector)bytes >> 16));
    bytes = smaller(bytes, (vector)((lane_vector)bytes >> 8));
    return spread(rules, bytes, 0);
}

/* ---- Moves ---- */

/* Where a handful falls. Places are numbered as in ring_tables. */
typedef struct sowing {
    vector laps;    /* whole ones, which leave at least one stone to sow */
    vector end;     /* the place after the last stone's, counting on into a second lap */
    vector wrapped; /* that less a lap: how many own pits get a stone on the way round */
    vector last;    /* the last stone's place, in the first lap */
} sowing;

INLINED sowing sowing_of(int pits, const reply_rules *rules, vector from, vector hand)
{
    const vector lap = small(rules, 2 * pits + 1);
    vector laps = {0};
    while (is_any_set(~equal(smaller(hand, lap), hand))) {
        const vector more = ~equal(smaller(hand, lap), hand);
        laps -= more;
        hand -= more & lap;
    }
    const vector last = from + hand, end = last + small(rules, 1);
    return (sowing){laps, end, end - lap, smaller(last, last - lap)};
}

/* The stones that fall in an own pit. `is_later` says whether it comes after the pit sown. */
INLINED vector sown_in_own(sowing sown, vector pit, vector is_later)
{
    return sown.laps - ((is_later & greater(sown.end, pit)) | greater(sown.wrapped, pit));
}

/* The stones that fall in the kalah, or in a pit of the other row. */
INLINED vector sown_in_place(sowing sown, vector place)
{
    return sown.laps - greater(sown.end, place);
}

/* The stones that a move captures, with its own last one; or 0. The rows are those before it. */
INLINED vector captured_by(int pits, const reply_rules *rules, sowing sown, vector from, vector own,
                           vector other)
{
    const vector ends_in_own_pit =
        greater(load_vector(rules->capture_places), sown.last) & is_zero(sown.laps);
    const vector was_empty = is_zero(bytes_at(rules, own, sown.last)) | equal(sown.last, from);
    const vector opposite = bytes_at(rules, other, small(rules, pits - 1) - sown.last) -
                            greater(sown.wrapped, (vector){0});
    return (opposite + small(rules, 1)) & ends_in_own_pit & was_empty &
           ~equal(opposite, load_vector(rules->too_few_opposite));
}

typedef struct sown_lanes {
    vector gain, extra_turn;
} sown_lanes;

/* sow_pit() in each lane. A lane in which `from` is 255 makes no move. */
INLINED sown_lanes sow(int pits, const reply_rules *rules, vector *own, vector *other, vector from)
{
    const vector pit = load_vector(rules->index), is_pit = load_vector(rules->is_pit);
    const sowing sown = sowing_of(pits, rules, from, bytes_at(rules, *own, from));
    const vector captured =
        captured_by(pits, rules, sown, from, *own, *other) & ~greater((vector){0}, from);
    const vector emptied = sown.last | is_zero(captured);
    *own = ((*own & ~equal(pit, from)) + sown_in_own(sown, pit, greater(pit, from))) & is_pit &
           ~equal(pit, emptied);
    *other = (*other + sown_in_place(sown, pit + small(rules, pits + 1))) & is_pit &
             ~equal(small(rules, pits - 1) - pit, emptied);
    return (sown_lanes){sown_in_place(sown, small(rules, pits)) + captured,
                        equal(sown.last, small(rules, pits))};
}

/* In the lanes of `playing`, plays every extra turn short of a lap, nearest the kalah first.
 * Returns how many. */
INLINED vector play_extra_turns(const reply_rules *rules, vector *own, vector playing)
{
    const vector counts = in_each_lane(rules->variant->extra_turn_counts) | ~playing;
    vector played = {0};
    while (is_any_set(equal(*own, counts))) {
        lane_vector up_to = (lane_vector)equal(*own, counts); /* becomes all pits up to the last */
        up_to |= up_to >> 8;
        up_to |= up_to >> 16;
        up_to |= up_to >> 32;
        const vector plays = spread(rules, (vector)up_to, 0);
        *own &= ~(vector)(up_to ^ up_to >> 8);
        *own -= plays & ~(vector)up_to & load_vector(rules->is_pit);
        played -= plays;
    }
    return played;
}

/* ---- The policy ---- */

INLINED vector add_cost(vector cost, const int8_t *by_bucket, vector bucket)
{
    return cost + shuffle(load_table(by_bucket), bucket);
}

/* The cost of every move of each lane's board, plus 128. Here byte i of a lane works on the move
 * from pit i, and each pit of the board after that move has a vector of its own. */
INLINED vector cost_of_moves(int pits, const reply_rules *rules, const stage_costs *costs,
                             vector own, vector other, vector above_table, vector to_bank)
{
    const vector from = load_vector(rules->index), last_bucket = small(rules, POLICY_BUCKETS - 1);
    const sowing sown = sowing_of(pits, rules, from, own);
    const vector captured = captured_by(pits, rules, sown, from, own, other);
    const vector emptied = sown.last | is_zero(captured);
    vector cost = {0}, own_empty = {0}, other_empty = {0}, own_extra = {0}, other_extra = {0};
    UNROLLED
    for (int pit = 0; pit < pits; pit++) {
        const int facing = pits - 1 - pit;
        const vector is_emptied = equal(emptied, small(rules, pit));
        const vector mine = ~is_emptied & (shuffle(own, load_vector(rules->pit_unless_sown[pit])) +
                                           sown_in_own(sown, small(rules, pit),
                                                       load_vector(rules->is_before[pit])));
        const vector opposite =
            ~is_emptied &
            (spread(rules, other, facing) + sown_in_place(sown, small(rules, pits + 1 + facing)));
        cost = add_cost(cost, costs->of[POLICY_OWN_PIT + facing], smaller(mine, last_bucket));
        cost = add_cost(cost, costs->of[POLICY_OTHER_PIT + pit], smaller(opposite, last_bucket));
        own_empty -= is_zero(mine);
        other_empty -= is_zero(opposite);
        own_extra -= equal(mine, small(rules, facing + 1));
        other_extra -= equal(opposite, small(rules, pit + 1));
    }
    const vector gain = sown_in_place(sown, small(rules, pits)) + captured;
    const vector above = smaller(subtract_saturated(above_table, gain), last_bucket);
    const vector left = smaller(subtract_saturated(to_bank, gain), last_bucket);
    const vector extra_turn = equal(sown.last, small(rules, pits));
    cost = add_cost(cost, costs->of[POLICY_ABOVE_TABLE], above);
    cost = add_cost(cost, costs->of[POLICY_TO_BANK], left);
    cost = add_cost(cost, costs->of[POLICY_NEARER_END], smaller(above, left));
    cost = add_cost(cost, costs->of[POLICY_GAIN], smaller(gain, last_bucket));
    cost =
        add_cost(cost, costs->of[POLICY_SOWN_PIT],
                 smaller((small(rules, pits - 1) - from) | extra_turn, small(rules, PACKED_PITS)));
    cost = add_cost(cost, costs->of[POLICY_OWN_EMPTY_PITS], own_empty);
    cost = add_cost(cost, costs->of[POLICY_OTHER_EMPTY_PITS], other_empty);
    cost = add_cost(cost, costs->of[POLICY_OWN_EXTRA_TURNS], own_extra);
    cost = add_cost(cost, costs->of[POLICY_OTHER_EXTRA_TURNS], other_extra);
    return (cost ^ in_each_byte(128)) & ~is_zero(left);
}

/* The first filled pit of the least cost; 255 for an empty row. */
INLINED vector cheapest_pit(const reply_rules *rules, vector row, vector cost)
{
    const vector empty = is_zero(row), is_least = equal(cost, least_in_lane(rules, cost | empty));
    return least_in_lane(rules, load_vector(rules->index) | empty | ~is_least);
}

/* ---- The kernel ---- */

INLINED void store_row(replied_moves *moves, int side, int first, vector rows)
{
    lane_vector sums = (lane_vector)rows;
    sums += sums << 8;
    sums += sums << 16;
    sums += sums << 32;
    store_vector(moves->row[side] + first, rows);
    store_vector(moves->sums[side] + first, (vector)sums);
}

INLINED int reply_on_width(int pits, const reply_rules *rules, uint64_t own, uint64_t other,
                           proof_distance distance, replied_moves *moves)
{
    const stage_costs *costs = &rules->policy->stage[stage_of(distance)];
    const pit_list *filled = filled_pit_list(rules, own);
    const vector to_bank = in_each_byte(distance.to_bank);
    vector least_loss = in_each_byte(255);
    unsigned in_table = 0, above_table = 0, unusual = 0;
    int first = 0;
    do {
        vector mover = in_each_lane(own), opponent = in_each_lane(other);
        const vector from =
            shuffle(load_table(filled->index), load_vector(rules->lane_number + first));
        const vector no_move = greater((vector){0}, from);
        const sown_lanes move = sow(pits, rules, &mover, &opponent, from);
        const vector above =
            subtract_saturated(in_each_byte(distance.stones_above_table), move.gain);
        const vector replied = ~(no_move | move.extra_turn | is_zero(above) | is_empty_row(mover) |
                                 is_empty_row(opponent));

        vector loss = play_extra_turns(rules, &opponent, replied), same_mover = move.extra_turn;
        const vector left = subtract_saturated(to_bank, loss);
        const vector goes_on = replied & ~(is_zero(left) | is_empty_row(opponent));
        if (is_any_set(goes_on)) {
            const vector cost = cost_of_moves(pits, rules, costs, opponent, mover,
                                              subtract_saturated(above, loss), left);
            const sown_lanes reply =
                sow(pits, rules, &opponent, &mover, cheapest_pit(rules, opponent, cost) | ~goes_on);
            loss += reply.gain;
            same_mover |= goes_on & ~reply.extra_turn;
        }

        const vector swap = (mover ^ opponent) & ~same_mover;
        store_row(moves, 0, first, mover ^ swap);
        store_row(moves, 1, first, opponent ^ swap);
        store_vector(moves->index + first, from);
        store_vector(moves->gain + first, move.gain);
        store_vector(moves->loss + first, loss);
        store_vector(moves->replied + first, replied);
        store_vector(moves->same_mover + first, same_mover);

        const vector refuted = is_zero(subtract_saturated(to_bank, loss));
        const vector open = ~(refuted | no_move);
        const vector both_filled = open & ~(is_empty_row(mover) | is_empty_row(opponent));
        const vector is_in_table = is_zero(subtract_saturated(above, loss));
        least_loss = smaller(least_loss, loss | ~refuted);
        in_table |= lane_bits(both_filled & is_in_table) << first;
        above_table |= lane_bits(both_filled & ~is_in_table & same_mover) << first;
        unusual |= lane_bits(open & ~(both_filled & (is_in_table | same_mover))) << first;
    } while ((first += MOVES_PER_VECTOR) < filled->count);

    uint64_t least = UINT64_MAX;
    UNROLLED
    for (int lane = 0; lane < MOVES_PER_VECTOR; lane++)
        least = ((lane_vector)least_loss)[lane] < least ? ((lane_vector)least_loss)[lane] : least;
    moves->least_refuting_loss = (uint8_t)least;
    moves->in_table = in_table;
    moves->above_table = above_table;
    moves->unusual = unusual;
    return filled->count;
}

VECTOR_CODE static int reply_to_moves(const reply_rules *rules, uint64_t own, uint64_t other,
                                      proof_distance distance, replied_moves *moves)
{
    const int pits = rules->variant->pits;
    if (pits == 6)
        return reply_on_width(6, rules, own, other, distance, moves);
    return reply_on_width(pits, rules, own, other, distance, moves);
}

#endif
