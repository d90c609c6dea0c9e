#include "files.h"

#include "failure.h"
#include "signals.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Stops one byte past the limit: enough for the library to refuse, however long the file. */
static int read_start(const char *path, char *bytes, size_t *size)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return errno;
    *size = fread(bytes, 1, KALAH_TEXT_MAX_BYTES + 1, file);
    int error = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    return error;
}

int load_record(kalah_game **game, const char *path, kalah_rules rules, phrase *why)
{
    size_t size = 0;
    char *bytes = malloc(KALAH_TEXT_MAX_BYTES + 1);
    int error = bytes ? read_start(path, bytes, &size) : ENOMEM;
    if (error) {
        free(bytes);
        *why = phrase_of("%s: %s", printable(path).text, strerror(error));
        return interrupted() ? INTERRUPTED : error == ENOMEM ? FAILED : BAD_INPUT;
    }
    kalah_fault fault;
    kalah_status status = kalah_record_read(game, rules, bytes, size, &fault);
    free(bytes);
    if (status == KALAH_OK)
        return DONE;
    *why = describe_fault(strcmp(path, "-") == 0 ? "standard input" : path, &fault);
    return status == KALAH_ERROR_MEMORY ? FAILED : BAD_INPUT;
}

static int write_whole(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

/* A rename would replace what a write could not: a device, or a file that is read-only. */
static int mode_for(const char *path, mode_t *mode)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        *mode = 0666 & ~mask;
        return 0;
    }
    *mode = old.st_mode & 0777;
    if (!S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    return access(path, W_OK) == 0 ? 0 : errno;
}

int replace_file(const char *path, const char *bytes, size_t size)
{
    char linked[PATH_MAX], temporary[PATH_MAX];
    mode_t mode;
    if (realpath(path, linked))
        path = linked;
    if (snprintf(temporary, sizeof temporary, "%s.XXXXXX", path) >= (int)sizeof temporary)
        return ENAMETOOLONG;
    int error = mode_for(path, &mode);
    if (error)
        return error;

    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return errno;
    fchmod(descriptor, mode); /* not every file system has modes */
    error = write_whole(descriptor, bytes, size);
    if (close(descriptor) != 0 && !error)
        error = errno;
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error)
        unlink(temporary);
    return error;
}

char *record_text(const kalah_game *game)
{
    size_t size = 0;
    if (kalah_record_write(game, NULL, 0, &size) != KALAH_ERROR_BUFFER) {
        errno = EFBIG;
        return NULL;
    }
    char *text = malloc(size);
    if (text)
        kalah_record_write(game, text, size, NULL);
    return text;
}

int save_record(const kalah_game *game, const char *path)
{
    char *text = record_text(game);
    int error = text ? replace_file(path, text, strlen(text)) : errno;
    free(text);
    return error;
}

bool same_file(const char *path, const char *other)
{
    struct stat one, two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
}
