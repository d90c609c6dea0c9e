#include "player.h"

#define PATIENCE_FRAMES 1000

const char *tape_path;

void switch_on(model which)
{
    spectrum_load(tape_path, which);
    await_text(MENU_ITEM(4), "Советы");
    run_frames(10);
    screen_learn_stone((area){9, 96, 1});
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
    static const char *const opponents[] = {"Компьютер", "Второй игрок", "Сам с собой"};
    static const char *const levels[] = {"Новичок", "Любитель", "Знаток", "Мастер"};
    static const char *const firsts[] = {"Нижний ряд", "Верхний ряд"};
    tap_keys("A ");
    await_text(SETTING_VALUE(5), "Русский");
    choose_value(0, stones[settings->stones - 3]);
    choose_value(1, opponents[settings->opponent]);
    choose_value(2, levels[settings->level - 1]);
    choose_value(3, firsts[settings->first]);
    tap_keys("AA ");
    await_text(MENU_ITEM(4), "Советы");
    tap_keys("Q ");
    await_text((area){0, 144, 16}, "M — меню   S — звук");
}

static void await_counts(const kalah_position *position)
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

/* Past ten, stones are drawn smaller. */
static void check_stones(const kalah_position *position)
{
    assert_true(screen_counts_are(position));
    for (int side = 0; side < 2; side++)
        for (int pit = 1; pit <= 6; pit++)
            if (position->pit[side][pit - 1] <= 10)
                assert_int_equal(screen_whole_stones(side, pit), position->pit[side][pit - 1]);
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
    int side;
    int across = screen_cursor(&side);
    int goal = mover == KALAH_SOUTH ? pit - 1 : 6 - pit;
    assert_int_equal(side, mover);
    for (; across != goal; across += across < goal ? 1 : -1) {
        tap_keys(across < goal ? "P" : "O");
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
    seen->frames_of_thought += frames;
    if (frames > seen->longest_thought)
        seen->longest_thought = frames;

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

/* The counts must pass through every step of the move, and its news be announced. */
static void follow_move(game_seen *seen, int pit)
{
    kalah_sowing sowing;
    kalah_event event;
    int previous = KALAH_EVENT_LIFT;
    assert_int_equal(kalah_sowing_start(&sowing, &seen->position, pit), KALAH_OK);
    for (; kalah_sowing_next(&sowing, &event); previous = event.kind) {
        if (event.kind == KALAH_EVENT_EXTRA_TURN) {
            await_text(GROOVE, "Ещё один ход!");
            seen->extra_turns++;
        } else if (event.kind == KALAH_EVENT_CAPTURE && previous != event.kind) {
            await_text(GROOVE, "Захват!");
            seen->captures++;
        } else if (event.kind == KALAH_EVENT_SWEEP && previous != event.kind) {
            await_text(GROOVE, "Конец партии");
            seen->sweeps++;
        }
        await_counts(&sowing.position);
    }
    seen->position = after_move(&seen->position, pit);
    seen->moves++;
    seen->fingerprint = seen->fingerprint * 7 + (uint64_t)pit;
}

static void check_result(const game_settings *settings, const kalah_position *position)
{
    static const char *const results[2][3] = {{"Вы победили!", "Победил компьютер", "Ничья"},
                                              {"Победил Юг!", "Победил Север!", "Ничья"}};
    int lead = lead_of(position, KALAH_SOUTH);
    const char *result = results[settings->opponent != COMPUTER][lead > 0 ? 0 : lead < 0 ? 1 : 2];
    await_text(GROOVE, result);
    await_text((area){16, 72, 12}, "В меню");
    assert_true(screen_says((area){4, 72, 12}, "Ещё партию"));
    assert_true(screen_says(STATUS, result));
    check_stones(position);
}

game_seen play_game(const game_settings *settings, uint64_t seed)
{
    static const char *const prompts[3][2] = {
        {"Ваш ход: выберите лунку", "Компьютер думает…"},
        {"Ходит Юг: выберите лунку", "Ходит Север: выберите лунку"},
        {"Юг думает…", "Север думает…"}};
    bool beginner = seed == BEGINNER;
    game_seen seen = {0};
    kalah_start(&seen.position, KALAH_STANDARD, 6, settings->stones, settings->first);
    while (seen.position.to_move != KALAH_NOBODY) {
        int mover = seen.position.to_move;
        const char *prompt = prompts[settings->opponent][mover];
        await_text(STATUS, prompt);
        check_stones(&seen.position);
        if (!seen.moves)
            zx.missed_interrupts = 0;
        if (settings->opponent == ITSELF || (settings->opponent == COMPUTER && mover)) {
            follow_move(&seen, watch_computer(&seen, prompt));
        } else {
            int pit =
                beginner ? beginners_move(&seen.position) : random_move(&seed, &seen.position);
            run_frames(2);
            sow_by_keys(mover, pit);
            follow_move(&seen, pit);
        }
    }
    check_result(settings, &seen.position);
    assert_int_equal(zx.missed_interrupts, 0); /* multicolour would have flickered */
    return seen;
}
