/* What the suites of src/game share. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "support.h"

#include <string.h>

static inline kalah_game *game_from(const char *record)
{
    kalah_game *game = NULL;
    kalah_fault fault = {0};
    if (kalah_record_read(&game, KALAH_STANDARD, record, strlen(record), &fault) != KALAH_OK)
        fail_msg("line %d of \"%s\": %s", (int)fault.line, record, fault.cause);
    return game;
}

/* The moves, without the tags before them. Valid until the next call of record_of(). */
#define MOVES_OF(game) (strstr(record_of(game), "\n\n") + 2)

/* Valid until the next call. */
static inline const char *record_of(const kalah_game *game)
{
    static char text[16384];
    assert_int_equal(kalah_record_write(game, text, sizeof text, NULL), KALAH_OK);
    return text;
}

static inline kalah_position position_at(const kalah_game *game, size_t played)
{
    kalah_position position;
    assert_int_equal(kalah_game_position(game, played, &position), KALAH_OK);
    return position;
}

/* Played to its end. */
static inline kalah_game *random_game(uint64_t *seed, kalah_position position)
{
    kalah_game *game = NULL;
    assert_int_equal(kalah_game_create(&game, &position), KALAH_OK);
    while (position.to_move != KALAH_NOBODY) {
        assert_int_equal(kalah_game_play(game, random_move(seed, &position)), KALAH_OK);
        position = position_at(game, kalah_game_played(game));
    }
    return game;
}

static inline kalah_position fair_start(kalah_rules rules, int pits, int stones, uint64_t seed,
                                        kalah_fairness *fairness)
{
    kalah_position start;
    kalah_side first = (kalah_side)(seed % 2);
    assert_int_equal(kalah_start_fair(&start, rules, pits, stones, first, seed, fairness),
                     KALAH_OK);
    assert_int_equal(kalah_check(&start), KALAH_OK);
    assert_true(start.rules == rules && start.pits == pits && start.to_move == first);
    assert_int_equal(stones_in_pits(&start), 2 * pits * stones);
    return start;
}

#define OWN_TAGS                                                                                   \
    "[Format \"2\"]\n[Rules \"standard\"]\n[Position \"4,4,4,4,4,4,0/4,4,4,4,4,4,0/s\"]\n"

#endif
