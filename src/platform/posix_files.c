/* Files on POSIX. Temporary files and locks are held by flock(), which the kernel lets go of when a
 * process dies. */
#ifdef KALAH_POSIX
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library's own switch */
#endif

#include "files.h"

#ifdef KALAH_POSIX

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define MOST_LINKS 40

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static uint64_t modified_ns(const struct stat *facts)
{
    return (uint64_t)facts->st_mtim.tv_sec * 1000000000 + (uint64_t)facts->st_mtim.tv_nsec;
}

static kalah_status map_descriptor(mapped_file *file, int descriptor)
{
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return KALAH_ERROR_IO;
    if (!S_ISREG(facts.st_mode))
        return KALAH_ERROR_FILE_KIND;
    if ((uint64_t)facts.st_size != (size_t)facts.st_size)
        return KALAH_ERROR_MEMORY;
    if (facts.st_size == 0)
        return KALAH_OK;
    void *bytes = mmap(NULL, (size_t)facts.st_size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (bytes == MAP_FAILED)
        return errno == ENOMEM ? KALAH_ERROR_MEMORY : KALAH_ERROR_IO;
    *file = (mapped_file){.bytes = bytes,
                          .size = (size_t)facts.st_size,
                          .descriptor = descriptor,
                          .modified_ns = modified_ns(&facts)};
    return KALAH_OK;
}

static void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

kalah_status kalah_file_map(mapped_file *file, const char *path, uint64_t room)
{
    (void)room;
    *file = (mapped_file){0};
    /* Opening a named pipe would otherwise wait for a writer. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return KALAH_ERROR_IO;
    kalah_status status = map_descriptor(file, descriptor);
    if (!file->bytes)
        close_keeping_errno(descriptor);
    return status;
}

void kalah_file_unmap(mapped_file *file)
{
    if (file->bytes) {
        munmap(file->bytes, file->size);
        close(file->descriptor);
    }
    *file = (mapped_file){0};
}

bool kalah_file_changed(const mapped_file *file)
{
    struct stat now;
    return fstat(file->descriptor, &now) == 0 &&
           ((uint64_t)now.st_size != file->size || modified_ns(&now) != file->modified_ns);
}

static bool is_replaceable(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return errno == ENOENT;
    if (S_ISREG(facts.st_mode))
        return access(path, W_OK) == 0;
    errno = S_ISDIR(facts.st_mode) ? EISDIR : EEXIST;
    return false;
}

/* Not realpath(), which gives up at a link to a file that is yet to be made. */
char *kalah_file_target(const char *path)
{
    char *target = is_replaceable(path) ? malloc(strlen(path) + MOST_LINKS * PATH_MAX) : NULL;
    if (!target)
        return NULL;
    memcpy(target, path, strlen(path) + 1);
    char link[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(target, link, PATH_MAX - 1)) > 0; i++) {
        char *slash = strrchr(target, '/');
        link[length] = '\0';
        memcpy(slash && *link != '/' ? slash + 1 : target, link, (size_t)length + 1);
    }
    return target;
}

/* Whoever held the file before may have renamed or removed it. */
static bool is_named(int descriptor, const char *path)
{
    struct stat held, named;
    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

FILE *kalah_temporary_file_create(const char *path, const char *target, bool *taken)
{
    struct stat old;
    const bool replaces = stat(target, &old) == 0;
    const mode_t mode = replaces ? old.st_mode & 0777 : 0666;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    *taken = descriptor < 0 && errno == EEXIST;
    if (descriptor < 0)
        return NULL;
    if (replaces)
        (void)fchmod(descriptor, mode); /* undoes the umask; not every file system has modes */
    /* Until it is locked, another process may take it for abandoned. */
    *taken = flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? !is_named(descriptor, path)
                                                       : errno == EWOULDBLOCK;
    FILE *stream = *taken ? NULL : fdopen(descriptor, "wb");
    if (!stream && !*taken)
        unlink(path);
    if (!stream)
        close_keeping_errno(descriptor);
    return stream;
}

void kalah_temporary_file_remove_if_abandoned(const char *path)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return;
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_named(descriptor, path))
        unlink(path);
    close(descriptor);
}

/* Closing lets go of the lock, so it comes last. A network file system reports a failed write when
 * any descriptor is closed, which a duplicate can ask first. */
bool kalah_temporary_file_rename(FILE *stream, const char *path, const char *target)
{
    const int duplicate = fflush(stream) == 0 ? dup(fileno(stream)) : -1;
    if (duplicate >= 0 && close(duplicate) == 0 && rename(path, target) == 0) {
        (void)fclose(stream);
        return true;
    }
    int cause = errno;
    kalah_temporary_file_discard(stream, path);
    errno = cause;
    return false;
}

void kalah_temporary_file_discard(FILE *stream, const char *path)
{
    unlink(path);
    (void)fclose(stream);
}

uint64_t kalah_file_room(const char *path)
{
    struct statvfs disk;
    if (statvfs(path, &disk) != 0 || disk.f_blocks == 0)
        return UINT64_MAX;
    return (uint64_t)disk.f_bavail * disk.f_frsize;
}

static bool sync_descriptor(int descriptor)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync() leaves the data in the drive's cache. Not every file system has this. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0 || errno == EINVAL; /* the file system cannot sync at all */
}

bool kalah_file_sync(FILE *stream)
{
    return fflush(stream) == 0 && sync_descriptor(fileno(stream));
}

bool kalah_sync_folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX];
    (void)snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return true; /* a folder may be writable and not readable */
    const bool synced = sync_descriptor(descriptor);
    close_keeping_errno(descriptor);
    return synced;
}

/* Where a file system has no locks, it goes on without one. */
kalah_status kalah_lock_take(file_lock *lock, bool waits)
{
    const char *path = lock->path;
    for (;;) {
        const int descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (descriptor < 0)
            return KALAH_ERROR_IO;
        const int error = flock(descriptor, waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        if (error != EWOULDBLOCK && error != EINTR && is_named(descriptor, path)) {
            lock->descriptor = descriptor;
            return KALAH_OK;
        }
        close(descriptor);
        if (error == EWOULDBLOCK)
            return KALAH_ERROR_FILE_BUSY;
    }
}

void kalah_lock_release(file_lock *lock)
{
    unlink(lock->path);
    close(lock->descriptor);
}

#endif
