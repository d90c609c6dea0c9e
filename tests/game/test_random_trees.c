/* Random use of a game, against a plain model: a list of the lines of moves that were played. */
#include "games.h"

#include <stdlib.h>

#define STEPS 150
#define MOST_MOVES 4000
#define LONGEST 160

/* A move is named by all the pits that lead to it. */
typedef struct known_move {
    char path[LONGEST];
    unsigned comments[8];
    size_t comment_count;
} known_move;

static known_move known[MOST_MOVES];
static size_t known_count; /* the first is the start */

static void path_of(const kalah_game *game, size_t played, char path[LONGEST])
{
    assert_true(played < LONGEST - 1);
    memset(path, 0, LONGEST);
    for (size_t i = 0; i < played; i++)
        path[i] = (char)kalah_game_move_at(game, i);
}

/* Adds it if it is new. */
static known_move *know(const char *path, bool *is_new)
{
    known_move *move = known;
    while (move < known + known_count && strcmp(move->path, path) != 0)
        move++;
    *is_new = move == known + known_count;
    if (*is_new) {
        assert_true(known_count++ < MOST_MOVES);
        *move = (known_move){.comment_count = 0};
        memcpy(move->path, path, LONGEST);
    }
    return move;
}

static known_move *know_point(const kalah_game *game, size_t played)
{
    char path[LONGEST];
    bool is_new;
    path_of(game, played, path);
    return know(path, &is_new);
}

static void play(kalah_game *game, uint64_t *seed)
{
    for (int left = random_between(seed, 1, 6); left > 0; left--) {
        const kalah_position now = position_at(game, kalah_game_played(game));
        if (now.to_move == KALAH_NOBODY)
            return;
        assert_int_equal(kalah_game_play(game, random_move(seed, &now)), KALAH_OK);
        know_point(game, kalah_game_played(game));
    }
}

#define COMMENT_FORM "%u (3) * 1-0 [A \"b\"] # я"

static void comment(kalah_game *game, size_t played, unsigned id)
{
    char text[64];
    known_move *move = know_point(game, played);
    if (move->comment_count == COUNT_OF(move->comments))
        return;
    snprintf(text, sizeof text, COMMENT_FORM, id);
    assert_int_equal(kalah_game_add_comment(game, played, text), KALAH_OK);
    move->comments[move->comment_count++] = id;
}

static void delete_branch(kalah_game *game, size_t played, int pit)
{
    char path[LONGEST];
    path_of(game, played, path);
    path[played] = (char)pit;
    assert_int_equal(kalah_game_delete(game, played, pit), KALAH_OK);
    for (size_t i = known_count; i-- > 0;)
        if (strncmp(known[i].path, path, played + 1) == 0)
            known[i] = known[--known_count];
}

static void correct(kalah_game *game, size_t played, uint64_t *seed)
{
    kalah_position position = position_at(game, played);
    const size_t length = kalah_game_length(game);
    const int pit = random_move(seed, &position);
    char path[LONGEST];
    size_t end = played, dropped;
    path_of(game, played, path);
    for (int next = pit; next && kalah_move(&position, next) == KALAH_OK;
         next = kalah_game_move_at(game, ++end)) {
        bool is_new;
        path[end] = (char)next;
        const known_move *model = know_point(game, end + 1);
        known_move *made = know(path, &is_new);
        if (is_new) {
            memcpy(made->comments, model->comments, sizeof made->comments);
            made->comment_count = model->comment_count;
        }
    }
    const bool was_main = kalah_game_shared_with_main(game) == length;
    assert_int_equal(kalah_game_correct(game, played, pit, &dropped), KALAH_OK);
    assert_int_equal(dropped, length - end);
    assert_string_equal(know_point(game, end)->path, path);
    assert_true(!was_main || kalah_game_shared_with_main(game) == kalah_game_length(game));
}

static void save_and_load(kalah_game **game)
{
    char *text = test_malloc(strlen(record_of(*game)) + 1), path[LONGEST];
    memcpy(text, record_of(*game), strlen(record_of(*game)) + 1);
    path_of(*game, kalah_game_played(*game), path);
    kalah_game_destroy(*game);
    *game = game_from(text);
    assert_string_equal(record_of(*game), text);
    assert_string_equal(know_point(*game, kalah_game_played(*game))->path, path);
    test_free(text);
}

