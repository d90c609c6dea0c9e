/* Files on Windows, named as fopen() names them. Windows itself keeps others from writing to a file
 * that is mapped here, and from removing a temporary file that is open. Builds without threads use
 * this too, since ISO C's rename() cannot replace a file on Windows. */
#include "files.h"

#if defined(_WIN32) && !defined(KALAH_POSIX)

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#define LONGEST_PATH 32768
#define LOCK_POLL_MS 10

static void set_errno(void)
{
    static const struct {
        DWORD code;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},    {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},      {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_ACCESS_DENIED, EACCES},     {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},  {ERROR_USER_MAPPED_FILE, EBUSY},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM}, {ERROR_DISK_FULL, ENOSPC},
    };
    DWORD code = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        if (causes[i].code == code)
            errno = causes[i].cause;
}

/* Null on failure. */
static HANDLE open_handle(const char *path, DWORD access, DWORD sharing, DWORD disposition,
                          DWORD flags)
{
    HANDLE handle = CreateFileA(path, access, sharing, NULL, disposition, flags, NULL);
    if (handle != INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr): Windows's macro */
        return handle;
    set_errno();
    return NULL;
}

static kalah_status map_handle(mapped_file *file, HANDLE handle)
{
    LARGE_INTEGER size;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileSizeEx(handle, &size))
        return KALAH_ERROR_FILE_KIND;
    if ((uint64_t)size.QuadPart != (size_t)size.QuadPart)
        return KALAH_ERROR_MEMORY;
    if (size.QuadPart == 0)
        return KALAH_OK;
    HANDLE mapping = CreateFileMappingA(handle, NULL, PAGE_READONLY, 0, 0, NULL);
    void *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    if (!bytes)
        set_errno();
    if (mapping)
        CloseHandle(mapping);
    if (!bytes)
        return errno == ENOMEM ? KALAH_ERROR_MEMORY : KALAH_ERROR_IO;
    *file = (mapped_file){.bytes = bytes, .size = (size_t)size.QuadPart, .handle = handle};
    return KALAH_OK;
}

kalah_status kalah_file_map(mapped_file *file, const char *path, uint64_t room)
{
    (void)room;
    *file = (mapped_file){0};
    HANDLE handle = open_handle(path, GENERIC_READ, FILE_SHARE_READ, OPEN_EXISTING, 0);
    if (!handle)
        return KALAH_ERROR_IO;
    kalah_status status = map_handle(file, handle);
    if (!file->bytes)
        CloseHandle(handle);
    return status;
}

void kalah_file_unmap(mapped_file *file)
{
    if (file->bytes) {
        UnmapViewOfFile(file->bytes);
        CloseHandle(file->handle);
    }
    *file = (mapped_file){0};
}

bool kalah_file_changed(const mapped_file *file)
{
    (void)file;
    return false;
}

/* Only an open file tells where a link leads, so a dangling one gets an empty file for a moment. */
static char *follow_link(const char *path)
{
    HANDLE handle = open_handle(path, GENERIC_WRITE, 0, OPEN_ALWAYS, 0);
    if (!handle)
        return NULL;
    bool made = GetLastError() != ERROR_ALREADY_EXISTS;
    char *target = malloc(LONGEST_PATH);
    DWORD length = target ? GetFinalPathNameByHandleA(handle, target, LONGEST_PATH, 0) : 0;
    CloseHandle(handle);
    if (length == 0 || length >= LONGEST_PATH) {
        errno = target ? EIO : ENOMEM;
        free(target);
        return NULL;
    }
    if (made)
        DeleteFileA(target);
    return target;
}

char *kalah_file_target(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        set_errno();
        return errno == ENOENT ? _strdup(path) : NULL;
    }
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        errno = EISDIR;
        return NULL;
    }
    if (attributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return follow_link(path);

    /* This fails now for whatever would stop the rename later. */
    HANDLE handle = open_handle(path, GENERIC_WRITE, FILE_SHARE_READ, OPEN_EXISTING, 0);
    if (!handle)
        return NULL;
    bool ordinary = GetFileType(handle) == FILE_TYPE_DISK;
    CloseHandle(handle);
    errno = EEXIST;
    return ordinary ? _strdup(path) : NULL;
}

FILE *kalah_temporary_file_create(const char *path, const char *target, bool *taken)
{
    (void)target; /* a new file takes its folder's permissions */
    int descriptor = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                           _S_IREAD | _S_IWRITE);
    *taken = descriptor < 0 && errno == EEXIST;
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (descriptor >= 0 && !stream) {
        _close(descriptor);
        DeleteFileA(path);
    }
    return stream;
}

void kalah_temporary_file_remove_if_abandoned(const char *path)
{
    DeleteFileA(path);
}

bool kalah_temporary_file_rename(FILE *stream, const char *path, const char *target)
{
    if (fclose(stream) == 0) {
        if (MoveFileExA(path, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        set_errno();
    }
    DeleteFileA(path);
    return false;
}

void kalah_temporary_file_discard(FILE *stream, const char *path)
{
    (void)fclose(stream);
    DeleteFileA(path);
}

uint64_t kalah_file_room(const char *path)
{
    char volume[MAX_PATH];
    ULARGE_INTEGER room;
    bool known = GetVolumePathNameA(path, volume, MAX_PATH) &&
                 GetDiskFreeSpaceExA(volume, &room, NULL, NULL);
    return known ? room.QuadPart : UINT64_MAX;
}

bool kalah_file_sync(FILE *stream)
{
    return fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

/* MOVEFILE_WRITE_THROUGH has done it. */
bool kalah_sync_folder_of(const char *path)
{
    (void)path;
    return true;
}

/* A file that is opened with no sharing is its own lock. */
kalah_status kalah_lock_take(file_lock *lock, bool waits)
{
    for (;; Sleep(LOCK_POLL_MS)) {
        lock->handle =
            open_handle(lock->path, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
        if (lock->handle || errno != EBUSY)
            return lock->handle ? KALAH_OK : KALAH_ERROR_IO;
        if (!waits)
            return KALAH_ERROR_FILE_BUSY;
    }
}

void kalah_lock_release(file_lock *lock)
{
    CloseHandle(lock->handle);
}

#endif
