/* Moves as people type them, among turn numbers and comments. */
#include "text.h"

#include <stdlib.h>

#define SEPARATORS " \n,;-"
#define HUGE_NUMBER 100000L

typedef struct reader {
    cursor place;
    kalah_position position;
    kalah_game *game;    /* null on the pass that only checks */
    note_list *comments; /* may be null */
    kalah_fault *fault;
    size_t moves;
    size_t last_line;     /* of the latest move */
    const char *last_end; /* likewise */
    long turn_number;     /* the latest, or 0 */
    bool awaits_move;     /* no move has followed it yet */
} reader;

typedef struct number {
    cursor place;
    span digits;
    long value; /* stops growing at HUGE_NUMBER */
} number;

static number take_number(cursor *place)
{
    number taken = {*place, {place->at, 0}, 0};
    for (char digit; (digit = kalah_peek(place)) >= '0' && digit <= '9'; kalah_step(place))
        if (taken.value < HUGE_NUMBER)
            taken.value = 10 * taken.value + (digit - '0');
    taken.digits.length = (size_t)(place->at - taken.digits.start);
    return taken;
}

static kalah_status refuse_move(const reader *in, const number *pit, kalah_status status)
{
    unsigned long move = (unsigned long)in->moves + 1;
    if (status == KALAH_ERROR_EMPTY_PIT)
        kalah_fail(in->fault, status, &pit->place, "move %lu: %s's pit %ld is empty", move,
                   in->position.to_move == KALAH_SOUTH ? "South" : "North", pit->value);
    else if (status == KALAH_ERROR_NO_SUCH_PIT)
        kalah_fail(in->fault, status, &pit->place,
                   "move %lu: there is no pit %.*s; the pits are 1 to %d", move,
                   kalah_quoted_length(pit->digits), pit->digits.start, in->position.pits);
    else
        kalah_fail(in->fault, status, &pit->place, "move %lu: pit %.*s cannot be sown: %s", move,
                   kalah_quoted_length(pit->digits), pit->digits.start,
                   kalah_status_message(status));
    if (in->fault) {
        in->fault->move = move;
        in->fault->pit = pit->value <= KALAH_MAX_PITS ? (int)pit->value : 0;
    }
    return status;
}

static int pit_of(const number *taken)
{
    return taken->value <= KALAH_MAX_PITS ? (int)taken->value : KALAH_MAX_PITS + 1;
}

static kalah_status play(reader *in, const number *pit)
{
    kalah_status status = kalah_move(&in->position, pit_of(pit));
    if (status != KALAH_OK)
        return refuse_move(in, pit, status);
    in->moves++;
    in->last_line = pit->place.line;
    in->last_end = in->place.at;
    in->awaits_move = false;
    return in->game ? kalah_game_play(in->game, pit_of(pit)) : KALAH_OK;
}

static bool only_comments_follow(cursor place)
{
    for (kalah_skip(&place, SEPARATORS); kalah_peek(&place) == '#'; kalah_skip(&place, SEPARATORS))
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
    if (is_last && !is_turn)
        return play(in, taken);

    kalah_position trial = in->position;
    bool could_be_move = is_last && taken->place.line == in->last_line &&
                         kalah_move(&trial, pit_of(taken)) == KALAH_OK;
    if (!is_turn || could_be_move)
        return kalah_fail(in->fault, KALAH_ERROR_SYNTAX, &taken->place,
                          "\"%.*s.\" %s; if it is a move, remove the point",
                          kalah_quoted_length(taken->digits), taken->digits.start,
                          is_turn ? "is a turn number with no move"
                                  : "is not the next turn number");
    in->turn_number = taken->value;
    in->awaits_move = true;
    return KALAH_OK;
}

static kalah_status read_comment(reader *in)
{
    bool trailing = in->place.line == in->last_line;
    span text = kalah_take_comment(&in->place);
    if (in->comments &&
        kalah_notes_add_comment(in->comments, text, in->moves, trailing) != KALAH_OK)
        return kalah_fail_plainly(in->fault, KALAH_ERROR_MEMORY);
    return KALAH_OK;
}

static kalah_status read_item(reader *in)
{
    char first = kalah_peek(&in->place);
    if (first == '#')
        return read_comment(in);
    if (first == '[' && in->comments)
        return kalah_fail(in->fault, KALAH_ERROR_SYNTAX, &in->place,
                          "a tag after the moves; a record holds one game, with its tags first");

    number taken = take_number(&in->place);
    if (taken.digits.length == 0)
        return kalah_fail_expecting(in->fault, KALAH_ERROR_EXPECTED_NUMBER, &in->place,
                                    "a pit's number");
    char next = kalah_peek(&in->place);
    if (next != '.' && next != ')')
        return play(in, &taken);
    kalah_skip(&in->place, ".)");
    kalah_status status = read_dotted(in, &taken);
    kalah_skip(&in->place, " ."); /* "1. ... 2" */
    return status;
}

static kalah_status read_all(reader *in)
{
    for (kalah_skip(&in->place, SEPARATORS); *in->place.at; kalah_skip(&in->place, SEPARATORS)) {
        kalah_status status = read_item(in);
        if (status != KALAH_OK)
            return status;
    }
    return KALAH_OK;
}

kalah_status kalah_read_moves(kalah_game *game, cursor place, note_list *comments,
                              kalah_fault *fault)
{
    reader playing = {.place = place, .game = game, .comments = comments, .fault = fault};
    kalah_game_current(game, &playing.position);

    /* A record's game is thrown away on failure. Any other must stay as it was: check first. */
    if (!comments) {
        reader checking = playing;
        checking.game = NULL;
        kalah_status status = read_all(&checking);
        if (status != KALAH_OK)
            return status;
        if (kalah_game_reserve(game, checking.moves) != KALAH_OK)
            return kalah_fail_plainly(fault, KALAH_ERROR_MEMORY);
    }
    kalah_status status = read_all(&playing);
    return status == KALAH_ERROR_MEMORY ? kalah_fail_plainly(fault, status) : status;
}

kalah_status kalah_text_play(kalah_game *game, const void *bytes, size_t size, kalah_fault *fault)
{
    char *text;
    if (!game)
        return kalah_fail_plainly(fault, KALAH_ERROR_ARGUMENT);
    kalah_status status = kalah_decode(bytes, size, &text, fault);
    if (status != KALAH_OK)
        return status;
    status = kalah_read_moves(game, kalah_cursor(text), NULL, fault);
    free(text);
    return status;
}
