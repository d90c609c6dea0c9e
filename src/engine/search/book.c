#include "book.h"

#include "../board/movegen.h"

#include <stdlib.h>

static const book_entry book[] = {
#include "book.inc"
};

static const book_entry *probe_book(const node *board)
{
    book_entry wanted = {.key = board->key};
    return bsearch(&wanted, book, sizeof book / sizeof *book, sizeof *book, compare_book_entries);
}

bool kalah_answer_from_book(search_context *search)
{
    const game_variant *variant = &search->tables->variant;
    /* The book's keys are of packed boards. A general board with the same key is another board. */
    if (!variant->packed || variant->rules != KALAH_STANDARD || variant->pits != BOOK_PITS)
        return false;
    const book_entry *const first = probe_book(&search->root);
    if (!first || (search->limits.all_moves && !has_every_move(first)))
        return false;

    kalah_result *result = &search->result;
    node board = search->root;
    for (const book_entry *entry = first; entry; entry = probe_book(&board)) {
        board = kalah_child_by_pit(variant, &board, book_pit(entry, &board));
        result->line[result->line_length++] = board.pit;
    }
    for (int pit = 0; search->limits.all_moves && pit < BOOK_PITS; pit++)
        if (row_pit(search->root.board.row[0], pit))
            result->pit_score[pit] = search->lead + first->value[pit];
    result->score = result->lower = result->upper =
        search->lead + first->value[result->line[0] - 1];
    result->exact = true;
    result->depth = (int)search->limits.depth; /* an exact answer holds at any depth */
    kalah_poll(whole_budget(search->call), 0); /* so that a cancelled call says so */
    kalah_context_report(search);
    return true;
}
