/* The library's certificates, each verified by the checker. */
#include "support.h"

#include "../../src/engine/certificate/file.h"
#include "../../src/engine/certificate/walk.h"
#include "../../src/engine/engine.h"
#include "checker.h"

#include <string.h>

#define FILE_NAME "test_certify.cert"
#define UNITS_NAME "test_certify_units.cert"

static kalah_engine *engine;

static int set_up(void **state)
{
    (void)state;
    engine = engine_of(3);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    kalah_engine_destroy(engine);
    (void)remove(UNITS_NAME);
    (void)remove(FILE_NAME);
    return 0;
}

static kalah_certificate *new_certificate(const char *path)
{
    kalah_certificate *certificate;
    assert_int_equal(kalah_certificate_open(&certificate, path, NULL, NULL,
                                            &(kalah_save_options){.overwrite = true}),
                     KALAH_OK);
    return certificate;
}

static checked_claim last_claim(checked_files found, const kalah_position *position)
{
    if (found.refusal)
        fail_msg("%s", found.refusal);
    assert_same_position(&found.latest[0].position, position);
    return found.latest[0];
}

static checked_claim certified(kalah_engine *by, const kalah_position *position,
                               kalah_question question, int lower, int upper)
{
    kalah_certificate *certificate = new_certificate(FILE_NAME);
    assert_int_equal(kalah_certify(by, certificate, position, &question, lower, upper), KALAH_OK);
    assert_int_equal(kalah_certificate_close(certificate), KALAH_OK);
    return last_claim(run_checker(FILE_NAME), position);
}

static void assert_margin_certified(kalah_engine *by, const kalah_position *position, int margin)
{
    const checked_claim claim = certified(by, position, (kalah_question){0}, margin, margin);
    assert_true(claim.lower == margin && claim.upper == margin);
}

static void assert_answers(checked_claim claim, kalah_question question, int margin)
{
    assert_true(claim.lower <= margin && margin <= claim.upper);
    if (question.ask == KALAH_ASK_AT_LEAST)
        assert_true(claim.lower >= question.at_least || claim.upper < question.at_least);
    else if (question.ask == KALAH_ASK_MARGIN || margin == 0)
        assert_int_equal(claim.lower, claim.upper);
    else
        assert_true(claim.lower > 0 || claim.upper < 0);
}

static kalah_question random_question(uint64_t *seed, int margin)
{
    const int far = random_below(seed, 8) ? 0 : random_between(seed, -999, 999);
    return (kalah_question){.ask = (uint32_t)random_below(seed, 3),
                            .at_least = margin + random_between(seed, -3, 3) + far};
}

static void every_question_is_certified_under_every_rule_set_and_width(void **state)
{
    (void)state;
    skip_in_quick_run();
    /* More than the checker's first endgames, where that is quick. */
    static const int stones[KALAH_MAX_PITS] = {120, 60, 26, 19, 16, 14, 12, 11, 9, 8, 8, 8};
    uint64_t seed = 1;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (int pits = 1; pits <= KALAH_MAX_PITS; pits++) {
            const kalah_position position =
                random_position(&seed, (kalah_rules)rules, pits, stones[pits - 1]);
            const int margin = solution_of(engine, &position, false).lower;
            assert_margin_certified(engine, &position, margin);

            const kalah_question question = random_question(&seed, margin);
            kalah_result result;
            kalah_engine_clear(engine);
            assert_int_equal(kalah_solve_with(engine, &position, NULL, &question, &result),
                             KALAH_OK);
            assert_answers(certified(engine, &position, question, result.lower, result.upper),
                           question, margin);
        }
    }
}

static void threads_share_a_proof_that_the_engine_has_not_seen(void **state)
{
    (void)state;
    const kalah_position standard = start_of(KALAH_STANDARD, 5, 3);
    const kalah_position transposing = start_of(KALAH_NO_CAPTURE, 4, 3);
    kalah_engine_clear(engine);
    assert_margin_certified(engine, &standard, 6);
    assert_margin_certified(engine, &transposing, 2);
}

static void the_least_memory_is_enough(void **state)
{
    (void)state;
    skip_in_quick_run();
    const kalah_position position = start_of(KALAH_STANDARD, 6, 3);
    kalah_engine *small = engine_with((kalah_engine_options){.memory_mb = KALAH_MIN_MEMORY_MB});
    assert_margin_certified(small, &position, 2);
    kalah_engine_destroy(small);
}

/* The weights of the table say which branches are small enough for one thread's buffer. */
static void a_branch_that_only_looked_small_is_written_whole(void **state)
{
    (void)state;
    skip_in_quick_run();
    const kalah_position position = start_of(KALAH_STANDARD, 6, 3);
    (void)solution_of(engine, &position, false);
    const transposition_table *proofs = &engine->tables.proofs;
    for (size_t slot = 0; slot < tt_slots(proofs); slot++)
        ((uint64_t *)proofs->entries.start)[slot] &=
            UINT64_MAX >> (64 - TT_TAG_BITS - TT_DATA_BITS);
    assert_margin_certified(engine, &position, 2);
}

