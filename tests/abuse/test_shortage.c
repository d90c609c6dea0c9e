/* Each allocation and thread start fails in turn: alone, and with all those after it. The call
 * must say so or give the right answer, leak nothing, and work when tried again. */
#include "support.h"

#include "folder.h"
#include "shortage.h"

#include <errno.h>
#include <string.h>

#define TABLE "table.endgame"

/* Makes a call. Once the shortage is over, it is made again and must succeed. */
#define INSIST(call)                                                                               \
    do {                                                                                           \
        if (ran_short(call))                                                                       \
            assert_int_equal(call, KALAH_OK);                                                      \
    } while (0)

static bool refused;

static bool ran_short(kalah_status status)
{
    if (status == KALAH_OK)
        return false;
    assert_true(status == KALAH_ERROR_MEMORY || (status == KALAH_ERROR_IO && errno == ENOMEM));
    refused = shortage_end();
    assert_true(refused);
    return true;
}

static int lowest_free_descriptor(void)
{
    int descriptor = dup(STDERR_FILENO);
    close(descriptor);
    return descriptor;
}

static void fail_each_request_of(void (*work)(void))
{
    for (int lasting = 0; lasting < 2; lasting++) {
        long request = 0;
        do {
            long before[] = {held_of(HEAP), held_of(PAGES), held_of(THREAD)};
            int descriptor = lowest_free_descriptor();
            refused = false;
            shortage_begin(++request, lasting);
            work();
            refused |= shortage_end();
            for (resource kind = HEAP; kind < RESOURCE_COUNT; kind++)
                assert_int_equal(held_of(kind), before[kind]);
            assert_int_equal(lowest_free_descriptor(), descriptor);
        } while (refused);
        assert_true(request > 1);
    }
}

static kalah_engine *engine_despite_shortage(void)
{
    const kalah_engine_options options = {.threads = 3, .memory_mb = 64};
    kalah_engine *engine = NULL;
    INSIST(kalah_engine_create(&engine, &options));
    return engine;
}

static void assert_margin(kalah_engine *engine, const char *rules, const char *text, int margin)
{
    kalah_position position = position_from(rules, text);
    kalah_result result;
    INSIST(kalah_solve(engine, &position, NULL, &result));
    assert_solution(&position, &result, margin);
}

static void solve_packed(void)
{
    kalah_engine *engine = engine_despite_shortage();
    assert_margin(engine, "empty-capture", "2,2,2,2,2,2,0/2,2,2,2,2,2,0/s", 10);
    kalah_engine_destroy(engine);
}

static void solve_general(void)
{
    kalah_engine *engine = engine_despite_shortage();
    assert_margin(engine, "avalanche", "1,1,1,1,1,1,18/0,0,0,0,0,2,22/s", 2);
    kalah_engine_destroy(engine);
}

static void play(void)
{
    static const kalah_limits styles[] = {
        {.nodes = 50000}, {.depth = 6, .all_moves = true}, {.level = 2}, {.level = 6}};
    const kalah_position position = start_of(KALAH_STANDARD_STUCK, 6, 4); /* not in the book */
    kalah_engine *engine = engine_despite_shortage();
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        kalah_result result;
        INSIST(kalah_best(engine, &position, &styles[i], &result));
        assert_in_range(result.move, 1, 6);
        assert_true(result.lower <= 8 && result.upper >= 8);
    }
    uint64_t count;
    INSIST(kalah_perft(engine, &position, 5, &count));
    assert_int_equal(count, 4690);
    kalah_engine_destroy(engine);
}

static void use_an_endgame_file(void)
{
    kalah_endgame_info info;
    kalah_engine *engine = engine_despite_shortage();
    if (ran_short(kalah_endgame_build(engine, TABLE, KALAH_EMPTY_CAPTURE, 6, 10))) {
        assert_int_not_equal(access(TABLE, F_OK), 0);
        assert_int_equal(kalah_endgame_build(engine, TABLE, KALAH_EMPTY_CAPTURE, 6, 10), KALAH_OK);
    }
    kalah_engine_destroy(engine);

    engine = engine_despite_shortage();
    INSIST(kalah_endgame_verify(engine, TABLE, &info));
    INSIST(kalah_endgame_open(engine, TABLE, &info));
    assert_int_equal(info.max_stones, 10);
    assert_margin(engine, "empty-capture", "1,1,1,1,1,1,0/1,1,1,1,1,1,0/s", 2);
    kalah_engine_destroy(engine);
    assert_int_equal(remove(TABLE), 0);
}

