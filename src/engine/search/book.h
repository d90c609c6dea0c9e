/* The opening book, for standard Kalah on six pits. In the first turns it has the exact value of
 * every move. After those it has one perfect move, along the lines that its own moves lead to.
 * bench/train/book.c says how far it goes, and makes it. Only kalah_best() reads it, so a solve
 * always proves its own answer. */
#ifndef KALAH_ENGINE_SEARCH_BOOK_H
#define KALAH_ENGINE_SEARCH_BOOK_H

#include "context.h"

#define BOOK_PITS 6

typedef struct book_entry {
    uint64_t key;

    /* By pit index: the move's value, without the lead; or NOT_IN_BOOK. An empty pit has 0. */
    int8_t value[BOOK_PITS];
} book_entry;

#define NOT_IN_BOOK INT8_MIN

static inline bool has_every_move(const book_entry *entry)
{
    for (int pit = 0; pit < BOOK_PITS; pit++)
        if (entry->value[pit] == NOT_IN_BOOK)
            return false;
    return true;
}

/* The pit that the book sows. Of equal moves, it is the one nearest the kalah. */
static inline int book_pit(const book_entry *entry, const node *board)
{
    int best = 0;
    for (int pit = 1; pit <= BOOK_PITS; pit++)
        if (row_pit(board->board.row[0], pit - 1) &&
            (!best || entry->value[pit - 1] >= entry->value[best - 1]))
            best = pit;
    return best;
}

/* The book is in this order. */
static inline int compare_book_entries(const void *a, const void *b)
{
    uint64_t first = ((const book_entry *)a)->key, second = ((const book_entry *)b)->key;
    return (first > second) - (first < second);
}

/* Makes the result exact, with a line to the book's end. False if the book lacks the root, or some
 * of its moves where all are asked for. */
bool kalah_answer_from_book(search_context *search);

#endif
