/* The core, built by a Z80 compiler, must give the host's results. Run through with-programs. */
#include "machine.h"
#include "support.h"

#include <string.h>

static const char *compiler;
static const char *folder;
static z80_machine machine;

static int load_job_program(void **state)
{
    (void)state;
    return z80_load(&machine, folder, "job") ? 0 : -1;
}

static job done_alike(const job *work)
{
    job on_host = *work;
    job on_z80 = *work;
    if (work->slice)
        job_search(&on_host);
    else
        job_play(&on_host);
    assert_true(z80_run_job(&machine, &on_z80));
    memcpy(on_host.search_bytes, on_z80.search_bytes, sizeof on_host.search_bytes);
    assert_memory_equal(&on_z80, &on_host, sizeof on_z80);
    return on_z80;
}

static job played_alike(kalah_rules rules, const char *text, const char *moves)
{
    job work = {.rules = (uint8_t)rules};
    snprintf(work.text, sizeof work.text, "%s", text);
    snprintf(work.moves, sizeof work.moves, "%s", moves);
    return done_alike(&work);
}

static job job_for(kalah_position position)
{
    job work = {0};
    job_put_position(&work.position, &position);
    return work;
}

static kalah_position random_small_position(uint64_t *seed, int most_stones)
{
    kalah_position made;
    do
        made = random_any_position(seed, most_stones);
    while (stones_in_pits(&made) + made.kalah[0] + made.kalah[1] > Z80_MAX_STONES);
    return made;
}

static job searched_alike(const kalah_position *position, int nodes, int slice)
{
    job work = job_for(*position);
    work.slice = (uint8_t)slice;
    job_put_word(work.node_limit, (uint16_t)nodes);
    work = done_alike(&work);
    assert_int_equal(work.status, KALAH_OK);
    return work;
}

static void known_moves_give_their_results(void **state)
{
    (void)state;
    cases rows;
    for (cases_open(&rows, "moves.tsv"); cases_next(&rows);) {
        job work = played_alike(rules_from(rows.field[1]), rows.field[2], rows.field[3]);
        assert_int_equal(work.status, KALAH_OK);
        assert_string_equal(work.text, rows.field[4]);
    }
}

/* A job holds only a few moves, so a game goes through in parts. */
static void known_games_reach_their_endings(void **state)
{
    (void)state;
    cases rows;
    for (cases_open(&rows, "ending-games.tsv"); cases_next(&rows);) {
        job work = played_alike(rules_from(rows.field[0]), rows.field[1], "");
        for (const char *rest = rows.field[2]; *rest;) {
            char part[16];
            snprintf(part, sizeof part, "%.15s", rest);
            size_t length = strlen(part);
            while (length > 1 && rest[length] && rest[length] != ' ')
                part[--length] = '\0';
            rest += length;
            work = played_alike(rules_from(rows.field[0]), work.text, part);
            assert_int_equal(work.status, KALAH_OK);
        }
        assert_string_equal(work.text, rows.field[3]);
    }
}

/* The search cannot follow every line to its end, but where it does it must be right. */
static void solved_endings_have_their_margins(void **state)
{
    (void)state;
    int exact = 0;
    cases rows;
    for (cases_open(&rows, "ending-solved.tsv"); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        int margin[KALAH_MAX_PITS];
        margins_from(rows.field[3], margin);
        bool provable = search_of(&position, &(kalah_search_limits){.nodes = 20000}).exact;
        job work = searched_alike(&position, provable ? 20000 : 500, 255);
        exact += work.exact;
        if (work.exact) {
            assert_int_equal(margin[work.move - 1], number_from(rows.field[2]));
            assert_int_equal((int16_t)job_word(work.score),
                             margin[work.move - 1] * KALAH_SEARCH_STONE);
        }
    }
    print_message("%d of %d proved\n", exact, rows.row);
    assert_true(exact >= 10);
}

static void random_moves_are_played_and_told_alike(void **state)
{
    (void)state;
    uint64_t seed = 21;
    for (int round = 0; round < 150; round++) {
        const kalah_position start = random_small_position(&seed, round % 2 ? 20 : Z80_MAX_STONES);
        uint8_t moves[6];
        size_t count = 0;
        for (kalah_position at = start; count < 6 && at.to_move != KALAH_NOBODY; count++) {
            moves[count] = (uint8_t)random_move(&seed, &at);
            at = after_move(&at, moves[count]);
        }
        job work = {.rules = start.rules};
        kalah_position_write(&start, work.text, sizeof work.text);
        kalah_moves_write(&start, moves, count, work.moves, sizeof work.moves);
        assert_int_equal(done_alike(&work).status, KALAH_OK);
    }
}

