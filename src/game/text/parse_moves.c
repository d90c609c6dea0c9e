/* Parses pits and turn numbers as people type them. */
#include "move_parser.h"

#include "fault.h"
#include "numbering.h"
#include "read_result.h"

#include <stdlib.h>
#include <string.h>

/* In place of a label's value. It names no pit in any numbering. */
#define SWAP_LABEL (-1)

/* South once the game is over, so that it can index an array. */
static int mover(const move_parser *in)
{
    return in->line.end->position.to_move == KALAH_NORTH ? KALAH_NORTH : KALAH_SOUTH;
}

/* 0 for a label that names none of the mover's pits. */
static int pit_of(const move_parser *in, const number *label)
{
    long pit = pit_labelled(&in->labels, mover(in), label->value);
    return pit >= 1 && pit <= KALAH_MAX_PITS ? (int)pit : 0;
}

static bool could_be_move(const move_parser *in, const number *label)
{
    kalah_position trial = in->line.end->position;
    return !in->labels.letters && kalah_move(&trial, pit_of(in, label)) == KALAH_OK;
}

static kalah_status refuse_move(move_parser *in, const number *label, kalah_status status)
{
    const size_t move = moves_so_far(in) + 1;
    const bool is_north = mover(in) == KALAH_NORTH;
    const fault_value pit = kalah_excerpt_value(label->digits);
    if (status == KALAH_ERROR_EMPTY_PIT) {
        kalah_fail(&in->fault, &label->place,
                   is_north ? KALAH_FAULT_NORTH_PIT_EMPTY : KALAH_FAULT_SOUTH_PIT_EMPTY,
                   number_value(move), pit);
    } else if (status == KALAH_ERROR_NO_SUCH_PIT) {
        const range_text range = kalah_range_text(&in->labels, mover(in));
        kalah_fail(&in->fault, &label->place,
                   is_north ? KALAH_FAULT_NO_SUCH_NORTH_PIT : KALAH_FAULT_NO_SUCH_SOUTH_PIT,
                   number_value(move), pit, text_value(range.first), text_value(range.last));
    } else if (status == KALAH_ERROR_NO_SWAP) {
        kalah_fail(&in->fault, &label->place,
                   in->has_pie ? KALAH_FAULT_SWAP_OUT_OF_TURN : KALAH_FAULT_SWAP_WITHOUT_PIE,
                   number_value(move));
    } else {
        kalah_fail(&in->fault, &label->place, KALAH_FAULT_MOVE_AFTER_END, number_value(move), pit);
    }
    if (in->depth > 0)
        kalah_add_clause(&in->fault, KALAH_FAULT_IN_VARIATION, number_value(in->line.opening.line),
                         number_value(in->line.opening.column));
    in->fault.move = move;
    in->fault.pit = pit_of(in, label);
    in->suspects_numbering = status == KALAH_ERROR_NO_SUCH_PIT;
    return status;
}

/* A hyphen says that the move before it earned an extra turn. So do two letters with no space
 * between them. Returns whether this move is rightly joined to the last in that way. The first
 * wrong join is kept in `stray_hyphen`, and judged at the end of the text. */
static bool check_hyphen(move_parser *in, const number *label)
{
    cursor gap = kalah_cursor(in->last_end);
    while (gap.at < label->place.at && !strchr("-#", kalah_peek(&gap)))
        kalah_step(&gap);
    const bool is_hyphen = kalah_peek(&gap) == '-';
    if (!is_hyphen && in->last_end != label->place.at)
        return false;
    in->hyphens++;
    if (earns_extra_turn(in->line.end))
        return true;
    const number *before = &in->line.last_move;
    if (label->place.line != before->place.line || in->stray_hyphen.move)
        return false;
    kalah_fail(&in->stray_hyphen, &before->place,
               is_hyphen ? KALAH_FAULT_HYPHEN_BETWEEN_TURNS : KALAH_FAULT_TURNS_JOINED,
               number_value(moves_so_far(in)), kalah_excerpt_value(before->digits));
    in->stray_hyphen.move = moves_so_far(in);
    return false;
}

static kalah_status play(move_parser *in, const number *label)
{
    game_node *before = in->line.end;
    const int pit = label->value == SWAP_LABEL ? KALAH_SWAP : pit_of(in, label);
    const bool is_joined =
        in->line.fork && before->position.to_move != KALAH_NOBODY && check_hyphen(in, label);
    const bool is_new = !kalah_tree_branch(before, pit);
    const kalah_status status = kalah_tree_play(in->game, &in->line.end, pit);
    if (status != KALAH_OK)
        return status == KALAH_ERROR_MEMORY ? status : refuse_move(in, label, status);
    /* In "3 (3-5) 6" the variation adds 5 before 6 is read, but 6 must be the first branch. */
    if (in->line.has_diverged)
        kalah_tree_make_first_branch(in->line.end);
    in->line.has_diverged |= is_new;
    if (!is_joined)
        in->line.fork = before;
    in->line.last_move = *label;
    in->moves++;
    in->last_end = in->place.at;
    in->awaits_move = false;
    return is_new ? kalah_place_early_comments(in) : KALAH_OK;
}