static void take_step(kalah_game **game, uint64_t *seed, unsigned step)
{
    uint8_t pits[KALAH_MAX_MOVES];
    const size_t played = (size_t)random_between(seed, 0, (int)kalah_game_length(*game));
    const size_t count = kalah_game_branches(*game, played, pits);
    const int pit = count ? pits[random_between(seed, 0, (int)count - 1)] : 0;
    const int choice = random_between(seed, 0, 29);
    if (choice < 12)
        play(*game, seed);
    else if (choice < 17)
        assert_int_equal(kalah_game_seek(*game, played), KALAH_OK);
    else if (choice < 20)
        comment(*game, played, step);
    else if (choice < 23)
        save_and_load(game);
    else if (choice == 23)
        assert_int_equal(kalah_game_promote(*game), KALAH_OK);
    else if (choice == 24)
        assert_int_equal(kalah_game_enter_main(*game), KALAH_OK);
    else if (pit && choice < 28)
        assert_int_equal(kalah_game_enter(*game, played, pit), KALAH_OK);
    else if (pit && choice == 28)
        correct(*game, played, seed);
    else if (pit && played > 3)
        delete_branch(*game, played, pit);
    assert_true(choice < 23 || choice > 24 ||
                kalah_game_shared_with_main(*game) == kalah_game_length(*game));
    assert_int_equal(kalah_game_total_moves(*game), known_count - 1);
}

static kalah_game *random_tree(uint64_t *seed, unsigned steps)
{
    kalah_game *game = NULL;
    const kalah_position start = random_any_position(seed, 24);
    assert_int_equal(kalah_game_create(&game, &start), KALAH_OK);
    known_count = 0;
    know_point(game, 0);
    for (unsigned step = 0; step < steps; step++)
        take_step(&game, seed, step);
    return game;
}

static void assert_has(kalah_game *game, const known_move *move)
{
    const size_t played = strlen(move->path);
    for (size_t i = 0; i < played; i++)
        assert_int_equal(kalah_game_enter(game, i, move->path[i]), KALAH_OK);
    for (size_t i = 0; i < move->comment_count; i++) {
        char text[64];
        snprintf(text, sizeof text, COMMENT_FORM, move->comments[i]);
        assert_non_null(kalah_game_comment(game, played, i));
        assert_string_equal(kalah_game_comment(game, played, i), text);
    }
    assert_null(kalah_game_comment(game, played, move->comment_count));
}

static void no_move_or_comment_is_lost(void **state)
{
    uint64_t seed = 25;
    size_t moves = 0;
    (void)state;
    for (int round = 0; round < 300; round++) {
        kalah_game *game = random_tree(&seed, STEPS);
        save_and_load(&game);
        for (size_t i = 0; i < known_count; i++)
            assert_has(game, &known[i]);
        moves += kalah_game_total_moves(game);
        kalah_game_destroy(game);
    }
    assert_true(moves > 10000);
}

static void assert_prefixes_are_refused_or_whole(const kalah_game *game)
{
    const size_t length = strlen(record_of(game));
    char *text = test_malloc(length + 1);
    memcpy(text, record_of(game), length + 1);
    for (size_t size = 0; size < length; size++) {
        kalah_game *cut = NULL;
        if (kalah_record_read(&cut, KALAH_STANDARD, text, size, NULL) == KALAH_OK)
            assert_string_equal(record_of(cut), text);
        kalah_game_destroy(cut);
    }
    test_free(text);
}

static void every_prefix_of_a_record_is_refused_or_whole(void **state)
{
    uint64_t seed = 2;
    (void)state;
    kalah_game *game = game_from("# first\n[Event a] # b\n[Format 1] 3 # last");
    for (int round = 0; round < 100; round++) {
        assert_prefixes_are_refused_or_whole(game);
        kalah_game_destroy(game);
        game = random_tree(&seed, STEPS / 3);
    }
    kalah_game_destroy(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_move_or_comment_is_lost),
        cmocka_unit_test(every_prefix_of_a_record_is_refused_or_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
