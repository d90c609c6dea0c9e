/* The course of a game. The rules and the thinking are the library's. */
#include "play.h"

#include <kalah/search.h>

#include "clock.h"
#include "settings.h"
#include "sound.h"
#include "sowing.h"
#include "table.h"

#define NODES_IN_SLICE 8
#define FRAMES_OF_LEAST_THOUGHT 25
#define FRAMES_TO_SHOW_CHOICE 20
#define FRAMES_OF_RESULT 150

/* The upper levels are held to a time, not to a count of nodes, so that the wait is the same
 * whatever the model and the compiler. */
static const struct {
    uint8_t depth, noise, seconds;
} levels[] = {{1, 15 * KALAH_SEARCH_STONE, 1},
              {2, 2 * KALAH_SEARCH_STONE, 2},
              {0, KALAH_SEARCH_STONE, 3},
              {0, 1, 8}};

static kalah_position position;
static kalah_search search;

/* `text` is how to say it of you or the computer, and the next two are for South and North. */
static void say_of_mover(uint8_t text)
{
    if (settings[SETTING_OPPONENT] != OPPONENT_COMPUTER)
        text += (uint8_t)(1 + position.to_move);
    table_say(text);
}

/* Either of the next two gives 0 if the player asks for a pause. */
static uint8_t human_move(void)
{
    uint8_t pit = 0;
    board_place_cursor(
        position.to_move,
        cursor_side == position.to_move ? cursor_pit : (uint8_t)(PITS + 1 - cursor_pit), true);
    say_of_mover(TEXT_CHOOSE_YOU);
    while (!pit && !table_pause_asked) {
        wait_frame();
        if (!table_listen(true))
            continue;
        if (cursor_side != position.to_move)
            table_refuse(TEXT_REFUSED_FOREIGN);
        else if (!(kalah_legal_moves(&position) >> (cursor_pit - 1) & 1))
            table_refuse(TEXT_REFUSED_EMPTY);
        else
            pit = cursor_pit;
    }
    board_place_cursor(cursor_side, cursor_pit, false);
    return pit;
}

static uint8_t computer_move(void)
{
    static kalah_search_limits limits;
    uint8_t level = settings[SETTING_LEVEL];
    uint16_t start = clock_frames;
    uint16_t allowed = (uint16_t)(levels[level].seconds * FRAMES_IN_SECOND);
    unsigned moves = kalah_legal_moves(&position);
    bool thinking = (moves & (moves - 1)) != 0; /* there is a choice */

    say_of_mover(TEXT_THINKING_COMPUTER);
    limits.depth = levels[level].depth;
    limits.noise = levels[level].noise;
    limits.seed = (uint16_t)(limits.seed * 5u + start); /* the player's timing varies the games */
    kalah_search_start(&search, &position, &limits);
    for (uint16_t spent = 0; thinking ? spent < allowed : spent < FRAMES_OF_LEAST_THOUGHT;
         spent = (uint16_t)(clock_frames - start)) {
        if (thinking)
            thinking = kalah_search_run(&search, NODES_IN_SLICE);
        else
            wait_frame();
        if (table_listen(false))
            table_refuse(TEXT_REFUSED_BUSY);
        if (table_pause_asked)
            return 0;
    }

    board_toggle_light(position.to_move, search.move);
    for (uint8_t frame = 0; frame != FRAMES_TO_SHOW_CHOICE; frame++)
        wait_frame();
    return search.move;
}

static void show_result(void)
{
    uint8_t winner = (uint8_t)kalah_winner(&position);
    uint8_t text = TEXT_DRAWN;
    if (winner != KALAH_NOBODY)
        text =
            (uint8_t)(winner + (settings[SETTING_OPPONENT] == OPPONENT_COMPUTER ? TEXT_WON_YOU
                                                                                : TEXT_WON_SOUTH));
    table_show_turn(winner);
    table_say(text);
    table_announce(text);
    sound_tune(0);
    if (text == TEXT_WON_COMPUTER)
        sound_effect(EFFECT_LOSE);
    else
        sound_effect(EFFECT_WIN);
    linger(FRAMES_OF_RESULT);
}

/* False if the game is abandoned. */
static bool play_game(uint8_t first)
{
    kalah_start(&position, KALAH_STANDARD, PITS, FEWEST_STONES + settings[SETTING_STONES],
                (kalah_side)first);
    sound_tune(TUNE_GAME);
    table_draw(&position);
    while (position.to_move != KALAH_NOBODY) {
        table_show_turn(position.to_move);
        uint8_t pit = table_is_human(position.to_move) ? human_move() : computer_move();
        if (pit) {
            table_say(TEXT_NOTHING);
            sow(&position, pit);
            continue;
        }
        table_pause_asked = false;
        table_say(TEXT_PAUSED);
        if (!table_ask(TEXT_CHOICE_RESUME))
            return false;
    }
    show_result();
    return true;
}

void play_games(void)
{
    static uint8_t games;
    uint8_t first;
    do {
        first = settings[SETTING_FIRST];
        if (first == FIRST_ALTERNATE)
            first = games++ & 1;
    } while (play_game(first) && table_ask(TEXT_CHOICE_AGAIN));
}
