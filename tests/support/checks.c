#include "support.h"

#include <stdlib.h>

void give_up(const char *what, const char *why)
{
    fail_msg("%s: %s", what, why);
}

/* The SplitMix64 generator of Steele, Lea and Flood. */
uint64_t random_bits(uint64_t *seed)
{
    uint64_t bits = *seed += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

void cases_open(cases *rows, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", TEST_DATA, name);
    *rows = (cases){.file = open_file(path, "r")};
}

size_t load_bytes(const char *path, uint8_t *bytes, size_t room)
{
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(bytes, 1, room, file) : 0;
    assert_true(!file || fclose(file) == 0);
    return size;
}

void save_bytes(const char *path, const uint8_t *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes, 1, size, file) == size);
    assert_true(file && fclose(file) == 0);
}

void assert_same_position(const kalah_position *actual, const kalah_position *expected)
{
    char actual_text[KALAH_POSITION_TEXT_SIZE];
    char expected_text[KALAH_POSITION_TEXT_SIZE];
    assert_int_equal(kalah_position_write(actual, actual_text, sizeof actual_text), KALAH_OK);
    assert_int_equal(kalah_position_write(expected, expected_text, sizeof expected_text), KALAH_OK);
    assert_string_equal(actual_text, expected_text);
    assert_int_equal(actual->rules, expected->rules);
}

kalah_search search_with(const kalah_position *position, const kalah_search_limits *limits,
                         const kalah_weights *weights)
{
    kalah_search search;
    assert_int_equal(kalah_search_start(&search, position, limits), KALAH_OK);
    while (kalah_search_run_with(&search, UINT16_MAX, weights))
        continue;
    return search;
}

kalah_search search_of(const kalah_position *position, const kalah_search_limits *limits)
{
    return search_with(position, limits, NULL);
}

void assert_same_answer(const kalah_search *actual, const kalah_search *expected)
{
    assert_int_equal(actual->move, expected->move);
    assert_int_equal(actual->score, expected->score);
    assert_int_equal(actual->nodes, expected->nodes);
    assert_int_equal(actual->depth, expected->depth);
    assert_int_equal(actual->exact, expected->exact);
    assert_memory_equal(actual->line, expected->line, sizeof actual->line);
}

void skip_in_quick_run(void)
{
    if (getenv("KALAH_QUICK_TESTS")) {
        print_message("skipped: too long for a quick run\n");
        skip();
    }
}
