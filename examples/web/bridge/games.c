/* The calls behind src/game.ts. */
#include "values.h"

#include <stdlib.h>

static kalah_status put_record(const kalah_game *game)
{
    size_t size = 0;
    kalah_status status = kalah_record_write(game, NULL, 0, &size);
    if (status != KALAH_ERROR_BUFFER)
        return status;
    char *record = malloc(size);
    status = record ? kalah_record_write(game, record, size, NULL) : KALAH_ERROR_MEMORY;
    if (status == KALAH_OK)
        put_text("record", record);
    free(record);
    return status;
}

static void put_tags(const kalah_game *game)
{
    const char *name, *value;
    open_list("tags");
    for (size_t i = 0; kalah_game_tag_at(game, i, &name, &value); i++) {
        open_list(NULL);
        put_text(NULL, name);
        put_text(NULL, value);
        close_value();
    }
    close_value();
}

static void put_history(const kalah_game *game)
{
    kalah_position position;
    open_list("moves");
    for (size_t i = 0; i < kalah_game_length(game); i++)
        put_number(NULL, kalah_game_move_at(game, i));
    close_value();
    open_list("positions");
    for (size_t i = 0; kalah_game_position(game, i, &position) == KALAH_OK; i++)
        put_position(NULL, &position);
    close_value();
}

static void put_comments(const char *key, const kalah_game *game, size_t played)
{
    const char *comment;
    open_list(key);
    for (size_t i = 0; (comment = kalah_game_comment(game, played, i)) != NULL; i++)
        put_text(NULL, comment);
    close_value();
}

/* For each point of the line. */
static void put_branches_and_comments(const kalah_game *game)
{
    const size_t length = kalah_game_length(game);
    uint8_t pits[KALAH_MAX_PITS];
    open_list("branches");
    for (size_t played = 0; played <= length; played++)
        put_counts(NULL, pits, kalah_game_branches(game, played, pits));
    close_value();
    open_list("comments");
    for (size_t played = 0; played <= length; played++)
        put_comments(NULL, game, played);
    close_value();
}

/* Replies with the game, and destroys it. The record stands at the end of the current line, so that
 * it names that line, and an undo does not change it. */
static kalah_status reply_with(kalah_status status, kalah_game *game)
{
    if (status == KALAH_OK) {
        put_number("played", kalah_game_played(game));
        put_number("sharedWithMain", kalah_game_shared_with_main(game));
        put_tags(game);
        put_branches_and_comments(game);
        put_history(game);
        kalah_game_seek(game, kalah_game_length(game));
        status = put_record(game);
    }
    kalah_game_destroy(game);
    return status;
}

EXPORT(game_start, const char *rules, const char *text)
{
    kalah_game *game = NULL;
    kalah_position start;
    kalah_status status = read_position(&start, rules, text);
    if (status == KALAH_OK)
        status = kalah_game_create(&game, &start);
    return reply_with(status, game);
}

EXPORT(game_read, const void *bytes, size_t size, const char *rules, int pits,
       const char *numbering)
{
    kalah_game *game = NULL;
    kalah_text_options options;
    kalah_fault fault = {0};
    kalah_status status = read_text_options(&options, rules, pits, numbering);
    if (status == KALAH_OK)
        status = kalah_record_read_as(&game, &options, bytes, size, &fault);
    return reply_with(put_fault(status, &fault), game);
}

EXPORT(game_play, const char *record, size_t played, int pit)
{
    kalah_game *game;
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK)
        status = kalah_game_play(game, pit);
    return reply_with(status, game);
}

EXPORT(game_play_text, const char *record, size_t played, const void *bytes, size_t size,
       const char *numbering)
{
    kalah_game *game;
    kalah_text_options options;
    kalah_fault fault = {0};
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK)
        status = read_text_options(&options, "", 0, numbering);
    if (status == KALAH_OK)
        status = kalah_text_play_as(game, &options, bytes, size, &fault);
    return reply_with(put_fault(status, &fault), game);
}

EXPORT(game_set_tag, const char *record, size_t played, const char *name, const char *value)
{
    kalah_game *game;
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK)
        status = kalah_game_set_tag(game, name, value);
    return reply_with(status, game);
}

EXPORT(game_remove_tag, const char *record, size_t played, const char *name)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_remove_tag(game, name) : status, game);
}

EXPORT(game_add_comment, const char *record, size_t played, const char *text)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_add_comment(game, played, text) : status,
                      game);
}

EXPORT(game_remove_comment, const char *record, size_t played, size_t index)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_remove_comment(game, played, index) : status,
                      game);
}

EXPORT(game_enter, const char *record, size_t played, int pit)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_enter(game, played, pit) : status, game);
}

EXPORT(game_enter_main, const char *record, size_t played)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_enter_main(game) : status, game);
}

EXPORT(game_promote, const char *record, size_t played)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_promote(game) : status, game);
}

EXPORT(game_delete, const char *record, size_t played, int pit)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_delete(game, played, pit) : status, game);
}

EXPORT(game_correct, const char *record, size_t played, size_t index, int pit)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return reply_with(status == KALAH_OK ? kalah_game_correct(game, index, pit, NULL) : status,
                      game);
}

/* An empty `to` stands for either side. */
EXPORT(game_step, const char *record, size_t played, bool forward, const char *to)
{
    kalah_game *game;
    kalah_side side = KALAH_NOBODY;
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK && *to)
        status = read_side(&side, to);
    if (status == KALAH_OK) {
        kalah_game_step_to_side(game, forward ? KALAH_FORWARD : KALAH_BACK, side);
        put_number("played", kalah_game_played(game));
    }
    kalah_game_destroy(game);
    return status;
}

/* The branch that is listed after `pit` at this point, or the first if `pit` is 0. 0 if none is. */
static int next_branch(const kalah_game *game, size_t played, int pit)
{
    uint8_t pits[KALAH_MAX_PITS];
    const size_t count = kalah_game_branches(game, played, pits);
    for (size_t i = 0; i < count; i++)
        if (pit == (i ? pits[i - 1] : 0))
            return pits[i];
    return 0;
}

/* Enters a branch, and leaves its object and its list of later moves open. */
static void open_move(kalah_game *game, size_t played, int pit)
{
    kalah_position before;
    kalah_game_position(game, played, &before);
    kalah_game_enter(game, played, pit);
    open_object(NULL);
    put_number("pit", pit);
    put_side("side", before.to_move);
    put_comments("comments", game, played + 1);
    open_list("next");
}

/* Depth first, in a loop: a long game would overflow the module's small stack. */
EXPORT(game_tree, const char *record)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, 0);
    size_t played = 0;
    open_list("tree");
    for (int pit = next_branch(game, 0, 0); pit || played > 0;) {
        if (pit) {
            open_move(game, played++, pit);
            pit = next_branch(game, played, 0);
        } else {
            close_value();
            close_value();
            played--;
            pit = next_branch(game, played, kalah_game_move_at(game, played));
        }
    }
    close_value();
    kalah_game_destroy(game);
    return status;
}
