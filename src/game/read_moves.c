/* Moves as people type them, among turn numbers and comments. */
#include "numbering.h"
#include "text.h"

#include <string.h>

typedef struct reader {
    cursor place;
    kalah_numbering numbering;
    kalah_position position;
    bool at_start;       /* of the game, so that its turns count from 1 */
    kalah_game *game;    /* null on a pass that only checks */
    note_list *comments; /* likewise, and outside a record */
    bool in_record;
    kalah_fault fault, doubt;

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
    long pit = label->value - kalah_first_label(in->numbering, &in->position) + 1;
    return pit >= 1 && pit <= KALAH_MAX_PITS ? (int)pit : 0;
}

static bool could_be_move(const reader *in, const number *label)
{
    kalah_position trial = in->position;
    return in->numbering != KALAH_NUMBERING_LETTERS &&
           kalah_move(&trial, pit_of(in, label)) == KALAH_OK;
}

static kalah_status refuse_move(reader *in, const number *label, kalah_status status)
{
    unsigned long move = (unsigned long)in->moves + 1;
    int length = kalah_quoted_length(label->digits);
    char labels[64];
    kalah_describe_labels(in->numbering, &in->position, labels, sizeof labels);
    if (status == KALAH_ERROR_EMPTY_PIT)
        kalah_fail(&in->fault, status, &label->place, "move %lu: %s's pit %.*s is empty", move,
                   mover_name(&in->position), length, label->digits.start);
    else if (status == KALAH_ERROR_NO_SUCH_PIT)
        kalah_fail(&in->fault, status, &label->place, "move %lu: there is no pit %.*s; %s", move,
                   length, label->digits.start, labels);
    else
        kalah_fail(&in->fault, status, &label->place, "move %lu: pit %.*s cannot be sown: %s", move,
                   length, label->digits.start, kalah_status_message(status));
    in->fault.move = move;
    in->fault.pit = pit_of(in, label);
    if (status == KALAH_ERROR_NO_SUCH_PIT && label->value <= 2 * in->position.pits + 1)
        in->fault.doubt = KALAH_DOUBT_NUMBERING;
    return status;
}

/* A hyphen says that the move before it earned an extra turn. */
static void heed_hyphen(reader *in, const number *label)
{
    cursor gap = kalah_cursor(in->last_end);
    while (gap.at < label->place.at && !strchr("-#", kalah_peek(&gap)))
        kalah_step(&gap);
    if (kalah_peek(&gap) != '-')
        return;
    in->hyphens++;
    const number *before = &in->last_move;
    if (in->turn_ended && label->place.line == in->last_move.place.line)
        kalah_note_doubt(&in->stray_hyphen, KALAH_DOUBT_NUMBERING, &before->place,
                         "pit %.*s earns no extra turn, so the move after its hyphen is %s's",
                         kalah_quoted_length(before->digits), before->digits.start,
                         mover_name(&in->position));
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
    if (is_last && !is_turn && in->numbering != KALAH_NUMBERING_LETTERS)
        return play(in, taken);

    int length = kalah_quoted_length(taken->digits);
    if (!is_turn ||
        (is_last && taken->place.line == in->last_move.place.line && could_be_move(in, taken)))
        return kalah_fail(
            &in->fault, KALAH_ERROR_SYNTAX, &taken->place,
            "\"%.*s.\" %s; if it is a move, remove the point", length, taken->digits.start,
            is_turn ? "is a turn number with no move" : "is not the next turn number");
    if (in->at_start && in->turn_number == 0 && taken->value != 1 && could_be_move(in, taken))
        kalah_note_doubt(&in->doubt, KALAH_DOUBT_COUNTING, &taken->place,
                         "\"%.*s.\" is read as a turn number, though those start at 1; if it is a "
                         "move, remove the point",
                         length, taken->digits.start);
    in->turn_number = taken->value;
    in->awaits_move = true;
    return KALAH_OK;
}

static kalah_status read_comment(reader *in)
{
    bool trailing = in->place.line == in->last_move.place.line;
    span text = kalah_take_comment(&in->place);
    return in->comments ? kalah_notes_add_comment(in->comments, text, in->moves, trailing)
                        : KALAH_OK;
}

/* From 1 for a; 0 for any other character. */
static int letter_at(const cursor *place)
{
    int lower = kalah_peek(place) | ' ';
    return lower >= 'a' && lower <= 'z' ? lower - 'a' + 1 : 0;
}

