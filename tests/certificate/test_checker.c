/* The checker can fail: files written by hand from docs/formats.md, and damaged real ones. */
#include "support.h"

#include "checker.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "test_checker.cert"
#define SAMPLE TEST_DATA "/format-1.certificate"
#define MOST_BYTES 8192

#define HEADER(claims) "894B414C43450D0A 01000000 0" #claims "000000 "

/* The example of docs/formats.md: 1,1,0/1,1,0/s is +2, by the strategies 21 and DD2. */
#define SMALL "00 02 00 010100 010100 "
#define EXACTLY_2 "0201 0201 "

static checked_files check_hex(const char *digits)
{
    uint8_t bytes[MOST_BYTES];
    size_t size = 0;
    for (; *(digits += strspn(digits, " ")); digits += 2)
        bytes[size++] = (uint8_t)strtol((char[]){digits[0], digits[1], '\0'}, NULL, 16);
    save_bytes(FILE_NAME, bytes, size);
    return run_checker(FILE_NAME);
}

static void assert_refused(const char *digits, const char *cause)
{
    const char *refusal = check_hex(digits).refusal;
    if (!refusal || !strstr(refusal, cause))
        fail_msg("%s: wanted \"%s\", got \"%s\"", digits, cause, refusal ? refusal : "no refusal");
}

static void the_example_of_the_docs_is_verified(void **state)
{
    (void)state;
    const checked_files found = check_hex(HEADER(1) SMALL EXACTLY_2 "21 DD20");
    const kalah_position position = position_from("standard", "1,1,0/1,1,0/s");
    assert_null(found.refusal);
    assert_int_equal(found.count, 1);
    assert_same_position(&found.latest[0].position, &position);
    assert_true(found.latest[0].lower == 2 && found.latest[0].upper == 2);
    assert_null(check_hex(HEADER(1) SMALL EXACTLY_2 "FFFF FFFF").refusal);
}

static void a_wrong_margin_is_refused(void **state)
{
    (void)state;
    assert_refused(HEADER(1) SMALL "0301 0301 21 DD20", "falls short");
    assert_refused(HEADER(1) SMALL "0101 0101 21 DD20", "falls short");
    assert_refused(HEADER(1) SMALL "0301 0301 FFFF FFFF", "falls short");
    assert_refused(HEADER(1) SMALL "0101 0101 FFFF FFFF", "falls short");
    assert_refused(HEADER(1) SMALL "0201 0101 21 DD20", "bad bounds");
}

static void a_missing_reply_is_refused(void **state)
{
    (void)state;
    assert_refused(HEADER(1) SMALL EXACTLY_2 "21 DD", "cut short");
    assert_refused(HEADER(1) SMALL EXACTLY_2 "21 DDD0", "wrong side");
    /* North's strategy answers only one of South's moves. */
    assert_refused(HEADER(1) SMALL EXACTLY_2 "21 12", "a reply is missing");
}

static void an_illegal_move_is_refused(void **state)
{
    (void)state;
    assert_refused(HEADER(1) SMALL EXACTLY_2 "22 DD20", "illegal"); /* an empty pit */
    assert_refused(HEADER(1) SMALL EXACTLY_2 "31 DD20", "illegal"); /* the kalah */
}

static void a_losing_move_is_refused(void **state)
{
    (void)state;
    assert_refused(HEADER(1) SMALL EXACTLY_2 "1FFFF0 DD20", "falls short");
}

/* No game of Kalah repeats a position, so a cycle can only be one of citing. */
static void a_proof_that_rests_on_itself_is_refused(void **state)
{
    (void)state;
    assert_refused(HEADER(1) SMALL EXACTLY_2 "00 00", "not known");
    assert_refused(HEADER(1) SMALL EXACTLY_2 "21 E0", "not known");
    assert_refused(HEADER(2) SMALL EXACTLY_2 "00 00" SMALL EXACTLY_2 "21 DD20", "not known");
    assert_null(check_hex(HEADER(2) SMALL EXACTLY_2 "21 DD20" SMALL EXACTLY_2 "00 00").refusal);
}

static void only_as_much_as_was_proved_may_be_cited(void **state)
{
    (void)state;
    assert_refused(HEADER(2) SMALL EXACTLY_2 "21 DD20" SMALL "0301 0401 00", "not known");
    assert_refused(HEADER(2) SMALL EXACTLY_2 "21 DD20" SMALL "FC00 0101 00", "not known");
}

static void a_proof_for_other_rules_is_refused(void **state)
{
    (void)state;
    assert_refused(HEADER(1) "02 02 00 010100 010100" EXACTLY_2 "21 DD20", "");
    assert_refused(HEADER(2) SMALL EXACTLY_2 "21 DD20 02 02 00 010100 010100" EXACTLY_2 "00 00",
                   "not known");
    assert_refused(HEADER(1) "10 02 00 010100 010100" EXACTLY_2 "21 DD20", "bad position");
}

