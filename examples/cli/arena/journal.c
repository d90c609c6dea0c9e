#include "journal.h"

#include "common/files.h"
#include "common/hash.h"
#include "common/scan.h"
#include "common/signals.h"
#include "journal_line.h"
#include "play/autosave.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The zero byte keeps neighbouring texts apart. */
static uint64_t add_to_key(uint64_t key, const char *text)
{
    text = text ? text : "";
    return add_to_hash(key, text, strlen(text) + 1);
}

/* All that decides which games are played and how they are scored, except the seed. */
static uint64_t key_of(const options *given)
{
    char folder[PATH_MAX];
    const phrase numbers = phrase_of(
        "%" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64, given->games,
        given->pits, given->time_ms, given->clock_ms, given->startup_ms, given->nodes);
    const char *const parts[] = {kalah_version(), getcwd(folder, sizeof folder),
                                 numbers.text,    given->rules_name,
                                 given->pie_name, given->stones,
                                 given->start,    given->first,
                                 given->position, given->record,
                                 given->moves,    given->numbering_name,
                                 given->opening,  given->prove,
                                 given->sprt,     given->main_line ? "main" : NULL};
    uint64_t key = EMPTY_HASH;
    for (int i = 0; i < COUNT_OF(parts); i++)
        key = add_to_key(key, parts[i]);
    for (const char *const *operand = given->players; *operand; operand++)
        key = add_to_key(key, *operand);
    return key;
}

journal new_journal(const options *given, const match_settings *settings)
{
    return (journal){.key = key_of(given), .settings = settings, .descriptor = -1};
}

static phrase name_prefix(const journal *self)
{
    return phrase_of("match-%016" PRIx64 "-", self->key);
}

/* The lock shows that the match is still being played. Returns the descriptor, or -1. */
static int lock_file(int descriptor)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (descriptor >= 0 && fcntl(descriptor, F_SETLK, &whole) != 0 &&
        (errno == EACCES || errno == EAGAIN)) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

/* Opens the latest file of this match that is not in use. Returns the descriptor, or -1. */
static int open_latest(const journal *self, const options *given, char path[PATH_MAX])
{
    char folder[PATH_MAX];
    phrase pattern = name_prefix(self);
    append(&pattern, "%s*", given->has_seed ? phrase_of("%" PRIu64 "-", given->seed).text : "");
    struct stat newest;
    int latest = -1;
    if (!state_path(folder, ""))
        return -1;
    for (file_search search = {.pattern = pattern.text}; next_file(&search, folder);) {
        if (latest >= 0 && !modified_later(&search.file, &newest))
            continue;
        const int descriptor = lock_file(open(search.path, O_RDWR | O_APPEND | O_CLOEXEC));
        if (descriptor < 0)
            continue;
        if (latest >= 0)
            close(latest);
        latest = descriptor;
        newest = search.file;
        memcpy(path, search.path, PATH_MAX);
    }
    return latest;
}

bool has_interrupted_match(const journal *self, const options *given)
{
    char path[PATH_MAX];
    const int descriptor = open_latest(self, given, path);
    if (descriptor >= 0)
        close(descriptor);
    return descriptor >= 0;
}

static int refuse_damaged(const journal *self)
{
    return fail(BAD_INPUT, _("%s is damaged, so the match cannot be resumed"),
                printable(self->path).text);
}

/* A last line with no end was cut short by a crash, and is dropped. */
static int index_lines(journal *self, size_t size)
{
    char *line = self->text;
    for (char *end; (end = memchr(line, '\n', size - (size_t)(line - self->text)));
         line = end + 1) {
        const char *rest = line;
        uint64_t number;
        *end = '\0';
        if (!take_number(&rest, self->settings->total_games, &number) || number == 0 ||
            self->lines[number])
            return refuse_damaged(self);
        self->lines[number] = rest;
        self->games++;
    }
    const off_t whole = line - self->text;
    return (size_t)whole == size || ftruncate(self->descriptor, whole) == 0
               ? DONE
               : fail_with(KALAH_ERROR_IO, self->path);
}

int resume_journal(journal *self, const options *given, uint64_t *seed)
{
    if ((self->descriptor = open_latest(self, given, self->path)) < 0)
        return fail(BAD_INPUT, _("there is no interrupted match to resume with these players and "
                                 "options, from this folder"));
    const char *after_prefix = base_name(self->path) + strlen(name_prefix(self).text);
    if (!take_number(&after_prefix, UINT64_MAX, seed))
        return refuse_damaged(self);
    struct stat file;
    if (fstat(self->descriptor, &file) != 0)
        return fail_with(KALAH_ERROR_IO, self->path);
    self->text = malloc((size_t)file.st_size + 1);
    self->lines = (const char **)calloc((size_t)self->settings->total_games + 1, sizeof(char *));
    if (!self->text || !self->lines)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    line_reader in = {.descriptor = self->descriptor, .source = self->path};
    const size_t size = read_bytes(&in, self->text, (size_t)file.st_size);
    errno = in.error;
    return size == (size_t)file.st_size
               ? index_lines(self, size)
               : fail_with(interrupted() ? KALAH_STOPPED : KALAH_ERROR_IO, self->path);
}

bool is_in_journal(const journal *self, uint64_t number)
{
    return self->lines && self->lines[number];
}

int restore_game(const journal *self, match_game *played)
{
    const kalah_status status = read_journal_line(played, self->lines[played->plan.number]);
    if (status == KALAH_ERROR_MEMORY)
        return fail_with(status, NULL);
    return status == KALAH_OK ? DONE : refuse_damaged(self);
}

static bool create_file(journal *self)
{
    phrase name = name_prefix(self);
    append(&name, "%" PRIu64 "-XXXXXX", self->settings->given.seed);
    errno = ENOENT;
    if (!state_path(self->path, name.text) || !make_folders(self->path))
        return false;
    self->descriptor = lock_file(mkstemp(self->path));
    return self->descriptor >= 0;
}

void add_to_journal(journal *self, const match_game *played)
{
    if (self->has_failed)
        return;
    self->has_failed = (self->descriptor < 0 && !create_file(self)) ||
                       !write_journal_line(self->descriptor, played);
    self->games += !self->has_failed;
    if (self->has_failed)
        warn_user(_("cannot keep the games for --resume: %s: %s"),
                  *self->path ? printable(self->path).text : "$HOME", _(errno_message(errno)));
}

void close_journal(journal *self, bool remove_file)
{
    if (self->descriptor >= 0 && remove_file)
        unlink(self->path);
    if (self->descriptor >= 0)
        close(self->descriptor);
    free(self->text);
    free((void *)self->lines);
}
