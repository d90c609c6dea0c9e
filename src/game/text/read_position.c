#include "read_position.h"

#include "fault.h"
#include "typed_board.h"

#include <kalah/notation.h>

#include <string.h>

/* Lists, spreadsheets and sentences put these around a position's parts. */
#define QUOTES_AND_SPACES " \n\"'"
#define WRAPPING QUOTES_AND_SPACES "[](){}"
#define MAX_BOUND 999

/* Steps over these characters, and over comments. */
static void skip_filler(cursor *place, const char *characters)
{
    for (kalah_skip(place, characters);
         kalah_peek(place) == '#' && !kalah_at_spreadsheet_error(place);
         kalah_skip(place, characters))
        kalah_take_comment(place);
}

/* Steps over the next character if it is one of these. */
static bool take_one_of(cursor *place, const char *characters)
{
    skip_filler(place, WRAPPING);
    const bool found = *place->at && strchr(characters, kalah_peek(place));
    if (found)
        kalah_step(place);
    return found;
}

static bool at_line_end(cursor *place)
{
    skip_filler(place, WRAPPING ",;.");
    return !*place->at;
}

/* Adds a run of numbers to the board, and gives how many. They must all be separated by commas, or
 * all by spaces: "4,1 2,4" is a typing error, not four pits. A bracket ends the run, so
 * [[1,2],[3,4]] is not one list. */
static int take_numbers(typed_board *board, cursor *place)
{
    bool has_commas = false;
    for (int taken = 0;; taken++) {
        cursor next = *place;
        skip_filler(&next, taken ? QUOTES_AND_SPACES : WRAPPING);
        const bool comma = taken > 0 && (kalah_peek(&next) == ',' || kalah_peek(&next) == ';');
        if (comma)
            kalah_step(&next);
        skip_filler(&next, QUOTES_AND_SPACES);
        const number stones = kalah_take_number(&next);
        has_commas = taken == 1 ? comma : has_commas;
        if (!stones.digits.length || comma != has_commas || board->count == MAX_TYPED_NUMBERS)
            return taken;
        board->text = board->count ? board->text : stones.digits.start;
        board->number[board->count++] = stones.value;
        *place = next;
    }
}

static kalah_status refuse_form(cursor place, bool wants_number, kalah_fault *fault)
{
    wants_number |= take_one_of(&place, ",;");
    skip_filler(&place, WRAPPING);
    cursor end = place;
    return wants_number && !kalah_take_number(&end).digits.length
               ? kalah_fail_expecting(fault, &place, KALAH_FAULT_EXPECTED_STONES)
               : kalah_fail_expecting(fault, &place, KALAH_FAULT_EXPECTED_POSITION);
}

static bool take_side(char *side, cursor *place)
{
    static const char *const names[] = {"s", "south", "n", "north"};
    const char *name = take_one_of(place, "-") ? "-" : NULL;
    for (size_t i = 0; !name && i < sizeof names / sizeof *names; i++)
        name = kalah_take_word(place, names[i]) ? names[i] : NULL;
    if (name)
        *side = name[0];
    return name != NULL;
}

static kalah_status read_board(typed_board *board, cursor *place, kalah_fault *fault)
{
    const bool is_protocol = take_one_of(place, "<");
    const int first_row = take_numbers(board, place);
    board->form = is_protocol ? PROTOCOL_FORM : ARRAY_FORM;
    if (!first_row || (is_protocol && !take_one_of(place, ">")))
        return refuse_form(*place, !first_row, fault);
    if (is_protocol)
        return KALAH_OK;
    if (!take_one_of(place, "/|")) {
        skip_filler(place, WRAPPING ",;");
        if (*place->at != '-' || place->at[1] < '0' || place->at[1] > '9') /* not a minus sign */
            take_side(&board->side, place); /* an array need not name one */
        return KALAH_OK;
    }

    board->form = ROWS_FORM;
    const int second_row = take_numbers(board, place);
    if (board->count == MAX_TYPED_NUMBERS)
        return kalah_fail_with_status(fault, KALAH_ERROR_PITS);
    if (!second_row || !take_one_of(place, "/|") || !take_side(&board->side, place))
        return refuse_form(*place, !second_row, fault);
    if (first_row == second_row)
        return KALAH_OK;
    kalah_fail_with_status(fault, KALAH_ERROR_UNEQUAL_ROWS);
    kalah_add_clause(fault, KALAH_FAULT_POSITION_FORM);
    fault->line = place->line;
    fault->column = place->column;
    return KALAH_ERROR_UNEQUAL_ROWS;
}

