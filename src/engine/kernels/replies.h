/* The kernel for all-nodes (solve/all_node.h). It makes every move of a packed board, answers each
 * with a reply from the policy, and sorts the boards that result. plain_replies.c says exactly how.
 */
#ifndef KALAH_ENGINE_KERNELS_REPLIES_H
#define KALAH_ENGINE_KERNELS_REPLIES_H

#include "../eval/policy.h"

/* A byte for each pit of a row; or one number in byte 0, and the others unspecified. */
typedef uint8_t lane_bytes[PACKED_PITS];

/* A board's moves, each with its reply. They are in the order of their pits. The game's end is not
 * noticed, so a row may be empty. */
typedef struct replied_moves {
    uint64_t row[2][PACKED_PITS];    /* afterwards; first that of the player who is then to move */
    lane_bytes sums[2][PACKED_PITS]; /* row_sums() of those */
    lane_bytes index[PACKED_PITS];   /* of the pit sown */
    lane_bytes gain[PACKED_PITS], loss[PACKED_PITS]; /* banked by the move, and by the reply */
    lane_bytes replied[PACKED_PITS];                 /* 255 if there was a reply, or 0 */
    lane_bytes same_mover[PACKED_PITS];              /* 255 if the same player moves again, or 0 */

    /* A move is refuted if its reply banks `to_bank` stones. This is the least that such a reply
     * banked; or 255. */
    int least_refuting_loss;

    /* The other moves, as a bit for each. */
    unsigned in_table;    /* the endgame table has the board, and both rows have stones */
    unsigned above_table; /* it has not, both rows have stones, and the same player moves again */
    unsigned unusual;     /* a row is empty; or it is above the table, with the opponent to move */
} replied_moves;

#define NO_PIT 255

/* The indexes of a row's filled pits. It has 16 bytes, for a shuffle. */
typedef struct pit_list {
    uint8_t index[15]; /* NO_PIT after the last */
    uint8_t count;
} pit_list;

#define WIDEST_VECTOR 32
#define SMALL_NUMBERS (2 * PACKED_PITS + 2)
typedef uint8_t vector_bytes[WIDEST_VECTOR];

/* What the kernel needs besides the board. */
typedef struct reply_rules {
    /* Constants for vector_replies.h. As literals, GCC would work each out again at every use. */
    vector_bytes number[SMALL_NUMBERS];    /* in every byte */
    vector_bytes index;                    /* each byte's position in its eight, from 0 */
    vector_bytes is_pit;                   /* 255 where `index` is below the number of pits */
    vector_bytes is_before[PACKED_PITS];   /* whether that index is less than a pit's */
    vector_bytes pit_in_lane[PACKED_PITS]; /* shuffles that give each byte one pit of its lane */
    vector_bytes pit_unless_sown[PACKED_PITS]; /* the same, but they give that pit's own byte 0 */
    vector_bytes capture_places;               /* the number of pits; or 0 without captures */
    vector_bytes too_few_opposite;             /* for a capture: 0; or 255 under empty-capture */
    lane_bytes lane_number[PACKED_PITS];       /* eight 0s, eight 1s, and so on */

    pit_list filled[1 << PACKED_PITS]; /* by a bit for each filled pit */
    const game_variant *variant;
    const policy *policy;
} reply_rules;

/* For packed boards. `variant` must outlive it. */
void kalah_reply_rules_init(reply_rules *rules, const game_variant *variant);

static inline const pit_list *filled_pit_list(const reply_rules *rules, uint64_t row)
{
    /* The multiplication gathers the top bit of every byte. */
    return &rules->filled[filled_pits(row) * 0x0002040810204081 >> 56];
}

/* For a board of at most 254 stones, since 255 stands for "none". Returns the number of moves. */
typedef int reply_kernel(const reply_rules *rules, uint64_t own, uint64_t other,
                         proof_distance distance, replied_moves *moves);

reply_kernel kalah_plain_reply_to_moves;

/* A reply under relay sowing, for a player whose row is `own`. Its gain is that of all its moves.
 */
sown_rows kalah_relay_reply(const game_variant *variant, int to_bank, uint64_t own, uint64_t other);

#endif
