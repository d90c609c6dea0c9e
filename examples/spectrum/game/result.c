#include "result.h"

#include "choice.h"
#include "draw.h"
#include "page.h"
#include "settings.h"
#include "sound.h"

#define CUP_COLUMN 13
#define CUP_LINE 48
#define PILE_TOP 32
#define NAME_LINE 88
#define SIDE_COLUMNS 9
#define ROW_PITCH 16
#define BEEPER_TUNE_STEPS 64
#define MOST_GAMES 99

enum { CHOICE_AGAIN, CHOICE_MENU, CHOICES };

static const box side_box[2] = {{22, NAME_LINE, SIDE_COLUMNS, ALIGN_CENTRE | BOLD},
                                {1, NAME_LINE, SIDE_COLUMNS, ALIGN_CENTRE | BOLD}};
static const box label_box = {10, NAME_LINE, 12, ALIGN_CENTRE};

static uint8_t games[3]; /* by winner */
static uint8_t winner;
static const kalah_count *kalahs;

uint8_t result_text(uint8_t side) FASTCALL
{
    return side == KALAH_NOBODY ? TEXT_DRAWN : text_for_opponent((uint8_t)(TEXT_WON_YOU + side));
}

void result_start_match(void)
{
    games[KALAH_SOUTH] = games[KALAH_NORTH] = games[KALAH_NOBODY] = 0;
}

/* The stones won, in rows above the name, as far as there is room. */
static void draw_pile(uint8_t side) FASTCALL
{
    static uint8_t stones, across;
    draw_in(side_box + side);
    draw_box.line -= 16;
    across = 0;
    for (stones = (uint8_t)kalahs[side]; stones && draw_box.line >= PILE_TOP; stones--) {
        draw_stones(WHOLE_STONE, stones);
        draw_box.column++;
        if (++across == SIDE_COLUMNS) {
            across = 0;
            draw_box.column -= SIDE_COLUMNS;
            draw_box.line -= 8;
        }
    }
}

static void draw_side(uint8_t side) FASTCALL
{
    static const uint8_t *ink;
    ink = winner == !side ? ink_white : ink_gold;
    draw_pile(side);
    draw_in(side_box + side);
    draw_text(text_for_opponent((uint8_t)(TEXT_NAME_YOU + side)), ink);
    draw_box.line += ROW_PITCH;
    draw_number((uint8_t)kalahs[side], ink);
    draw_box.line += ROW_PITCH;
    draw_number(games[side], ink_ice);
    draw_box.line += ROW_PITCH;
    draw_number(games[KALAH_NOBODY], ink_ice);
}

static void draw_result(void)
{
    page_draw_heading(result_text(winner));
    draw_picture(PICTURE_CUP, CUP_COLUMN, CUP_LINE);
    draw_side(KALAH_SOUTH);
    draw_side(KALAH_NORTH);
    draw_in(&label_box);
    for (uint8_t text = TEXT_TALLY_STONES; text <= TEXT_TALLY_DRAWS; text++) {
        draw_box.line += ROW_PITCH;
        draw_text(text, ink_quiet);
    }
    choice_offer(TEXT_CHOICE_AGAIN, CHOICES);
}

bool result_screen(const kalah_position *position) FASTCALL
{
    winner = (uint8_t)kalah_winner(position);
    kalahs = position->kalah;
    if (games[winner] != MOST_GAMES)
        games[winner]++;
    sound_tune(result_text(winner) == TEXT_WON_COMPUTER ? TUNE_DEFEAT : TUNE_VICTORY);
    page_present(draw_result, BEEPER_TUNE_STEPS);
    return choice_await() == CHOICE_AGAIN;
}
