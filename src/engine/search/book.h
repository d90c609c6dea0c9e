/* The opening book: the exact value of every move in the first turns of standard Kalah on six pits.
 * bench/train/book.c says how far it goes, and makes it. Only kalah_best() reads it, so a solve
 * always proves its own answer. */
#ifndef KALAH_ENGINE_SEARCH_BOOK_H
#define KALAH_ENGINE_SEARCH_BOOK_H

#include "context.h"

#define BOOK_PITS 6

typedef struct book_entry {
    uint64_t key;
    int8_t value[BOOK_PITS]; /* of each legal move, by pit index */
} book_entry;

/* The book is in this order. */
static inline int compare_book_entries(const void *a, const void *b)
{
    uint64_t first = ((const book_entry *)a)->key, second = ((const book_entry *)b)->key;
    return (first > second) - (first < second);
}

/* Makes the result exact, with a line to the book's end. False if the root is not in the book. */
bool kalah_answer_from_book(search_context *search);

#endif
