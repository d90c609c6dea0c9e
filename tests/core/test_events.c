#include "support.h"

#include <string.h>

/* Applies an event as a front end would, knowing no rule but where a sweep goes. */
static void replay(kalah_position *board, int *hand, const kalah_event *event)
{
    assert_in_range(event->pit, 0, board->pits);
    if (event->kind == KALAH_EVENT_GAME_OVER) {
        board->to_move = KALAH_NOBODY;
        assert_int_equal(event->side, kalah_winner(board));
        return;
    }
    assert_in_range(event->side, KALAH_SOUTH, KALAH_NORTH);
    kalah_count *place =
        event->pit ? &board->pit[event->side][event->pit - 1] : &board->kalah[event->side];
    switch (event->kind) {
    case KALAH_EVENT_DROP:
        ++*place;
        assert_int_equal(--*hand, event->stones);
        return;
    case KALAH_EVENT_EXTRA_TURN:
    case KALAH_EVENT_NEXT_TURN:
        assert_int_equal(event->side == board->to_move, event->kind == KALAH_EVENT_EXTRA_TURN);
        board->to_move = event->side;
        return;
    case KALAH_EVENT_LIFT:
        *hand += event->stones;
        break;
    case KALAH_EVENT_CAPTURE:
        board->kalah[board->to_move] += event->stones;
        break;
    default:
        assert_int_equal(event->kind, KALAH_EVENT_SWEEP);
        if (KALAH_ENDING_OF(board->rules) != KALAH_ENDING_UNCOUNTED)
            board->kalah[event->side ^ (KALAH_ENDING_OF(board->rules) == KALAH_ENDING_FINISHER)] +=
                event->stones;
    }
    assert_int_equal(*place, event->stones);
    *place = 0;
}

static void assert_events_replay(const kalah_position *position, int pit)
{
    kalah_position board = *position;
    int hand = 0;
    kalah_sowing sowing;
    kalah_event event = {0};
    assert_int_equal(kalah_sowing_start(&sowing, position, pit), KALAH_OK);
    while (kalah_sowing_next(&sowing, &event)) {
        replay(&board, &hand, &event);
        assert_memory_equal(&board, &sowing.position, sizeof board);
    }
    assert_int_equal(hand, 0);
    assert_in_range(event.kind, KALAH_EVENT_EXTRA_TURN, KALAH_EVENT_GAME_OVER);
    assert_false(kalah_sowing_next(&sowing, &event));

    kalah_position expected = after_move(position, pit);
    assert_memory_equal(&board, &expected, sizeof board);
}

static void events_replay_the_known_moves(void **state)
{
    (void)state;
    cases rows;
    for (cases_open(&rows, "moves.tsv"); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[1], rows.field[2]);
        assert_events_replay(&position, (int)number_from(rows.field[3]));
    }
}

static void events_replay_whole_random_games(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int game = 0; game < 3000; game++) {
        kalah_position position = random_any_position(&seed, game % 2 ? 30 : KALAH_MAX_STONES);
        while (position.to_move != KALAH_NOBODY) {
            int pit = random_move(&seed, &position);
            assert_events_replay(&position, pit);
            position = after_move(&position, pit);
        }
    }
}

/* Each event is written as its kind, side, pit and stones. */
static void assert_events(const char *rules, const char *text, int pit, const char *expected)
{
    static const char *const kinds[] = {"lift",  "drop", "capture", "sweep",
                                        "extra", "next", "over"};
    kalah_position position = position_from(rules, text);
    kalah_sowing sowing;
    kalah_event event;
    char told[256] = "";
    assert_int_equal(kalah_sowing_start(&sowing, &position, pit), KALAH_OK);
    while (kalah_sowing_next(&sowing, &event)) {
        size_t length = strlen(told);
        snprintf(told + length, sizeof told - length, "%s%s %c%d %d", length ? ", " : "",
                 kinds[event.kind], "sn-"[event.side], event.pit, event.stones);
    }
    assert_string_equal(told, expected);
}

static void events_come_in_the_promised_order(void **state)
{
    (void)state;
    assert_events("standard", "2,1,0/1,1,0/n", 2, "lift n2 1, drop n0 0, extra n0 0");
    assert_events("standard", "1,0,0,0/2,5,3,0/s", 1,
                  "lift s1 1, drop s2 0, capture s2 1, capture n2 5, sweep n1 2, sweep n3 3, "
                  "over s0 0");
    assert_events("empty-capture", "1,0,1,0/2,0,3,0/s", 1,
                  "lift s1 1, drop s2 0, capture s2 1, capture n2 0, next n0 0");
    assert_events("avalanche", "1,1,0/0,1,0/s", 1,
                  "lift s1 1, drop s2 0, lift s2 2, drop s0 1, drop n1 0, sweep n1 1, sweep n2 1, "
                  "over n0 0");
    assert_events("standard", "1,0/1,0/s", 1, "lift s1 1, drop s0 0, sweep n1 1, over -0 0");
    assert_events("standard+finisher", "1,0/3,0/s", 1,
                  "lift s1 1, drop s0 0, sweep n1 3, over s0 0");
    assert_events("standard+stuck", "0,2,0/0,0,0/s", 2,
                  "lift s2 2, drop s0 1, drop n1 0, next n0 0");
    assert_events("standard+stuck", "0,1,0/1,2,0/s", 2,
                  "lift s2 1, drop s0 0, sweep n1 1, sweep n2 2, over n0 0");
}

static void a_sowing_can_start_from_its_own_position(void **state)
{
    (void)state;
    kalah_sowing sowing;
    kalah_event event;
    kalah_start(&sowing.position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
    kalah_position expected = after_move(&sowing.position, 3);
    assert_int_equal(kalah_sowing_start(&sowing, &sowing.position, 3), KALAH_OK);
    while (kalah_sowing_next(&sowing, &event))
        continue;
    assert_same_position(&sowing.position, &expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_replay_the_known_moves),
        cmocka_unit_test(events_replay_whole_random_games),
        cmocka_unit_test(events_come_in_the_promised_order),
        cmocka_unit_test(a_sowing_can_start_from_its_own_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
