/* How well the portable search plays. */
#include "support.h"

static const kalah_search_limits limits = {.nodes = 1000};

static void middlegames_lose_little(void **state)
{
    (void)state;
    int loss = 0;
    cases rows;
    for (cases_open(&rows, "middlegames.tsv"); cases_next(&rows);) {
        kalah_position position = position_from(rows.field[0], rows.field[1]);
        loss += loss_in_row(&rows, search_of(&position, &limits).move);
    }
    print_message("mean loss %.3f stones\n", (double)loss / rows.row);
    assert_in_range(loss, 0, rows.row * 9 / 10);
}

/* The same on every platform. Only a change to the search or its weights may change it. */
static void the_signature_is_unchanged(void **state)
{
    (void)state;
    kalah_position start = position_from("standard", "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s");
    kalah_search search = search_of(&start, &(kalah_search_limits){.depth = 5});
    assert_int_equal(search.nodes, 5110);
    assert_int_equal(search.score, 29);
    search = search_of(&start, &(kalah_search_limits){.nodes = 50000});
    assert_int_equal(search.depth, 7);
    assert_int_equal(search.score, 36);
}

/* Minimax on the kalahs alone. */
static int best_lead(const kalah_position *position, int moves, int *best_pit)
{
    int best = -KALAH_MAX_STONES - 1;
    for (int pit = position->pits; pit >= 1; pit--) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) != KALAH_OK)
            continue;
        int lead = lead_of(&next, position->to_move);
        int reply;
        if (moves > 1 && next.to_move != KALAH_NOBODY)
            lead =
                (next.to_move == position->to_move ? 1 : -1) * best_lead(&next, moves - 1, &reply);
        if (lead > best) {
            best = lead;
            *best_pit = pit;
        }
    }
    return best;
}

static int margin_against_minimax(kalah_position position, int side)
{
    while (position.to_move != KALAH_NOBODY) {
        int pit = 0;
        if (position.to_move == side)
            pit = search_of(&position, &limits).move;
        else
            best_lead(&position, 3, &pit);
        position = after_move(&position, pit);
    }
    return lead_of(&position, side);
}

static void every_rule_set_and_board_is_played_sensibly(void **state)
{
    (void)state;
    static const int boards[][2] = {{4, 4}, {6, 4}, {6, 10}, {8, 4}, {10, 3}};
    uint64_t seed = 14;
    for (int rules = KALAH_STANDARD; rules < RULE_SETS; rules++) {
        for (size_t i = 0; i < COUNT_OF(boards); i++) {
            int margin = 0;
            for (int pair = 0; pair < 8; pair++) {
                kalah_position opening;
                kalah_start(&opening, (kalah_rules)rules, boards[i][0], boards[i][1], KALAH_SOUTH);
                for (int move = 0; move < 3 && opening.to_move != KALAH_NOBODY; move++)
                    opening = after_move(&opening, random_move(&seed, &opening));
                margin += margin_against_minimax(opening, KALAH_SOUTH) +
                          margin_against_minimax(opening, KALAH_NORTH);
            }
            if (margin <= 0)
                fail_msg("%s, %d pits: %d", kalah_rules_name((kalah_rules)rules), boards[i][0],
                         margin);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(middlegames_lose_little),
        cmocka_unit_test(the_signature_is_unchanged),
        cmocka_unit_test(every_rule_set_and_board_is_played_sensibly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
