#include "player.h"

#include <string.h>

#define PATIENCE_FRAMES 1000

const char *tape_path;

void switch_on(model which)
{
    spectrum_load(tape_path, which);
    await_text(MENU_ITEM(4), "Советы");
    run_frames(FRAMES_TO_SETTLE);
}

static void choose_value(int row, const char *value)
{
    for (int presses = 0; !screen_says(SETTING_VALUE(row), value); presses++) {
        assert_in_range(presses, 0, 3);
        tap_keys("P");
        run_frames(20);
    }
    tap_keys("A");
    run_frames(20);
}

void start_game(const game_settings *settings)
{
    static const char *const stones[] = {"3", "4", "5", "6"};
    static const char *const opponents[] = {"Компьютер", "Второй игрок", "Демо"};
    static const char *const levels[] = {"Новичок", "Любитель", "Знаток", "Мастер"};
    static const char *const firsts[][2] = {
        {"Вы", "Компьютер"}, {"Игрок 1", "Игрок 2"}, {"Юг", "Север"}};
    static const char *const bases[] = {"Обычные", "Пустой захват", "Без захвата", "Лавина"};
    static const char *const endings[] = {"Обычный", "Когда нет ходов", "Остаток вышедшему",
                                          "Остаток не в счёт"};
    static const char *const speeds[] = {"Низкая", "Средняя", "Высокая"};
    tap_keys("A ");
    await_text(SETTING_VALUE(8), "Русский");
    choose_value(0, stones[settings->stones - 3]);
    choose_value(1, opponents[settings->opponent]);
    choose_value(2, levels[settings->level - 1]);
    choose_value(3, firsts[settings->opponent][settings->first]);
    choose_value(4, bases[KALAH_BASE_OF(settings->rules)]);
    choose_value(5, endings[KALAH_ENDING_OF(settings->rules)]);
    choose_value(6, speeds[settings->speed + 1]);
    tap_keys("AA ");
    await_text(MENU_ITEM(4), "Советы");
    tap_keys("Q ");
    await_text(HELP_LINE, settings->opponent == DEMO ? "M — меню   S — звук"
                                                     : "M — меню  U — отмена  H — подсказка");
}

void start_usual_game(model which)
{
    switch_on(which);
    tap_keys(" ");
    await_text(STATUS, YOUR_MOVE);
    run_frames(FRAMES_OF_GUARD + 5);
}

void await_counts(const kalah_position *position)
{
    for (int frames = 0; !screen_counts_are(position); frames++) {
        if (frames == PATIENCE_FRAMES) {
            char text[KALAH_POSITION_TEXT_SIZE] = "a move in progress";
            kalah_position_write(position, text, sizeof text);
            fail_msg("by frame %ld, the screen never showed %s", zx.frames, text);
        }
        run_frames(1);
    }
}

void assert_cursor(int side, int pit)
{
    assert_int_equal(screen_pit_on_paper(CURSOR_PAPER), 8 * side + pit);
}

void assert_settles_at(const char *text)
{
    kalah_position position = position_from("standard", text);
    await_counts(&position);
    await_text(STATUS, YOUR_MOVE);
    run_frames(2 * FRAMES_IN_SECOND);
    assert_true(screen_counts_are(&position));
    assert_int_equal(screen_all_stones(), 48);
}

static int all_stones(const kalah_position *position)
{
    return stones_in_pits(position) + position->kalah[0] + position->kalah[1];
}

static int beginners_move(const kalah_position *position)
{
    int best = 0;
    int most = -1;
    for (int pit = 6; pit; pit--) {
        if (!position->pit[position->to_move][pit - 1])
            continue;
        kalah_position next = after_move(position, pit);
        int worth = next.kalah[position->to_move] + (next.to_move == position->to_move ? 100 : 0);
        if (worth > most) {
            most = worth;
            best = pit;
        }
    }
    return best;
}

static void sow_by_keys(int mover, int pit)
{
    run_frames(FRAMES_OF_GUARD + 5);
    int place = screen_pit_on_paper(CURSOR_PAPER);
    assert_int_equal(place / 8, mover);
    assert_false(screen_count_is(mover, place % 8, 0));
    for (int at = place % 8; at != pit; at += at < pit ? 1 : -1) {
        tap_keys((at < pit) == (mover == KALAH_SOUTH) ? "P" : "O");
        run_frames(3);
    }
    tap_keys(" ");
}

/* The computer's move is the pit that it empties. */
static int watch_computer(game_seen *seen, const char *thinking)
{
    const kalah_position *position = &seen->position;
    int frames = 0;
    for (; screen_says(STATUS, thinking); frames++) {
        assert_in_range(frames, 0, PATIENCE_FRAMES);
        run_frames(1);
    }
    seen->computer_moves++;
    seen->thinking_frames += frames;
    if (frames > seen->most_thinking_frames)
        seen->most_thinking_frames = frames;

    for (frames = 0; frames < PATIENCE_FRAMES; frames++) {
        for (int pit = 1; pit <= 6; pit++)
            if (position->pit[position->to_move][pit - 1] &&
                screen_count_is(position->to_move, pit, 0))
                return pit;
        run_frames(1);
    }
    fail_msg("by frame %ld, the computer has not moved", zx.frames);
    return 0;
}

