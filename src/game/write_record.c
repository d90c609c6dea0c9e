#include "inside.h"

#include <kalah/record.h>

#include <stdio.h>
#include <string.h>

/* A line of moves breaks at the first end of a turn past this column. */
#define WRAP_COLUMN 64

typedef struct writer {
    char *text; /* null on the pass that only measures */
    size_t length, column;
} writer;

static void put_character(writer *out, char character)
{
    if (out->text)
        out->text[out->length] = character;
    out->length++;
    out->column = character == '\n' ? 0 : out->column + 1;
}

static void put(writer *out, const char *text)
{
    while (*text)
        put_character(out, *text++);
}

static void end_line(writer *out)
{
    if (out->column > 0)
        put_character(out, '\n');
}

static void put_tag(writer *out, const note *tag)
{
    end_line(out);
    put(out, "[");
    put(out, tag->name);
    put(out, " \"");
    for (const char *at = tag->text; *at; at++) {
        /* A backslash that cannot be taken for an escape stays single, as in C:\Games. */
        if (*at == '"' || (*at == '\\' && strchr("\\\"", at[1])))
            put_character(out, '\\');
        put_character(out, *at);
    }
    put(out, "\"]");
}

/* Writes the notes from `next` on that follow `played` moves, and returns the one after. */
static size_t put_notes(writer *out, const note_list *notes, size_t next, size_t played)
{
    for (; next < notes->count && notes->items[next].played == played; next++) {
        const note *item = &notes->items[next];
        if (item->name) {
            put_tag(out, item);
            continue;
        }
        if (!item->trailing)
            end_line(out);
        put(out, out->column > 0 ? " #" : "#");
        put(out, item->text);
        end_line(out);
    }
    return next;
}

static void put_game(writer *out, const kalah_game *game)
{
    size_t next_note = put_notes(out, &game->notes, 0, 0);
    end_line(out);
    if (game->played > 0)
        put_character(out, '\n');

    int mover = KALAH_NOBODY;
    for (size_t i = 0; i < game->played; i++) {
        int previous_mover = mover;
        mover = i == 0 ? game->start.to_move : game->steps[i - 1].after.to_move;
        if (mover != previous_mover && out->column > WRAP_COLUMN)
            end_line(out);
        if (out->column > 0)
            put_character(out, mover == previous_mover ? '-' : ' ');

        char pit[4];
        snprintf(pit, sizeof pit, "%d", game->steps[i].pit);
        put(out, pit);
        next_note = put_notes(out, &game->notes, next_note, i + 1);
    }
    end_line(out);
}

kalah_status kalah_record_write(const kalah_game *game, char *text, size_t size, size_t *needed)
{
    if (!game || (!text && size > 0))
        return KALAH_ERROR_ARGUMENT;
    writer measure = {0};
    put_game(&measure, game);
    if (measure.length > KALAH_TEXT_MAX_BYTES)
        return KALAH_ERROR_TOO_LONG;
    if (needed)
        *needed = measure.length + 1;
    if (size <= measure.length)
        return KALAH_ERROR_BUFFER;

    writer out = {text, 0, 0};
    put_game(&out, game);
    text[out.length] = '\0';
    return KALAH_OK;
}
