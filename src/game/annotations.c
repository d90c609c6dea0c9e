/* The calls of <kalah/game.h> for comments and tags. */
#include "own_tags.h"
#include "tree.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

/* The note at `index` among the tags alone, or among the comments alone; or null. */
static const note *note_at(const game_node *node, bool is_tag, size_t index)
{
    for (size_t i = 0; node && i < node->notes.count; i++)
        if ((node->notes.items[i].name != NULL) == is_tag && index-- == 0)
            return &node->notes.items[i];
    return NULL;
}

/* A comment is stored with the space that follows its '#', if any, so that a record is written back
 * as it was typed. */
const char *kalah_game_comment(const kalah_game *game, size_t played, size_t index)
{
    const note *comment = note_at(kalah_tree_node(game, played), false, index);
    return comment ? comment->text + (*comment->text == ' ') : NULL;
}

kalah_status kalah_game_add_comment(kalah_game *game, size_t played, const char *text)
{
    game_node *node = kalah_tree_node(game, played);
    if (!node || !text || !kalah_is_clean_line(text))
        return KALAH_ERROR_ARGUMENT;

    char *line = calloc(strlen(text) + 2, 1);
    if (!line)
        return KALAH_ERROR_MEMORY;
    *line = ' ';
    memcpy(line + 1, text, strlen(text) + 1);
    const span stored = kalah_without_trailing_spaces(kalah_span(line)); /* as the reader does */
    const kalah_status status = kalah_notes_add_comment(&node->notes, stored, played > 0);
    free(line);
    return status;
}

kalah_status kalah_game_remove_comment(kalah_game *game, size_t played, size_t index)
{
    game_node *node = kalah_tree_node(game, played);
    const note *comment = note_at(node, false, index);
    if (!comment)
        return KALAH_ERROR_ARGUMENT;
    kalah_notes_remove(&node->notes, comment);
    return KALAH_OK;
}

const char *kalah_game_tag(const kalah_game *game, const char *name)
{
    const note *tag = game && name ? kalah_notes_find(&game->start.notes, name) : NULL;
    return tag ? tag->text : NULL;
}

bool kalah_game_tag_at(const kalah_game *game, size_t index, const char **name, const char **value)
{
    const note *tag = note_at(game ? &game->start : NULL, true, index);
    if (tag && name)
        *name = tag->name;
    if (tag && value)
        *value = tag->text;
    return tag != NULL;
}

kalah_status kalah_game_set_tag(kalah_game *game, const char *name, const char *value)
{
    static const char allowed[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                  "0123456789_-";
    if (!game || !name || !*name || name[strspn(name, allowed)] || kalah_is_own_tag(name) ||
        !value || !kalah_is_clean_line(value))
        return KALAH_ERROR_ARGUMENT;
    note_list *notes = &game->start.notes;
    const note *last = notes->items + notes->count - 1;
    while (!last->name)
        last--;
    return kalah_notes_set(notes, name, value, last);
}

kalah_status kalah_game_remove_tag(kalah_game *game, const char *name)
{
    if (!game || !name || kalah_is_own_tag(name))
        return KALAH_ERROR_ARGUMENT;
    note_list *notes = &game->start.notes;
    const note *first = kalah_notes_find(notes, name);
    if (!first)
        return KALAH_OK;
    /* Remove the first tag last, since `name` may point into that tag's memory. */
    for (const note *tag = notes->items + notes->count - 1; tag > first; tag--)
        if (tag->name && kalah_same_name(kalah_span(name), tag->name))
            kalah_notes_remove(notes, tag);
    kalah_notes_remove(notes, first);
    return KALAH_OK;
}
