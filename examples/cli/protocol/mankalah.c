#include "mankalah.h"

#include "common/scan.h"

#include <string.h>

static const char *const sides[] = {[KALAH_SOUTH] = "South", [KALAH_NORTH] = "North"};
static const char *const turns[] = {
    [TURN_YOU] = "YOU", [TURN_OPPONENT] = "OPP", [TURN_END] = "END"};

/* The index of the word that the text begins with, or -1. */
static int take_choice(const char **text, const char *const *words, int count)
{
    while (--count >= 0 && !take_word(text, words[count]))
        continue;
    return count;
}

/* 0 if there is none. */
static int take_pit(const char **text)
{
    uint64_t pit;
    return take_number(text, KALAH_MAX_PITS, &pit) ? (int)pit : 0;
}

static bool take_board(const char **text, kalah_position *board)
{
    count_list list;
    if (!take_counts(text, &list) || list.length < 4 || list.length % 2)
        return false;
    const int pits = list.length / 2 - 1;
    *board = (kalah_position){.pits = (kalah_count)pits, .rules = KALAH_STANDARD};
    for (int side = 0; side < 2; side++) {
        const kalah_count *row = list.count + (side == KALAH_NORTH ? 0 : pits + 1);
        memcpy(board->pit[side], row, (size_t)pits * sizeof *row);
        board->kalah[side] = row[pits];
    }
    return true;
}

static bool take_change(const char **text, mankalah_message *message)
{
    message->kind = MANKALAH_CHANGE;
    message->move = take_word(text, "SWAP") ? KALAH_SWAP : take_pit(text);
    if (!message->move || !take_word(text, ";") || !take_board(text, &message->board) ||
        !take_word(text, ";"))
        return false;
    const int turn = take_choice(text, turns, COUNT_OF(turns));
    message->turn = turn < 0 ? TURN_END : (mankalah_turn)turn;
    return turn >= 0 && (message->move == KALAH_SWAP || message->move <= message->board.pits);
}

static bool take_start(const char **text, mankalah_message *message)
{
    const int side = take_choice(text, sides, COUNT_OF(sides));
    message->kind = MANKALAH_START;
    message->side = side == KALAH_NORTH ? KALAH_NORTH : KALAH_SOUTH;
    return side >= 0;
}

bool read_mankalah_message(mankalah_message *message, const char *line, size_t length)
{
    const char *at = line;
    *message = (mankalah_message){.kind = MANKALAH_END};
    const bool is_read = take_word(&at, "START;")    ? take_start(&at, message)
                         : take_word(&at, "CHANGE;") ? take_change(&at, message)
                                                     : take_word(&at, "END");
    return is_read && at == line + length;
}

static void append_row(phrase *line, const kalah_position *board, int side)
{
    for (int i = 0; i < board->pits; i++)
        append(line, "%d,", board->pit[side][i]);
    append(line, "%d", board->kalah[side]);
}

phrase write_mankalah_message(const mankalah_message *message)
{
    if (message->kind == MANKALAH_END)
        return phrase_of("END");
    if (message->kind == MANKALAH_START)
        return phrase_of("START;%s", sides[message->side]);
    phrase line = message->move == KALAH_SWAP ? phrase_of("CHANGE;SWAP;")
                                              : phrase_of("CHANGE;%d;", message->move);
    append_row(&line, &message->board, KALAH_NORTH);
    append(&line, ",");
    append_row(&line, &message->board, KALAH_SOUTH);
    append(&line, ";%s", turns[message->turn]);
    return line;
}

int read_mankalah_move(const char *line, size_t length)
{
    const char *at = line;
    const int move = take_word(&at, "MOVE;")  ? take_pit(&at)
                     : take_word(&at, "SWAP") ? KALAH_SWAP
                                              : 0;
    return at == line + length ? move : 0;
}

phrase write_mankalah_move(int move)
{
    return move == KALAH_SWAP ? phrase_of("SWAP") : phrase_of("MOVE;%d", move);
}
