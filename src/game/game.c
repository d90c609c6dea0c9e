#include "inside.h"
#include "text.h"

#include <kalah/notation.h>

#include <stdlib.h>
#include <string.h>

static kalah_status set_own_tags(note_list *notes, const kalah_position *start)
{
    char position[KALAH_POSITION_TEXT_SIZE];
    kalah_status status = kalah_position_write(start, position, sizeof position);
    if (status == KALAH_OK)
        status = kalah_notes_set(notes, "Format", RECORD_FORMAT, NULL);
    if (status == KALAH_OK)
        status = kalah_notes_set(notes, "Rules", kalah_rules_name((kalah_rules)start->rules),
                                 kalah_notes_find(notes, "Format"));
    if (status == KALAH_OK)
        status = kalah_notes_set(notes, "Position", position, kalah_notes_find(notes, "Rules"));
    return status;
}

kalah_status kalah_game_with_notes(kalah_game **game, const kalah_position *start, note_list *notes)
{
    kalah_status status = set_own_tags(notes, start);
    kalah_game *made = status == KALAH_OK ? calloc(1, sizeof *made) : NULL;
    if (!made) {
        kalah_notes_free(notes);
        return status == KALAH_OK ? KALAH_ERROR_MEMORY : status;
    }
    made->start = *start;
    made->notes = *notes;
    memset(notes, 0, sizeof *notes);
    *game = made;
    return KALAH_OK;
}

kalah_status kalah_game_create(kalah_game **game, const kalah_position *start)
{
    note_list none = {0};
    if (!game || !start)
        return KALAH_ERROR_ARGUMENT;
    return kalah_game_with_notes(game, start, &none);
}

void kalah_game_destroy(kalah_game *game)
{
    if (!game)
        return;
    kalah_notes_free(&game->notes);
    free(game->steps);
    free(game);
}

kalah_status kalah_game_reserve(kalah_game *game, size_t moves)
{
    if (game->played + moves <= game->capacity)
        return KALAH_OK;
    size_t capacity = 2 * (game->played + moves) + 32;
    game_step *steps = realloc(game->steps, capacity * sizeof *steps);
    if (!steps)
        return KALAH_ERROR_MEMORY;
    game->steps = steps;
    game->capacity = capacity;
    return KALAH_OK;
}

kalah_status kalah_game_play(kalah_game *game, int pit)
{
    game_step step;
    if (!game)
        return KALAH_ERROR_ARGUMENT;
    kalah_game_current(game, &step.after);
    kalah_status status = kalah_move(&step.after, pit);
    if (status == KALAH_OK)
        status = kalah_game_reserve(game, 1);
    if (status != KALAH_OK)
        return status;

    if (pit != kalah_game_move_at(game, game->played)) {
        kalah_notes_forget_after(&game->notes, game->played);
        step.pit = (uint8_t)pit;
        game->steps[game->played] = step;
        game->length = game->played + 1;
    }
    game->played++;
    return KALAH_OK;
}

size_t kalah_game_played(const kalah_game *game)
{
    return game ? game->played : 0;
}

size_t kalah_game_length(const kalah_game *game)
{
    return game ? game->length : 0;
}

kalah_status kalah_game_seek(kalah_game *game, size_t played)
{
    if (!game || played > game->length)
        return KALAH_ERROR_ARGUMENT;
    game->played = played;
    return KALAH_OK;
}

static int mover_after(const kalah_game *game, size_t played)
{
    return (played == 0 ? &game->start : &game->steps[played - 1].after)->to_move;
}

/* Moves `*played` by one, unless it is at that end. */
static bool advance(const kalah_game *game, kalah_direction direction, size_t *played)
{
    if (direction == KALAH_BACK && *played > 0)
        --*played;
    else if (direction == KALAH_FORWARD && *played < game->length)
        ++*played;
    else
        return false;
    return true;
}

bool kalah_game_step_turn(kalah_game *game, kalah_direction direction)
{
    for (size_t at = kalah_game_played(game); game && advance(game, direction, &at);)
        if (at == 0 || at == game->length || mover_after(game, at) != mover_after(game, at - 1))
            return kalah_game_seek(game, at) == KALAH_OK;
    return false;
}

bool kalah_game_step_to_side(kalah_game *game, kalah_direction direction, kalah_side side)
{
    if (!game || (unsigned)side > KALAH_NOBODY)
        return false;
    for (size_t at = game->played; advance(game, direction, &at);)
        if (side == KALAH_NOBODY || at == game->length || mover_after(game, at) == (int)side)
            return kalah_game_seek(game, at) == KALAH_OK;
    return false;
}

kalah_status kalah_game_position(const kalah_game *game, size_t played, kalah_position *position)
{
    if (!game || !position || played > game->length)
        return KALAH_ERROR_ARGUMENT;
    *position = played == 0 ? game->start : game->steps[played - 1].after;
    return KALAH_OK;
}

kalah_status kalah_game_current(const kalah_game *game, kalah_position *position)
{
    return kalah_game_position(game, kalah_game_played(game), position);
}

int kalah_game_move_at(const kalah_game *game, size_t played)
{
    return game && played < game->length ? game->steps[played].pit : 0;
}

const char *kalah_game_tag(const kalah_game *game, const char *name)
{
    const note *tag = game && name ? kalah_notes_find(&game->notes, name) : NULL;
    return tag ? tag->text : NULL;
}

bool kalah_game_tag_at(const kalah_game *game, size_t index, const char **name, const char **value)
{
    for (size_t i = 0; game && i < game->notes.count; i++) {
        const note *tag = &game->notes.items[i];
        if (!tag->name || index-- > 0)
            continue;
        if (name)
            *name = tag->name;
        if (value)
            *value = tag->text;
        return true;
    }
    return false;
}

static bool may_set(const char *name)
{
    static const char allowed[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                  "0123456789_-";
    span whole = kalah_span(name);
    return whole.length > 0 && strspn(name, allowed) == whole.length &&
           !kalah_same_name(whole, "Format") && !kalah_same_name(whole, "Rules") &&
           !kalah_same_name(whole, "Position");
}

kalah_status kalah_game_set_tag(kalah_game *game, const char *name, const char *value)
{
    if (!game || !name || !value || !may_set(name) || !kalah_is_clean_line(value))
        return KALAH_ERROR_ARGUMENT;
    const note *last = game->notes.items + game->notes.count - 1;
    while (!last->name)
        last--;
    return kalah_notes_set(&game->notes, name, value, last);
}
