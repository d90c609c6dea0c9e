/* The list of the lines that branch from the current one, and correcting a move. */
#include "table.h"

#include "play/branches.h"

#define MOST_COLUMNS 60

static void draw_lines(const kalah_game *game, int count, int chosen, bool deleting)
{
    const int columns = at_most(MOST_COLUMNS, screen_columns() - 4);
    const int rows = at_most(count, screen_rows() - 7),
              first = chosen >= rows ? chosen + 1 - rows : 0;
    int x, y;
    draw_panel(&x, &y, columns, rows + 3, _("Lines"), _("Up, Down; Enter goes there; Esc"));
    branch shown;
    for (int row = 0; row < rows && branch_at(game, first + row, &shown); row++)
        put_at_most(x, y + 1 + row, columns,
                    first + row == chosen ? INK(WOOD, PANEL, BOLD | REVERSED)
                                          : INK(TEXT, PANEL, PLAIN),
                    describe_branch(game, shown).text);
    const char *keys = _("M makes it the main line; D deletes it");
    if (deleting && branch_at(game, chosen, &shown))
        keys = is_on_main_line(game, shown) ? _("Y deletes the MAIN LINE from here on.")
                                            : _("Y deletes this move and all after it.");
    put_at_most(x, y + rows + 2, columns, INK(deleting ? ALERT : FAINT, PANEL, PLAIN), keys);
}

bool choose_line(table *game, phrase *news)
{
    match *play = game->play;
    branch found;
    int count = 0, chosen = 0;
    /* It opens on the last other line that parts by this point, or else on the first. */
    for (bool has_other = false; branch_at(play->game, count, &found); count++) {
        if (found.pit == kalah_game_move_at(play->game, found.played))
            continue;
        if (!has_other || found.played <= kalah_game_played(play->game))
            chosen = count;
        has_other = true;
    }
    if (count == 0) {
        remark_on(game, ALERT, no_variations(), true);
        return false;
    }
    for (bool deleting = false;;) {
        if (draw_scene(game))
            draw_lines(play->game, count, chosen, deleting);
        end_frame();
        const int key = as_command(read_key(-1));
        branch_at(play->game, chosen, &found);
        if (key == ESCAPE_KEY || key == ENDING_KEY || key == 'x')
            return false;
        if (deleting && key == 'y')
            return act_on_branch(play, DELETE_BRANCH, found, news);
        if (key == 'm' || (key == ENTER_KEY && !deleting)) {
            act_on_branch(play, ENTER_BRANCH, found, news);
            if (key == 'm')
                promote_line(play, news);
            return true;
        }
        if (key == UP_KEY || key == DOWN_KEY)
            chosen = (chosen + (key == UP_KEY ? count - 1 : 1)) % count;
        deleting = key == RESIZE_KEY ? deleting : key == 'd';
    }
}

bool correct_move(table *game, phrase *news)
{
    const size_t played = kalah_game_played(game->play->game);
    const int mistyped = kalah_game_move_at(game->play->game, played);
    if (!mistyped) {
        remark_on(game, ALERT, _("Undo the mistyped move first, and then press C."), true);
        return false;
    }
    remark_on(
        game, ALERT,
        phrase_of(_("Move %zu was pit %d. Type the right pit; Esc cancels."), played + 1, mistyped)
            .text,
        true);
    int key;
    do {
        show_scene(game);
        key = read_key(-1);
    } while (key == RESIZE_KEY);
    *news = phrase_of("%s", _("Nothing was corrected."));
    if (pit_on_key(key) &&
        act_on_branch(game->play, CORRECT_TO_BRANCH, (branch){played, pit_on_key(key)}, news))
        return true;
    remark_on(game, ALERT, news->text, true);
    return false;
}
