/* The board editor: any counts, either side to move, and any rules. */
#include "dialogs.h"

#include "common/setup.h"
#include "views/diagram.h"
#include "views/move_text.h"
#include "views/rules_text.h"

#include <string.h>

/* The cursor's columns run from North's kalah, over the pits, to South's kalah. */
typedef struct editor {
    kalah_position board; /* removed pits keep their counts until the board is accepted */
    kalah_pie pie;
    cursor_position cursor;
    bool typing; /* the next digit adds to the count, and does not replace it */
    phrase complaint;
} editor;

static button_bar editor_buttons(void)
{
    return (button_bar){10,
                        {{'g', _("Play")},
                         {'i', _("Analyse")},
                         {'t', _("Turn")},
                         {'r', _("Rules")},
                         {'e', _("Ending")},
                         {SWAP_KEY, pgettext("button", "Pie")},
                         {'+', _("Pit")},
                         {'-', _("Pit")},
                         {'c', _("Clear")},
                         {'x', _("Cancel")}}};
}

static place chosen_place(const editor *edit)
{
    int row = edit->cursor.row, column = edit->cursor.column, pits = edit->board.pits;
    if (row == KALAH_NOBODY)
        return NOWHERE;
    if (column == 0 || column > pits)
        return (place){column == 0 ? KALAH_NORTH : KALAH_SOUTH, 0};
    return (place){row, pit_in_column(pits, row, column - 1)};
}

static kalah_position board_as_drawn(const editor *edit)
{
    kalah_position board = edit->board;
    for (int side = 0; side < 2; side++)
        memset(board.pit[side] + board.pits, 0,
               (size_t)(KALAH_MAX_PITS - board.pits) * sizeof(kalah_count));
    return board;
}

static void draw_editor(const editor *edit, const session *play)
{
    board_view view = {board_as_drawn(edit), chosen_place(edit), .highlighted = NOWHERE};
    button_bar bar = editor_buttons();
    page at;
    if (!open_page(&at, view.position.pits))
        return;
    lay_out_page(&at, MIN_TEXT_ROWS, button_rows(&bar));
    draw_heading(&at, _("Edit"), (kalah_rules)view.position.rules, edit->pie);
    draw_board(&view, at.board_row, at.board_rows);
    for (int side = 0; side < 2; side++) {
        bool moving = view.position.to_move == side;
        draw_player(&at, side, moving, seat_phrase(level_of(play->game, side)).text,
                    moving ? _("to move") : "");
    }
    const int stones = stones_on(&view.position);
    phrase prompt =
        phrase_of(ngettext("%d stone in all. Type each count; Space goes on to the next.",
                           "%d stones in all. Type each count; Space goes on to the next.", stones),
                  stones);
    if (edit->pie != KALAH_PIE_NONE)
        add_sentence(&prompt, describe_pie(&view.position, edit->pie).text);
    bool complaining = *edit->complaint.text;
    put_wrapped(at.x, at.text_row, at.width, at.text_rows,
                INK(complaining ? ALERT : BRIGHT, BACKDROP, PLAIN),
                complaining ? edit->complaint.text : prompt.text);
    draw_buttons(&bar, &edit->cursor);
}

static phrase too_many_stones(void)
{
    return phrase_of(_("A board holds at most %d stones."), KALAH_MAX_STONES);
}

static void type_count(editor *edit, int key)
{
    place where = chosen_place(edit);
    kalah_count *count =
        where.pit ? &edit->board.pit[where.side][where.pit - 1] : &edit->board.kalah[where.side];
    int typed = key == ERASE_KEY ? *count / 10 : (edit->typing ? *count * 10 : 0) + key - '0';
    if (typed > KALAH_MAX_STONES)
        edit->complaint = too_many_stones();
    *count = (kalah_count)min_int(typed, KALAH_MAX_STONES);
    edit->typing = true;
}