/* A letter names a pit only if it stands alone. */
static kalah_status read_letter(reader *in)
{
    number label = {in->place, {in->place.at, 0}, letter_at(&in->place)};
    kalah_step(&in->place);
    label.digits.length = (size_t)(in->place.at - label.digits.start);
    bool alone = label.value && strchr(MOVE_SEPARATORS ".#", kalah_peek(&in->place));
    bool wanted = in->numbering == KALAH_NUMBERING_LETTERS;
    if (alone && wanted) {
        kalah_skip(&in->place, ".");
        return play(in, &label);
    }
    kalah_fail_expecting(&in->fault, KALAH_ERROR_EXPECTED_NUMBER, &label.place,
                         wanted ? "a pit's letter" : "a pit's number");
    if (alone && label.value <= in->position.pits)
        in->fault.doubt = KALAH_DOUBT_NUMBERING;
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
    return in->numbering != KALAH_NUMBERING_FROM_ZERO && in->moves > 0 && joined &&
           second.digits.length == 1 && first.value + second.value == 1 &&
           only_comments_follow(place);
}

static kalah_status read_item(reader *in)
{
    char first = kalah_peek(&in->place);
    if (first == '#')
        return read_comment(in);
    if (first == '[' && in->in_record)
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
        return read_letter(in);
    char next = kalah_peek(&in->place);
    if (next == '.' || next == ')') {
        kalah_skip(&in->place, ".)");
        kalah_status status = read_dotted(in, &taken);
        kalah_skip(&in->place, " ."); /* "1. ... 2" */
        return status;
    }
    if (in->numbering != KALAH_NUMBERING_LETTERS)
        return play(in, &taken);
    in->place = taken.place;
    return read_letter(in);
}

static kalah_status read_all(reader *in)
{
    kalah_status status = KALAH_OK;
    for (kalah_skip(&in->place, MOVE_SEPARATORS); *in->place.at && status == KALAH_OK;
         kalah_skip(&in->place, MOVE_SEPARATORS))
        status = read_item(in);

    /* Some people put a hyphen between all moves, which shows once there are several. */
    size_t seen = in->moves + (status != KALAH_OK);
    bool parts_every_move = in->hyphens >= 2 && in->hyphens + 1 == seen;
    if (!in->doubt.doubt && !parts_every_move)
        in->doubt = in->stray_hyphen;
    return status;
}

/* The numberings under which the moves are legal, and their hyphens right. */
static uint8_t fitting_numberings(const reader *start)
{
    unsigned fitting = 0;
    for (int numbering = 0; numbering < NUMBERINGS; numbering++) {
        reader trial = *start;
        trial.numbering = (kalah_numbering)numbering;
        if (read_all(&trial) == KALAH_OK && trial.doubt.doubt != KALAH_DOUBT_NUMBERING)
            fitting |= 1U << numbering;
    }
    return (uint8_t)fitting;
}

/* Reads without playing, and leaves the failure or the first doubt in `fault`. */
static kalah_status check(const reader *start, size_t *moves, kalah_fault *fault)
{
    reader in = *start;
    in.doubt = *fault;
    kalah_doubt_numbered_lines(in.place, &in.doubt);
    kalah_status status = read_all(&in);
    if (in.fault.move > 0)
        kalah_blame(&in.fault, &in.doubt);
    *fault = status == KALAH_OK ? in.doubt : in.fault;
    if (fault->doubt == KALAH_DOUBT_NUMBERING)
        fault->numberings = fitting_numberings(start);
    *moves = in.moves;
    return status;
}

kalah_status kalah_read_moves(kalah_game *game, kalah_numbering numbering, cursor place,
                              note_list *comments, kalah_fault *fault)
{
    reader in = {.place = place,
                 .numbering = numbering,
                 .at_start = kalah_game_played(game) == 0,
                 .in_record = comments != NULL};
    kalah_game_current(game, &in.position);
    size_t moves;
    kalah_status status = check(&in, &moves, fault);
    if (status != KALAH_OK)
        return status;

    in.game = game;
    in.comments = comments;
    if (kalah_game_reserve(game, moves) != KALAH_OK || read_all(&in) != KALAH_OK)
        return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);
    return KALAH_OK;
}
