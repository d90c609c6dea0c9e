/* A solver with a bug: this file takes the place of solve/prove.c in the library, and stores the
 * upper bounds of small boards a step too low. The checker must refuse each wrong margin. */
#include "support.h"

#include "../../src/engine/solve/prove.h"
#include "checker.h"

#define MOST_BROKEN_STONES 5

static bool is_broken;

static void store_broken_proof(const transposition_table *proofs, const node *board, int bound,
                               bool is_lower, uint64_t nodes)
{
    if (is_broken && !is_lower && stones_of(board) <= MOST_BROKEN_STONES &&
        bound > -stones_of(board))
        bound -= 2;
    store_proof(proofs, board, bound, is_lower, nodes);
}

#define store_proof store_broken_proof
#include "../../src/engine/solve/prove.c" /* NOLINT(bugprone-suspicious-include) */

#define FILE_NAME "test_broken_solver.cert"

static int true_margin(const kalah_position *position)
{
    kalah_engine *engine = engine_of(1);
    is_broken = false;
    const int margin = solution_of(engine, position, false).lower;
    kalah_engine_destroy(engine);
    return margin;
}

/* False if the solver noticed a contradiction by itself. */
static bool solve_and_certify(const kalah_position *position, int *margin)
{
    kalah_engine *engine = engine_of(1);
    kalah_certificate *certificate;
    kalah_result result = {0};
    is_broken = true;
    assert_int_equal(kalah_certificate_open(&certificate, FILE_NAME, NULL, NULL, NULL), KALAH_OK);
    if (kalah_solve(engine, position, NULL, &result) == KALAH_OK)
        (void)kalah_certify(engine, certificate, position, NULL, result.lower, result.upper);
    kalah_engine_destroy(engine);
    *margin = result.lower;
    return kalah_certificate_close(certificate) == KALAH_OK;
}

/* Nine pits have no endgame table, so the solver stores even the smallest boards. */
static void the_checker_catches_a_broken_bound(void **state)
{
    (void)state;
    uint64_t seed = 3;
    int caught = 0;
    for (int i = 0; i < 400; i++) {
        const kalah_position position = random_position(&seed, KALAH_STANDARD, 9, 8);
        int margin;
        if (!solve_and_certify(&position, &margin))
            continue;
        if (margin != true_margin(&position)) {
            assert_non_null(run_checker(FILE_NAME).refusal);
            caught++;
        }
        assert_int_equal(remove(FILE_NAME), 0);
    }
    print_message("the checker refused all %d wrong margins\n", caught);
    assert_true(caught >= 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_checker_catches_a_broken_bound)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