static void other_files_are_refused(void **state)
{
    (void)state;
    assert_non_null(strstr(run_checker("no such file").refusal, "cannot open"));
    assert_non_null(
        strstr(run_checker(TEST_DATA "/format-1.endgame").refusal, "not a certificate"));
    assert_refused(HEADER(0), "not a certificate");
    assert_refused("894B414C43450D0A 02000000 01000000", "newer version");
    assert_refused(HEADER(1) SMALL EXACTLY_2 "21 DD20 00", "after the end");
    assert_refused(HEADER(1) "00 0D 00", "bad position");
    assert_refused(HEADER(1) "00 01 00 8000 8000" EXACTLY_2, "too many stones");
    assert_refused(HEADER(1) "00 01 00 0000 0100" EXACTLY_2, "a finished game");
}

static void a_short_file_cannot_ask_for_large_endgames(void **state)
{
    (void)state;
    assert_refused(HEADER(1) "00 06 00 04040404040400 04040404040400 0801 0801 FFFFFFFFFFFFFF",
                   "limit");
}

static void assert_true_claims(kalah_engine *engine, const checked_files *found)
{
    for (size_t i = 0; i < found->count && i < MOST_CLAIMS_KEPT; i++) {
        const checked_claim *claim = &found->latest[i];
        const int margin = solution_of(engine, &claim->position, false).lower;
        assert_true(claim->lower <= margin && margin <= claim->upper);
    }
}

static void the_sample_of_format_1_is_verified_only_whole(void **state)
{
    (void)state;
    const checked_files found = run_checker(SAMPLE);
    const kalah_position first = start_of(KALAH_STANDARD, 6, 2);
    assert_null(found.refusal);
    assert_int_equal(found.count, 3);
    assert_same_position(&found.latest[2].position, &first);
    assert_true(found.latest[2].lower == 6 && found.latest[2].upper == 6);

    uint8_t bytes[MOST_BYTES];
    const size_t size = load_bytes(SAMPLE, bytes, sizeof bytes);
    for (size_t kept = 0; kept < size; kept += 1 + kept / 8) {
        save_bytes(FILE_NAME, bytes, kept);
        assert_non_null(run_checker(FILE_NAME).refusal);
    }
}

/* Half of the changes fall in the claim itself, where they make another claim for the same proof.
 */
static void no_changed_file_proves_a_false_claim(void **state)
{
    (void)state;
    skip_in_quick_run();
    kalah_engine *engine = engine_of(1);
    uint64_t seed = 29;
    int refused = 0, verified = 0;
    for (int round = 0; round < 40; round++) {
        const int pits = random_between(&seed, 2, 5), claim_bytes = 16 + 3 + 2 * (pits + 1) + 4;
        const kalah_position position =
            random_position(&seed, (kalah_rules)(round % RULE_SETS), pits, 12);
        const int margin = solution_of(engine, &position, false).lower;
        kalah_certificate *certificate;
        assert_int_equal(kalah_certificate_open(&certificate, FILE_NAME, NULL, NULL,
                                                &(kalah_save_options){.overwrite = true}),
                         KALAH_OK);
        assert_int_equal(kalah_certify(engine, certificate, &position, NULL, margin, margin),
                         KALAH_OK);
        assert_int_equal(kalah_certificate_close(certificate), KALAH_OK);

        uint8_t original[MOST_BYTES], changed[MOST_BYTES];
        const size_t size = load_bytes(FILE_NAME, original, sizeof original);
        for (int trial = 0; trial < 100; trial++) {
            memcpy(changed, original, size);
            for (int changes = random_between(&seed, 1, 3); changes > 0; changes--) {
                uint8_t *byte =
                    &changed[random_between(&seed, 16, (trial % 2 ? claim_bytes : (int)size) - 1)];
                *byte = (uint8_t)(trial % 4 < 2 ? *byte + random_between(&seed, -2, 2)
                                                : random_below(&seed, 256));
            }
            save_bytes(FILE_NAME, changed, size);
            const checked_files found = run_checker(FILE_NAME);
            assert_true_claims(engine, &found);
            refused += found.refusal != NULL;
            verified += !found.refusal && memcmp(changed, original, size) != 0;
        }
    }
    print_message("%d changed files were refused, and %d proved true claims\n", refused, verified);
    assert_true(refused > 2000 && verified > 20);
    kalah_engine_destroy(engine);
}

static int remove_file(void **state)
{
    (void)state;
    return remove(FILE_NAME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_the_docs_is_verified),
        cmocka_unit_test(a_wrong_margin_is_refused),
        cmocka_unit_test(a_missing_reply_is_refused),
        cmocka_unit_test(an_illegal_move_is_refused),
        cmocka_unit_test(a_losing_move_is_refused),
        cmocka_unit_test(a_proof_that_rests_on_itself_is_refused),
        cmocka_unit_test(only_as_much_as_was_proved_may_be_cited),
        cmocka_unit_test(a_proof_for_other_rules_is_refused),
        cmocka_unit_test(other_files_are_refused),
        cmocka_unit_test(a_short_file_cannot_ask_for_large_endgames),
        cmocka_unit_test(the_sample_of_format_1_is_verified_only_whole),
        cmocka_unit_test(no_changed_file_proves_a_false_claim),
    };
    return cmocka_run_group_tests(tests, NULL, remove_file);
}
