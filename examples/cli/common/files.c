#include "files.h"

#include "failure.h"
#include "lines.h"
#include "signals.h"

#include <errno.h>
#include <string.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool reads_as_record(const char *path, const options *given)
{
    kalah_game *game = NULL;
    kalah_fault fault;
    bool reads = load_record(&game, as_file_name(path), given, &fault) == DONE;
    kalah_game_destroy(game);
    return reads;
}

/* Saves are UTF-8. Converting one would garble its names, and the next save would keep that. */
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

int load_record(kalah_game **game, const char *path, const options *given, kalah_fault *fault)
{
    /* One byte too many is enough for the library to refuse. */
    static char bytes[KALAH_TEXT_MAX_BYTES + 1];
    line_reader in;
    open_input(&in, path, encoding_of(path, given));
    const size_t size = read_bytes(&in, bytes, sizeof bytes);
    close_input(&in);
    if (in.error || interrupted()) {
        *fault = (kalah_fault){0};
        snprintf(fault->cause, sizeof fault->cause, "%s",
                 in.error ? input_failure(&in) : "interrupted");
        return interrupted() ? INTERRUPTED : BAD_INPUT;
    }
    kalah_status status =
        kalah_record_read_as(game, given ? &given->reading : NULL, bytes, size, fault);
    advise_encoding(status, fault);
    return status == KALAH_OK ? DONE : status == KALAH_ERROR_MEMORY ? FAILED : BAD_INPUT;
}

const char *as_file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "./-" : path;
}

int refuse_output(const char *path, kalah_status status, const char *kind, const char *other_work)
{
    const bool is_device = status == KALAH_ERROR_IO && errno == EEXIST;
    const char *cure = is_device ? "name another file" : "name another file, or give --overwrite";
    if (is_device || status == KALAH_ERROR_FILE_KIND)
        return fail(BAD_INPUT, "%s is not %s, so it is not replaced; %s", printable(path).text,
                    kind, cure);
    if (status == KALAH_ERROR_FILE_OTHER_WORK)
        return fail(BAD_INPUT, "%s holds %s, so it is not replaced; %s", printable(path).text,
                    other_work, cure);
    return fail_with(status, path);
}

int refuse_record_output(const char *path, kalah_status status)
{
    return refuse_output(path, status, "a game's record with a Format tag",
                         "moves, comments or tags that this game lacks");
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
