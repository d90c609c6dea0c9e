#include "files.h"

#include "failure.h"
#include "lines.h"
#include "signals.h"

#include <errno.h>
#include <fnmatch.h>
#include <string.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool reads_as_record(const char *path, const options *given)
{
    kalah_game *game = NULL;
    read_error error;
    bool reads = load_record(&game, as_file_name(path), given, &error) == DONE;
    kalah_game_destroy(game);
    return reads;
}

/* --encoding is ignored for a file that reads as UTF-8, as our own saves do. Converting it would
 * garble its names. */
static const char *encoding_of(const char *path, const options *given)
{
    struct stat file;
    if (!given || !given->encoding)
        return NULL;
    const bool can_read_twice =
        strcmp(path, "-") != 0 && stat(path, &file) == 0 && S_ISREG(file.st_mode);
    const options as_utf8 = {.reading = given->reading};
    return can_read_twice && reads_as_record(path, &as_utf8) ? NULL : given->encoding;
}

int load_record(kalah_game **game, const char *path, const options *given, read_error *error)
{
    /* One byte over the limit, so that the library refuses a longer file. */
    static char bytes[KALAH_TEXT_MAX_BYTES + 1];
    line_reader in;
    open_input(&in, path, encoding_of(path, given));
    const size_t size = read_bytes(&in, bytes, sizeof bytes);
    close_input(&in);
    *error = (read_error){.is_from_file = true};
    if (in.error || interrupted()) {
        error->message = in.error ? input_failure(&in) : N_("interrupted");
        return interrupted() ? INTERRUPTED : BAD_INPUT;
    }
    const kalah_status status =
        kalah_record_read_as(game, given ? &given->reading : NULL, bytes, size, &error->fault);
    return status == KALAH_OK ? DONE : status == KALAH_ERROR_MEMORY ? FAILED : BAD_INPUT;
}

const char *as_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "./-" : path;
}

phrase describe_other_kind(const char *name, output_kind kind)
{
    return phrase_of(kind == RECORD_FILE
                         ? _("%s is not a game's record with a Format tag, so it is not replaced")
                     : kind == CHART_FILE
                         ? _("%s is not a chart that this version drew, so it is not replaced")
                     : kind == ENDGAME_FILE ? _("%s is not an endgame file, so it is not replaced")
                                            : _("%s is not a certificate, so it is not replaced"),
                     name);
}

static phrase describe_other_work(const char *name, output_kind kind)
{
    return phrase_of(
        kind == RECORD_FILE
            ? _("%s holds moves, comments or tags that this game lacks, so it is not replaced")
        : kind == CERTIFICATE_FILE
            ? _("%s may prove what the new certificate would not, so it is not replaced")
        : kind == CHART_FILE ? _("%s holds the chart of another game, so it is not replaced")
                             : _("%s holds a table with other rules, other pits or more stones, so "
                                 "it is not replaced"),
        name);
}

bool is_special_file(kalah_status status)
{
    return status == KALAH_ERROR_IO && errno == EEXIST;
}

int refuse_output(const char *path, kalah_status status, output_kind kind)
{
    const bool is_device = is_special_file(status);
    if (!is_device && status != KALAH_ERROR_FILE_KIND && status != KALAH_ERROR_FILE_OTHER_WORK)
        return fail_with(status, path);
    const phrase cause =
        (status == KALAH_ERROR_FILE_OTHER_WORK ? describe_other_work
                                               : describe_other_kind)(printable(path).text, kind);
    return fail(BAD_INPUT, "%s; %s", cause.text,
                is_device ? _("name another file") : _("name another file, or give --overwrite"));
}

bool same_inode(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool modified_later(const struct stat *one, const struct stat *other)
{
    if (one->st_mtim.tv_sec != other->st_mtim.tv_sec)
        return one->st_mtim.tv_sec > other->st_mtim.tv_sec;
    return one->st_mtim.tv_nsec > other->st_mtim.tv_nsec;
}

bool same_file(const char *path, const char *other)
{
    struct stat one, two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && same_inode(&one, &two);
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool next_file(file_search *search, const char *folder)
{
    if (!search->entries && (search->entries = opendir(*folder ? folder : ".")) == NULL)
        return false;
    for (const struct dirent *entry; (entry = readdir(search->entries)) != NULL;)
        if (fnmatch(search->pattern, entry->d_name, FNM_PERIOD) == 0 &&
            snprintf(search->path, PATH_MAX, "%s%s", folder, entry->d_name) < PATH_MAX &&
            stat(search->path, &search->file) == 0 && S_ISREG(search->file.st_mode))
            return true;
    closedir(search->entries);
    search->entries = NULL;
    return false;
}
