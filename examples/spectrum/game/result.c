#include "result.h"

#include "menu.h"
#include "page.h"
#include "settings.h"
#include "sound.h"

#define PICTURE_CORNER AT(13, 40)
#define PILE_TOP 32
#define NAME_LINE 76
#define SIDE_COLUMNS 10
#define ROW_PITCH 12
#define BEEPER_TUNE_STEPS 64
#define MOST_GAMES 99

enum { CHOICE_AGAIN, CHOICE_MENU, CHOICES };

static const box south_box = {21, NAME_LINE, SIDE_COLUMNS, ALIGN_CENTRE | BOLD, ink_gold};
static const box north_box = {1, NAME_LINE, SIDE_COLUMNS, ALIGN_CENTRE | BOLD, ink_gold};
static const box label_box = {11, NAME_LINE, 10, ALIGN_CENTRE, ink_quiet};
static const menu result_menu = {10, 130, MENU_TEXT_COLUMNS, TEXT_CHOICE_AGAIN, CHOICES, 0};

static uint8_t games[3]; /* by winner */
static unsigned winner;
static const kalah_count *kalahs;

unsigned result_text(unsigned side) FASTCALL
{
    return side == KALAH_NOBODY ? TEXT_DRAWN : text_for_opponent(TEXT_WON_YOU + side);
}

void result_start_match(void)
{
    games[KALAH_SOUTH] = games[KALAH_NORTH] = games[KALAH_NOBODY] = 0;
}

/* The stones won, in rows above the name in `draw_box`, as far as there is room. */
static void draw_pile(unsigned stones) FASTCALL
{
    static unsigned across;
    draw_box.line -= ROW_PITCH;
    for (across = 0; stones && draw_box.line >= PILE_TOP; stones--) {
        draw_stone(stones);
        draw_box.column++;
        if (++across == SIDE_COLUMNS) {
            across = 0;
            draw_box.column -= SIDE_COLUMNS;
            draw_box.line -= 8;
        }
    }
}

static void draw_next_number(unsigned number) FASTCALL
{
    draw_box.line += ROW_PITCH;
    draw_number(number);
}

static void draw_side(unsigned side) FASTCALL
{
    static const box *room;
    room = side ? &north_box : &south_box;
    draw_in(room);
    draw_pile(kalahs[side]);
    draw_in(room);
    if (winner == !side) /* the other side has won */
        draw_box.ink = ink_white;
    draw_text(text_for_opponent(TEXT_NAME_YOU + side));
    draw_next_number(kalahs[side]);
    draw_box.ink = ink_ice;
    draw_next_number(games[side]);
    draw_next_number(games[KALAH_NOBODY]);
}

static bool computer_won(void)
{
    return result_text(winner) == TEXT_WON_COMPUTER;
}

static void draw_result(void)
{
    static unsigned text;
    page_draw_heading(result_text(winner));
    draw_at(PICTURE_CORNER);
    picture_unpack(winner == KALAH_NOBODY ? PACKED_SCALES
                   : computer_won()       ? PACKED_COMPUTER
                                          : PACKED_CUP);
    draw_side(KALAH_SOUTH);
    draw_side(KALAH_NORTH);
    draw_in(&label_box);
    for (text = TEXT_TALLY_STONES; text <= TEXT_TALLY_DRAWS; text++) {
        draw_box.line += ROW_PITCH;
        draw_text(text);
    }
    menu_draw(&result_menu);
    page_draw_help(TEXT_HELP_MENU);
}

bool result_screen(const kalah_position *position) FASTCALL
{
    winner = (unsigned)kalah_winner(position);
    kalahs = position->kalah;
    if (games[winner] != MOST_GAMES)
        games[winner]++;
    sound_tune(computer_won() ? TUNE_DEFEAT : TUNE_VICTORY);
    menu_chosen = CHOICE_AGAIN;
    page_present_with_tune(draw_result, BEEPER_TUNE_STEPS);
    return menu_await() == CHOICE_AGAIN;
}
