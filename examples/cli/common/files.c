#include "files.h"

#include "failure.h"
#include "lines.h"
#include "signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool reads_as_record(const char *path, const options *given)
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

bool is_record_file(const char *path)
{
    return reads_as_record(path, NULL);
}

char *record_text(kalah_game *game)
{
    size_t played = kalah_game_played(game), size = 0;
    char *text = NULL;
    kalah_game_seek(game, kalah_game_length(game));
    errno = EFBIG;
    if (kalah_record_write(game, NULL, 0, &size) == KALAH_ERROR_BUFFER &&
        (text = malloc(size)) != NULL)
        kalah_record_write(game, text, size, NULL);
    kalah_game_seek(game, played);
    return text;
}

int save_record(kalah_game *game, const char *path, replaceable only)
{
    char *text = record_text(game);
    int error = text ? replace_file(path, only, text) : errno;
    free(text);
    return error;
}

bool same_file(const char *path, const char *other)
{
    struct stat one, two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && is_same_file(&one, &two);
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
