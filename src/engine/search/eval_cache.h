/* A cache of static scores for one search. Over half of a search's evaluations are repeats.
 *
 * A board's moves have a run of words, one for each pit, which the board's own key finds. So they
 * come from memory together, while the moves are being made. Runs overlap, and threads share them
 * without locks, since each word has a tag for its board and pit:
 *
 *     63   32 31    16 15     0
 *     | tag  | score  | error | */
#ifndef KALAH_ENGINE_SEARCH_EVAL_CACHE_H
#define KALAH_ENGINE_SEARCH_EVAL_CACHE_H

#include "../../platform/memory.h"
#include "../eval/evaluate.h"

#define CACHE_BYTES_PER_NODE 4
#define CACHE_LEAST_BYTES 256
#define CACHE_MOST_BYTES (MEGABYTE / 2) /* to stay within the processor's own cache */
#define CACHE_SCORE_ZERO 0x8000

typedef struct eval_cache {
    allocation words;
    uint64_t runs; /* 0 if there was no memory for it */
} eval_cache;

typedef struct cached_moves {
    shared_word *word; /* by pit index; or null */
    uint32_t tag;      /* a word's is this plus its pit */
} cached_moves;

/* Sized for a search of this many nodes. Return `words` to the account afterwards. */
static inline eval_cache take_eval_cache(memory_account *memory, uint64_t nodes)
{
    uint64_t bytes = CACHE_LEAST_BYTES;
    while (bytes / CACHE_BYTES_PER_NODE < nodes && bytes < CACHE_MOST_BYTES)
        bytes *= 2;
    allocation words = memory_take(memory, bytes);
    return (eval_cache){words, words.start ? words.size / sizeof(shared_word) - KALAH_MAX_PITS : 0};
}

static inline cached_moves find_cached_moves(const eval_cache *cache, const node *board)
{
    if (!cache->runs)
        return (cached_moves){NULL, 0};
    uint64_t hash = board->key * 0x9e3779b97f4a7c15;
    shared_word *run = (shared_word *)cache->words.start + ((hash >> 32) * cache->runs >> 32);
    return (cached_moves){run, (uint32_t)(hash >> 16)};
}

/* kalah_evaluate_board(), for a child of the board that `moves` was found for. */
static inline estimate evaluate_by_cache(const evaluator *eval, cached_moves moves,
                                         const node *child)
{
    if (!moves.word)
        return kalah_evaluate_board(eval, child);
    const uint32_t tag = moves.tag + child->pit;
    const uint64_t word = SHARED_LOAD(moves.word[child->pit - 1]);
    if (word >> 32 == tag && word)
        return (estimate){(uint16_t)(word >> 16) - CACHE_SCORE_ZERO, (uint16_t)word};
    estimate found = kalah_evaluate_board(eval, child);
    uint32_t data = (uint32_t)(found.score + CACHE_SCORE_ZERO) << 16 | (uint16_t)found.error;
    SHARED_STORE(moves.word[child->pit - 1], (uint64_t)tag << 32 | data);
    return found;
}

#endif
