/* Prints src/engine/search/book.inc: the solver's value of every move in the first turns of
 * standard Kalah on six pits. The values are exact, so they depend on no evaluation. */
#include "../../src/engine/search/book.h"
#include "../common.h"

#include <stdlib.h>

#define MOST_ENTRIES 10000

typedef struct opening {
    int stones, turns;
} opening;

/* The hardest comes first, so that the rest find its large endgame table ready. */
static const opening openings[] = {{5, 2}, {4, 4}, {3, 3}};

typedef struct book_writer {
    kalah_engine *engine;
    game_variant variant;
    size_t count;
    book_entry entry[MOST_ENTRIES];
} book_writer;

static void add_entry(book_writer *book, const kalah_position *position)
{
    const uint64_t key = kalah_node_of(&book->variant, position).key;
    for (size_t i = 0; i < book->count; i++)
        if (book->entry[i].key == key)
            return;
    require(book->count < MOST_ENTRIES ? KALAH_OK : KALAH_ERROR_TOO_LONG, "the book");

    kalah_result result;
    require(kalah_solve(book->engine, position, &(kalah_limits){.all_moves = true}, &result),
            "solving");
    book_entry *added = &book->entry[book->count++];
    added->key = key;
    for (int pit = 0; pit < BOOK_PITS; pit++)
        if (position->pit[position->to_move][pit])
            added->value[pit] =
                (int8_t)((int)result.pit_score[pit] - lead_of(position, position->to_move));
}

/* Every position in which a move of the next `turns` is chosen. */
static void add_turns(book_writer *book, const kalah_position *position, int turns)
{
    if (turns == 0 || position->to_move == KALAH_NOBODY)
        return;
    add_entry(book, position);
    for (int pit = 1; pit <= BOOK_PITS; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) == KALAH_OK)
            add_turns(book, &next, turns - (next.to_move != position->to_move));
    }
}

int main(void)
{
    static book_writer book;
    book.engine = new_engine((kalah_engine_options){.whole_machine = true});
    kalah_variant_init(&book.variant, KALAH_STANDARD, BOOK_PITS);
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        kalah_position start = start_of(KALAH_STANDARD, BOOK_PITS, openings[i].stones);
        add_turns(&book, &start, openings[i].turns);
    }
    kalah_engine_destroy(book.engine);

    qsort(book.entry, book.count, sizeof *book.entry, compare_book_entries);
    puts("/* Made by bench/train/run, as book.h lays it out. Do not edit. */");
    for (const book_entry *entry = book.entry; entry < book.entry + book.count; entry++) {
        printf("{%#llx,", (unsigned long long)entry->key);
        for (int pit = 0; pit < BOOK_PITS; pit++)
            printf("%c%d", pit ? ',' : '{', entry->value[pit]);
        puts("}},");
    }
    return fflush(stdout) != 0;
}
