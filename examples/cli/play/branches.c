#include "branches.h"

#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

#define SHOWN_MOVES 10

bool branch_at(const kalah_game *game, int index, branch *found)
{
    uint8_t pits[KALAH_MAX_MOVES];
    for (size_t played = 0, count; (count = kalah_game_branches(game, played, pits)) > 0;
         played++) {
        if (count > 1 && index < (int)count) {
            *found = (branch){played, pits[index]};
            return true;
        }
        index -= count > 1 ? (int)count : 0;
    }
    return false;
}

const char *no_variations(void)
{
    return _("This game has no variations. Undo, and play another move, to start one.");
}

bool is_on_main_line(const kalah_game *game, branch chosen)
{
    uint8_t branches[KALAH_MAX_MOVES];
    return kalah_game_branches(game, chosen.played, branches) > 0 && chosen.pit == branches[0] &&
           chosen.played <= kalah_game_shared_with_main(game);
}

static bool is_on_current_line(const kalah_game *game, branch chosen)
{
    return chosen.pit > 0 && chosen.pit == kalah_game_move_at(game, chosen.played);
}

/* "pit 3" or "swap" */
static phrase move_name(int move)
{
    return move == KALAH_SWAP ? move_word(move) : phrase_of(_("pit %d"), move);
}

phrase describe_branch(const kalah_game *game, branch shown)
{
    uint8_t moves[SHOWN_MOVES];
    size_t count = kalah_game_branch_moves(game, shown.played, shown.pit, moves, SHOWN_MOVES);
    const bool is_current = is_on_current_line(game, shown);
    if (is_current) {
        count = kalah_game_length(game) - shown.played;
        for (size_t i = 0; i < SHOWN_MOVES; i++)
            moves[i] = (uint8_t)kalah_game_move_at(game, shown.played + i);
    }
    kalah_position from;
    kalah_game_position(game, shown.played, &from);
    const phrase line = phrase_of("%s%s",
                                  write_moves(&from, kalah_game_pie(game, shown.played), moves,
                                              count < SHOWN_MOVES ? count : SHOWN_MOVES)
                                      .text,
                                  count > SHOWN_MOVES ? " ..." : "");
    return phrase_of(is_current                     ? _("Move %zu, %s (this line): %s")
                     : is_on_main_line(game, shown) ? _("Move %zu, %s (main line): %s")
                                                    : _("Move %zu, %s: %s"),
                     shown.played + 1, move_name(shown.pit).text, line.text);
}

phrase describe_branching(const kalah_game *game)
{
    const size_t played = kalah_game_played(game), shared = kalah_game_shared_with_main(game);
    uint8_t pits[KALAH_MAX_MOVES];
    const size_t count = kalah_game_branches(game, played, pits);
    phrase told = {""};
    if (played > shared)
        append(&told, _("In a variation since move %zu."), shared + 1);
    phrase list = {""};
    for (size_t i = 0; i < count; i++)
        append(&list, "%s%s", i > 0 ? ", " : "", move_word(pits[i]).text);
    if (count > 1)
        add_sentence(&told, phrase_of(memchr(pits, KALAH_SWAP, count)
                                          ? _("The game branches here, at move %zu: %s.")
                                          : _("The game branches here, at move %zu: pits %s."),
                                      played + 1, list.text)
                                .text);
    return told;
}

/* In the middle of a line the computer would move at once. In analysis it never moves. */
static void go_to_end_of_line(session *play)
{
    if (!play->analysing)
        kalah_game_seek(play->game, kalah_game_length(play->game));
}

static kalah_status enter(kalah_game *game, branch chosen)
{
    return is_on_current_line(game, chosen) ? kalah_game_seek(game, chosen.played + 1)
                                            : kalah_game_enter(game, chosen.played, chosen.pit);
}

bool act_on_branch(session *play, branch_action action, branch chosen, phrase *reply)
{
    kalah_game *game = play->game;
    const size_t total = kalah_game_total_moves(game), number = chosen.played + 1;
    const phrase move = move_name(chosen.pit);
    size_t dropped = 0;
    if (action == CORRECT_TO_BRANCH && is_on_current_line(game, chosen)) {
        *reply = phrase_of(_("Move %zu is %s already."), number, move.text);
        return false;
    }
    const kalah_status status = action == ENTER_BRANCH ? enter(game, chosen)
                                : action == DELETE_BRANCH
                                    ? kalah_game_delete(game, chosen.played, chosen.pit)
                                    : kalah_game_correct(game, chosen.played, chosen.pit, &dropped);
    kalah_position before;
    if (status == KALAH_ERROR_NO_SUCH_BRANCH ||
        kalah_game_position(game, chosen.played, &before) != KALAH_OK) {
        *reply = phrase_of(_("No line has %s as move %zu."), move.text, number);
        return false;
    }
    if (status != KALAH_OK) {
        *reply = describe_refusal(status, &before, chosen.pit);
        return false;
    }
    if (action == ENTER_BRANCH)
        *reply = phrase_of(_("This line has %s as move %zu."), move.text, number);
    else if (action == DELETE_BRANCH)
        *reply = phrase_of(_("Moves deleted: %zu."), total - kalah_game_total_moves(game));
    else
        *reply = phrase_of(_("Move %zu is now %s; the old line is kept."), number, move.text);
    if (dropped > 0)
        add_sentence(reply, phrase_of(_("Later moves that no longer fit: %zu."), dropped).text);
    go_to_end_of_line(play);
    (action == ENTER_BRANCH ? save_current_line : save_edit)(play);
    return true;
}

void enter_main_line(session *play, phrase *reply)
{
    kalah_game_enter_main(play->game);
    go_to_end_of_line(play);
    save_current_line(play);
    *reply = phrase_of("%s", _("This is the main line."));
}

void promote_line(session *play, phrase *reply)
{
    kalah_game_promote(play->game);
    save_edit(play);
    *reply = phrase_of("%s", _("This is now the main line."));
}