/* Whether a number could be the next turn number. People number rounds, turns or single moves, and
 * may repeat a number, as in "1. 3-6 1... 2". */
static bool is_next_turn_number(const move_parser *in, const number *taken)
{
    cursor gap = kalah_cursor(in->last_end ? in->last_end : "");
    bool inside_turn = kalah_peek(&gap) == '-';
    kalah_step(&gap);
    if (in->awaits_move || (inside_turn && gap.at == taken->place.at))
        return false;
    if (in->line.turn_number == 0)
        return in->moves == 0 && (taken->value == 1 || kalah_peek(&in->place) == ' ');
    return taken->value == in->line.turn_number || taken->value == in->line.turn_number + 1 ||
           taken->value == (long)moves_so_far(in) + 1;
}

/* A number with a point after it is a turn number, or else the last move and a full stop. Mistaking
 * one for the other would silently change the game, so a number that could be either is refused. */
static kalah_status read_number_with_point(move_parser *in, const number *taken)
{
    bool is_last = kalah_only_comments_follow(in->place);
    bool is_turn =
        is_next_turn_number(in, taken) && !(is_last && in->moves == 0 && taken->value != 1);
    if (is_last && !is_turn && !in->labels.letters)
        return play(in, taken);

    if (!is_turn ||
        (is_last && taken->place.line == in->line.last_move.place.line && could_be_move(in, taken)))
        return kalah_fail(&in->fault, &taken->place,
                          is_turn ? KALAH_FAULT_TURN_WITHOUT_MOVE : KALAH_FAULT_WRONG_TURN_NUMBER,
                          kalah_excerpt_value(taken->digits));
    if (in->game->start.played == 0 && in->line.turn_number == 0 && taken->value != 1 &&
        could_be_move(in, taken))
        return kalah_fail(&in->fault, &taken->place, KALAH_FAULT_MOVE_OR_TURN_NUMBER,
                          kalah_excerpt_value(taken->digits));
    in->line.turn_number = taken->value;
    in->awaits_move = true;
    return KALAH_OK;
}

/* Whether the next word names pits by letter. It may be a whole turn, such as "CF". A word of
 * several letters counts only if each of them could be a pit. */
static bool at_pit_letters(const move_parser *in)
{
    const int last =
        in->labels.letters ? highest_label(&in->labels) : 2 * in->line.end->position.pits;
    cursor end = in->place;
    int count = 0;
    bool are_pits = true;
    for (; kalah_letter_at(&end) && are_pits; count++)
        are_pits = kalah_take_letter(&end).value <= last;
    return count > 0 && (are_pits || count == 1) &&
           strchr(MOVE_SEPARATORS ".#*(])}", kalah_peek(&end));
}

static kalah_status read_letters(move_parser *in)
{
    const bool are_pits = at_pit_letters(in), wanted = in->labels.letters;
    if (are_pits && wanted) {
        kalah_status status = KALAH_OK;
        while (status == KALAH_OK && kalah_letter_at(&in->place)) {
            const number label = kalah_take_letter(&in->place);
            status = play(in, &label);
        }
        kalah_skip(&in->place, ".");
        return status;
    }
    kalah_fail_expecting(&in->fault, &in->place,
                         wanted ? KALAH_FAULT_EXPECTED_PIT_LETTER
                                : KALAH_FAULT_EXPECTED_PIT_NUMBER);
    in->suspects_numbering = are_pits || wanted;
    return KALAH_ERROR_EXPECTED_NUMBER;
}

/* "1-0" or "0-1" at the very end, as after a resignation. */
static bool at_early_result(const move_parser *in)
{
    cursor place = in->place;
    number first = kalah_take_number(&place);
    bool joined = first.digits.length == 1 && kalah_peek(&place) == '-';
    kalah_step(&place);
    number second = kalah_take_number(&place);
    const int side = mover(in);
    /* If 0 names a pit, 1-0 may be two moves. */
    const bool zero_is_no_pit = in->labels.first[side] && in->labels.last[side];
    return zero_is_no_pit && in->moves > 0 && joined && second.digits.length == 1 &&
           first.value + second.value == 1 && kalah_only_comments_follow(place);
}

