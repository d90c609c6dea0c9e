/* Prints src/engine/search/book.inc, from solves of the first turns of standard Kalah on six pits.
 * The values are exact, so they depend on no evaluation. Which of two perfect moves it follows may
 * differ from run to run. */
#include "../../src/engine/search/book.h"
#include "../common.h"

#include <stdlib.h>

#define MOST_ENTRIES 10000

typedef struct opening {
    int stones;
    int valued_turns;   /* through which every move of every position is valued */
    int own_line_turns; /* through which the book's own side has a perfect move, in either seat */
} opening;

/* The hardest comes first, so that the rest find its large endgame table ready. */
static const opening openings[] = {{6, 1, 5}, {5, 2, 6}, {4, 4, 0}, {3, 3, 0}};

typedef struct book_writer {
    kalah_engine *engine;
    game_variant variant;
    size_t count;
    book_entry entry[MOST_ENTRIES];
} book_writer;

static book_entry *find_entry(book_writer *book, const kalah_position *position)
{
    const uint64_t key = kalah_node_of(&book->variant, position).key;
    for (size_t i = 0; i < book->count; i++)
        if (book->entry[i].key == key)
            return &book->entry[i];
    return NULL;
}

/* Its legal moves start as NOT_IN_BOOK. */
static book_entry *new_entry(book_writer *book, const kalah_position *position)
{
    require(book->count < MOST_ENTRIES ? KALAH_OK : KALAH_ERROR_TOO_LONG, "the book");
    book_entry *added = &book->entry[book->count++];
    added->key = kalah_node_of(&book->variant, position).key;
    for (int pit = 0; pit < BOOK_PITS; pit++)
        added->value[pit] = position->pit[position->to_move][pit] ? NOT_IN_BOOK : 0;
    return added;
}

static int8_t value_of(const kalah_position *position, double margin)
{
    return (int8_t)((int)margin - lead_of(position, position->to_move));
}

static kalah_result solve(book_writer *book, const kalah_position *position, bool all_moves)
{
    kalah_result result;
    require(kalah_solve(book->engine, position, &(kalah_limits){.all_moves = all_moves}, &result),
            "solving");
    (void)fprintf(stderr, "entry %zu: %d stones, %.1f s\n", book->count, stones_in_pits(position),
                  result.ms / 1e3);
    return result;
}

static void add_every_move(book_writer *book, const kalah_position *position)
{
    book_entry *added = find_entry(book, position);
    if (added && has_every_move(added))
        return;
    const kalah_result result = solve(book, position, true);
    added = added ? added : new_entry(book, position);
    for (int pit = 0; pit < BOOK_PITS; pit++)
        if (position->pit[position->to_move][pit])
            added->value[pit] = value_of(position, result.pit_score[pit]);
}

/* One solve gives every move of a perfect turn. */
static void add_perfect_turn(book_writer *book, kalah_position position)
{
    const kalah_result result = solve(book, &position, false);
    for (size_t i = 0; i < result.turn_length && !find_entry(book, &position); i++) {
        new_entry(book, &position)->value[result.line[i] - 1] = value_of(&position, result.score);
        position = after_move(&position, result.line[i]);
    }
}

/* Every position in which a move of the next `turns` is chosen. */
static void add_turns(book_writer *book, const kalah_position *position, int turns)
{
    if (turns == 0 || position->to_move == KALAH_NOBODY)
        return;
    add_every_move(book, position);
    for (int pit = 1; pit <= BOOK_PITS; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) == KALAH_OK)
            add_turns(book, &next, turns - (next.to_move != position->to_move));
    }
}

/* Follows the book's moves for one seat, and every move for the other. */
static void add_own_lines(book_writer *book, const kalah_position *position, int seat, int turns)
{
    if (turns == 0 || position->to_move == KALAH_NOBODY)
        return;
    int own_pit = 0;
    if (position->to_move == seat) {
        if (!find_entry(book, position))
            add_perfect_turn(book, *position);
        const node board = kalah_node_of(&book->variant, position);
        own_pit = book_pit(find_entry(book, position), &board);
    }
    for (int pit = 1; pit <= BOOK_PITS; pit++) {
        kalah_position next = *position;
        if ((!own_pit || pit == own_pit) && kalah_move(&next, pit) == KALAH_OK)
            add_own_lines(book, &next, seat, turns - (next.to_move != position->to_move));
    }
}

int main(void)
{
    static book_writer book;
    book.engine = new_engine((kalah_engine_options){.whole_machine = true});
    kalah_variant_init(&book.variant, KALAH_STANDARD, BOOK_PITS);
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        kalah_position start = start_of(KALAH_STANDARD, BOOK_PITS, openings[i].stones);
        add_turns(&book, &start, openings[i].valued_turns);
        add_own_lines(&book, &start, KALAH_NORTH, openings[i].own_line_turns);
        add_own_lines(&book, &start, KALAH_SOUTH, openings[i].own_line_turns);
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