/* In reading order: North's kalah and row, South's row and kalah, and then the buttons. */
static void advance(editor *edit)
{
    cursor_position *cursor = &edit->cursor;
    if (cursor->column > edit->board.pits)
        *cursor = (cursor_position){KALAH_NOBODY, cursor->column, 0};
    else if (cursor->column == 0)
        *cursor = (cursor_position){KALAH_NORTH, 1, 0};
    else if (cursor->row == KALAH_NORTH && cursor->column == edit->board.pits)
        *cursor = (cursor_position){KALAH_SOUTH, 1, 0};
    else
        cursor->column++;
}

static void press(editor *edit, int key)
{
    kalah_position *board = &edit->board;
    const int base = base_index((kalah_rules)board->rules), ending = KALAH_ENDING_OF(board->rules);
    if (key == 't') {
        board->to_move = !board->to_move;
    } else if (key == 'r' || key == 'e') {
        board->rules = (uint8_t)rules_at(base + (key == 'r'), ending + (key == 'e'));
    } else if (key == SWAP_KEY) {
        edit->pie = (kalah_pie)((edit->pie + 1) % (KALAH_PIE_MOVE + 1));
    } else if ((key == '+' || key == '=') && board->pits < KALAH_MAX_PITS) {
        board->pits++;
    } else if (key == '-' && board->pits > 1) {
        board->pits--;
        edit->cursor.column = min_int(edit->cursor.column, board->pits + 1);
    } else if (key == 'c') {
        memset(board->pit, 0, sizeof board->pit);
        memset(board->kalah, 0, sizeof board->kalah);
        edit->cursor = (cursor_position){KALAH_NORTH, 0, 0};
    }
}

static phrase describe_invalid_board(const kalah_position *board)
{
    if (kalah_check(board) == KALAH_OK)
        return phrase_of("%s", "");
    if (stones_on(board) > KALAH_MAX_STONES)
        return too_many_stones();
    return phrase_of("%s", KALAH_ENDING_OF(board->rules) == KALAH_ENDING_STUCK
                               ? _("The game would be over: the side to move needs a stone.")
                               : _("The game would be over: each row needs a stone."));
}

static bool accept_board(game_screen *screen, editor *edit, bool analysing)
{
    kalah_position board = board_as_drawn(edit), old = session_position(screen->play);
    edit->complaint = describe_invalid_board(&board);
    if (*edit->complaint.text)
        return false;
    screen->play->analysing = analysing;
    if (memcmp(&board, &old, sizeof board) != 0 || edit->pie != pie_for_new_board(screen->play))
        screen->failure = set_board(screen->play, &board, edit->pie);
    return true;
}

bool edit_board(game_screen *screen, phrase *notice)
{
    editor edit = {.board = screen->board.position,
                   .pie = pie_for_new_board(screen->play),
                   .cursor = {KALAH_NORTH, 0, 0}};
    button_bar bar = editor_buttons();
    if (edit.board.to_move == KALAH_NOBODY)
        edit.board.to_move = KALAH_SOUTH;
    *notice = phrase_of("%s", _("The board is set."));
    for (;;) {
        draw_editor(&edit, screen->play);
        end_frame();
        int key = meaning_of(&bar, &edit.cursor, read_key(-1));
        bool on_board = edit.cursor.row != KALAH_NOBODY;
        if (key == RESIZE_KEY)
            continue;
        if (cancels(key) || key == 'x')
            return false;
        *edit.complaint.text = '\0';
        if (on_board && (key == ERASE_KEY || (key >= '0' && key <= '9'))) {
            type_count(&edit, key);
            continue;
        }
        edit.typing = false;
        if ((key == 'g' || key == 'i') && accept_board(screen, &edit, key == 'i'))
            return true;
        if (on_board && (key == ENTER_KEY || key == '\t' || key == ','))
            advance(&edit);
        else if (!move_cursor(&edit.cursor, key, edit.board.pits + 2, &bar))
            press(&edit, key);
    }
}
