#include "journal_line.h"

#include "common/scan.h"
#include "common/setup.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MAX_MOVE_BYTES sizeof "13:13:576:-288 "

bool write_journal_line(int descriptor, const match_game *played)
{
    const size_t count = kalah_game_played(played->game);
    char *moves = calloc(count + 1, MAX_MOVE_BYTES), *to = moves;
    if (!moves)
        return false;
    for (const judged_move *each = played->moves; each < played->moves + count; each++)
        to += each->best ? snprintf(to, MAX_MOVE_BYTES, "%d:%d:%d:%d ", each->move, each->best,
                                    each->loss, each->margin)
                         : snprintf(to, MAX_MOVE_BYTES, "%d ", each->move);
    const int written =
        dprintf(descriptor, "%" PRIu64 "\t%" PRIu32 ",%" PRIu32 "\t%s\t%s\n", played->plan.number,
                played->random_moves[0], played->random_moves[1], moves,
                describe_forfeit_in_english(&played->forfeit).text);
    free(moves);
    return written > 0;
}

static bool take_judged_move(const char **text, judged_move *judged)
{
    uint64_t move, best = 0, loss = 0, margin = 0;
    bool is_negative = false;
    if (!take_number(text, KALAH_MAX_MOVES, &move))
        return false;
    if (take_word(text, ":")) {
        if (!take_number(text, KALAH_MAX_MOVES, &best) || !take_word(text, ":") ||
            !take_number(text, 2 * KALAH_MAX_STONES, &loss) || !take_word(text, ":"))
            return false;
        is_negative = take_word(text, "-");
        if (!take_number(text, KALAH_MAX_STONES, &margin))
            return false;
    }
    *judged = (judged_move){.move = (uint8_t)move,
                            .best = (uint8_t)best,
                            .margin = (int16_t)(is_negative ? -(int)margin : (int)margin),
                            .loss = (int16_t)loss};
    return take_word(text, " ");
}

static bool take_random_moves(const char **text, match_game *played)
{
    for (int which = 0; which < 2; which++) {
        uint64_t count;
        if (!take_word(text, which ? "," : "\t") || !take_number(text, UINT32_MAX, &count))
            return false;
        played->random_moves[which] = (uint32_t)count;
    }
    return take_word(text, "\t");
}

static bool has_result(const match_game *played)
{
    const kalah_position end = current_position(played->game);
    if (played->forfeit.kind)
        return end.to_move != KALAH_NOBODY;
    return end.to_move == KALAH_NOBODY || has_winner(played);
}

kalah_status read_journal_line(match_game *played, const char *text)
{
    if (!(played->moves = calloc(strlen(text) / 2 + 1, sizeof *played->moves)))
        return KALAH_ERROR_MEMORY;
    size_t count = 0;
    bool is_read = take_random_moves(&text, played);
    while (is_read && !take_word(&text, "\t"))
        is_read = take_judged_move(&text, &played->moves[count++]);
    if (!is_read)
        return KALAH_ERROR_FILE_DAMAGED;
    if (*text)
        played->forfeit = (forfeit){.kind = FROM_JOURNAL, .output = phrase_of("%s", text)};
    const kalah_status status = replay_moves(played, count);
    return status == KALAH_OK && !has_result(played) ? KALAH_ERROR_FILE_DAMAGED : status;
}
