/* The inside of a game, shared with the code that reads and writes records. */
#ifndef KALAH_GAME_INSIDE_H
#define KALAH_GAME_INSIDE_H

#include <kalah/game.h>

#define RECORD_FORMAT "1"

/* A tag or a comment. */
typedef struct note {
    char *text;       /* owns the memory of `name` too */
    const char *name; /* null for a comment */
    size_t played;    /* the moves before it */
    bool trailing;    /* a comment that shares its line with what it follows */
} note;

/* In the record's order, so `played` never falls. */
typedef struct note_list {
    note *items;
    size_t count, capacity;
} note_list;

typedef struct game_step {
    kalah_position after;
    uint8_t pit;
} game_step;

struct kalah_game {
    kalah_position start;
    game_step *steps;
    size_t played, length, capacity;
    note_list notes;
};

typedef struct span {
    const char *start;
    size_t length;
} span;

/* Makes a game that takes over `notes`, even on failure, and gives it its own three tags. */
kalah_status kalah_game_with_notes(kalah_game **game, const kalah_position *start,
                                   note_list *notes);

/* After this succeeds, so many more legal moves cannot fail. */
kalah_status kalah_game_reserve(kalah_game *game, size_t moves);

span kalah_span(const char *text);
bool kalah_same_name(span name, const char *other);

/* Append a copy. */
kalah_status kalah_notes_add_tag(note_list *notes, span name, span value);
kalah_status kalah_notes_add_comment(note_list *notes, span text, size_t played, bool trailing);

const note *kalah_notes_find(const note_list *notes, const char *name);

/* Replaces the first tag of this name, or adds one just after the tag `after`; if that is null,
 * before every other tag. */
kalah_status kalah_notes_set(note_list *notes, const char *name, const char *value,
                             const note *after);

void kalah_notes_forget_after(note_list *notes, size_t played);
void kalah_notes_free(note_list *notes);

#endif
