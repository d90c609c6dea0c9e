/* Every call fits in 64 KB of its caller's stack. The calls run on a far larger one that is filled
 * with a pattern, and the test measures how much of that they wrote over. */
#include "support.h"

#include <pthread.h>
#include <string.h>

#define PROMISED_BYTES (64 * 1024)
#define PATTERN 0xA5
#define CHECKPOINT_STONES 255
#define NODES 200000
#define UNITS 50
#define SCRATCH "test_stack.file"

static union {
    unsigned char bytes[4 << 20];
    long double alignment;
} stack;

/* cmocka's assertions work only on the main thread, so the other one only notes what it saw. */
typedef struct trial {
    void (*make_calls)(struct trial *self);
    kalah_position start;
    kalah_engine *engine;
    kalah_game *game;
    kalah_result result;
    uintptr_t stack_top;
    kalah_status failure;
} trial;

static void note(trial *self, kalah_status status)
{
    /* The largest boards have lines that pass KALAH_MAX_LINE, and no fair start. */
    if (status != KALAH_OK && status != KALAH_STOPPED && status != KALAH_ERROR_TOO_LONG &&
        status != KALAH_ERROR_NO_FAIR_START)
        self->failure = status;
}

static bool stop_counting(const kalah_progress *progress, void *context)
{
    (void)context;
    return progress->nodes < NODES;
}

static bool look_on(const kalah_position *position, const kalah_result *so_far, void *context)
{
    (void)position, (void)so_far, (void)context;
    return true;
}

static void search(trial *self)
{
    static const kalah_limits limits[] = {{.nodes = NODES, .all_moves = true},
                                          {.nodes = NODES, .depth = KALAH_MAX_DEPTH},
                                          {.nodes = NODES / 10, .portable = true},
                                          {.level = 8}};
    static kalah_unit units[UNITS];
    static kalah_turn_margin turns[KALAH_MAX_TURNS];
    kalah_round round = {.units = units, .unit_room = UNITS};
    uint64_t count;
    kalah_engine_watch(self->engine, look_on, NULL);
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        note(self, kalah_best(self->engine, &self->start, &limits[i], &self->result));
    note(self, kalah_solve_with(self->engine, &self->start, limits,
                                &(kalah_question){.checkpoint = SCRATCH}, &self->result));
    note(self, remove(SCRATCH) == 0 ? KALAH_OK : KALAH_ERROR_IO);
    note(self, kalah_split(self->engine, &self->start, NULL, &round, &self->result));
    note(self, kalah_solve_turns(self->engine, &self->start, limits,
                                 &(kalah_turn_list){.turns = turns, .room = COUNT_OF(turns)},
                                 &self->result));
    note(self, kalah_pie_best(self->engine, &self->start, KALAH_PIE_MOVE, limits, &self->result));
    note(self,
         kalah_pie_solve(self->engine, &self->start, KALAH_PIE_MOVE, limits, NULL, &self->result));
    note(self, kalah_perft(self->engine, &self->start, KALAH_MAX_DEPTH, &count));
}

static void certify(trial *self)
{
    kalah_certificate *certificate;
    note(self, kalah_certificate_open(&certificate, SCRATCH, NULL, NULL, NULL));
    note(self, kalah_certify(self->engine, certificate, &self->start, NULL, -10, KALAH_MAX_STONES));
    note(self, kalah_certificate_close(certificate));
    (void)remove(SCRATCH); /* there is none if the count of nodes stopped the call */
}

static void use_a_file(trial *self)
{
    const kalah_position *start = &self->start;
    note(self,
         kalah_endgame_build(self->engine, SCRATCH, (kalah_rules)start->rules, start->pits, 9));
    note(self, kalah_endgame_verify(self->engine, SCRATCH, NULL));
    note(self, kalah_endgame_open(self->engine, SCRATCH, NULL));
    note(self, kalah_solve(self->engine, start, &(kalah_limits){.nodes = NODES}, &self->result));
    note(self, remove(SCRATCH) == 0 ? KALAH_OK : KALAH_ERROR_IO);
}

static void study_a_game(trial *self)
{
    static char record[4096];
    static kalah_verdict verdicts[2];
    static kalah_lesson lessons[2];
    kalah_position *start = &self->start;
    note(self, kalah_start_fair(start, (kalah_rules)start->rules, start->pits, start->pit[0][0],
                                KALAH_SOUTH, 1, NULL));
    note(self, kalah_game_create(&self->game, start));
    note(self, kalah_text_play(self->game, "1 2", 3, NULL));
    note(self,
         kalah_review_with_lessons(self->engine, self->game,
                                   &(kalah_review_options){.nodes = NODES}, verdicts, lessons, 2));
    note(self, kalah_record_write(self->game, record, sizeof record, NULL));
    kalah_game_destroy(self->game);
    note(self, kalah_record_read(&self->game, KALAH_STANDARD, record, strlen(record), NULL));
    kalah_game_destroy(self->game);
}

static void *run(void *argument)
{
    trial *self = argument;
    const kalah_engine_options options = {.threads = 2, .memory_mb = 64, .progress = stop_counting};
    self->stack_top = (uintptr_t)__builtin_frame_address(0);
    note(self, kalah_engine_create(&self->engine, &options));
    self->make_calls(self);
    kalah_engine_destroy(self->engine);
    return NULL;
}

static size_t deepest;

static void assert_fits(void (*make_calls)(trial *), int rules, int pits, int stones)
{
    trial made = {.make_calls = make_calls, .start = start_of((kalah_rules)rules, pits, stones)};
    pthread_attr_t attributes;
    pthread_t thread;
    memset(stack.bytes, PATTERN, sizeof stack.bytes);
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstack(&attributes, stack.bytes, sizeof stack.bytes), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run, &made), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);

    const unsigned char *lowest = stack.bytes;
    while (*lowest == PATTERN)
        lowest++;
    const size_t used = made.stack_top - (uintptr_t)lowest;
    deepest = used > deepest ? used : deepest;
    if (made.failure || used > PROMISED_BYTES)
        fail_msg("%s Kalah(%d,%d): %zu bytes, %s", kalah_rules_name((kalah_rules)rules), pits,
                 stones, used, kalah_status_message(made.failure));
}

static void searches_fit_on_every_width_and_rule_set(void **state)
{
    (void)state;
    for (int rules = 0; rules < RULE_SETS; rules++) {
        for (int pits = 1 + rules / 4; pits < KALAH_MAX_PITS; pits += 4)
            assert_fits(search, rules, pits, pits % 2 ? 2 : CHECKPOINT_STONES / 2 / pits);
        assert_fits(search, rules, KALAH_MAX_PITS, 10);
    }
}

static void files_and_games_fit(void **state)
{
    (void)state;
    assert_fits(use_a_file, KALAH_STANDARD, 6, 4);
    assert_fits(use_a_file, KALAH_NO_CAPTURE_STUCK, 8, 2);
    assert_fits(certify, KALAH_STANDARD, 6, 4);
    assert_fits(certify, KALAH_AVALANCHE, 6, 3);
    assert_fits(study_a_game, KALAH_NO_CAPTURE, KALAH_MAX_PITS, 10);
    print_message("the deepest call took %zu bytes\n", deepest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_fit_on_every_width_and_rule_set),
        cmocka_unit_test(files_and_games_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
