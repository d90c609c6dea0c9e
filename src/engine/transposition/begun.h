/* The move that each large, unfinished proof has begun with. Move ordering there rests on searches,
 * which seldom repeat themselves exactly. Without this, a second thread or a proof that goes on
 * after a pause might choose another move, and waste all that was done under the first.
 *
 *     63   16 15      8 7    0
 *     | tag  |  weight  | pit |
 *
 * It is only a hint, so a lost or mistaken one does no harm. */
#ifndef KALAH_ENGINE_TRANSPOSITION_BEGUN_H
#define KALAH_ENGINE_TRANSPOSITION_BEGUN_H

#include "../board/board.h"

#define BEGUN_BITS 12
#define BEGUN_SLOTS (1 << BEGUN_BITS)

typedef struct begun_moves {
    shared_word slot[BEGUN_SLOTS];
} begun_moves;

static inline uint64_t begun_tag(const node *board, int target)
{
    return (board->key + ((uint64_t)target << 52)) * 0x9e3779b97f4a7c15 >> 16;
}

static inline shared_word *begun_slot(begun_moves *begun, uint64_t tag)
{
    return &begun->slot[tag >> (48 - BEGUN_BITS)];
}

/* 0 if there is none. */
static inline int begun_pit(begun_moves *begun, uint64_t tag)
{
    const uint64_t word = SHARED_LOAD(*begun_slot(begun, tag));
    return word >> 16 == tag ? (int)(word & 0xff) : 0;
}

/* Another proof keeps the slot if it is heavier. With no weight and no pit, the slot is freed. */
static inline void note_begun(begun_moves *begun, uint64_t tag, unsigned weight, int pit)
{
    shared_word *slot = begun_slot(begun, tag);
    const uint64_t word = SHARED_LOAD(*slot);
    if (word >> 16 == tag || weight > (word >> 8 & 0xff))
        SHARED_STORE(*slot, pit ? tag << 16 | weight << 8 | (unsigned)pit : 0);
}

/* Puts back a word that was taken from a slot. */
static inline void put_back_begun(begun_moves *begun, uint64_t word)
{
    SHARED_STORE(*begun_slot(begun, word >> 16), word);
}

#endif
