#include "game_screen.h"

#include "common/signals.h"
#include "views/diagram.h"
#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

#define ANALYSIS_ROWS 4

static bool human_may_swap(const session *play)
{
    return session_pie(play) == KALAH_PIE_OFFERED && !computer_to_move(play);
}

/* Swap is the last, so that the others keep their numbers as it comes and goes. */
button_bar game_buttons(const game_screen *screen)
{
    bool has_hint = screen->hint.turn.length > 0 || screen->play->analysing;
    return (button_bar){MAX_BUTTONS - !human_may_swap(screen->play),
                        {{has_hint ? 'g' : 'h', has_hint ? _("Play it") : _("Hint")},
                         {'u', _("Undo")},
                         {'r', _("Redo")},
                         {'b', pgettext("button", "Lines")},
                         {'v', _("Review")},
                         {'i', screen->play->analysing ? _("Play on") : _("Analyse")},
                         {'e', _("Edit")},
                         {'n', _("New")},
                         {'s', _("Save")},
                         {'l', pgettext("button", "Load")},
                         {'?', _("Help")},
                         {'x', _("Exit")},
                         {SWAP_KEY, _("Swap")}}};
}

void move_cursor_to(game_screen *screen, int side, int pit)
{
    screen->cursor.row = side;
    screen->cursor.column = column_of_pit(screen->board.position.pits, side, pit);
}

int pit_under_cursor(const game_screen *screen)
{
    return pit_in_column(screen->board.position.pits, screen->cursor.row, screen->cursor.column);
}

void add_message(game_screen *screen, colour tone, const char *text, bool transient)
{
    if (!screen->newest_is_transient)
        memmove(screen->messages + 1, screen->messages,
                (KEPT_MESSAGES - 1) * sizeof *screen->messages);
    screen->messages[0] = (message){phrase_of("%s", text), tone};
    screen->newest_is_transient = transient;
}

void show_alert(game_screen *screen, const char *text)
{
    add_message(screen, ALERT, text, true);
}

void announce_pie(game_screen *screen)
{
    const session *play = screen->play;
    phrase told = describe_pie(&screen->board.position, session_pie(play));
    if (human_may_swap(play))
        add_sentence(&told, _("W swaps."));
    if (*told.text && !computer_to_move(play))
        add_message(screen, GOOD, told.text, false);
}

