/* Moves as people type them, among turn numbers and comments. */
#include "numbering.h"
#include "text.h"

#include <string.h>

/* A line with more numbers than this is seldom one round of a game. */
#define LONGEST_ROUND 12

typedef struct reader {
    cursor place;
    kalah_ranges labels;
    kalah_position position;
    bool at_start;       /* of the game, so that its turns count from 1 */
    kalah_game *game;    /* null on a pass that only checks */
    note_list *comments; /* likewise, and outside a record */
    bool in_record, is_saved;
    kalah_fault fault;
    bool suspects_numbering; /* another one might explain that fault */
    char closing_bracket;    /* that must end the list, or 0 */

    size_t moves;
    number last_move;
    const char *last_end;     /* where its text ends */
    bool turn_ended;          /* by it */
    long turn_number;         /* the latest, or 0 */
    bool awaits_move;         /* no move has followed it yet */
    size_t hyphens;           /* moves that follow one */
    kalah_fault stray_hyphen; /* the first that joins two turns */
} reader;

/* 0 for a label that names none of the mover's pits. */
static int pit_of(const reader *in, const number *label)
{
    long pit = pit_labelled(&in->labels, in->position.to_move == KALAH_NORTH, label->value);
    return pit >= 1 && pit <= KALAH_MAX_PITS ? (int)pit : 0;
}

static bool could_be_move(const reader *in, const number *label)
{
    kalah_position trial = in->position;
    return !in->labels.letters && kalah_move(&trial, pit_of(in, label)) == KALAH_OK;
}

static kalah_status refuse_move(reader *in, const number *label, kalah_status status)
{
    unsigned long move = (unsigned long)in->moves + 1;
    int length = kalah_quoted_length(label->digits);
    const int side = in->position.to_move == KALAH_NORTH, zero = in->labels.letters ? 'a' - 1 : 0;
    const char *mover = side == KALAH_SOUTH ? "South" : "North";
    if (status == KALAH_ERROR_EMPTY_PIT)
        kalah_fail(&in->fault, status, &label->place, "move %lu: %s's pit %.*s is empty", move,
                   mover, length, label->digits.start);
    else if (status == KALAH_ERROR_NO_SUCH_PIT)
        kalah_fail(&in->fault, status, &label->place,
                   in->labels.letters ? "move %lu: there is no pit %.*s; %s's pits are %c to %c"
                                      : "move %lu: there is no pit %.*s; %s's pits are %d to %d",
                   move, length, label->digits.start, mover, zero + in->labels.first[side],
                   zero + in->labels.last[side]);
    else
        kalah_fail(&in->fault, status, &label->place, "move %lu: pit %.*s cannot be sown: %s", move,
                   length, label->digits.start, kalah_status_message(status));
    in->fault.move = move;
    in->fault.pit = pit_of(in, label);
    in->suspects_numbering = status == KALAH_ERROR_NO_SUCH_PIT;
    return status;
}

/* A hyphen says that the move before it earned an extra turn. So do letters that stand together. */
static void heed_hyphen(reader *in, const number *label)
{
    cursor gap = kalah_cursor(in->last_end);
    while (gap.at < label->place.at && !strchr("-#", kalah_peek(&gap)))
        kalah_step(&gap);
    const bool is_hyphen = kalah_peek(&gap) == '-';
    if (!is_hyphen && in->last_end != label->place.at)
        return;
    in->hyphens++;
    const number *before = &in->last_move;
    if (!in->turn_ended || label->place.line != before->place.line || in->stray_hyphen.move)
        return;
    kalah_fail(&in->stray_hyphen, KALAH_ERROR_AMBIGUOUS, &before->place,
               "move %lu: pit %.*s earns no extra turn, but %s; between two turns, write a space",
               (unsigned long)in->moves, kalah_quoted_length(before->digits), before->digits.start,
               is_hyphen ? "a hyphen follows it" : "the next is joined to it");
    in->stray_hyphen.move = in->moves;
}

