/* Reading positions and moves from text. */
#include <kalah/notation.h>

#include "rules.h"
#include "text.h"

/* Only the first fault is kept. `at` stays on it, and every later step does nothing. */
typedef struct reader {
    const char *at;
    kalah_status status;
    int stones; /* read so far */
} reader;

static void fault(reader *in, kalah_status status)
{
    if (in->status == KALAH_OK)
        in->status = status;
}

/* The next character that is not white space, in lower case. */
static int peek(reader *in)
{
    while (IS_SPACE(*in->at))
        in->at++;
    return TO_LOWER(*in->at);
}

static bool skip(reader *in, int wanted)
{
    if (in->status != KALAH_OK || peek(in) != wanted)
        return false;
    in->at++;
    return true;
}

static void expect(reader *in, int wanted)
{
    if (!skip(in, wanted))
        fault(in, KALAH_ERROR_SYNTAX);
}

static kalah_count read_number(reader *in, int least, int most, kalah_status if_outside)
{
    int first = peek(in);
    if (!IS_DIGIT(first))
        fault(in, KALAH_ERROR_EXPECTED_NUMBER);

    const char *end = in->at;
    int number = 0;
    while (IS_DIGIT(*end) && number <= most)
        number = number * 10 + (*end++ - '0');
    if (number < least || number > most)
        fault(in, if_outside);
    if (in->status != KALAH_OK)
        return 0;
    in->at = end;
    return (kalah_count)number;
}

static kalah_count read_stones(reader *in)
{
    kalah_count stones = read_number(in, 0, KALAH_MAX_STONES - in->stones, KALAH_ERROR_STONES);
    in->stones += stones;
    return stones;
}

/* Reads a side's pits and kalah, and returns the number of pits: at most `most`. */
static uint8_t read_row(reader *in, kalah_position *position, uint8_t side, uint8_t most,
                        kalah_status if_longer)
{
    uint8_t pits = 0;
    kalah_count last = read_stones(in);
    while (skip(in, ',')) {
        int next = peek(in);
        if (pits == most) {
            fault(in, IS_DIGIT(next) ? if_longer : KALAH_ERROR_EXPECTED_NUMBER);
            break;
        }
        position->pit[side][pits++] = last;
        last = read_stones(in);
    }
    position->kalah[side] = last;
    if (peek(in) != '/')
        fault(in, KALAH_ERROR_SYNTAX);
    return pits;
}

/* 4,4,4,0/4,4,4,0/s */
static void read_rows_form(reader *in, kalah_position *position)
{
    uint8_t pits = read_row(in, position, KALAH_SOUTH, KALAH_MAX_PITS, KALAH_ERROR_PITS);
    if (pits == 0)
        fault(in, KALAH_ERROR_PITS);
    expect(in, '/');
    if (read_row(in, position, KALAH_NORTH, pits, KALAH_ERROR_UNEQUAL_ROWS) != pits)
        fault(in, KALAH_ERROR_UNEQUAL_ROWS);
    expect(in, '/');
    position->pits = pits;

    /* A '-' for a finished game is valid only if at least one side could not play on. */
    if (skip(in, 'n'))
        position->to_move = KALAH_NORTH;
    else if (!(kalah_is_in_play(KALAH_SOUTH, position) &&
               kalah_is_in_play(KALAH_NORTH, position)) &&
             skip(in, '-'))
        position->to_move = KALAH_NOBODY;
    else if (!skip(in, 's'))
        fault(in, KALAH_ERROR_SIDE);
}

static kalah_count read_field(reader *in)
{
    expect(in, ',');
    return read_stones(in);
}

/* <3,0,0,4,4,4,4,4,4>, after its first character. */
static void read_protocol_form(reader *in, kalah_position *position)
{
    position->pits = read_number(in, 1, KALAH_MAX_PITS, KALAH_ERROR_PITS);
    position->kalah[KALAH_SOUTH] = read_field(in);
    position->kalah[KALAH_NORTH] = read_field(in);
    for (uint8_t side = 0; side < 2; side++) {
        for (kalah_count i = 0; i < position->pits; i++)
            position->pit[side][i] = read_field(in);
    }
    expect(in, '>');
}

static void read_position(reader *in, kalah_position *position, kalah_rules rules)
{
    /* Starting any game checks `rules` and clears the unused pits. Reading overwrites the rest. */
    fault(in, kalah_start(position, rules, 1, 1, KALAH_SOUTH));
    if (in->status != KALAH_OK)
        return;
    if (skip(in, '<'))
        read_protocol_form(in, position);
    else
        read_rows_form(in, position);
    if (peek(in) != '\0')
        fault(in, KALAH_ERROR_SYNTAX);
}

kalah_status kalah_position_read(kalah_position *position, kalah_rules rules, const char *text,
                                 size_t *error_at)
{
    kalah_position result;
    reader in;
    in.at = text;
    in.status = KALAH_ERROR_ARGUMENT;
    in.stones = 0;
    if (position && text) {
        in.status = KALAH_OK;
        read_position(&in, &result, rules);
        if (in.status == KALAH_OK) {
            if (!kalah_is_in_play(result.to_move, &result))
                kalah_sweep(&result);
            *position = result;
            return KALAH_OK;
        }
    }
    if (error_at)
        *error_at = text ? (size_t)(in.at - text) : 0;
    return in.status;
}

kalah_status kalah_move_read(const char **text, int *pit)
{
    if (!text || !*text || !pit)
        return KALAH_ERROR_ARGUMENT;

    reader in;
    in.at = *text;
    in.status = KALAH_OK;
    while (peek(&in) == ',' || *in.at == '-')
        in.at++;
    kalah_count number = 0;
    if (*in.at != '\0')
        number = read_number(&in, 1, KALAH_MAX_PITS, KALAH_ERROR_NO_SUCH_PIT);
    *text = in.at;
    if (in.status == KALAH_OK)
        *pit = number;
    return in.status;
}
