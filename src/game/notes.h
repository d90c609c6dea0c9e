/* Lists of tags and comments, in the order that a record has them. */
#ifndef KALAH_GAME_NOTES_H
#define KALAH_GAME_NOTES_H

#include "span.h"

/* A tag or a comment. */
typedef struct note {
    char *text; /* a tag's value, or all that follows a '#'. `name` is in the same allocation */
    const char *name; /* null for a comment */
    bool trailing;    /* a comment that shares its line with what it follows */
} note;

typedef struct note_list {
    note *items;
    size_t count, capacity;
} note_list;

/* These append copies. kalah_notes_add_comments() may fail after it has appended some. */
kalah_status kalah_notes_add_tag(note_list *notes, span name, span value);
kalah_status kalah_notes_add_comment(note_list *notes, span text, bool trailing);
kalah_status kalah_notes_add_comments(note_list *notes, const note_list *comments);

/* The first tag of this name, or null. */
const note *kalah_notes_find(const note_list *notes, const char *name);

/* Replaces the first tag of this name, or adds one just after the tag `after`; if that is null,
 * before every other tag. */
kalah_status kalah_notes_set(note_list *notes, const char *name, const char *value,
                             const note *after);

void kalah_notes_remove(note_list *notes, const note *item);
void kalah_notes_free(note_list *notes);

#endif
