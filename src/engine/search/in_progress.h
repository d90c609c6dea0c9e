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

#include "../board/board.h"

#define IN_PROGRESS_TAG_BITS 48
#define IN_PROGRESS_BITS 12
#define IN_PROGRESS_SLOTS (1 << IN_PROGRESS_BITS)

typedef struct moves_in_progress {
    shared_word slot[IN_PROGRESS_SLOTS];
} moves_in_progress;

/* The target goes into the key's top 12 bits before hashing. Checkpoints hold these tags. */
static inline uint64_t in_progress_tag(const node *board, int target)
{
    return (board->key + ((uint64_t)target << 52)) * 0x9e3779b97f4a7c15 >> 16;
}

static inline shared_word *in_progress_slot(moves_in_progress *in_progress, uint64_t tag)
{
    return &in_progress->slot[tag >> (IN_PROGRESS_TAG_BITS - IN_PROGRESS_BITS)];
}

/* 0 if there is none. */
static inline int pit_in_progress(moves_in_progress *in_progress, uint64_t tag)
{
    const uint64_t word = SHARED_LOAD(*in_progress_slot(in_progress, tag));
    return word >> 16 == tag ? (int)(word & 0xff) : 0;
}

/* It replaces another proof's record only if that weighs less. A `pit` of 0 frees the slot. */
static inline void record_in_progress(moves_in_progress *in_progress, uint64_t tag, unsigned weight,
                                      int pit)
{
    shared_word *slot = in_progress_slot(in_progress, tag);
    const uint64_t word = SHARED_LOAD(*slot);
    if (word >> 16 == tag || weight > (word >> 8 & 0xff))
        SHARED_STORE(*slot, pit ? tag << 16 | weight << 8 | (unsigned)pit : 0);
}

/* Puts back a word that was taken from a slot. */
static inline void put_back_in_progress(moves_in_progress *in_progress, uint64_t word)
{
    SHARED_STORE(*in_progress_slot(in_progress, word >> 16), word);
}

#endif