/* If a rule set is named here, it goes into the options. It fails if they ask for another. */
static kalah_status read_rules(kalah_text_options *options, cursor *place, kalah_fault *fault)
{
    kalah_rules named;
    if (at_line_end(place) || !kalah_take_rules(place, &named))
        return KALAH_OK;
    if (named != options->rules && (options->rules != KALAH_STANDARD || options->rules_are_given))
        return kalah_fail(fault, NULL, KALAH_FAULT_OTHER_RULES, text_value(kalah_rules_name(named)),
                          text_value(kalah_rules_name((kalah_rules)options->rules)));
    options->rules = (uint8_t)named;
    options->rules_are_given = true;
    /* Rows followed by a rule set end in their kalahs. If `pits` is given, that decides instead. */
    options->has_kalahs |= !options->pits;
    return KALAH_OK;
}

/* Reads what follows ">=". */
static kalah_status read_bound(kalah_unit *unit, kalah_text_options *options, cursor *place,
                               kalah_fault *fault)
{
    const bool is_negative = take_one_of(place, "-");
    if (!is_negative)
        take_one_of(place, "+");
    const number size = kalah_take_number(place);
    if (!size.digits.length || size.value > MAX_BOUND)
        return kalah_fail_expecting(fault, &size.place, KALAH_FAULT_EXPECTED_BOUND);
    unit->at_least = (int32_t)(is_negative ? -size.value : size.value);
    const kalah_status status = read_rules(options, place, fault);
    if (!at_line_end(place) && !kalah_take_word(place, "unknown"))
        unit->answer = kalah_take_word(place, "true")    ? KALAH_HOLDS
                       : kalah_take_word(place, "false") ? KALAH_FAILS
                                                         : KALAH_UNANSWERED;
    return status;
}

kalah_status kalah_read_position(kalah_unit *unit, kalah_text_options options, cursor place,
                                 bool may_have_bound, kalah_fault *fault)
{
    typed_board board = {.side = options.first == KALAH_NORTH ? 'n' : 's'};
    kalah_unit read = {0};
    cursor rest = place;
    kalah_status status = read_board(&board, &place, fault);
    fault->blank = at_line_end(&rest);
    if (status == KALAH_OK)
        status = read_rules(&options, &place, fault);
    rest = place;
    read.has_bound = may_have_bound && take_one_of(&rest, ">") && take_one_of(&rest, "=");
    if (status == KALAH_OK && read.has_bound) {
        place = rest;
        status = read_bound(&read, &options, &place, fault);
    }
    if (status != KALAH_OK)
        return status;
    if (!at_line_end(&place))
        return board.form == ARRAY_FORM
                   ? refuse_form(place, true, fault)
                   : kalah_fail_expecting(fault, &place,
                                          read.has_bound ? KALAH_FAULT_EXPECTED_ANSWER_OR_END
                                                         : KALAH_FAULT_EXPECTED_RULES_OR_END);
    read.scored_for = board.side == 'n' && board.form != PROTOCOL_FORM ? KALAH_NORTH : KALAH_SOUTH;
    status = kalah_interpret_board(&read.position, &board, &options, fault);
    if (status == KALAH_OK)
        *unit = read;
    return status;
}
