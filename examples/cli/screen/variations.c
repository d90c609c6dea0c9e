/* The list of the lines that branch from the current one, and correcting a move. */
#include "dialogs.h"

#include "play/branches.h"

#define MAX_COLUMNS 60

static void draw_lines(const kalah_game *game, int count, int chosen, bool deleting)
{
    const int columns = panel_columns(MAX_COLUMNS);
    const int rows = min_int(count, screen_rows() - 7),
              first = chosen >= rows ? chosen + 1 - rows : 0;
    int x, y;
    draw_panel(&x, &y, columns, rows + 3, _("Lines"), _("Up, Down; Enter goes there; Esc"));
    branch shown;
    for (int row = 0; row < rows && branch_at(game, first + row, &shown); row++)
        draw_list_row(x, y + 1 + row, columns, first + row == chosen,
                      describe_branch(game, shown).text);
    const char *keys = _("M makes it the main line; D deletes it");
    if (deleting && branch_at(game, chosen, &shown))
        keys = is_on_main_line(game, shown) ? _("Y deletes the MAIN LINE from here on.")
                                            : _("Y deletes this move and all after it.");
    put_at_most(x, y + rows + 2, columns, INK(deleting ? ALERT : FAINT, PANEL, PLAIN), keys);
}

bool choose_line(game_screen *screen, phrase *notice)
{
    session *play = screen->play;
    branch found;
    int count = 0, chosen = 0;
    /* Select the last other line that branches off at or before the current position, or else the
     * first one. */
    for (bool has_other = false; branch_at(play->game, count, &found); count++) {
        if (found.pit == kalah_game_move_at(play->game, found.played))
            continue;
        if (!has_other || found.played <= kalah_game_played(play->game))
            chosen = count;
        has_other = true;
    }
    if (count == 0) {
        show_alert(screen, no_variations());
        return false;
    }
    for (bool deleting = false;;) {
        if (draw_game_screen(screen))
            draw_lines(play->game, count, chosen, deleting);
        end_frame();
        const int key = as_command(read_key(-1));
        branch_at(play->game, chosen, &found);
        if (cancels(key) || key == 'x')
            return false;
        if (deleting && key == 'y')
            return act_on_branch(play, DELETE_BRANCH, found, notice);
        if (key == 'm' || (key == ENTER_KEY && !deleting)) {
            act_on_branch(play, ENTER_BRANCH, found, notice);
            if (key == 'm')
                promote_line(play, notice);
            return true;
        }
        if (key == UP_KEY || key == DOWN_KEY)
            chosen = (chosen + (key == UP_KEY ? count - 1 : 1)) % count;
        deleting = key == RESIZE_KEY ? deleting : key == 'd';
    }
}

bool correct_move(game_screen *screen, phrase *notice)
{
    const size_t played = kalah_game_played(screen->play->game);
    const int mistyped = kalah_game_move_at(screen->play->game, played);
    if (!mistyped) {
        show_alert(screen, _("Undo the mistyped move first, and then press C."));
        return false;
    }
    phrase prompt =
        mistyped == KALAH_SWAP
            ? phrase_of(_("Move %zu was a swap. Type the right pit; Esc cancels."), played + 1)
            : phrase_of(_("Move %zu was pit %d. Type the right pit; Esc cancels."), played + 1,
                        mistyped);
    if (session_pie(screen->play) == KALAH_PIE_OFFERED && mistyped != KALAH_SWAP)
        add_sentence(&prompt, _("W swaps."));
    show_alert(screen, prompt.text);
    int key;
    do {
        show_game_screen(screen);
        key = read_key(-1);
    } while (key == RESIZE_KEY);
    *notice = phrase_of("%s", _("Nothing was corrected."));
    if (move_on_key(key) &&
        act_on_branch(screen->play, CORRECT_TO_BRANCH, (branch){played, move_on_key(key)}, notice))
        return true;
    show_alert(screen, notice->text);
    return false;
}
