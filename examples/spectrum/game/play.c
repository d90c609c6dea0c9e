/* The course of a game. The rules and the thinking are the library's. */
#include "play.h"

#include "history.h"
#include "hud.h"
#include "keys.h"
#include "menu.h"
#include "result.h"
#include "settings.h"
#include "sound.h"
#include "sowing.h"
#include "think.h"

#define FRAMES_TO_SHOW_CHOICE 20
#define FRAMES_OF_RESULT 125
#define FRAMES_OF_REFUSAL 50
#define ATTRACT_LEVEL 1

/* In the order of assets/text.txt. */
enum { PAUSE_RESUME, PAUSE_HINT, PAUSE_UNDO, PAUSE_QUIT, PAUSE_CHOICES };
enum { QUIT_NO, QUIT_YES, QUIT_CHOICES };

#define PANEL_CORNER AT(8, 40)
static const box question_box = {9, 48, 14, ALIGN_CENTRE | BOLD, ink_gold};
static const menu pause_menu = {10, 62, 12, TEXT_PAUSE_RESUME, PAUSE_CHOICES, 0};
static const menu quit_menu = {10, 74, 12, TEXT_QUIT_NO, QUIT_CHOICES, 0};

static kalah_position position;
static unsigned hinted; /* a pit, or 0 */

/* Brings the cursor to a side's row, and to the nearest pit there that has stones, if any. */
static void move_cursor_to_row(unsigned side, unsigned style)
{
    /* Nearest first. If the whole row is empty, the final 0 keeps the starting pit. */
    static const int8_t steps[] = {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 0};
    static unsigned from, pit, i;
    from = PIT_OF(SIDE_OF(cursor) == side ? cursor : FACING(cursor));
    i = 0;
    do
        pit = from + (unsigned)steps[i];
    while (++i != sizeof steps && (pit - 1 >= PITS || !board_stones[PLACE(side, pit)]));
    board_place_cursor(PLACE(side, hinted ? hinted : pit), style);
}

static void show_whose_turn(void)
{
    hud_set_status(text_for_opponent(TEXT_TURN_YOU + position.to_move));
}

/* This and computer_move() return a pit, or 0 if the player makes a hud_request instead. */
static unsigned human_move(void)
{
    unsigned pit = 0;
    move_cursor_to_row(position.to_move, CURSOR_LIT);
    show_whose_turn();
    if (hinted)
        hud_notice(TEXT_HINT_FOUND, ink_gold);
    else
        keys_ignore_early_space();
    hinted = 0;
    while (!pit && !hud_request) {
        wait_frame();
        if (!hud_poll_keys())
            continue;
        if (SIDE_OF(cursor) != position.to_move)
            hud_refuse(TEXT_REFUSED_FOREIGN);
        else if (!board_stones[cursor])
            hud_refuse(TEXT_REFUSED_EMPTY);
        else
            pit = PIT_OF(cursor);
    }
    board_place_cursor(cursor, pit ? CURSOR_HIDDEN : CURSOR_SHOWN);
    return pit;
}

static unsigned computer_move(void)
{
    if (is_human(KALAH_SOUTH)) {
        move_cursor_to_row(KALAH_SOUTH, CURSOR_SHOWN);
        keys_ignore_early_space();
    }
    show_whose_turn();
    unsigned pit = think(&position, settings[SETTING_LEVEL]);
    if (pit) {
        screen_hold();
        board_light(PLACE(position.to_move, pit), LIGHT_BLUE);
        screen_show();
        for (unsigned frame = 0; frame != FRAMES_TO_SHOW_CHOICE; frame++)
            wait_frame();
    }
    return pit;
}

/* On a panel over the board. The question is the text before the first choice. */
static unsigned ask(const menu *choices)
{
    draw_at(PANEL_CORNER);
    picture_unpack(PACKED_PANEL);
    draw_in(&question_box);
    draw_text(choices->first_text - 1u);
    menu_chosen = 0;
    menu_draw(choices);
    return menu_await();
}

static void undo(void)
{
    sound_effect(EFFECT_UNDO);
    if (!history_undo(&position)) {
        hud_announce(TEXT_NEWS_NO_UNDO);
        sound_effect(EFFECT_REFUSE);
        flash_announcement(FRAMES_OF_REFUSAL);
        hud_announce(TEXT_NOTHING);
        return;
    }
    board_clear_marks();
    board_update(&position);
    board_marks[history_last_move()] = MARK_SOWN;
    board_show_marks();
}

/* False if the game is abandoned. */
static bool handle_request(void)
{
    static unsigned chosen;
    chosen = hud_request == KEY_UNDO ? PAUSE_UNDO : PAUSE_HINT;
    if (hud_is_attract)
        return false;
    if (hud_request == KEY_MENU) {
        hud_set_status(TEXT_NOTHING);
        chosen = ask(&pause_menu);
        if (chosen == PAUSE_QUIT && ask(&quit_menu) == QUIT_YES)
            return false;
        hud_draw(&position);
    }
    hud_request = 0;
    if (chosen == PAUSE_UNDO) {
        undo();
    } else if (chosen == PAUSE_HINT && !is_human(position.to_move)) {
        sound_effect(EFFECT_REFUSE);
    } else if (chosen == PAUSE_HINT) {
        hud_set_status(TEXT_HINT_THINKING);
        hinted = think(&position, HINT_LEVEL);
    }
    return true;
}

static void announce_result(void)
{
    static unsigned winner;
    winner = (unsigned)kalah_winner(&position);
    board_place_cursor(cursor, CURSOR_HIDDEN);
    hud_show_turn(winner);
    hud_set_status(TEXT_NOTHING);
    hud_announce(result_text(winner));
    sound_tune(0);
    sound_effect(result_text(winner) == TEXT_WON_COMPUTER ? EFFECT_LOSE : EFFECT_WIN);
    hud_request = 0;
    keys_ignore_early_space();
    flash_announcement(FRAMES_OF_RESULT);
}

/* False if the game is abandoned. */
static bool play_game(unsigned first) FASTCALL
{
    kalah_start(&position, KALAH_WITH_ENDING(settings[SETTING_RULES], settings[SETTING_ENDING]),
                PITS, FEWEST_STONES + settings[SETTING_STONES], (kalah_side)first);
    history_start(&position);
    board_start();
    hud_draw(&position);
    while (position.to_move != KALAH_NOBODY) {
        if (hud_request) {
            if (!handle_request())
                return false;
            continue;
        }
        hud_show_turn(position.to_move);
        unsigned pit = is_human(position.to_move) ? human_move() : computer_move();
        if (!pit)
            continue;
        history_add(PLACE(position.to_move, pit));
        hud_set_status(TEXT_NOTHING);
        sow(&position, pit);
    }
    announce_result();
    return true;
}

void play_match(void)
{
    unsigned first = settings[SETTING_FIRST] == FIRST_NORTH;
    result_start_match();
    for (;;) {
        sound_tune(TUNE_GAME);
        if (!play_game(first) || !result_screen(&position))
            return;
        first ^= settings[SETTING_FIRST] == FIRST_ALTERNATE;
    }
}

void play_attract(void)
{
    uint8_t opponent = settings[SETTING_OPPONENT];
    uint8_t level = settings[SETTING_LEVEL];
    settings[SETTING_OPPONENT] = OPPONENT_DEMO;
    settings[SETTING_LEVEL] = ATTRACT_LEVEL;
    hud_is_attract = true;
    play_game(KALAH_SOUTH);
    hud_is_attract = false;
    settings[SETTING_OPPONENT] = opponent;
    settings[SETTING_LEVEL] = level;
}