static void bad_text_is_refused_alike(void **state)
{
    (void)state;
    static const char *const bad[][2] = {
        {"200,50/50,1/s", ""}, {"65537,0/1,0/s", ""},  {"1,2,3/4,5/s", ""},  {"1,\xff/1,0/s", ""},
        {"<13,0,0>", ""},      {"1,0,0/1,1,0/s", "2"}, {"1,0/1,0/s", "1 1"}, {"1,0/1,0/s", "65537"},
        {"1,0/1,0/s", "2"},    {"1,1,0/1,1,0/-", ""},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_not_equal(played_alike(KALAH_STANDARD, bad[i][0], bad[i][1]).status, KALAH_OK);

    job past_a_byte = {.text = "200,50/5,1/s"};
    assert_true(z80_run_job(&machine, &past_a_byte));
    assert_int_equal(past_a_byte.status, KALAH_ERROR_STONES);
}

static void searches_of_any_board_agree(void **state)
{
    (void)state;
    uint64_t seed = 22;
    int exact = 0;
    for (int round = 0; round < 120; round++) {
        job work = job_for(random_small_position(&seed, round % 2 ? 12 : Z80_MAX_STONES));
        work.slice = (uint8_t)random_between(&seed, 1, 255);
        job_put_word(work.node_limit, (uint16_t)random_between(&seed, 1, 400));
        if (round % 3 == 0) {
            work.depth_limit = (uint8_t)random_between(&seed, 0, 4);
            work.noise = (uint8_t)random_between(&seed, 0, 255);
            random_bytes(&seed, work.seed, sizeof work.seed);
        }
        exact += done_alike(&work).exact;
    }
    assert_true(exact > 5);
}

static void every_set_of_weights_agrees(void **state)
{
    (void)state;
    uint64_t seed = 23;
    for (int game = 0; game < RULE_SETS + KALAH_MAX_PITS; game++) {
        const bool is_six = game < RULE_SETS;
        const kalah_rules rules = is_six ? (kalah_rules)game : KALAH_STANDARD;
        job work = job_for(random_position(&seed, rules, is_six ? 6 : game - RULE_SETS + 1, 90));
        work.slice = 50;
        work.own_weights = true;
        job_put_word(work.node_limit, 200);
        assert_int_equal(done_alike(&work).status, KALAH_OK);
    }
}

static void the_opening_book_agrees(void **state)
{
    (void)state;
    int booked = 0;
    for (int stones = 3; stones <= 6; stones++) {
        const kalah_position start = start_of(KALAH_STANDARD, 6, stones);
        char text[KALAH_POSITION_TEXT_SIZE];
        kalah_position_write(&start, text, sizeof text);
        for (char pit[] = "1"; *pit <= '6'; ++*pit)
            booked += played_alike(KALAH_STANDARD, text, pit).opening_move != 0;
    }
    assert_in_range(booked, 4, 23);
}

/* A Z80 has no time for all the nodes of the top levels, so the host alone shows their order. */
static void levels_agree_and_lose_less_as_they_rise(void **state)
{
    (void)state;
    int loss_below = INT16_MAX;
    for (int level = 1; level <= KALAH_MAX_LEVEL; level++) {
        int loss = 0;
        cases rows;
        for (cases_open(&rows, "middlegames.tsv"); cases_next(&rows);) {
            if (level > 5 && rows.row > 3)
                continue;
            job work = job_for(position_from(rows.field[0], rows.field[1]));
            work.slice = 100;
            work.level = (uint8_t)level;
            job_put_word(work.node_limit, 5000);
            job_put_word(work.seed, 1);
            work = done_alike(&work);
            assert_int_equal(work.status, KALAH_OK);
            loss += loss_in_row(&rows, work.move);
        }
        if (level <= 5) {
            print_message("level %d loses %d stones in %d moves\n", level, loss, rows.row);
            assert_true(loss < loss_below);
            loss_below = loss;
        }
    }
}

static void middlegame_searches_agree_within_the_budget(void **state)
{
    (void)state;
    uint64_t nodes = 0, t_states = 0;
    size_t ram = 0;
    cases rows;
    for (cases_open(&rows, "middlegames.tsv"); cases_next(&rows);) {
        if (rows.row % 4)
            continue;
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        job work = searched_alike(&position, 1000, 100);
        nodes += job_word(work.nodes);
        t_states += machine.t_states;
        size_t used = job_word(work.search_bytes) + machine.stack_bytes;
        ram = used > ram ? used : ram;
    }
    if (strcmp(compiler, "sdcc") == 0) {
        assert_in_range(t_states, 1, 4200 * nodes);
        assert_in_range(ram, 1, 1024);
        assert_in_range(z80_extra_bytes(folder, "search", "empty"), 1, 5400);
    }
}

static void the_example_plays_the_hosts_game(void **state)
{
    (void)state;
    char expected[sizeof machine.printed] = "";
    size_t length = 0;
    kalah_position position;
    kalah_start(&position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
    while (position.to_move != KALAH_NOBODY) {
        int pit = search_of(&position, &(kalah_search_limits){.nodes = 200}).move;
        position = after_move(&position, pit);
        expected[length++] = (char)('0' + pit);
    }
    expected[length] = "SN="[kalah_winner(&position)];

    static z80_machine example;
    for (int apart = 0; apart <= !strcmp(compiler, "sdcc"); apart++) {
        assert_true(z80_load(&example, folder, apart ? "apart" : "example"));
        assert_true(z80_run(&example));
        assert_string_equal(example.printed, expected);
    }
}

int main(int count, char **arguments)
{
    if (count != 3)
        return 2;
    compiler = arguments[1];
    folder = arguments[2];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_moves_give_their_results),
        cmocka_unit_test(known_games_reach_their_endings),
        cmocka_unit_test(solved_endings_have_their_margins),
        cmocka_unit_test(random_moves_are_played_and_told_alike),
        cmocka_unit_test(bad_text_is_refused_alike),
        cmocka_unit_test(searches_of_any_board_agree),
        cmocka_unit_test(every_set_of_weights_agrees),
        cmocka_unit_test(the_opening_book_agrees),
        cmocka_unit_test(levels_agree_and_lose_less_as_they_rise),
        cmocka_unit_test(middlegame_searches_agree_within_the_budget),
        cmocka_unit_test(the_example_plays_the_hosts_game),
    };
    return cmocka_run_group_tests(tests, load_job_program, NULL);
}