static kalah_status play(reader *in, const number *label)
{
    int mover = in->position.to_move, pit = pit_of(in, label);
    if (in->moves > 0 && mover != KALAH_NOBODY)
        heed_hyphen(in, label);
    kalah_status status = kalah_move(&in->position, pit);
    if (status != KALAH_OK)
        return refuse_move(in, label, status);
    in->moves++;
    in->last_move = *label;
    in->last_end = in->place.at;
    in->turn_ended = in->position.to_move != mover;
    in->awaits_move = false;
    return in->game ? kalah_game_play(in->game, pit) : KALAH_OK;
}

static bool only_comments_follow(cursor place)
{
    for (kalah_skip(&place, MOVE_SEPARATORS); kalah_peek(&place) == '#';
         kalah_skip(&place, MOVE_SEPARATORS))
        kalah_take_comment(&place);
    return *place.at == '\0';
}

/* People number rounds, turns or moves; "1. 3-6 1... 2" repeats a number. */
static bool counts_on(const reader *in, const number *taken)
{
    cursor gap = kalah_cursor(in->last_end ? in->last_end : "");
    bool inside_turn = kalah_peek(&gap) == '-';
    kalah_step(&gap);
    if (in->awaits_move || (inside_turn && gap.at == taken->place.at))
        return false;
    if (in->turn_number == 0)
        return in->moves == 0 && (taken->value == 1 || kalah_peek(&in->place) == ' ');
    return taken->value == in->turn_number || taken->value == in->turn_number + 1 ||
           taken->value == (long)in->moves + 1;
}

/* A number with a point after it is a turn number, or else the last move and a full stop. Taking
 * one for the other would silently change the game, so a doubtful one is an error. */
static kalah_status read_dotted(reader *in, const number *taken)
{
    bool is_last = only_comments_follow(in->place);
    bool is_turn = counts_on(in, taken) && !(is_last && in->moves == 0 && taken->value != 1);
    if (is_last && !is_turn && !in->labels.letters)
        return play(in, taken);

    int length = kalah_quoted_length(taken->digits);
    if (!is_turn ||
        (is_last && taken->place.line == in->last_move.place.line && could_be_move(in, taken)))
        return kalah_fail(
            &in->fault, KALAH_ERROR_SYNTAX, &taken->place,
            "\"%.*s.\" %s; if it is a move, remove the point", length, taken->digits.start,
            is_turn ? "is a turn number with no move" : "is not the next turn number");
    if (in->at_start && in->turn_number == 0 && taken->value != 1 && could_be_move(in, taken))
        return kalah_fail(&in->fault, KALAH_ERROR_AMBIGUOUS, &taken->place,
                          "\"%.*s.\" could be a move or a turn number; remove the point, or number "
                          "the turns from 1",
                          length, taken->digits.start);
    in->turn_number = taken->value;
    in->awaits_move = true;
    return KALAH_OK;
}

static kalah_status read_comment(reader *in)
{
    if (!in->is_saved && kalah_at_spreadsheet_error(&in->place))
        return kalah_refuse_spreadsheet_error(&in->fault, &in->place);
    bool trailing = in->place.line == in->last_move.place.line;
    span text = kalah_take_comment(&in->place);
    return in->comments ? kalah_notes_add_comment(in->comments, text, in->moves, trailing)
                        : KALAH_OK;
}

/* Letters may stand together, as a turn does in "CF". But a word is no move, unless all its letters
 * are pits. */
static bool at_pit_letters(const reader *in)
{
    const int last = in->labels.letters ? highest_label(&in->labels) : 2 * in->position.pits;
    cursor end = in->place;
    int count = 0;
    bool are_pits = true;
    for (; kalah_letter_at(&end) && are_pits; count++)
        are_pits = kalah_take_letter(&end).value <= last;
    return count > 0 && (are_pits || count == 1) &&
           strchr(MOVE_SEPARATORS ".#])}", kalah_peek(&end));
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
    kalah_fail_expecting(&in->fault, KALAH_ERROR_EXPECTED_NUMBER, &in->place,
                         wanted ? "a pit's letter" : "a pit's number");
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
    const int side = in->position.to_move == KALAH_NORTH;
    return in->labels.first[side] && in->labels.last[side] && in->moves > 0 && joined &&
           second.digits.length == 1 && first.value + second.value == 1 &&
           only_comments_follow(place);
}

