/* Files in ISO C alone, which serve WebAssembly too. */
#include "files.h"

#if !defined(KALAH_POSIX) && !defined(_WIN32)

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static kalah_status read_whole(mapped_file *file, FILE *stream, uint64_t room)
{
    /* A folder opens, but cannot be read. */
    if (getc(stream) == EOF)
        return ferror(stream) ? KALAH_ERROR_IO : KALAH_OK;
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (size <= 0 || fseek(stream, 0, SEEK_SET) != 0)
        return KALAH_ERROR_IO;
    uint8_t *bytes = (uint64_t)size <= room ? malloc((size_t)size) : NULL;
    if (!bytes)
        return KALAH_ERROR_MEMORY;
    if (fread(bytes, 1, (size_t)size, stream) != (size_t)size) {
        free(bytes);
        return KALAH_ERROR_IO;
    }
    *file = (mapped_file){.bytes = bytes, .size = (size_t)size, .copied = true};
    return KALAH_OK;
}

kalah_status kalah_file_map(mapped_file *file, const char *path, uint64_t room)
{
    *file = (mapped_file){0};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return KALAH_ERROR_IO;
    kalah_status status = read_whole(file, stream, room);
    int cause = errno;
    (void)fclose(stream);
    errno = cause;
    return status;
}

void kalah_file_unmap(mapped_file *file)
{
    free(file->bytes);
    *file = (mapped_file){0};
}

bool kalah_file_changed(const mapped_file *file)
{
    (void)file;
    return false;
}

char *kalah_file_target(const char *path)
{
    size_t size = strlen(path) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, path, size) : NULL;
}

FILE *kalah_temporary_file_create(const char *path, const char *target, bool *taken)
{
    (void)target;
    FILE *existing = fopen(path, "rb");
    *taken = existing != NULL;
    if (!existing)
        return fopen(path, "wb");
    (void)fclose(existing);
    return NULL;
}

/* ISO C cannot tell whether another process is still writing it. */
void kalah_temporary_file_remove_if_abandoned(const char *path)
{
    (void)path;
}

bool kalah_temporary_file_rename(FILE *stream, const char *path, const char *target)
{
    if (fclose(stream) == 0 && rename(path, target) == 0)
        return true;
    int cause = errno;
    (void)remove(path);
    errno = cause;
    return false;
}

void kalah_temporary_file_discard(FILE *stream, const char *path)
{
    (void)fclose(stream);
    (void)remove(path);
}

uint64_t kalah_file_room(const char *path)
{
    (void)path;
    return UINT64_MAX;
}

bool kalah_file_sync(FILE *stream)
{
    return fflush(stream) == 0;
}

bool kalah_sync_folder_of(const char *path)
{
    (void)path;
    return true;
}

kalah_status kalah_lock_take(file_lock *lock, bool waits)
{
    (void)lock, (void)waits;
    return KALAH_OK;
}

void kalah_lock_release(file_lock *lock)
{
    (void)lock;
}

#endif
