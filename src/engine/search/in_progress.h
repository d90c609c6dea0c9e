/* The move in progress at each board whose proof is large and unfinished. Move ordering there rests
 * on searches, which seldom repeat exactly. Without this record, a second thread, or a proof that
 * goes on after a pause, might choose another move and waste all that was done under the first.
 *
 *     63   16 15      8 7    0
 *     | tag  |  weight  | pit |
 *
 * The tag is a hash of the board and the target, and the weight is the logarithm of the proof's
 * predicted size. A record is only a hint, so a lost or mistaken one does no harm. */
#ifndef KALAH_ENGINE_SEARCH_IN_PROGRESS_H
#define KALAH_ENGINE_SEARCH_IN_PROGRESS_H

#include "../board/key.h"

#define IN_PROGRESS_TAG_BITS 48
#define IN_PROGRESS_BITS 12
#define IN_PROGRESS_SLOTS (1 << IN_PROGRESS_BITS)

typedef struct moves_in_progress {
    shared_word slot[IN_PROGRESS_SLOTS];

    /* What each tag was made from. Only checkpoints read this, and only for a slot in use. */
    struct {
        shared_word rows[2][GENERAL_ROW_WORDS];
        int target; /* shared */
    } tag_source[IN_PROGRESS_SLOTS];
} moves_in_progress;

/* One slot's record, with its board as a public position: see board/key.h. */
typedef struct move_in_progress {
    kalah_position board;
    int target, pit;
    unsigned weight;
} move_in_progress;

/* The target goes into the key's top 12 bits before hashing. */
static inline uint64_t in_progress_tag(const node *board, int target)
{
    return (board->key + ((uint64_t)target << 52)) * 0x9e3779b97f4a7c15 >> 16;
}

static inline size_t in_progress_slot(uint64_t tag)
{
    return (size_t)(tag >> (IN_PROGRESS_TAG_BITS - IN_PROGRESS_BITS));
}

/* 0 if there is none. */
static inline int pit_in_progress(moves_in_progress *in_progress, uint64_t tag)
{
    const uint64_t word = SHARED_LOAD(in_progress->slot[in_progress_slot(tag)]);
    return word >> 16 == tag ? (int)(word & 0xff) : 0;
}

/* It replaces another proof's record only if that weighs less. A `pit` of 0 frees the slot. */
static inline void record_in_progress(moves_in_progress *in_progress, const node *board, int target,
                                      unsigned weight, int pit)
{
    const uint64_t tag = in_progress_tag(board, target);
    const size_t slot = in_progress_slot(tag);
    const uint64_t word = SHARED_LOAD(in_progress->slot[slot]);
    if (word >> 16 != tag) {
        if (weight <= (word >> 8 & 0xff))
            return;
        for (int i = 0; i < 2 * GENERAL_ROW_WORDS; i++)
            SHARED_STORE(in_progress->tag_source[slot].rows[i % 2][i / 2],
                         board->board.word[i % 2][i / 2]);
        SHARED_STORE(in_progress->tag_source[slot].target, target);
    }
    SHARED_STORE(in_progress->slot[slot], pit ? tag << 16 | weight << 8 | (unsigned)pit : 0);
}

/* False if the slot is free. Also false if another thread is changing it, which shows as a board
 * and target that do not give its tag. */
static inline bool read_in_progress(moves_in_progress *in_progress, const game_variant *variant,
                                    size_t slot, move_in_progress *move)
{
    const uint64_t word = SHARED_LOAD(in_progress->slot[slot]);
    if (!word)
        return false;
    board_rows rows;
    for (int i = 0; i < 2 * GENERAL_ROW_WORDS; i++)
        rows.word[i % 2][i / 2] = SHARED_LOAD(in_progress->tag_source[slot].rows[i % 2][i / 2]);
    *move = (move_in_progress){.board = kalah_position_of_rows(variant, &rows),
                               .target = SHARED_LOAD(in_progress->tag_source[slot].target),
                               .pit = (int)(word & 0xff),
                               .weight = word >> 8 & 0xff};
    if (stones_in_rows(&move->board) > (variant->packed ? PACKED_STONES : KALAH_MAX_STONES))
        return false;
    const node board = kalah_node_of(variant, &move->board);
    return in_progress_tag(&board, move->target) == word >> 16;
}

#endif
