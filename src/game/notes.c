#include "notes.h"

#include <stdlib.h>
#include <string.h>

static bool copy_texts(note *made, const span *name, span text)
{
    char *memory = calloc(text.length + (name ? name->length : 0) + 2, 1);
    if (!memory)
        return false;
    made->text = memcpy(memory, text.start, text.length);
    made->name = name ? memcpy(memory + text.length + 1, name->start, name->length) : NULL;
    return true;
}

static kalah_status insert(note_list *notes, size_t index, note made, const span *name, span text)
{
    if (notes->count == notes->capacity) {
        size_t capacity = 2 * notes->capacity + 8;
        note *items = realloc(notes->items, capacity * sizeof *items);
        if (!items)
            return KALAH_ERROR_MEMORY;
        notes->items = items;
        notes->capacity = capacity;
    }
    if (!copy_texts(&made, name, text))
        return KALAH_ERROR_MEMORY;
    memmove(notes->items + index + 1, notes->items + index, (notes->count - index) * sizeof made);
    notes->items[index] = made;
    notes->count++;
    return KALAH_OK;
}

kalah_status kalah_notes_add_tag(note_list *notes, span name, span value)
{
    note made = {0};
    return insert(notes, notes->count, made, &name, value);
}

kalah_status kalah_notes_add_comment(note_list *notes, span text, bool trailing)
{
    note made = {.trailing = trailing};
    return insert(notes, notes->count, made, NULL, text);
}

kalah_status kalah_notes_add_comments(note_list *notes, const note_list *comments)
{
    kalah_status status = KALAH_OK;
    for (size_t i = 0; i < comments->count && status == KALAH_OK; i++)
        status = kalah_notes_add_comment(notes, kalah_span(comments->items[i].text),
                                         comments->items[i].trailing);
    return status;
}

const note *kalah_notes_find(const note_list *notes, const char *name)
{
    for (size_t i = 0; i < notes->count; i++)
        if (notes->items[i].name && kalah_same_name(kalah_span(name), notes->items[i].name))
            return &notes->items[i];
    return NULL;
}

/* After `tag` and any comment on its line. With a null `tag`, before the first tag. */
static size_t index_for_new_tag(const note_list *notes, const note *tag)
{
    size_t index = 0;
    if (!tag) {
        while (index < notes->count && !notes->items[index].name)
            index++;
        return index < notes->count ? index : 0;
    }
    index = (size_t)(tag - notes->items) + 1;
    bool has_comment = index < notes->count && notes->items[index].trailing;
    return index + has_comment;
}

kalah_status kalah_notes_set(note_list *notes, const char *name, const char *value,
                             const note *after)
{
    span whole_name = kalah_span(name);
    note made = {0};
    const note *old = kalah_notes_find(notes, name);
    if (!old)
        return insert(notes, index_for_new_tag(notes, after), made, &whole_name, kalah_span(value));

    /* Copied first: `value` may be the old text itself. */
    if (!copy_texts(&made, &whole_name, kalah_span(value)))
        return KALAH_ERROR_MEMORY;
    free(old->text);
    notes->items[old - notes->items] = made;
    return KALAH_OK;
}

void kalah_notes_remove(note_list *notes, const note *item)
{
    const size_t index = (size_t)(item - notes->items);
    free(item->text);
    notes->count--;
    memmove(notes->items + index, notes->items + index + 1, (notes->count - index) * sizeof *item);
    if (index < notes->count)
        notes->items[index].trailing = false; /* it no longer shares a line with anything */
}

void kalah_notes_free(note_list *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        free(notes->items[i].text);
    free(notes->items);
    memset(notes, 0, sizeof *notes);
}