static kalah_status close_list(move_parser *in)
{
    kalah_step(&in->place);
    in->closing_bracket = 0;
    kalah_skip(&in->place, MOVE_SEPARATORS);
    return kalah_only_comments_follow(in->place) ||
                   (in->line.end->position.to_move == KALAH_NOBODY && kalah_peek(&in->place) != '(')
               ? KALAH_OK
               : kalah_fail_expecting(&in->fault, &in->place, KALAH_FAULT_EXPECTED_END_AFTER_LIST);
}

/* A move or a turn number. A ')' after it ends a turn number, unless there is a '(' to close. */
static kalah_status read_number(move_parser *in)
{
    const number taken = kalah_take_number(&in->place);
    if (taken.digits.length == 0)
        return read_letters(in);
    const char next = kalah_peek(&in->place);
    const bool has_open_bracket = in->depth > 0 || in->closing_bracket == ')';
    if (next == ')' && in->depth > 0 && in->numbers_have_bracket && is_next_turn_number(in, &taken))
        return kalah_fail(&in->fault, &taken.place, KALAH_FAULT_TURN_NUMBER_OR_VARIATION_END,
                          kalah_excerpt_value(taken.digits));
    if (next == '.' || (next == ')' && !has_open_bracket)) {
        kalah_skip(&in->place, has_open_bracket ? "." : ".)");
        in->numbers_have_bracket = next == ')';
        kalah_status status = read_number_with_point(in, &taken);
        kalah_skip(&in->place, " ."); /* "1. ... 2" */
        return status;
    }
    if (!in->labels.letters)
        return play(in, &taken);
    in->place = taken.place;
    return read_letters(in);
}

static kalah_status read_item(move_parser *in)
{
    char first = kalah_peek(&in->place);
    if (first == '#')
        return kalah_read_comment(in);
    if (first == '*')
        return kalah_read_end_mark(in);
    if (first == in->closing_bracket && in->depth == 0)
        return close_list(in);
    if (first == '(' || first == ')')
        return first == '(' ? kalah_open_variation(in) : kalah_close_variation(in);
    if (first == '[' && in->source != BARE_MOVES && !in->closing_bracket)
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_TAG_AFTER_MOVES);
    if (in->line.end->position.to_move == KALAH_NOBODY && kalah_at_result(in->place)) {
        kalah_status status = kalah_read_result(&in->line.end->position, &in->place, &in->fault);
        in->fault.move = status == KALAH_OK ? 0 : moves_so_far(in) + 1;
        in->has_end_mark = in->depth == 0;
        return status;
    }
    if (at_early_result(in)) {
        kalah_fail(&in->fault, &in->place, KALAH_FAULT_EARLY_RESULT);
        in->fault.move = moves_so_far(in) + 1;
        return KALAH_ERROR_NO_SUCH_PIT;
    }
    const cursor word = in->place;
    if (kalah_take_word(&in->place, SWAP_WORD))
        return play(in, &(number){word, {word.at, (size_t)(in->place.at - word.at)}, SWAP_LABEL});
    return read_number(in);
}

/* One pair of brackets may enclose all the moves, since programs print lists that way. */
static void read_opening_bracket(move_parser *in)
{
    static const char pairs[] = "[](){}";
    kalah_skip(&in->place, MOVE_SEPARATORS);
    for (const char *pair = pairs; *pair && !in->closing_bracket; pair += 2)
        if (kalah_peek(&in->place) == pair[0])
            in->closing_bracket = pair[1];
    if (in->closing_bracket)
        kalah_step(&in->place);
}

kalah_status kalah_parse_moves(move_parser *in)
{
    kalah_status status = KALAH_OK;
    read_opening_bracket(in);
    for (kalah_skip(&in->place, MOVE_SEPARATORS); *in->place.at && status == KALAH_OK;
         kalah_skip(&in->place, MOVE_SEPARATORS))
        status = read_item(in);
    free(in->outer_lines);
    kalah_notes_free(&in->early_comments);
    if (status == KALAH_ERROR_MEMORY)
        return kalah_fail_with_status(&in->fault, status);
    if (status == KALAH_OK && (status = kalah_check_ending(in)) != KALAH_OK)
        return status;

    /* Some people put a hyphen between all moves. With two hyphens or more, and no move without
     * one, they are taken as plain separators. */
    if (!in->stray_hyphen.move || (in->hyphens >= 2 && in->hyphens + 1 >= in->moves))
        return status;
    in->fault = in->stray_hyphen;
    in->suspects_numbering = true;
    return KALAH_ERROR_AMBIGUOUS;
}
