#include "output.h"

#include "failure.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define MOST_LINKS 40

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool is_same_file(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool is_later(const struct stat *one, const struct stat *other)
{
    if (one->st_mtim.tv_sec != other->st_mtim.tv_sec)
        return one->st_mtim.tv_sec > other->st_mtim.tv_sec;
    return one->st_mtim.tv_nsec > other->st_mtim.tv_nsec;
}

bool is_unchanged(const struct stat *now, const struct stat *seen)
{
    return is_same_file(now, seen) && now->st_size == seen->st_size && !is_later(now, seen);
}

/* Not realpath(), which gives up at a link to a file that is yet to be made. */
static int follow_links(char target[PATH_MAX], const char *path)
{
    char link[PATH_MAX];
    char *name = target;
    for (int links = 0; links <= MOST_LINKS; links++, path = link) {
        size_t room = PATH_MAX - sizeof DRAFT_SUFFIX - (size_t)(name - target);
        if (strlen(path) >= room)
            return ENAMETOOLONG;
        memcpy(name, path, strlen(path) + 1);
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return *target ? 0 : ENOENT;
        link[length] = '\0';
        char *slash = strrchr(target, '/');
        name = slash && *link != '/' ? slash + 1 : target;
    }
    return ELOOP;
}

/* A rename would replace what a write could not: a device, or a file that is read-only. */
static int check_old_file(const char *path, replaceable only, struct stat *old)
{
    if (stat(path, old) != 0) {
        old->st_mode = 0;
        return errno == ENOENT ? 0 : errno;
    }
    if (!S_ISREG(old->st_mode))
        return S_ISDIR(old->st_mode) ? EISDIR : OTHER_KIND;
    if (old->st_size > 0 && only.seen && !is_unchanged(old, only.seen))
        return CHANGED_ELSEWHERE;
    if (old->st_size > 0 && only.is_own_kind && !only.is_own_kind(path))
        return OTHER_KIND;
    return access(path, W_OK) == 0 ? 0 : errno;
}

/* A file has one name for its draft, and whoever holds the lock on that may replace the file. The
 * kernel lets go of a dead process's lock, so a draft that we can lock but did not make is litter.
 */
static int claim_draft(const char *draft, int *descriptor)
{
    for (;;) {
        *descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
        bool ours = *descriptor >= 0;
        if (!ours && errno != EEXIST)
            return errno;
        if (!ours && (*descriptor = open(draft, O_WRONLY | O_NOFOLLOW | O_NONBLOCK)) < 0) {
            if (errno == ENOENT)
                continue;
            return errno;
        }

        /* Not every file system has locks; only a signal is a reason to give up. */
        int error = flock(*descriptor, LOCK_EX) != 0 && errno == EINTR ? EINTR : 0;
        struct stat held, named;
        if (!error && fstat(*descriptor, &held) == 0 && lstat(draft, &named) == 0 &&
            is_same_file(&held, &named)) {
            if (ours)
                return 0;
            error = unlink(draft) == 0 ? 0 : errno;
        }
        close(*descriptor);
        if (error)
            return error;
    }
}

static int write_whole(int descriptor, const char *text)
{
    for (size_t size = strlen(text); size > 0;) {
        ssize_t written = write(descriptor, text, size);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0) {
            text += written;
            size -= (size_t)written;
        }
    }
    return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

/* With no `text`, it stops short of writing. */
int replace_file(const char *path, replaceable only, const char *text)
{
    char target[PATH_MAX], draft[PATH_MAX + sizeof DRAFT_SUFFIX];
    struct stat old;
    int descriptor, error = check_old_file(path, (replaceable){only.is_own_kind, NULL}, &old);
    if (error || (error = follow_links(target, path)) != 0)
        return error;
    snprintf(draft, sizeof draft, "%s" DRAFT_SUFFIX, target);
    if ((error = claim_draft(draft, &descriptor)) != 0)
        return error;

    error = check_old_file(target, (replaceable){NULL, only.seen}, &old);
    if (!error && old.st_mode)
        fchmod(descriptor, old.st_mode & 0777); /* not every file system has modes */
    if (!error && text)
        error = write_whole(descriptor, text);
    if (!error && text && rename(draft, target) != 0)
        error = errno;
    if (error || !text)
        unlink(draft);
    else if (only.seen)
        fstat(descriptor, only.seen);
    close(descriptor);
    return error;
}

int check_output(const char *path, replaceable only)
{
    return replace_file(path, only, NULL);
}

int refuse_output(const char *path, int error, const char *kind)
{
    if (error == OTHER_KIND)
        return fail(BAD_INPUT, "%s is not %s, so it is not replaced; name another file",
                    printable(path).text, kind);
    errno = error;
    return fail_with(KALAH_ERROR_IO, path);
}