static kalah_status read_item(reader *in)
{
    char first = kalah_peek(&in->place);
    if (first == '#')
        return read_comment(in);
    if (first == in->closing_bracket) {
        kalah_step(&in->place);
        in->closing_bracket = 0;
        kalah_skip(&in->place, MOVE_SEPARATORS);
        return only_comments_follow(in->place) || in->position.to_move == KALAH_NOBODY
                   ? KALAH_OK
                   : kalah_fail_expecting(&in->fault, KALAH_ERROR_SYNTAX, &in->place,
                                          "nothing after the list");
    }
    if (first == '[' && in->in_record && !in->closing_bracket)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place,
                          "a tag after the moves; a record holds one game, with its tags first");
    if (in->position.to_move == KALAH_NOBODY && kalah_at_result(in->place)) {
        kalah_status status = kalah_read_result(&in->position, &in->place, &in->fault);
        in->fault.move = status == KALAH_OK ? 0 : in->moves + 1;
        return status;
    }
    if (at_early_result(in)) {
        kalah_fail(
            &in->fault, KALAH_ERROR_NO_SUCH_PIT, &in->place,
            "this looks like a result, but the game is not over; remove it, or put # before it");
        in->fault.move = in->moves + 1;
        return KALAH_ERROR_NO_SUCH_PIT;
    }

    number taken = kalah_take_number(&in->place);
    if (taken.digits.length == 0)
        return read_letters(in);
    char next = kalah_peek(&in->place);
    if (next == '.' || (next == ')' && in->closing_bracket != ')')) {
        kalah_skip(&in->place, in->closing_bracket == ')' ? "." : ".)");
        kalah_status status = read_dotted(in, &taken);
        kalah_skip(&in->place, " ."); /* "1. ... 2" */
        return status;
    }
    if (!in->labels.letters)
        return play(in, &taken);
    in->place = taken.place;
    return read_letters(in);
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
    if (status == KALAH_OK && in->closing_bracket)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place, "the list has no closing %c",
                          in->closing_bracket);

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

/* Lists the common numberings under which the whole text is legal. */
static void offer_numberings(const reader *start, kalah_fault *fault)
{
    reader trial = *start;
    for (size_t i = 0; kalah_common_ranges(&trial.labels, i, start->position.pits);
         i++, trial = *start)
        if (read_all(&trial) == KALAH_OK)
            kalah_offer_ranges(fault, &trial.labels);
}

/* Reads without playing, and counts the moves. */
static kalah_status check(const reader *start, size_t *moves, kalah_fault *fault)
{
    const int width = range_width(&start->labels, KALAH_SOUTH);
    if (width != start->position.pits)
        return kalah_fail(fault, KALAH_ERROR_PITS, NULL,
                          "the numbering is for a width of %d, and the board's is %d", width,
                          start->position.pits);
    if (!start->is_saved && has_numbered_lines(start->place))
        return kalah_fail(fault, KALAH_ERROR_AMBIGUOUS, NULL,
                          "the lines begin with numbers that count up; if those number the rounds, "
                          "write \"1.\", \"2.\" and so on; if they are moves, join the lines");
    reader in = *start;
    const kalah_status status = read_all(&in);
    *moves = in.moves;
    *fault = in.fault;
    if (in.suspects_numbering && in.is_saved)
        kalah_add_to_cause(fault, "; a Format tag rules out other numberings");
    else if (in.suspects_numbering)
        offer_numberings(start, fault);
    return status;
}

kalah_status kalah_read_moves(kalah_game *game, kalah_text_options options, cursor place,
                              note_list *comments, bool is_saved, kalah_fault *fault)
{
    reader in = {.place = place,
                 .at_start = kalah_game_played(game) == 0,
                 .in_record = comments != NULL,
                 .is_saved = is_saved};
    kalah_game_current(game, &in.position);
    in.labels = kalah_ranges_for(&options, in.position.pits);
    size_t moves = 0;
    kalah_status status = check(&in, &moves, fault);
    if (status != KALAH_OK)
        return status;

    in.game = game;
    in.comments = comments;
    if (kalah_game_reserve(game, moves) != KALAH_OK || read_all(&in) != KALAH_OK)
        return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);
    return KALAH_OK;
}
