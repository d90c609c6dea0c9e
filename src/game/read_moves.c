/* Moves as people type them, among turn numbers and comments. */
#include "moves_reader.h"
#include "numbering.h"

#include <stdlib.h>
#include <string.h>

/* A line with more numbers than this is seldom one round of a game. */
#define LONGEST_ROUND 12

/* 0 for a label that names none of the mover's pits. */
static int pit_of(const reader *in, const number *label)
{
    long pit =
        pit_labelled(&in->labels, in->line.end->position.to_move == KALAH_NORTH, label->value);
    return pit >= 1 && pit <= KALAH_MAX_PITS ? (int)pit : 0;
}

static bool could_be_move(const reader *in, const number *label)
{
    kalah_position trial = in->line.end->position;
    return !in->labels.letters && kalah_move(&trial, pit_of(in, label)) == KALAH_OK;
}

static kalah_status refuse_move(reader *in, const number *label, kalah_status status)
{
    const size_t move = moves_so_far(in) + 1;
    const bool is_north = in->line.end->position.to_move == KALAH_NORTH;
    const fault_value pit = kalah_quoted_value(label->digits);
    if (status == KALAH_ERROR_EMPTY_PIT) {
        kalah_fail(&in->fault, &label->place,
                   is_north ? KALAH_FAULT_NORTH_PIT_EMPTY : KALAH_FAULT_SOUTH_PIT_EMPTY,
                   number_value(move), pit);
    } else if (status == KALAH_ERROR_NO_SUCH_PIT) {
        const range_text range = kalah_range_text(&in->labels, is_north);
        kalah_fail(&in->fault, &label->place,
                   is_north ? KALAH_FAULT_NO_SUCH_NORTH_PIT : KALAH_FAULT_NO_SUCH_SOUTH_PIT,
                   number_value(move), pit, text_value(range.first), text_value(range.last));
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

/* A hyphen says that the move before it earned an extra turn. So do letters that stand together.
 * Returns whether this move is joined to the last in that way, within one turn. */
static bool heed_hyphen(reader *in, const number *label)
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
               number_value(moves_so_far(in)), kalah_quoted_value(before->digits));
    in->stray_hyphen.move = moves_so_far(in);
    return false;
}

static kalah_status play(reader *in, const number *label)
{
    game_node *before = in->line.end;
    const int pit = pit_of(in, label);
    const bool is_joined =
        in->line.fork && before->position.to_move != KALAH_NOBODY && heed_hyphen(in, label);
    const bool is_new = !kalah_tree_branch(before, pit);
    const kalah_status status = kalah_tree_play(in->game, &in->line.end, pit);
    if (status != KALAH_OK)
        return status == KALAH_ERROR_MEMORY ? status : refuse_move(in, label, status);
    /* In "3 (3-5) 6" the variation reaches this point first, but 6 goes on with the line. */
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

/* People number rounds, turns or moves; "1. 3-6 1... 2" repeats a number. */
static bool counts_on(const reader *in, const number *taken)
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

/* A number with a point after it is a turn number, or else the last move and a full stop. Taking
 * one for the other would silently change the game, so a doubtful one is an error. */
static kalah_status read_dotted(reader *in, const number *taken)
{
    bool is_last = kalah_only_comments_follow(in->place);
    bool is_turn = counts_on(in, taken) && !(is_last && in->moves == 0 && taken->value != 1);
    if (is_last && !is_turn && !in->labels.letters)
        return play(in, taken);

    if (!is_turn ||
        (is_last && taken->place.line == in->line.last_move.place.line && could_be_move(in, taken)))
        return kalah_fail(&in->fault, &taken->place,
                          is_turn ? KALAH_FAULT_TURN_WITHOUT_MOVE : KALAH_FAULT_WRONG_TURN_NUMBER,
                          kalah_quoted_value(taken->digits));
    if (in->game->start.played == 0 && in->line.turn_number == 0 && taken->value != 1 &&
        could_be_move(in, taken))
        return kalah_fail(&in->fault, &taken->place, KALAH_FAULT_MOVE_OR_TURN_NUMBER,
                          kalah_quoted_value(taken->digits));
    in->line.turn_number = taken->value;
    in->awaits_move = true;
    return KALAH_OK;
}

/* Letters may stand together, as a turn does in "CF". But a word is no move, unless all its letters
 * are pits. */
static bool at_pit_letters(const reader *in)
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

static kalah_status read_letters(reader *in)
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
static bool at_early_result(const reader *in)
{
    cursor place = in->place;
    number first = kalah_take_number(&place);
    bool joined = first.digits.length == 1 && kalah_peek(&place) == '-';
    kalah_step(&place);
    number second = kalah_take_number(&place);
    const int side = in->line.end->position.to_move == KALAH_NORTH;
    return in->labels.first[side] && in->labels.last[side] && in->moves > 0 && joined &&
           second.digits.length == 1 && first.value + second.value == 1 &&
           kalah_only_comments_follow(place);
}

static kalah_status close_list(reader *in)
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
static kalah_status read_number(reader *in)
{
    const number taken = kalah_take_number(&in->place);
    if (taken.digits.length == 0)
        return read_letters(in);
    const char next = kalah_peek(&in->place);
    const bool has_open_bracket = in->depth > 0 || in->closing_bracket == ')';
    if (next == ')' && in->depth > 0 && in->numbers_have_bracket && counts_on(in, &taken))
        return kalah_fail(&in->fault, &taken.place, KALAH_FAULT_TURN_NUMBER_OR_VARIATION_END,
                          kalah_quoted_value(taken.digits));
    if (next == '.' || (next == ')' && !has_open_bracket)) {
        kalah_skip(&in->place, has_open_bracket ? "." : ".)");
        in->numbers_have_bracket = next == ')';
        kalah_status status = read_dotted(in, &taken);
        kalah_skip(&in->place, " ."); /* "1. ... 2" */
        return status;
    }
    if (!in->labels.letters)
        return play(in, &taken);
    in->place = taken.place;
    return read_letters(in);
}

static kalah_status read_item(reader *in)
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
    return read_number(in);
}

