#include "table.h"

#include "common/work.h"
#include "views/names.h"

#include <string.h>

#define ANALYSIS_ROWS 4

button_bar game_buttons(const table *game)
{
    bool advised = game->advice.turn.length > 0 || game->play->analysing;
    return (button_bar){12,
                        {{advised ? 'g' : 'h', advised ? _("Play it") : _("Hint")},
                         {'u', _("Undo")},
                         {'r', _("Redo")},
                         {'b', pgettext("button", "Lines")},
                         {'v', _("Review")},
                         {'i', game->play->analysing ? _("Play on") : _("Analyse")},
                         {'e', _("Edit")},
                         {'n', _("New")},
                         {'s', _("Save")},
                         {'l', pgettext("button", "Load")},
                         {'?', _("Help")},
                         {'x', _("Exit")}}};
}

void aim_at(table *game, int side, int pit)
{
    game->aim.row = side;
    game->aim.column = side == KALAH_NORTH ? game->board.position.pits - pit : pit - 1;
}

int pit_under_cursor(const table *game)
{
    return game->aim.row == KALAH_NORTH ? game->board.position.pits - game->aim.column
                                        : game->aim.column + 1;
}

void remark_on(table *game, colour tone, const char *text, bool passing)
{
    if (!game->newest_passes)
        memmove(game->remarks + 1, game->remarks, (KEPT_REMARKS - 1) * sizeof *game->remarks);
    game->remarks[0] = (remark){phrase_of("%s", text), tone};
    game->newest_passes = passing;
}

static void draw_title(const table *game, page at)
{
    int y = at.title_row;
    const kalah_game *record = game->play->game;
    phrase title = phrase_of("%s", game->play->analysing ? _("Analysis") : _("K A L A H"));
    if (kalah_game_played(record) > kalah_game_shared_with_main(record))
        title = phrase_of(_("%s (variation)"), title.text);
    int x = draw_heading(&at, title.text, (kalah_rules)game->board.position.rules);

    moves_text moves = game_moves(record);
    const char *tail = moves.text;
    int room = at.x + at.width - x - 6;
    while (*tail && ((int)strlen(tail) > room || (tail > moves.text && tail[-1] != ' ')))
        tail++;
    x = at.x + at.width - (int)strlen(tail);
    put(x, y, INK(FAINT, BACKDROP, PLAIN), tail);
    if (tail > moves.text && *tail)
        put(x - 3, y, INK(FAINT, BACKDROP, PLAIN), GLYPH(" …", ".."));
}

static phrase depth_phrase(const table *game)
{
    const kalah_result *found = game->board.hint;
    if (found && found->exact && game->advice.settled)
        return phrase_of("%s", _("exact"));
    if (found && found->exact_pits)
        return phrase_of("%s", _("proving"));
    return phrase_of(_("depth %d"), found ? found->depth : 0);
}

static phrase activity_of(const table *game, int side)
{
    static const char *const spinner[] = {"●··", "·●·", "··●", "·●·"};
    static const char *const ascii_spinner[] = {"o..", ".o.", "..o", ".o."};
    const kalah_position *position = &game->board.position;
    int turn = (int)((now_ms() - game->busy_since_ms) / 150) % COUNT_OF(spinner);
    if (game->activity == SOWING || game->activity == REVIEWING)
        return phrase_of("%s", "");
    if (kalah_position_outcome(position) == KALAH_OUTCOME_DRAW)
        return phrase_of("%s", _("a draw"));
    if (position->to_move == KALAH_NOBODY && (int)kalah_winner(position) == side)
        return phrase_of("%s", _("wins!"));
    if (position->to_move != side)
        return phrase_of("%s", "");
    if (game->play->analysing)
        return phrase_of("%s %s", depth_phrase(game).text,
                         game->advice.settled ? "" : GLYPH(spinner[turn], ascii_spinner[turn]));
    if (game->activity == THINKING)
        return phrase_of("%s %s",
                         game->play->seat[side] == HUMAN ? _("finding a hint") : _("thinking"),
                         GLYPH(spinner[turn], ascii_spinner[turn]));
    if (game->play->seat[side] == HUMAN)
        return phrase_of("%s", _("your move"));
    return phrase_of("%s", game->paused ? _("paused: Space goes on") : "");
}

