/* The rules in force, tips and keys. */
#include "dialogs.h"

#include "views/rules_text.h"

typedef struct scroll {
    int x, y, columns, rows;
    int line; /* the next line to add; 0 is the first visible one */
} scroll;

static void add_paragraph(scroll *text, const char *lead, ink lead_ink, const char *words,
                          int indent)
{
    do {
        const phrase line = take_line(&words, text->columns - indent);
        if (text->line >= 0 && text->line < text->rows) {
            put(text->x, text->y + text->line, lead_ink, lead);
            put(text->x + indent, text->y + text->line, INK(TEXT, PANEL, PLAIN), line.text);
        }
        text->line++;
        lead = "";

    } while (*words);
}

static void add_help(scroll *text, kalah_rules rules, kalah_pie pie)
{
    const char *keys[][2] = {
        {_("Q A O P, arrows"), _("move among the pits and the buttons below")},
        {_("Space, Enter"), _("sow the pit, or press the button")},
        {"1 2 3 ...", _("sow that pit; any key skips the animation")},
        {"H, G", _("a hint, with the final margin after each pit; play its turn")},
        {"I", _("analysis on or off: move for both sides, with live values")},
        {"E, V", _("set out any board; review the game")},
        {"U, R, N", _("undo; redo; a new game, or other players")},
        {"B, C", _("the lines that branch from this one; correct the move just undone")},
        {"S, L, X", _("save as; load; exit (the game is always kept)")},
    };
    ink heading = INK(WOOD, PANEL, BOLD), mark = INK(WOOD, PANEL, PLAIN);
    for (int i = 0; rule_paragraph(rules, pie, i); i++)
        add_paragraph(text, phrase_of("%d", i + 1).text, heading, rule_paragraph(rules, pie, i), 2);
    add_paragraph(text, "", heading, "", 0);
    add_paragraph(text, _("Tips"), heading, "", 0);
    for (int i = 0; tip_paragraph(rules, pie, i); i++)
        add_paragraph(text, GLYPH("•", "*"), mark, tip_paragraph(rules, pie, i), 2);
    add_paragraph(text, "", heading, "", 0);
    add_paragraph(text, _("Keys"), heading, "", 0);
    for (int i = 0; i < COUNT_OF(keys); i++)
        add_paragraph(text, keys[i][0], mark, keys[i][1], 18);
    if (pie != KALAH_PIE_NONE)
        add_paragraph(text, "W", mark, _("change seats, when the pie rule offers it"), 18);
}

void show_help(game_screen *screen)
{
    kalah_rules rules = (kalah_rules)screen->board.position.rules;
    const kalah_pie pie = kalah_game_pie(screen->play->game, 0);
    for (int first = 0;;) {
        scroll text = {.columns = panel_columns(PAGE_COLUMNS - 2)};
        int hidden = 0;
        if (draw_game_screen(screen)) {
            add_help(&text, rules, pie); /* with no rows, it only counts */
            text.rows = min_int(text.line, screen_rows() - 2);
            hidden = text.line - text.rows;
            first = min_int(first, hidden);
            text.line = -first;
            draw_panel(&text.x, &text.y, text.columns, text.rows, _("Rules"),
                       hidden ? _("Up and Down scroll; Space closes") : _("Any key closes"));
            add_help(&text, rules, pie);
        }
        end_frame();
        int key = as_command(read_key(-1));
        if (hidden && (key == UP_KEY || key == DOWN_KEY))
            first += key == DOWN_KEY ? 1 : -(first > 0);
        else if (key != RESIZE_KEY)
            return;
    }
}