static void draw_title(const game_screen *screen, page at)
{
    int y = at.title_row;
    const kalah_game *record = screen->play->game;
    phrase title = phrase_of("%s", screen->play->analysing ? _("Analysis") : _("K A L A H"));
    if (kalah_game_played(record) > kalah_game_shared_with_main(record))
        title = phrase_of(_("%s (variation)"), title.text);
    int x = draw_heading(&at, title.text, (kalah_rules)screen->board.position.rules,
                         kalah_game_pie(record, 0));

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

static phrase depth_phrase(const game_screen *screen)
{
    const kalah_result *found = screen->board.hint;
    if (found && found->exact && screen->hint.finished)
        return phrase_of("%s", _("exact"));
    if (found && found->exact_pits)
        return phrase_of("%s", _("proving"));
    return phrase_of(_("depth %d"), found ? found->depth : 0);
}

static phrase activity_of(const game_screen *screen, int side)
{
    static const char *const spinner[] = {"●··", "·●·", "··●", "·●·"};
    static const char *const ascii_spinner[] = {"o..", ".o.", "..o", ".o."};
    const kalah_position *position = &screen->board.position;
    int turn = (int)((now_ms() - screen->busy_since_ms) / 150) % COUNT_OF(spinner);
    if (screen->activity == SOWING || screen->activity == REVIEWING)
        return phrase_of("%s", "");
    if (kalah_position_outcome(position) == KALAH_OUTCOME_DRAW)
        return phrase_of("%s", _("a draw"));
    if (position->to_move == KALAH_NOBODY && (int)kalah_winner(position) == side)
        return phrase_of("%s", _("wins!"));
    if (position->to_move != side)
        return phrase_of("%s", "");
    if (screen->play->analysing)
        return phrase_of("%s %s", depth_phrase(screen).text,
                         screen->hint.finished ? "" : GLYPH(spinner[turn], ascii_spinner[turn]));
    if (screen->activity == THINKING)
        return phrase_of("%s %s",
                         level_of(screen->play->game, side) == KALAH_HUMAN ? _("finding a hint")
                                                                           : _("thinking"),
                         GLYPH(spinner[turn], ascii_spinner[turn]));
    if (level_of(screen->play->game, side) == KALAH_HUMAN)
        return phrase_of("%s",
                         human_may_swap(screen->play) ? _("your move, or swap") : _("your move"));
    return phrase_of("%s", screen->paused ? _("paused: Space goes on") : "");
}

static void draw_expected_line(const game_screen *screen, const page *at, int y)
{
    const kalah_result *found = screen->board.hint;
    moves_text moves = write_moves(&screen->board.position, session_pie(screen->play), found->line,
                                   found->line_length);
    phrase line = phrase_of(_("Expected: %s"), moves.text);
    put_wrapped(at->x + 2, y, at->width - 2, 1, INK(FAINT, BACKDROP, PLAIN), line.text);
}

/* Draws at most `rows` rows, and returns how many the whole hint needs. */
static int draw_hint(const game_screen *screen, const page *at, int rows)
{
    const hint *given = &screen->hint;
    if (given->turn.length == 0)
        return 0;
    phrase best = phrase_of(_("Best: %s (G plays it). %s"), turn_text(&given->turn).text,
                            given->outlook.text);
    int used = put_wrapped(at->x + 2, at->text_row, at->width - 2, rows, INK(GOOD, BACKDROP, PLAIN),
                           best.text);
    if (screen->play->analysing && screen->board.hint && used++ < rows)
        draw_expected_line(screen, at, at->text_row + used - 1);
    for (int row = 0; row < min_int(used, rows); row++)
        put(at->x, at->text_row + row, INK(GOOD, BACKDROP, PLAIN), GLYPH("▎", "*"));
    return used;
}

/* The newest message is the lowest. An older one that does not fit whole is left out. */
static void draw_messages(const game_screen *screen, page at, int top, int rows)
{
    int y = top + rows;
    phrase warning = save_warning(screen->play);
    if (*warning.text)
        put_at_most(at.x, --y, at.width, INK(ALERT, BACKDROP, BOLD), warning.text);
    for (int i = 0; i < KEPT_MESSAGES && y > top && *screen->messages[i].words.text; i++) {
        const char *text = screen->messages[i].words.text;
        phrase lines[4];
        int count = 0;
        while (*text && count < COUNT_OF(lines))
            lines[count++] = take_line(&text, at.width - 2);
        if (i > 0 && y - count < top)
            return;
        int skipped = count > y - top ? count - (y - top) : 0;
        y -= count - skipped;
        colour tone = screen->messages[i].tone;
        ink with = INK(i > 0                           ? FAINT
                       : tone == ALERT || tone == GOOD ? tone
                                                       : BRIGHT,
                       BACKDROP, PLAIN);
        for (int row = skipped; row < count; row++) {
            put(at.x, y + row - skipped, INK(tone, BACKDROP, PLAIN), GLYPH("▎", i > 0 ? " " : ">"));
            put(at.x + 2, y + row - skipped, with, lines[row].text);
        }
    }
}

/* Only an alert may shrink the board. Otherwise its size would change with every move. */
static int alert_rows(const game_screen *screen, const page *at)
{
    const message *newest = &screen->messages[0];
    if (newest->tone != ALERT)
        return 1;
    return put_wrapped(0, 0, at->width - 2, 0, INK(ALERT, BACKDROP, PLAIN), newest->words.text);
}

bool draw_game_screen(game_screen *screen)
{
    const kalah_position *position = &screen->board.position;
    button_bar bar = game_buttons(screen);
    page at;
    if (!open_page(&at, position->pits))
        return false;
    int least = screen->play->analysing ? ANALYSIS_ROWS : MIN_TEXT_ROWS;
    int hint_rows = draw_hint(screen, &at, 0);
    int wanted = hint_rows + alert_rows(screen, &at);
    lay_out_page(&at, wanted < least ? least : wanted, button_rows(&bar));

    bool aiming = screen->cursor.row != KALAH_NOBODY && screen->activity != SOWING &&
                  has_human(screen->play) && position->to_move != KALAH_NOBODY;
    screen->board.cursor = aiming ? (place){screen->cursor.row, pit_under_cursor(screen)} : NOWHERE;
    draw_title(screen, at);
    draw_board(&screen->board, at.board_row, at.board_rows);
    for (int side = 0; side < 2; side++)
        draw_player(&at, side, position->to_move == side,
                    screen->play->analysing ? "" : player_phrase(screen->play->game, side).text,
                    activity_of(screen, side).text);

    bool urgent = screen->newest_is_transient || *save_warning(screen->play).text;
    hint_rows = min_int(hint_rows, at.text_rows - urgent);
    draw_hint(screen, &at, hint_rows);
    draw_messages(screen, at, at.text_row + hint_rows, at.text_rows - hint_rows);
    draw_buttons(&bar, &screen->cursor);
    return true;
}

void show_game_screen(game_screen *screen)
{
    if (draw_game_screen(screen) && screen->activity == REVIEWING) {
        int x, y, cells = 36;
        draw_panel(&x, &y, cells, 3, _("Review"), _("Esc stops"));
        for (int i = 0; i < cells; i++) {
            bool done = i + 0.5 < screen->reviewed * cells;
            put(x + i, y + 1, INK(done ? WOOD : FAINT, PANEL, PLAIN),
                done ? GLYPH("█", "#") : GLYPH("░", "."));
        }
    }
    end_frame();
}