/* The newest remark is the lowest, and one that does not fit whole is left out. */
static void draw_remarks(const table *game, page at, int top, int rows)
{
    int y = top + rows;
    phrase warning = save_warning(game->play);
    if (*warning.text)
        put_at_most(at.x, --y, at.width, INK(ALERT, BACKDROP, BOLD), warning.text);
    for (int i = 0; i < KEPT_REMARKS && y > top && *game->remarks[i].said.text; i++) {
        const char *starts[4], *text = game->remarks[i].said.text;
        int lengths[4], count = 0;
        for (; *text && count < COUNT_OF(starts); count++) {
            starts[count] = text;
            text += lengths[count] = wrapped_length(text, at.width - 2);
            text += *text == ' ';
        }
        if (i > 0 && y - count < top)
            return;
        int skipped = count > y - top ? count - (y - top) : 0;
        y -= count - skipped;
        colour tone = game->remarks[i].tone;
        ink with = INK(i > 0                           ? FAINT
                       : tone == ALERT || tone == GOOD ? tone
                                                       : BRIGHT,
                       BACKDROP, PLAIN);
        for (int row = skipped; row < count; row++) {
            put(at.x, y + row - skipped, INK(tone, BACKDROP, PLAIN), GLYPH("▎", i > 0 ? " " : ">"));
            put(at.x + 2, y + row - skipped, with,
                phrase_of("%.*s", lengths[row], starts[row]).text);
        }
    }
}

/* A warning is worth a shorter board. Other remarks are not, or it would change with every move. */
static int alert_rows(const table *game, const page *at)
{
    const remark *newest = &game->remarks[0];
    if (newest->tone != ALERT)
        return 1;
    return put_wrapped(0, 0, at->width - 2, 0, INK(ALERT, BACKDROP, PLAIN), newest->said.text);
}

bool draw_scene(table *game)
{
    const kalah_position *position = &game->board.position;
    button_bar bar = game_buttons(game);
    page at;
    if (!open_page(&at, position->pits))
        return false;
    int least = game->play->analysing ? ANALYSIS_ROWS : LEAST_TEXT_ROWS;
    int advice_rows = draw_advice(game, &at, 0);
    int wanted = advice_rows + alert_rows(game, &at);
    lay_out_page(&at, wanted < least ? least : wanted, button_rows(&bar));

    bool aiming = game->aim.row != KALAH_NOBODY && game->activity != SOWING &&
                  has_human(game->play) && position->to_move != KALAH_NOBODY;
    game->board.cursor = aiming ? (place){game->aim.row, pit_under_cursor(game)} : NOWHERE;
    draw_title(game, at);
    draw_board(&game->board, at.board_row, at.board_rows);
    for (int side = 0; side < 2; side++)
        draw_player(&at, side, position->to_move == side,
                    game->play->analysing ? "" : player_phrase(game->play, side).text,
                    activity_of(game, side).text);

    bool urgent = game->newest_passes || *save_warning(game->play).text;
    advice_rows = at_most(advice_rows, at.text_rows - urgent);
    draw_advice(game, &at, advice_rows);
    draw_remarks(game, at, at.text_row + advice_rows, at.text_rows - advice_rows);
    draw_buttons(&bar, &game->aim);
    return true;
}

void show_scene(table *game)
{
    if (draw_scene(game) && game->activity == REVIEWING) {
        int x, y, cells = 36;
        draw_panel(&x, &y, cells, 3, _("Review"), _("Esc stops"));
        for (int i = 0; i < cells; i++) {
            bool done = i + 0.5 < game->reviewed * cells;
            put(x + i, y + 1, INK(done ? WOOD : FAINT, PANEL, PLAIN),
                done ? GLYPH("█", "#") : GLYPH("░", "."));
        }
    }
    end_frame();
}
