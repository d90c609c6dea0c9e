/* The platform in ISO C alone. */
#include "platform.h"

#ifndef KALAH_POSIX

#include <errno.h>
#include <stdlib.h>
#include <time.h>

double kalah_clock_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

int kalah_core_count(void)
{
    return 1;
}

uint64_t kalah_machine_memory(void)
{
    return (uint64_t)2 << 30; /* ISO C cannot ask */
}

void kalah_run_threads(int count, kalah_thread_work *work, void *context)
{
    (void)count;
    work(context, 0);
}

void *kalah_pages_get(size_t size)
{
    return calloc(size, 1);
}

void kalah_pages_release(void *pages, size_t size)
{
    (void)size;
    free(pages);
}

static kalah_status read_whole(mapped_file *file, FILE *stream)
{
    /* A folder opens, but cannot be read. */
    if (getc(stream) == EOF)
        return ferror(stream) ? KALAH_ERROR_IO : KALAH_OK;
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (size <= 0 || fseek(stream, 0, SEEK_SET) != 0)
        return KALAH_ERROR_IO;
    uint8_t *bytes = malloc((size_t)size);
    if (!bytes)
        return KALAH_ERROR_MEMORY;
    if (fread(bytes, 1, (size_t)size, stream) != (size_t)size) {
        free(bytes);
        return KALAH_ERROR_IO;
    }
    *file = (mapped_file){bytes, (size_t)size};
    return KALAH_OK;
}

kalah_status kalah_file_map(mapped_file *file, const char *path)
{
    *file = (mapped_file){0};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return KALAH_ERROR_IO;
    kalah_status status = read_whole(file, stream);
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

FILE *kalah_file_create(const char *path, bool *taken)
{
    FILE *existing = fopen(path, "rb");
    *taken = existing != NULL;
    if (!existing)
        return fopen(path, "wb");
    (void)fclose(existing);
    return NULL;
}

bool kalah_file_replaceable(const char *path)
{
    (void)path;
    return true;
}

uint64_t kalah_file_room(FILE *file)
{
    (void)file;
    return UINT64_MAX;
}

bool kalah_file_sync(FILE *file)
{
    return fflush(file) == 0;
}

#endif