/* Gives the checker's endgames a stone more at every branch that allows it. */
static void write_with_growing_endgames(kalah_certificate *certificate, search_context *search,
                                        const strategy_board *root)
{
    static strategy_walk walk;
    static uint8_t symbols[1 << 20];
    engine_tables *tables = search->tables;
    kalah_tables_start_scores(tables, whole_budget(search->call), TT_FIRST_BYTES);
    walk.picker = (proved_picker){
        new_prover(tables, whole_budget(search->call), 0), {.boards = &tables->scores}, search};
    walk.symbols = symbols;
    walk.symbols_end = symbols + sizeof symbols / 2;
    int *stones = &walk.picker.checker.endgame_stones;
    for (kalah_walk_from(&walk, root); kalah_walk_to_branch(&walk); kalah_walk_branch(&walk)) {
        if (*stones + 1 < stones_of(&walk.branch.board)) {
            *walk.symbols++ = SYMBOL_LARGER_ENDGAMES;
            ++*stones;
        }
    }
    assert_false(is_unfinished(&walk));
    kalah_write_symbols(certificate, symbols, (size_t)(walk.symbols - symbols));
    kalah_end_strategy(certificate);
}

/* A move of a branch may have become a leaf since the kernel replied to it. */
static void endgames_may_grow_under_an_open_branch(void **state)
{
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 20; i++) {
        const kalah_position position = random_position(&seed, KALAH_STANDARD, 4, 16);
        const kalah_result result = solution_of(engine, &position, false);
        search_context search;
        assert_int_equal(kalah_engine_start_search(&search, engine, &position, NULL, &result),
                         KALAH_OK);
        const bounds value = {result.lower - search.lead, result.lower - search.lead};
        const strategy_board roots[] = {root_of_mover(&search, value),
                                        root_of_other(&search, value)};
        kalah_certificate *certificate = new_certificate(FILE_NAME);
        kalah_begin_claim(certificate, &position, (bounds){result.lower, result.lower});
        write_with_growing_endgames(certificate, &search, &roots[0]);
        write_with_growing_endgames(certificate, &search, &roots[1]);
        assert_int_equal(kalah_certificate_close(certificate), KALAH_OK);
        (void)last_claim(run_checker(FILE_NAME), &position);
    }
}

static void a_finished_game_is_certified(void **state)
{
    (void)state;
    const kalah_position position = position_from("standard", "0,0,3/0,0,5/-");
    assert_margin_certified(engine, &position, -2);
}

static void false_bounds_add_nothing(void **state)
{
    (void)state;
    static const int false_bounds[][2] = {{8, 8}, {4, 4}, {5, 5}, {7, 999}, {-999, 5}, {8, 4}};
    const kalah_position position = start_of(KALAH_STANDARD, 4, 3);
    kalah_certificate *certificate = new_certificate(FILE_NAME);
    for (size_t i = 0; i < COUNT_OF(false_bounds); i++)
        assert_int_equal(kalah_certify(engine, certificate, &position, NULL, false_bounds[i][0],
                                       false_bounds[i][1]),
                         KALAH_ERROR_ARGUMENT);
    assert_int_equal(kalah_certify(engine, certificate, &position, NULL, 1, 9), KALAH_OK);
    assert_int_equal(kalah_certificate_close(certificate), KALAH_OK);
    const checked_files found = run_checker(FILE_NAME);
    const checked_claim claim = last_claim(found, &position);
    assert_true(found.count == 1 && claim.lower == 2 && claim.upper == 8);
}

static bool stop_the_writing(const kalah_progress *progress, void *context)
{
    (void)context;
    return progress->task != KALAH_TASK_CERTIFY;
}

static void a_stopped_or_empty_certificate_leaves_the_old_file(void **state)
{
    (void)state;
    skip_in_quick_run();
    const kalah_position small = start_of(KALAH_STANDARD, 4, 3),
                         large = start_of(KALAH_STANDARD, 6, 4);
    assert_margin_certified(engine, &small, 6);
    assert_int_equal(kalah_certificate_close(new_certificate(FILE_NAME)), KALAH_STOPPED);

    kalah_engine *stopping = engine_with((kalah_engine_options){.progress = stop_the_writing});
    kalah_certificate *certificate = new_certificate(FILE_NAME);
    assert_int_equal(kalah_certify(stopping, certificate, &large, NULL, 8, 8), KALAH_STOPPED);
    assert_int_equal(kalah_certify(engine, certificate, &small, NULL, 6, 6), KALAH_STOPPED);
    assert_int_equal(kalah_certificate_close(certificate), KALAH_STOPPED);
    kalah_engine_destroy(stopping);
    (void)last_claim(run_checker(FILE_NAME), &small);
}

static kalah_status opening_status(const kalah_position *position, kalah_question question)
{
    kalah_certificate *certificate;
    const kalah_status status =
        kalah_certificate_open(&certificate, FILE_NAME, position, &question, NULL);
    if (status == KALAH_OK)
        assert_int_equal(kalah_certificate_close(certificate), KALAH_STOPPED);
    return status;
}

