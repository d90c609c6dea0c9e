/* Decides which numbers are the kalahs, and writes the board in the core's notation. The core then
 * checks the stones, and ends a game that is over. */
#include "typed_board.h"

#include "fault.h"
#include "numbering.h"

#include <kalah/notation.h>

#include <stdio.h>
#include <string.h>

#define USUAL_PITS 6

typedef struct board_text {
    char text[MAX_TYPED_NUMBERS * sizeof "1000000,"];
} board_text;

static board_text write_board(const typed_board *board, bool adds_kalahs)
{
    board_text made;
    const bool has_rows = board->form != PROTOCOL_FORM;
    size_t length = !has_rows;
    made.text[0] = '<';
    for (int i = 1; i <= board->count; i++) {
        const bool ends_row = has_rows && (2 * i == board->count || i == board->count);
        length += (size_t)snprintf(made.text + length, sizeof made.text - length, "%ld%s",
                                   board->number[i - 1],
                                   !ends_row     ? ","
                                   : adds_kalahs ? ",0/"
                                                 : "/");
    }
    snprintf(made.text + length - !has_rows, 2, "%c", has_rows ? board->side : '>');
    return made;
}

/* Reorders an array as South's pits and kalah, then North's. The ranges give the indexes of the
 * pits. A kalah has the index after its owner's last pit, wrapping round at the array's end. False
 * unless that uses each index exactly once. */
static bool reorder_array(typed_board *rows, const typed_board *array, const kalah_ranges *ranges)
{
    const int count = array->count, pits = range_width(ranges, KALAH_SOUTH);
    uint32_t named = 0;
    if (ranges->letters || count != 2 * pits + 2 || highest_label(ranges) >= count)
        return false;
    for (int i = 0; i < count; i++) {
        const int side = i > pits, step = i % (pits + 1) * range_step(ranges, side);
        const int index = (ranges->first[side] + step + count) % count;
        rows->number[i] = array->number[index];
        named |= (uint32_t)1 << index;
    }
    return named + 1 == (uint32_t)1 << count;
}

static kalah_status read_array(typed_board *rows, const typed_board *array,
                               const kalah_text_options *options, kalah_fault *fault)
{
    const int pits = array->count / 2 - 1;
    const bool has_valid_width = pits >= 1 && pits <= KALAH_MAX_PITS;
    kalah_ranges ranges = kalah_ranges_for(options, pits);
    if (has_valid_width && reorder_array(rows, array, &ranges))
        return KALAH_OK;
    const typed_board expected = {.count = 2 * range_width(&ranges, KALAH_SOUTH) + 2};
    if (options->numbering == KALAH_NUMBERING_RANGES && reorder_array(rows, &expected, &ranges))
        return kalah_fail(fault, NULL, KALAH_FAULT_ARRAY_LENGTH, number_value(expected.count),
                          number_value(array->count));
    kalah_fail(fault, NULL, KALAH_FAULT_AMBIGUOUS_ARRAY);
    for (size_t i = 0; has_valid_width && kalah_common_ranges(&ranges, i, pits); i++)
        if (reorder_array(rows, array, &ranges))
            kalah_suggest_numbering(fault, &ranges);
    return KALAH_ERROR_AMBIGUOUS;
}

/* Whether the rows could also be read as pits with no kalahs. They could if each has six numbers,
 * or all the numbers are alike. Rows of seven or thirteen could not. Any others could, unless they
 * are typed exactly as the library writes the position, which is `canonical`.
 */
static bool width_is_ambiguous(const typed_board *rows, const char *canonical)
{
    const int length = rows->count / 2;
    bool all_alike = true;
    for (int i = 1; i < rows->count; i++)
        all_alike &= rows->number[i] == rows->number[0];
    if (length > KALAH_MAX_PITS)
        return false;
    if (length == USUAL_PITS || all_alike)
        return true;
    const size_t before_side = strlen(canonical) - 1;
    return length != USUAL_PITS + 1 && strncmp(rows->text, canonical, before_side) != 0;
}

kalah_status kalah_check_width(int pits, const kalah_text_options *options, kalah_fault *fault)
{
    if (!options->pits || pits == options->pits)
        return KALAH_OK;
    if (pits == 1)
        return kalah_fail(fault, NULL, KALAH_FAULT_WIDTH_OF_ONE, number_value(options->pits));
    return kalah_fail(fault, NULL, KALAH_FAULT_OTHER_WIDTH, number_value(pits),
                      number_value(options->pits));
}

kalah_status kalah_interpret_board(kalah_position *position, const typed_board *board,
                                   const kalah_text_options *options, kalah_fault *fault)
{
    typed_board ordered = *board;
    if (board->form == ARRAY_FORM && read_array(&ordered, board, options, fault) != KALAH_OK)
        return KALAH_ERROR_AMBIGUOUS;
    const int length = board->count / 2;
    const bool may_lack_kalahs = board->form == ROWS_FORM && !options->has_kalahs;
    const board_text plain = write_board(&ordered, may_lack_kalahs && length == options->pits);
    const kalah_status status =
        kalah_position_read(position, (kalah_rules)options->rules, plain.text, NULL);
    if (status != KALAH_OK) {
        kalah_fail_with_status(fault, status);
        if (status != KALAH_ERROR_STONES)
            kalah_add_clause(fault, KALAH_FAULT_POSITION_FORM);
        return status;
    }
    if (!may_lack_kalahs || options->pits || !width_is_ambiguous(board, plain.text))
        return kalah_check_width(position->pits, options, fault);

    const char *rules = kalah_rules_name((kalah_rules)options->rules);
    const board_text wider = write_board(board, true);
    kalah_fail(fault, NULL, KALAH_FAULT_AMBIGUOUS_WIDTH, number_value(length),
               text_value(wider.text), number_value(length - 1), text_value(plain.text),
               text_value(rules));
    fault->row_length = (uint8_t)length;
    return KALAH_ERROR_AMBIGUOUS;
}
