#include "kgp.h"

#include "common/scan.h"
#include "common/setup.h"

#include <inttypes.h>
#include <string.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static bool is_blank_or_end(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\0';
}

static bool take_id(const char **text, kgp_id *id)
{
    id->is_given = take_number(text, UINT64_MAX, &id->number);
    return id->is_given;
}

/* Reads "6@4 ", either half of it, or nothing. */
static bool take_ids(const char **text, kgp_command *message)
{
    if (!strspn(*text, DIGITS "@"))
        return true;
    return (**text == '@' || take_id(text, &message->id)) &&
           (!take_word(text, "@") || take_id(text, &message->reference)) && is_blank_or_end(**text);
}

static bool take_argument(const char **text, kgp_token *token)
{
    const bool is_string = take_word(text, "\"");
    const char *at = token->text = *text;
    if (!is_string)
        at += strcspn(at, BLANKS "\"");
    while (is_string && *at && *at != '"')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    token->length = (size_t)(at - token->text);
    *text = at;
    return (!is_string || take_word(text, "\"")) && is_blank_or_end(**text);
}

const char *read_kgp_command(kgp_command *message, const line_reader *in)
{
    _Static_assert(MAX_LONG_LINE_BYTES == 16384, "the protocol sets the limit");
    const char *at = in->line + strspn(in->line, BLANKS);
    *message = (kgp_command){.name = {at, 0}};
    if (!take_ids(&at, message))
        return "Malformed ID or reference";
    if (in->too_long)
        return "The line is longer than 16384 characters";
    if (strlen(in->line) != in->length)
        return "The line holds a zero byte";

    at += strspn(at, BLANKS);
    message->name = (kgp_token){at, strspn(at, LETTERS DIGITS)};
    at += message->name.length;
    const bool has_ids = message->id.is_given || message->reference.is_given;
    if (!is_blank_or_end(*at) || (has_ids && !message->name.length))
        return "Malformed command name";
    while (*(at += strspn(at, BLANKS))) {
        kgp_token token;
        if (!take_argument(&at, &token))
            return "Malformed string";
        if (message->argument_count < KGP_KEPT_ARGUMENTS)
            message->argument[message->argument_count] = token;
        message->argument_count++;
    }
    return NULL;
}

bool is_word(kgp_token token, const char *word)
{
    return token.length == strlen(word) && memcmp(token.text, word, token.length) == 0;
}

bool is_same_id(kgp_id one, kgp_id other)
{
    return one.is_given == other.is_given && (!one.is_given || one.number == other.number);
}

bool read_kgp_integer(int32_t *number, kgp_token token)
{
    const char *at = token.text;
    if (!token.length)
        return false;
    const bool is_negative = !take_word(&at, "+") && take_word(&at, "-");
    const size_t digits = strspn(at, DIGITS);
    if (!digits || at + digits != token.text + token.length)
        return false;
    uint64_t size;
    *number = take_number(&at, INT32_MAX, &size) ? (int32_t)size : INT32_MAX;
    *number = is_negative ? -*number : *number;
    return true;
}

const char *read_kgp_board(kalah_position *board, kgp_token token)
{
    _Static_assert(KALAH_MAX_PITS == 12 && KALAH_MAX_STONES == 288, "the errors give the limits");
    const char *at = token.text;
    count_list list;
    if (!token.length || !take_word(&at, "<") || !take_counts(&at, &list) || !take_word(&at, ">") ||
        at != token.text + token.length)
        return "Expected a board of at most 12 pits a side and 288 stones";
    const int pits = list.count[0];
    if (pits == 0 || list.length != 2 * pits + 3)
        return "The board does not have as many pits as its size says";

    *board = (kalah_position){
        .pits = (kalah_count)pits, .rules = KALAH_STANDARD, .to_move = KALAH_SOUTH};
    int movable = 0;
    for (int side = 0; side < 2; side++) {
        board->kalah[side] = list.count[1 + side];
        memcpy(board->pit[side], &list.count[3 + side * pits], (size_t)pits * sizeof *list.count);
    }
    for (int i = 0; i < pits; i++)
        movable += board->pit[KALAH_SOUTH][i];
    if (stones_on(board) > KALAH_MAX_STONES)
        return "The board has more than 288 stones";
    return movable ? NULL : "South has no move";
}

phrase write_kgp_board(const kalah_position *position)
{
    const int mover = position->to_move;
    phrase board =
        phrase_of("<%d,%d,%d", position->pits, position->kalah[mover], position->kalah[!mover]);
    for (int row = 0; row < 2; row++)
        for (int i = 0; i < position->pits; i++)
            append(&board, ",%d", position->pit[mover ^ row][i]);
    append(&board, ">");
    return board;
}

phrase write_kgp_reply(kgp_id to, const char *text)
{
    return to.is_given ? phrase_of("@%" PRIu64 " %s", to.number, text) : phrase_of("%s", text);
}

phrase write_kgp_error(kgp_id to, const char *cause)
{
    return write_kgp_reply(to, phrase_of("error \"%s\"", cause).text);
}
