/* Saves a record, and decides whether an old file may be replaced. */
#include "../tree.h"
#include "clean.h"
#include "read_record.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_same_note(const note *one, const note *other)
{
    const bool same_name = one->name && other->name
                               ? kalah_same_name(kalah_span(one->name), other->name)
                               : !one->name && !other->name;
    return same_name && strcmp(one->text, other->text) == 0;
}

static bool has_every_note(const note_list *notes, const note_list *wanted)
{
    /* Each search starts after the last match, so lists in the same order take linear time. */
    for (size_t i = 0, at = 0; i < wanted->count; i++, at++) {
        size_t tried = 0;
        for (; tried < notes->count &&
               !is_same_note(&notes->items[at % notes->count], &wanted->items[i]);
             at++)
            tried++;
        if (tried == notes->count)
            return false;
    }
    return true;
}

/* Whether `game` has every move, comment and tag of `old`. Comparing the tags also compares the
 * starting positions. `theirs` walks all of `old`, and `ours` is the same node of `game`. */
static bool contains(const kalah_game *game, const kalah_game *old)
{
    const game_node *ours = &game->start, *theirs = &old->start;
    while (ours && has_every_note(&ours->notes, &theirs->notes)) {
        const game_node *next = theirs->first_branch;
        for (; !next && theirs->parent; theirs = theirs->parent, ours = ours->parent)
            next = theirs->next_branch;
        if (!next)
            return true;
        ours = kalah_tree_branch(ours, next->pit);
        theirs = next;
    }
    return false;
}

typedef struct save_request {
    const kalah_game *game;
    bool overwrite;
    uint64_t *old_hash; /* out: the hash of the old file, if there is one */
} save_request;

static kalah_status check_old_record(const save_request *self, const char *bytes, size_t size)
{
    const kalah_game *game = self->game;
    kalah_game *old = NULL;
    kalah_fault fault;
    char *text = NULL;
    int format = 0;
    kalah_status status = kalah_clean_text(bytes, size, &text, &fault);
    if (status == KALAH_OK)
        status = kalah_read_record(&old, (kalah_text_options){0}, text, &format, &fault);
    const uint64_t hash = *self->old_hash = kalah_hash_of_record(bytes, size);
    const bool is_unchanged = hash == game->read_hash || hash == game->saved_hash;
    if (status != KALAH_ERROR_MEMORY && status != KALAH_ERROR_FILE_NEWER) {
        if (format == 0)
            status = KALAH_ERROR_FILE_KIND;
        else
            status = is_unchanged || (old && contains(game, old)) ? KALAH_OK
                                                                  : KALAH_ERROR_FILE_OTHER_WORK;
    }
    kalah_game_destroy(old);
    free(text);
    return self->overwrite ? KALAH_OK : status;
}

static kalah_status may_replace(const char *path, const void *self)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return KALAH_ERROR_IO;
    /* Read one byte past the limit, so that a longer file is refused as too long. */
    char *bytes = malloc(KALAH_TEXT_MAX_BYTES + 1);
    const size_t size = bytes ? fread(bytes, 1, KALAH_TEXT_MAX_BYTES + 1, file) : 0;
    const kalah_status status = !bytes         ? KALAH_ERROR_MEMORY
                                : ferror(file) ? KALAH_ERROR_IO
                                               : check_old_record(self, bytes, size);
    (void)fclose(file);
    free(bytes);
    return status;
}

kalah_status kalah_record_save(kalah_game *game, const char *path,
                               const kalah_save_options *options)
{
    size_t size = 0;
    kalah_status status = kalah_record_write(game, NULL, 0, &size);
    if (status != KALAH_ERROR_BUFFER)
        return status;
    char *text = malloc(size);
    if (!text)
        return KALAH_ERROR_MEMORY;
    kalah_record_write(game, text, size, NULL);
    /* Overwriting is left to may_replace(), which must see the old file even then, for its hash. */
    const kalah_save_options asked = options ? *options : (kalah_save_options){0};
    uint64_t old_hash = 0;
    const save_request self = {game, asked.overwrite, &old_hash};
    status = kalah_file_save(path, text, size - 1, may_replace, &self,
                             &(kalah_save_options){.check_only = asked.check_only});
    if (status == KALAH_OK && !asked.check_only) {
        game->saved_hash = kalah_hash_of_record(text, size - 1);
        /* The file that was read has been replaced. Any other file with its text is a copy, and
         * must not be replaced because of its hash. */
        if (old_hash == game->read_hash)
            game->read_hash = 0;
    }
    const int saved_errno = errno;
    free(text);
    errno = saved_errno;
    return status;
}