/* One pair may stand around the whole list, as programs print one. */
static void read_opening_bracket(reader *in)
{
    static const char pairs[] = "[](){}";
    kalah_skip(&in->place, MOVE_SEPARATORS);
    for (const char *pair = pairs; *pair && !in->closing_bracket; pair += 2)
        if (kalah_peek(&in->place) == pair[0])
            in->closing_bracket = pair[1];
    if (in->closing_bracket)
        kalah_step(&in->place);
}

static kalah_status read_all(reader *in)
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

    /* Some people put a hyphen between all moves, which shows once there are several. */
    if (!in->stray_hyphen.move || (in->hyphens >= 2 && in->hyphens + 1 >= in->moves))
        return status;
    in->fault = in->stray_hyphen;
    in->suspects_numbering = true;
    return KALAH_ERROR_AMBIGUOUS;
}

/* Whether the lines begin with a column that counts up from 0 or 1, as a spreadsheet's rounds do. A
 * round may take several rows, and the last rows may be unused. */
static bool has_numbered_lines(cursor place)
{
    long lines = 0, first = 0, latest = 0, first_length = 0;
    for (; *place.at; kalah_step(&place)) {
        long count = 0;
        for (kalah_skip_until(&place, "0123456789#\n"); !strchr("#\n", kalah_peek(&place));
             kalah_skip_until(&place, "0123456789#\n")) {
            const long value = kalah_take_number(&place).value;
            if (count++ > 0)
                continue;
            if (lines++ == 0)
                first = latest = value;
            const bool is_turn_or_move = *place.at && strchr(".)-", kalah_peek(&place));
            if (first > 1 || value < latest || value > latest + 1 || is_turn_or_move)
                return false;
            latest = value;
        }
        first_length = first_length ? first_length : count;
        kalah_skip_until(&place, "\n");
    }
    /* A first line of one number starts a list of moves. Two lines, the first long, are wrapped
     * text. */
    return latest > first && first_length > 1 && (lines > 2 || first_length <= LONGEST_ROUND);
}

/* A game to try moves in. It starts where `from` is, and kalah_tree_clear() frees it. */
static void start_trial(kalah_game *trial, const game_node *from)
{
    *trial = (kalah_game){.start = {.position = from->position, .played = from->played}};
}

/* Lists the common numberings under which the whole text is legal. */
static void offer_numberings(const reader *start, kalah_fault *fault)
{
    kalah_ranges labels;
    for (size_t i = 0; kalah_common_ranges(&labels, i, start->game->start.position.pits); i++) {
        kalah_game trial;
        start_trial(&trial, &start->game->start);
        reader in = {.place = start->place,
                     .labels = labels,
                     .source = start->source,
                     .game = &trial,
                     .line = {.end = &trial.start}};
        if (read_all(&in) == KALAH_OK)
            kalah_offer_ranges(fault, &labels);
        kalah_tree_clear(&trial);
    }
}

kalah_status kalah_read_moves(kalah_game *game, kalah_text_options options, cursor place,
                              moves_source source, kalah_fault *fault)
{
    const int pits = game->start.position.pits;
    const reader start = {.place = place,
                          .labels = kalah_ranges_for(&options, pits),
                          .source = source,
                          .game = game,
                          .line = {.end = &game->start}};
    const int width = range_width(&start.labels, KALAH_SOUTH);
    if (width != pits)
        return kalah_fail(fault, NULL, KALAH_FAULT_NUMBERING_WIDTH, number_value(width),
                          number_value(pits));
    if (source < FORMAT_1 && has_numbered_lines(place))
        return kalah_fail(fault, NULL, KALAH_FAULT_NUMBERED_LINES);
    reader in = start;
    const kalah_status status = read_all(&in);
    *fault = in.fault;
    if (in.suspects_numbering && source >= FORMAT_1)
        kalah_add_clause(fault, KALAH_FAULT_NUMBERING_IS_FIXED);
    else if (in.suspects_numbering)
        offer_numberings(&start, fault);
    game->current = in.line.end;
    kalah_tree_follow(&game->start);
    return status;
}

kalah_status kalah_play_moves(kalah_game *game, kalah_text_options options, cursor place,
                              kalah_fault *fault)
{
    kalah_game trial;
    start_trial(&trial, game->current);
    kalah_status status = kalah_read_moves(&trial, options, place, BARE_MOVES, fault);
    const game_node *first = trial.start.first_branch;
    game_node *end = game->current;
    if (status == KALAH_OK && first &&
        kalah_tree_copy_line(game, &end, first->pit, first) != KALAH_OK)
        status = kalah_fail_with_status(fault, KALAH_ERROR_MEMORY);
    kalah_tree_clear(&trial);
    kalah_tree_go_to(game, end);
    return status;
}
