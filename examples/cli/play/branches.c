#include "branches.h"

#include "views/story.h"
#include "views/words.h"

#define SHOWN_MOVES 10

bool branch_at(const kalah_game *game, int index, branch *found)
{
    uint8_t pits[KALAH_MAX_PITS];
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
    return TR("This game has no variations. Undo, and play another move, to start one.",
              "Вариантов нет. Чтобы начать вариант, отмените ход и сыграйте иначе.");
}

bool is_on_main_line(const kalah_game *game, branch chosen)
{
    uint8_t branches[KALAH_MAX_PITS];
    return kalah_game_branches(game, chosen.played, branches) > 0 && chosen.pit == branches[0] &&
           chosen.played <= kalah_game_shared_with_main(game);
}

static bool is_on_current_line(const kalah_game *game, branch chosen)
{
    return chosen.pit > 0 && chosen.pit == kalah_game_move_at(game, chosen.played);
}

phrase describe_branch(const kalah_game *game, branch shown)
{
    uint8_t moves[SHOWN_MOVES];
    size_t count = kalah_game_branch_moves(game, shown.played, shown.pit, moves, SHOWN_MOVES);
    const char *label = is_on_main_line(game, shown) ? TR(" (main line)", " (главный)") : "";
    if (is_on_current_line(game, shown)) {
        label = TR(" (this line)", " (этот вариант)");
        count = kalah_game_length(game) - shown.played;
        for (size_t i = 0; i < SHOWN_MOVES; i++)
            moves[i] = (uint8_t)kalah_game_move_at(game, shown.played + i);
    }
    kalah_position from;
    kalah_game_position(game, shown.played, &from);
    return phrase_of(TR("Move %zu, pit %d%s: %s%s", "Ход %zu, лунка %d%s: %s%s"), shown.played + 1,
                     shown.pit, label,
                     write_moves(&from, moves, count < SHOWN_MOVES ? count : SHOWN_MOVES).text,
                     count > SHOWN_MOVES ? " ..." : "");
}

phrase tell_branching(const kalah_game *game)
{
    const size_t played = kalah_game_played(game), shared = kalah_game_shared_with_main(game);
    uint8_t pits[KALAH_MAX_PITS];
    const size_t count = kalah_game_branches(game, played, pits);
    phrase told = {""};
    if (played > shared)
        append(&told, TR("In a variation since move %zu.", "Побочный вариант с хода %zu."),
               shared + 1);
    if (count > 1)
        append(&told,
               TR("%sThe game branches here, at move %zu: pits",
                  "%sЗдесь, на ходу %zu, есть варианты: лунки"),
               *told.text ? " " : "", played + 1);
    for (size_t i = 0; count > 1 && i < count; i++)
        append(&told, " %d%s", pits[i], i + 1 < count ? "," : ".");
    return told;
}

/* Outside analysis, the computer would answer at once in the middle of a line. */
static void settle_in_line(match *play)
{
    if (!play->analysing)
        kalah_game_seek(play->game, kalah_game_length(play->game));
}

static kalah_status enter(kalah_game *game, branch chosen)
{
    return is_on_current_line(game, chosen) ? kalah_game_seek(game, chosen.played + 1)
                                            : kalah_game_enter(game, chosen.played, chosen.pit);
}

bool act_on_branch(match *play, branch_action action, branch chosen, phrase *said)
{
    kalah_game *game = play->game;
    const size_t total = kalah_game_total_moves(game), number = chosen.played + 1;
    size_t dropped = 0;
    if (action == CORRECT_TO_BRANCH && is_on_current_line(game, chosen)) {
        *said = phrase_of(TR("Move %zu is pit %d already.", "Ход %zu и так из лунки %d."), number,
                          chosen.pit);
        return false;
    }
    const kalah_status status = action == ENTER_BRANCH ? enter(game, chosen)
                                : action == DELETE_BRANCH
                                    ? kalah_game_delete(game, chosen.played, chosen.pit)
                                    : kalah_game_correct(game, chosen.played, chosen.pit, &dropped);
    kalah_position before;
    if (status == KALAH_ERROR_NO_SUCH_BRANCH ||
        kalah_game_position(game, chosen.played, &before) != KALAH_OK) {
        *said = phrase_of(
            TR("No line has pit %d as move %zu.", "Нет варианта с лункой %d на ходу %zu."),
            chosen.pit, number);
        return false;
    }
    if (status != KALAH_OK) {
        *said = tell_refusal(status, &before, chosen.pit);
        return false;
    }
    if (action == ENTER_BRANCH)
        *said = phrase_of(
            TR("This line has pit %d as move %zu.", "В этом варианте лунка %d на ходу %zu."),
            chosen.pit, number);
    else if (action == DELETE_BRANCH)
        *said = phrase_of(TR("Moves deleted: %zu.", "Удалено ходов: %zu."),
                          total - kalah_game_total_moves(game));
    else
        *said = phrase_of(TR("Move %zu is now pit %d; the old line is kept.",
                             "Ход %zu теперь из лунки %d; прежний вариант сохранён."),
                          number, chosen.pit);
    if (dropped > 0)
        append(said,
               TR(" Later moves that no longer fit: %zu.", " Не подошло последующих ходов: %zu."),
               dropped);
    settle_in_line(play);
    (action == ENTER_BRANCH ? save_current_line : save_edit)(play);
    return true;
}

void enter_main_line(match *play, phrase *said)
{
    kalah_game_enter_main(play->game);
    settle_in_line(play);
    save_current_line(play);
    *said = phrase_of("%s", TR("This is the main line.", "Это главный вариант."));
}

void promote_line(match *play, phrase *said)
{
    kalah_game_promote(play->game);
    save_edit(play);
    *said = phrase_of("%s", TR("This is now the main line.", "Теперь это главный вариант."));
}