static void keep_and_split_a_proof(void)
{
    const kalah_position position = start_of(KALAH_EMPTY_CAPTURE, 4, 2);
    const kalah_question question = {.checkpoint = TABLE};
    kalah_engine *engine = engine_despite_shortage();
    kalah_result result;
    for (int call = 0; call < 2; call++) {
        INSIST(kalah_solve_with(engine, &position, NULL, &question, &result));
        assert_solution(&position, &result, 6);
        kalah_engine_clear(engine);
    }
    assert_int_equal(remove(TABLE), 0);

    kalah_unit unit;
    kalah_round round = {.units = &unit, .unit_room = 1};
    INSIST(kalah_split(engine, &position, NULL, &round, &result));
    assert_int_equal(round.unit_count, 1);

    static kalah_turn_margin turns[32];
    const kalah_turn_list list = {.turns = turns, .room = COUNT_OF(turns)};
    INSIST(kalah_solve_turns(engine, &position, NULL, &list, &result));
    assert_solution(&position, &result, 6);
    kalah_engine_destroy(engine);
}

/* A certificate that has failed is lost, so this starts again. */
static kalah_status save_certificate(kalah_engine *engine)
{
    const kalah_position position = start_of(KALAH_EMPTY_CAPTURE, 4, 3);
    kalah_certificate *certificate;
    const kalah_status status = kalah_certificate_open(&certificate, TABLE, NULL, NULL, NULL);
    if (status != KALAH_OK)
        return status;
    (void)kalah_certify(engine, certificate, &position, NULL, 8, 8);
    return kalah_certificate_close(certificate);
}

static void certify_a_proof(void)
{
    kalah_engine *engine = engine_despite_shortage();
    INSIST(save_certificate(engine));
    assert_int_equal(remove(TABLE), 0);
    kalah_engine_destroy(engine);
}

static void keep_a_record(void)
{
    static const char record[] = "[Format \"1\"]\n[Rules \"standard\"]\n"
                                 "[Position \"4,4,4,4,4,4,0/4,4,4,4,4,4,0/s\"]\n"
                                 "[South \"Ann\"]\n[North \"Bob\"]\n\n3-6 # the best\n";
    kalah_game *game = NULL;
    kalah_fault fault;
    INSIST(kalah_record_read(&game, KALAH_STANDARD, record, strlen(record), &fault));
    INSIST(kalah_text_play(game, "2-1 5", 5, &fault));
    assert_int_equal(kalah_game_played(game), 5);
    if (ran_short(kalah_game_set_tag(game, "South", "Cy")))
        assert_string_equal(kalah_game_tag(game, "South"), "Ann");
    else
        assert_string_equal(kalah_game_tag(game, "South"), "Cy");

    char text[512];
    INSIST(kalah_record_write(game, text, sizeof text, NULL));
    assert_non_null(strstr(text, "[North \"Bob\"]\n\n3-6"));
    assert_non_null(strstr(text, "# the best\n2-1 5"));
    kalah_game_destroy(game);
}

static void review_a_game(void)
{
    static const char start[] = "1,1,1,1,1,1,0/1,1,1,1,1,1,0/s";
    kalah_position position;
    kalah_game *game = NULL;
    INSIST(kalah_text_position(&position, KALAH_EMPTY_CAPTURE, start, strlen(start), NULL));
    INSIST(kalah_game_create(&game, &position));
    INSIST(kalah_game_play(game, 1));
    INSIST(kalah_game_play(game, 1));
    assert_int_equal(kalah_game_played(game), 2);

    kalah_verdict verdicts[2];
    kalah_engine *engine = engine_despite_shortage();
    INSIST(kalah_review(engine, game, NULL, verdicts, 2));
    assert_true(verdicts[0].exact && verdicts[0].margin == 2);
    kalah_engine_destroy(engine);
    kalah_game_destroy(game);
}

static void solving_survives(void **state)
{
    (void)state;
    fail_each_request_of(solve_packed);
    fail_each_request_of(solve_general);
    fail_each_request_of(keep_and_split_a_proof);
    fail_each_request_of(certify_a_proof);
}

static void playing_survives(void **state)
{
    (void)state;
    fail_each_request_of(play);
}

static void endgame_files_survive(void **state)
{
    (void)state;
    fail_each_request_of(use_an_endgame_file);
}

static void games_survive(void **state)
{
    (void)state;
    fail_each_request_of(keep_a_record);
    fail_each_request_of(review_a_game);
}

static void every_kind_of_request_was_refused(void **state)
{
    (void)state;
    print_message("refused: %ld allocations, %ld mappings, %ld threads\n", refusals_of(HEAP),
                  refusals_of(PAGES), refusals_of(THREAD));
    for (resource kind = HEAP; kind < RESOURCE_COUNT; kind++)
        assert_true(refusals_of(kind) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_survives),
        cmocka_unit_test(playing_survives),
        cmocka_unit_test(endgame_files_survive),
        cmocka_unit_test(games_survive),
        cmocka_unit_test(every_kind_of_request_was_refused),
    };
    int failures = cmocka_run_group_tests(tests, enter_folder, NULL);
    return failures + leave_folder();
}
