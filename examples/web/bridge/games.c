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
        json_string(reply, "record", record);
    free(record);
    return status;
}

static void put_tags(const kalah_game *game)
{
    const char *name, *value;
    json_open_list(reply, "tags");
    for (size_t i = 0; kalah_game_tag_at(game, i, &name, &value); i++) {
        json_open_list(reply, NULL);
        json_string(reply, NULL, name);
        json_string(reply, NULL, value);
        json_close_list(reply);
    }
    json_close_list(reply);
}

static void put_players(const kalah_game *game)
{
    json_open_object(reply, "players");
    for (kalah_side side = KALAH_SOUTH; side <= KALAH_NORTH; side++) {
        json_open_object(reply, side_name(side));
        json_integer(reply, "level", kalah_game_level(game, side));
        json_string(reply, "name", kalah_game_player_name(game, side));
        json_close_object(reply);
    }
    json_close_object(reply);
}

static void put_history(const kalah_game *game)
{
    kalah_position position;
    json_open_list(reply, "moves");
    for (size_t i = 0; i < kalah_game_length(game); i++)
        put_move(NULL, kalah_game_move_at(game, i));
    json_close_list(reply);
    json_open_list(reply, "positions");
    for (size_t i = 0; kalah_game_position(game, i, &position) == KALAH_OK; i++)
        put_position(NULL, &position, kalah_game_pie(game, i));
    json_close_list(reply);
}

static void put_comments(const char *key, const kalah_game *game, size_t played)
{
    const char *comment;
    json_open_list(reply, key);
    for (size_t i = 0; (comment = kalah_game_comment(game, played, i)) != NULL; i++)
        json_string(reply, NULL, comment);
    json_close_list(reply);
}

/* For each point of the line. */
static void put_branches_and_comments(const kalah_game *game)
{
    const size_t length = kalah_game_length(game);
    uint8_t pits[KALAH_MAX_MOVES];
    json_open_list(reply, "branches");
    for (size_t played = 0; played <= length; played++)
        put_moves(NULL, pits, kalah_game_branches(game, played, pits));
    json_close_list(reply);
    json_open_list(reply, "comments");
    for (size_t played = 0; played <= length; played++)
        put_comments(NULL, game, played);
    json_close_list(reply);
}

/* Writes the game if `status` is KALAH_OK, and destroys it. The record is written at the end of the
 * current line, so that it names that line, and an undo does not change it. */
static kalah_status put_game(kalah_status status, kalah_game *game)
{
    if (status == KALAH_OK) {
        json_unsigned(reply, "played", kalah_game_played(game));
        json_unsigned(reply, "sharedWithMain", kalah_game_shared_with_main(game));
        json_bool(reply, "swapped", kalah_game_swapped(game, kalah_game_played(game)));
        put_tags(game);
        put_players(game);
        put_branches_and_comments(game);
        put_history(game);
        kalah_game_seek(game, kalah_game_length(game));
        status = put_record(game);
    }
    kalah_game_destroy(game);
    return status;
}

EXPORT(game_start, const char *rules, const char *text, const char *pie)
{
    kalah_game *game = NULL;
    pie_position start;
    kalah_status status = read_position(&start, rules, text, pie);
    if (status == KALAH_OK)
        status = kalah_game_create_with_pie(&game, &start.board, start.pie);
    return put_game(status, game);
}

EXPORT(game_read, const void *bytes, size_t size, const char *rules, int pits,
       const char *numbering, const char *pie_name)
{
    kalah_game *game = NULL;
    kalah_text_options options = {0};
    kalah_pie pie = KALAH_PIE_NONE;
    kalah_fault fault = {0};
    kalah_status status = read_text_options(&options, rules, pits, numbering);
    if (status == KALAH_OK)
        status = read_pie(&pie, pie_name);
    options.pie = (uint8_t)pie;
    if (status == KALAH_OK)
        status = kalah_record_read_as(&game, &options, bytes, size, &fault);
    return put_game(put_fault(status, &fault), game);
}

EXPORT(game_play, const char *record, size_t played, int pit)
{
    kalah_game *game;
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK)
        status = kalah_game_play(game, pit);
    return put_game(status, game);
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
    return put_game(put_fault(status, &fault), game);
}

EXPORT(game_set_tag, const char *record, size_t played, const char *name, const char *value)
{
    kalah_game *game;
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK)
        status = kalah_game_set_tag(game, name, value);
    return put_game(status, game);
}

EXPORT(game_remove_tag, const char *record, size_t played, const char *name)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_remove_tag(game, name) : status, game);
}

EXPORT(game_set_level, const char *record, size_t played, const char *side_text, int level)
{
    kalah_game *game;
    kalah_side side = KALAH_NOBODY;
    kalah_status status = read_game(&game, record, played);
    if (status == KALAH_OK)
        status = read_side(&side, side_text);
    return put_game(status == KALAH_OK ? kalah_game_set_level(game, side, level) : status, game);
}

EXPORT(player_read, const char *text)
{
    json_integer(reply, "level", kalah_player_read(text, KALAH_DEFAULT_LEVEL));
    return KALAH_OK;
}

EXPORT(game_add_comment, const char *record, size_t played, const char *text)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_add_comment(game, played, text) : status, game);
}

EXPORT(game_remove_comment, const char *record, size_t played, size_t index)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_remove_comment(game, played, index) : status,
                    game);
}

EXPORT(game_enter, const char *record, size_t played, int pit)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_enter(game, played, pit) : status, game);
}

EXPORT(game_enter_main, const char *record, size_t played)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_enter_main(game) : status, game);
}

EXPORT(game_promote, const char *record, size_t played)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_promote(game) : status, game);
}

EXPORT(game_delete, const char *record, size_t played, int pit)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_delete(game, played, pit) : status, game);
}

EXPORT(game_correct, const char *record, size_t played, size_t index, int pit)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, played);
    return put_game(status == KALAH_OK ? kalah_game_correct(game, index, pit, NULL) : status, game);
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
        json_unsigned(reply, "played", kalah_game_played(game));
    }
    kalah_game_destroy(game);
    return status;
}

/* The branch that is listed after `pit` at this point, or the first if `pit` is 0. 0 if none is. */
static int next_branch(const kalah_game *game, size_t played, int pit)
{
    uint8_t pits[KALAH_MAX_MOVES];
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
    json_open_object(reply, NULL);
    put_move("pit", pit);
    put_side("side", before.to_move);
    put_comments("comments", game, played + 1);
    json_open_list(reply, "next");
}

/* Depth first, in a loop: a long game would overflow the module's small stack. */
EXPORT(game_tree, const char *record)
{
    kalah_game *game;
    const kalah_status status = read_game(&game, record, 0);
    size_t played = 0;
    json_open_list(reply, "tree");
    for (int pit = next_branch(game, 0, 0); pit || played > 0;) {
        if (pit) {
            open_move(game, played++, pit);
            pit = next_branch(game, played, 0);
        } else {
            json_close_list(reply);
            json_close_object(reply);
            played--;
            pit = next_branch(game, played, kalah_game_move_at(game, played));
        }
    }
    json_close_list(reply);
    kalah_game_destroy(game);
    return status;
}
