/* Every text reader of the library gets the same input. What is read must be valid and must
 * survive being written and read again; what is refused must change nothing. */
#include "fuzz.h"

#include "../support/kit.h"

static bool same_position(const kalah_position *a, const kalah_position *b)
{
    char a_text[KALAH_POSITION_TEXT_SIZE], b_text[KALAH_POSITION_TEXT_SIZE];
    REQUIRE(kalah_position_write(a, a_text, sizeof a_text) == KALAH_OK);
    REQUIRE(kalah_position_write(b, b_text, sizeof b_text) == KALAH_OK);
    return strcmp(a_text, b_text) == 0 && a->rules == b->rules;
}

static void check_fault(const kalah_fault *fault)
{
    REQUIRE(memchr(fault->cause, 0, sizeof fault->cause));
    REQUIRE(fault->cause[0] && is_safe_to_print(fault->cause));
    REQUIRE(fault->code != KALAH_FAULT_NONE && fault->status != KALAH_OK);
    REQUIRE(kalah_fault_write(fault, NULL, NULL, NULL, 0) == strlen(fault->cause)); /* not cut */
    REQUIRE(fault->pit >= 0 && fault->pit <= KALAH_MAX_PITS);
}

static void check_position(kalah_status status, const kalah_position *read,
                           const kalah_position *before)
{
    if (status != KALAH_OK) {
        REQUIRE(memcmp(read, before, sizeof *read) == 0);
        return;
    }
    char text[KALAH_POSITION_TEXT_SIZE];
    kalah_position again;
    REQUIRE(kalah_position_write(read, text, sizeof text) == KALAH_OK);
    REQUIRE(kalah_position_read(&again, (kalah_rules)read->rules, text, NULL) == KALAH_OK);
    REQUIRE(same_position(read, &again));
}

static void read_strictly(const char *text, const kalah_position *start)
{
    kalah_position position = *start;
    size_t error_at = 0, length = strlen(text);
    kalah_status status = kalah_position_read(&position, start->rules, text, &error_at);
    check_position(status, &position, start);
    REQUIRE(error_at <= length);

    kalah_rules rules;
    if (kalah_rules_read(&rules, text) == KALAH_OK)
        REQUIRE(kalah_rules_name(rules));

    const char *at = text;
    for (int pit; kalah_move_read(&at, &pit) == KALAH_OK && pit;)
        REQUIRE(pit >= 1 && pit <= KALAH_MAX_PITS);
    REQUIRE(at >= text && at <= text + length);
}

static char *record_of(const kalah_game *game)
{
    size_t size = 0;
    REQUIRE(kalah_record_write(game, NULL, 0, &size) == KALAH_ERROR_BUFFER);
    char *text = malloc(size);
    REQUIRE(text && kalah_record_write(game, text, size, NULL) == KALAH_OK);
    REQUIRE(strlen(text) == size - 1);
    return text;
}

static void check_game(const kalah_game *game)
{
    char *record = record_of(game);
    kalah_game *again;
    REQUIRE(kalah_record_read(&again, KALAH_STANDARD, record, strlen(record), NULL) == KALAH_OK);
    char *second = record_of(again);
    REQUIRE(strcmp(record, second) == 0);

    kalah_position end, end_again;
    REQUIRE(kalah_game_played(again) == kalah_game_played(game));
    REQUIRE(kalah_game_position(game, kalah_game_played(game), &end) == KALAH_OK);
    REQUIRE(kalah_game_position(again, kalah_game_played(again), &end_again) == KALAH_OK);
    REQUIRE(same_position(&end, &end_again));

    const char *name, *value;
    for (size_t i = 0; kalah_game_tag_at(game, i, &name, &value); i++)
        REQUIRE(is_safe_to_print(name) && is_safe_to_print(value) && kalah_game_tag(again, name));
    REQUIRE(kalah_game_total_moves(again) == kalah_game_total_moves(game));
    kalah_game_destroy(again);

    /* Cut at some point, it is refused, or has lost nothing. */
    const size_t cut = strlen(record) - 1 - kalah_game_total_moves(game) * 7 % strlen(record);
    if (kalah_record_read(&again, KALAH_STANDARD, record, cut, NULL) == KALAH_OK) {
        free(second);
        second = record_of(again);
        REQUIRE(strcmp(record, second) == 0);
        kalah_game_destroy(again);
    }
    free(second);
    free(record);
}

static void check_no_fault(const kalah_fault *fault)
{
    REQUIRE(!fault->code && !fault->status && !fault->cause[0]);
}

static void read_forgivingly(const uint8_t *bytes, size_t size, const char *text,
                             const kalah_position *start)
{
    kalah_fault fault;
    kalah_position position = *start;
    static const char *const numberings[] = {"own",     "from-zero", "continued", "ring",
                                             "letters", "0-5,7-12",  "6-1,6-1",   "a-f,l-g",
                                             "own",     "own",       "own"};
    kalah_text_options options = {.rules = start->rules,
                                  .pits = (uint8_t)(size % 3 ? 0 : size % 7)};
    if (kalah_numbering_read(&options, text) != KALAH_OK)
        REQUIRE(kalah_numbering_read(&options, numberings[size % COUNT_OF(numberings)]) ==
                KALAH_OK);
    kalah_status status = kalah_text_position_as(&position, &options, bytes, size, &fault);
    check_position(status, &position, start);
    (status == KALAH_OK ? check_no_fault : check_fault)(&fault);

    kalah_unit unit = {.position = *start};
    const kalah_status of_unit = kalah_text_unit(&unit, &options, bytes, size, &fault);
    check_position(of_unit, &unit.position, start);
    (of_unit == KALAH_OK ? check_no_fault : check_fault)(&fault);
    REQUIRE(status != KALAH_OK ||
            (of_unit == KALAH_OK && same_position(&unit.position, &position)));

    kalah_game *game = NULL;
    if (kalah_record_read_as(&game, &options, bytes, size, &fault) == KALAH_OK) {
        check_no_fault(&fault);
        check_game(game);
        (void)kalah_game_correct(game, size % 5, (int)(size % 7), NULL);
        REQUIRE(kalah_game_promote(game) == KALAH_OK);
        check_game(game);
        kalah_game_destroy(game);
    } else {
        check_fault(&fault);
        REQUIRE(!game);
    }

    REQUIRE(kalah_game_create(&game, start) == KALAH_OK);
    if (kalah_text_play_as(game, &options, bytes, size, &fault) != KALAH_OK) {
        check_fault(&fault);
        REQUIRE(kalah_game_length(game) == 0);
    }
    (void)kalah_game_set_tag(game, text, "as a name");
    (void)kalah_game_set_tag(game, "Event", text);
    (void)kalah_game_add_comment(game, kalah_game_played(game), text);
    check_game(game);
    kalah_game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    kalah_position start;
    REQUIRE(kalah_start(&start, (kalah_rules)(size % RULE_SETS), 6, 4, KALAH_SOUTH) == KALAH_OK);
    char *text = text_copy(bytes, size);
    read_strictly(text, &start);
    read_forgivingly(bytes, size, text, &start);
    free(text);
    return 0;
}
