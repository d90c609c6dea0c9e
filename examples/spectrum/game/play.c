/* The course of a game. The rules and the thinking are the library's. */
#include "play.h"

#include "choice.h"
#include "history.h"
#include "hud.h"
#include "keys.h"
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

static kalah_position position;
static uint8_t hinted; /* a pit, or 0 */

/* Brings the cursor to a side's row, and to the nearest pit there that has stones, if any. */
static void move_cursor_to_row(uint8_t side, uint8_t style)
{
    static const int8_t steps[] = {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 0};
    static uint8_t from, pit, i;
    from = PIT_OF(SIDE_OF(cursor) == side ? cursor : FACING(cursor));
    i = 0;
    do
        pit = (uint8_t)(from + steps[i]);
    while (++i != sizeof steps && ((uint8_t)(pit - 1) >= PITS || !board_stones[PLACE(side, pit)]));
    board_place_cursor(PLACE(side, hinted ? hinted : pit), style);
}

static void show_whose_turn(void)
{
    hud_set_status(text_for_opponent((uint8_t)(TEXT_TURN_YOU + position.to_move)));
}

/* This and computer_move() return a pit, or 0 if the player makes a hud_request instead. */
static uint8_t human_move(void)
{
    uint8_t pit = 0;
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

static uint8_t computer_move(void)
{
    if (is_human(KALAH_SOUTH)) {
        move_cursor_to_row(KALAH_SOUTH, CURSOR_SHOWN);
        keys_ignore_early_space();
    }
    show_whose_turn();
    uint8_t pit = think(&position, settings[SETTING_LEVEL]);
    if (pit) {
        screen_hold();
        board_toggle_light(PLACE(position.to_move, pit));
        screen_show();
        for (uint8_t frame = 0; frame != FRAMES_TO_SHOW_CHOICE; frame++)
            wait_frame();
    }
    return pit;
}

static uint8_t ask(uint8_t question, uint8_t choices)
{
    hud_announce(question);
    choice_offer((uint8_t)(question + 1), choices);
    uint8_t chosen = choice_await();
    hud_announce(TEXT_NOTHING);
    hud_set_status(TEXT_NOTHING);
    return chosen;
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
    board_update(&position);
    board_mark(history_computers_move());
}

/* False if the game is abandoned. */
static bool handle_request(void)
{
    static uint8_t chosen;
    chosen = hud_request == KEY_UNDO ? PAUSE_UNDO : PAUSE_HINT;
    if (hud_is_attract)
        return false;
    if (hud_request == KEY_MENU)
        chosen = ask(TEXT_PAUSE, PAUSE_CHOICES);
    hud_request = 0;
    if (chosen == PAUSE_UNDO) {
        undo();
    } else if (chosen == PAUSE_HINT && is_human(position.to_move)) {
        hud_set_status(TEXT_HINT_THINKING);
        hinted = think(&position, HINT_LEVEL);
    }
    return chosen != PAUSE_QUIT || ask(TEXT_QUIT, QUIT_CHOICES) != QUIT_YES;
}

static void announce_result(void)
{
    static uint8_t winner;
    winner = (uint8_t)kalah_winner(&position);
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
static bool play_game(uint8_t first) FASTCALL
{
    kalah_start(&position, KALAH_WITH_ENDING(settings[SETTING_RULES], settings[SETTING_ENDING]),
                PITS, FEWEST_STONES + settings[SETTING_STONES], (kalah_side)first);
    history_start(&position);
    hud_draw(&position);
    while (position.to_move != KALAH_NOBODY) {
        if (hud_request) {
            if (!handle_request())
                return false;
            continue;
        }
        hud_show_turn(position.to_move);
        uint8_t pit = is_human(position.to_move) ? human_move() : computer_move();
        if (!pit)
            continue;
        history_add(PLACE(position.to_move, pit));
        board_mark(history_computers_move());
        hud_set_status(TEXT_NOTHING);
        sow(&position, pit);
    }
    announce_result();
    return true;
}

void play_match(void)
{
    uint8_t first = settings[SETTING_FIRST] == FIRST_NORTH;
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