static void only_a_needless_certificate_is_replaced(void **state)
{
    (void)state;
    const kalah_position position = start_of(KALAH_STANDARD, 4, 3); /* a win by 6 */
    const kalah_position other = start_of(KALAH_STANDARD_STUCK, 4, 3);
    const kalah_question questions[] = {{.ask = KALAH_ASK_OUTCOME},
                                        {.ask = KALAH_ASK_AT_LEAST, .at_least = 5},
                                        {.ask = KALAH_ASK_AT_LEAST, .at_least = 7},
                                        {.ask = KALAH_ASK_MARGIN}};
    for (size_t old = 0; old < COUNT_OF(questions); old++) {
        (void)certified(engine, &position, questions[old], 6, 6);
        for (size_t i = 0; i < COUNT_OF(questions); i++)
            assert_int_equal(opening_status(&position, questions[i]),
                             i == old || questions[i].ask == KALAH_ASK_MARGIN
                                 ? KALAH_OK
                                 : KALAH_ERROR_FILE_OTHER_WORK);
    }
    assert_int_equal(opening_status(&other, questions[3]), KALAH_ERROR_FILE_OTHER_WORK);
    assert_int_equal(opening_status(NULL, questions[3]), KALAH_ERROR_FILE_OTHER_WORK);
    save_bytes(FILE_NAME, (const uint8_t *)"3-6\n", 4);
    assert_int_equal(opening_status(&position, questions[3]), KALAH_ERROR_FILE_KIND);
}

#define ROOM 12

/* Returns the number of answers. Each is certified. */
static size_t answer_every_round(const kalah_position *position, const kalah_question *question,
                                 kalah_unit *answers, kalah_certificate *certificate)
{
    kalah_result result;
    for (size_t count = 0;;) {
        kalah_round round = {answers, count, answers + count, ROOM, 0, 0};
        assert_int_equal(kalah_split(engine, position, question, &round, &result), KALAH_OK);
        if (!round.unit_count)
            return count;
        assert_int_equal(kalah_certify_split(engine, certificate, position, question, &round),
                         KALAH_ERROR_ARGUMENT);
        for (const size_t end = count + round.unit_count; count < end; count++) {
            kalah_unit *unit = &answers[count];
            const kalah_question asked = {.ask = KALAH_ASK_AT_LEAST, .at_least = unit->at_least};
            assert_int_equal(kalah_solve_with(engine, &unit->position, NULL, &asked, &result),
                             KALAH_OK);
            unit->answer = result.lower >= unit->at_least ? KALAH_HOLDS : KALAH_FAILS;
            assert_int_equal(kalah_certify(engine, certificate, &unit->position, &asked,
                                           result.lower, result.upper),
                             KALAH_OK);
        }
    }
}

static void a_split_proof_is_verified_only_after_its_units(void **state)
{
    (void)state;
    skip_in_quick_run();
    static kalah_unit answers[20000];
    uint64_t seed = 7;
    int with_units = 0;
    for (int i = 0; i < 3 * RULE_SETS; i++) {
        const kalah_position position =
            random_position(&seed, (kalah_rules)(i % RULE_SETS), random_between(&seed, 2, 9), 9);
        const int margin = solution_of(engine, &position, false).lower;
        const kalah_question question = random_question(&seed, margin);
        kalah_certificate *certificate = new_certificate(UNITS_NAME);
        const size_t count = answer_every_round(&position, &question, answers, certificate);
        assert_int_equal(kalah_certificate_close(certificate), count ? KALAH_OK : KALAH_STOPPED);

        kalah_round round = {answers, count, answers + count, ROOM, 0, 0};
        certificate = new_certificate(FILE_NAME);
        assert_int_equal(kalah_certify_split(engine, certificate, &position, &question, &round),
                         KALAH_OK);
        assert_int_equal(kalah_certificate_close(certificate), KALAH_OK);
        const checked_files found =
            count ? run_checker(UNITS_NAME, FILE_NAME) : run_checker(FILE_NAME);
        assert_answers(last_claim(found, &position), question, margin);
        with_units += run_checker(FILE_NAME).refusal != NULL;
    }
    assert_true(with_units > 2 * RULE_SETS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_question_is_certified_under_every_rule_set_and_width),
        cmocka_unit_test(threads_share_a_proof_that_the_engine_has_not_seen),
        cmocka_unit_test(the_least_memory_is_enough),
        cmocka_unit_test(a_branch_that_only_looked_small_is_written_whole),
        cmocka_unit_test(endgames_may_grow_under_an_open_branch),
        cmocka_unit_test(a_finished_game_is_certified),
        cmocka_unit_test(false_bounds_add_nothing),
        cmocka_unit_test(a_stopped_or_empty_certificate_leaves_the_old_file),
        cmocka_unit_test(only_a_needless_certificate_is_replaced),
        cmocka_unit_test(a_split_proof_is_verified_only_after_its_units),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