/* Every frame until this event is shown must be whole, and have all the stones. */
static void await_event(const kalah_position *after, const char *news, int stones)
{
    for (int frames = 0; news ? !screen_says(GROOVE, news) : !screen_counts_are(after); frames++) {
        assert_in_range(frames, 0, PATIENCE_FRAMES);
        run_frames(1);
        if (KALAH_ENDING_OF(after->rules) == KALAH_ENDING_UNCOUNTED)
            assert_in_range(screen_all_stones(), all_stones(after), stones);
        else
            assert_int_equal(screen_all_stones(), stones);
    }
}

/* The counts must pass through every step of the move, and its news be announced. */
static void follow_move(game_seen *seen, int pit)
{
    const int stones = all_stones(&seen->position);
    kalah_sowing sowing;
    kalah_event event;
    int previous = KALAH_EVENT_LIFT;
    assert_int_equal(kalah_sowing_start(&sowing, &seen->position, pit), KALAH_OK);
    memset(seen->signs, 0, sizeof seen->signs);
    seen->signs[seen->position.to_move][pit] = seen->position.to_move ? ARROW_LEFT : ARROW_RIGHT;
    for (; kalah_sowing_next(&sowing, &event); previous = event.kind) {
        if (event.kind == KALAH_EVENT_CAPTURE && event.stones)
            seen->signs[event.side][event.pit] = STAR;
        if (event.kind == KALAH_EVENT_EXTRA_TURN) {
            await_event(&sowing.position, "Ещё один ход!", stones);
            seen->extra_turns++;
        } else if (event.kind == KALAH_EVENT_CAPTURE && previous != event.kind) {
            await_event(&sowing.position, "Захват!", stones);
            seen->captures++;
        } else if (event.kind == KALAH_EVENT_SWEEP && previous != event.kind) {
            await_event(&sowing.position, "Партия окончена", stones);
            seen->sweeps++;
        }
        await_event(&sowing.position, NULL, stones);
    }
    seen->position = after_move(&seen->position, pit);
    seen->moves++;
    seen->fingerprint = seen->fingerprint * 7 + (uint64_t)pit;
}

/* The last move's pits, and no others, have a coloured count, and a sign if they are empty. */
static void check_marks(const game_seen *seen)
{
    for (int i = 0; i < 12; i++) {
        const int side = i / 6, pit = i % 6 + 1, paper = screen_paper_of(side, pit);
        const sign expected = seen->signs[side][pit];
        if (paper != CURSOR_PAPER)
            assert_int_equal(paper, expected == STAR ? CAPTURED_PAPER : expected ? SOWN_PAPER : 0);
        if (!seen->position.pit[side][pit - 1])
            assert_int_equal(screen_sign(side, pit), expected);
    }
}

static void check_result(const game_settings *settings, game_seen *seen)
{
    static const char *const results[3][3] = {{"Вы победили!", "Победил компьютер", "Ничья"},
                                              {"Победил игрок 1!", "Победил игрок 2!", "Ничья"},
                                              {"Победил Юг!", "Победил Север!", "Ничья"}};
    int lead = lead_of(&seen->position, KALAH_SOUTH);
    const char *result = results[settings->opponent][lead > 0 ? 0 : lead < 0 ? 1 : 2];
    await_text(GROOVE, result);
    run_frames(100);
    assert_true(screen_counts_are(&seen->position));
    assert_int_equal(zx.missed_interrupts, 0); /* multicolour would have flickered */
    for (int side = 0; side < 2; side++)
        seen->kalah_height[side] = screen_kalah_height(side);

    await_text((area){10, 142, 12}, "В меню");
    assert_true(screen_says((area){10, 130, 12}, "Ещё партию"));
    assert_true(screen_says(HEADING, result));
    for (int side = 0; side < 2; side++)
        assert_int_equal(screen_number(RESULT_ROW(side, 0)), seen->position.kalah[side]);
    run_frames(FRAMES_TO_SETTLE);
}

game_seen play_game(const game_settings *settings, uint64_t seed)
{
    static const char *const prompts[3][2] = {
        {YOUR_MOVE, "Компьютер думает…"},
        {"Игрок 1, выберите лунку", "Игрок 2, выберите лунку"},
        {"Юг думает…", "Север думает…"}};
    bool beginner = seed == BEGINNER;
    game_seen seen = {0};
    kalah_start(&seen.position, settings->rules, 6, settings->stones, settings->first);
    while (seen.position.to_move != KALAH_NOBODY) {
        int mover = seen.position.to_move;
        const char *prompt = prompts[settings->opponent][mover];
        await_text(STATUS, prompt);
        assert_true(screen_counts_are(&seen.position));
        assert_int_equal(screen_all_stones(), all_stones(&seen.position));
        check_marks(&seen);
        if (!seen.moves)
            zx.missed_interrupts = 0;
        if (settings->opponent == DEMO || (settings->opponent == COMPUTER && mover)) {
            int pit = watch_computer(&seen, prompt);
            run_frames(1); /* multicolour shows a colour one frame after it is set */
            assert_int_equal(screen_pit_on_paper(SOWN_PAPER), 8 * mover + pit);
            follow_move(&seen, pit);
        } else {
            int pit =
                beginner ? beginners_move(&seen.position) : random_move(&seed, &seen.position);
            sow_by_keys(mover, pit);
            follow_move(&seen, pit);
        }
    }
    check_result(settings, &seen);
    return seen;
}
