/* Writes a record in two passes: the first measures it, and the second fills the buffer. */
#include "../own_tags.h"
#include "../tree.h"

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

static void put_notes(writer *out, const note_list *notes)
{
    for (size_t i = 0; i < notes->count; i++) {
        const note *item = &notes->items[i];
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
}

static void put_number(writer *out, int value)
{
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", value);
    put(out, digits);
}

/* Writes the CurrentLine tag, unless the current move is the last of the main line. */
static void put_current_line(writer *out, const kalah_game *game)
{
    if (game->current == kalah_tree_main_end(game))
        return;
    put(out, "[" CURRENT_LINE_TAG " \"");
    for (const game_node *at = &game->start; at != game->current; at = at->next_in_line) {
        put(out, !at->parent ? "" : earns_extra_turn(at) ? "-" : " ");
        put(out, kalah_move_text(at->next_in_line->pit).text);
    }
    put(out, "\"]\n");
}

/* The moves of a turn are joined by hyphens into one word, unless a comment separates them. A
 * variation is written after the word that it replaces, and repeats the moves that it shares with
 * it. */
static bool is_joined_to_next(const game_node *move)
{
    return earns_extra_turn(move) && move->notes.count == 0;
}

static void begin_word(writer *out)
{
    if (out->column > WRAP_COLUMN)
        end_line(out);
    if (out->column > 0)
        put_character(out, ' ');
}

/* Writes the word that holds `move`, following first branches, and the comments after it. */
static void put_word(writer *out, const game_node *move)
{
    uint8_t earlier[KALAH_MAX_STONES]; /* each extra turn puts a stone in a kalah */
    size_t count = 0;
    for (const game_node *at = move->parent; is_joined_to_next(at); at = at->parent)
        earlier[count++] = at->pit;
    while (count > 0) {
        put_number(out, earlier[--count]);
        put_character(out, '-');
    }
    for (; is_joined_to_next(move) && move->first_branch; move = move->first_branch) {
        put_number(out, move->pit);
        put_character(out, '-');
    }
    put(out, kalah_move_text(move->pit).text);
    put_notes(out, &move->notes);
}

/* What to write once `move` and the variations that replace it are written: a variation that
 * replaces a later move of its word, or else the next word. Null at the end of the line. */
static const game_node *next_after(const game_node *move)
{
    for (; is_joined_to_next(move) && move->first_branch; move = move->first_branch)
        if (move->first_branch->next_branch)
            return move->first_branch->next_branch;
    return move->first_branch;
}

/* False if the variations nest too deeply. */
static bool put_moves(writer *out, const game_node *move)
{
    for (int depth = 0; move;) {
        begin_word(out);
        if (begins_variation(move) && ++depth > KALAH_MAX_NESTING)
            return false;
        put(out, begins_variation(move) ? "(" : "");
        put_word(out, move);

        const game_node *next =
            !begins_variation(move) && move->next_branch ? move->next_branch : next_after(move);
        for (; !next && depth > 0; depth--) {
            put_character(out, ')');
            while (!begins_variation(move))
                move = move->parent;
            next = move->next_branch;
            move = move->parent->first_branch; /* the move that the closed variation replaces */
            next = next ? next : next_after(move);
        }
        move = next;
    }
    return true;
}

/* The end mark must be written last, so that a file that was cut short never has one. */
static void put_end_mark(writer *out, const game_node *last)
{
    begin_word(out);
    if (last->position.to_move == KALAH_NOBODY) {
        put_number(out, last->position.kalah[KALAH_SOUTH]);
        put_character(out, '-');
        put_number(out, last->position.kalah[KALAH_NORTH]);
    } else {
        put_character(out, '*');
    }
    end_line(out);
}

static bool put_game(writer *out, const kalah_game *game)
{
    put_notes(out, &game->start.notes);
    end_line(out);
    put_current_line(out, game);
    put_character(out, '\n');
    const bool fits = put_moves(out, game->start.first_branch);
    put_end_mark(out, kalah_tree_main_end(game));
    return fits;
}

kalah_status kalah_record_write(const kalah_game *game, char *text, size_t size, size_t *needed)
{
    if (!game || (!text && size > 0))
        return KALAH_ERROR_ARGUMENT;
    writer measure = {0};
    if (!put_game(&measure, game) || measure.length > KALAH_TEXT_MAX_BYTES)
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
