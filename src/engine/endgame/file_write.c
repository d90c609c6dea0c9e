#include "format.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT_NAMES 1000
#define DRAFT_SUFFIX_BYTES sizeof ".-2147483648.part"
#define CHUNKS_PER_WRITE 16
#define BUFFER_BYTES ((size_t)CHUNKS_PER_WRITE * FILE_CHUNK_BYTES)

typedef struct writer {
    FILE *stream;
    job *job;
    uint64_t seed, value_count;
    uint8_t *buffer, *sums;
    size_t buffered, chunks;
    kalah_status status;
} writer;

kalah_status kalah_draft_start(endgame_draft *draft, const char *path, uint64_t bytes)
{
    if (!*path) {
        errno = ENOENT;
        return KALAH_ERROR_IO;
    }
    if (!kalah_file_replaceable(path))
        return KALAH_ERROR_IO;
    size_t size = strlen(path) + DRAFT_SUFFIX_BYTES;
    *draft = (endgame_draft){.path = malloc(size)};
    if (!draft->path)
        return KALAH_ERROR_MEMORY;
    bool taken = true;
    for (int number = 1; !draft->stream && taken && number <= DRAFT_NAMES; number++) {
        (void)snprintf(draft->path, size, "%s.%d.part", path, number);
        draft->stream = kalah_file_create(draft->path, &taken);
    }
    if (!draft->stream)
        return kalah_draft_finish(draft, path, KALAH_ERROR_IO);
    if (kalah_file_room(draft->stream) < bytes)
        return kalah_draft_finish(draft, path, KALAH_ERROR_DISK_SPACE);
    return KALAH_OK;
}

static bool exists(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file)
        (void)fclose(file);
    return file != NULL;
}

kalah_status kalah_draft_finish(endgame_draft *draft, const char *path, kalah_status status)
{
    /* Waiting for the disk takes longer than building. It is needed only so that a power cut cannot
     * lose an old file; a new one that it tears fails its checksums. */
    if (status == KALAH_OK && exists(path) && !kalah_file_sync(draft->stream))
        status = KALAH_ERROR_IO;
    int cause = errno;
    if (draft->stream) {
        bool closed = fclose(draft->stream) == 0;
        if (status == KALAH_OK && (!closed || rename(draft->path, path) != 0)) {
            status = KALAH_ERROR_IO;
            cause = errno;
        }
        if (status != KALAH_OK)
            (void)remove(draft->path);
    }
    free(draft->path);
    *draft = (endgame_draft){0};
    errno = cause;
    return status;
}

static void put(writer *self, const uint8_t *bytes, size_t size)
{
    if (self->status == KALAH_OK && fwrite(bytes, 1, size, self->stream) != size)
        self->status = KALAH_ERROR_IO;
}

static void put_buffered(writer *self)
{
    for (size_t at = 0; at < self->buffered; at += FILE_CHUNK_BYTES, self->chunks++) {
        size_t rest = self->buffered - at;
        size_t size = rest < FILE_CHUNK_BYTES ? rest : FILE_CHUNK_BYTES;
        write_word(self->sums + self->chunks * WORD_BYTES,
                   checksum(self->buffer + at, size, self->seed + self->chunks));
    }
    put(self, self->buffer, self->buffered);
    self->buffered = 0;
    self->job->progress.fraction = (double)self->chunks / (double)chunk_count(self->value_count);
    if (self->status == KALAH_OK && !kalah_job_poll(self->job, 0))
        self->status = KALAH_STOPPED;
}

static void put_values(writer *self, const int8_t *values, size_t count)
{
    while (count && self->status == KALAH_OK) {
        size_t room = BUFFER_BYTES - self->buffered, size = count < room ? count : room;
        memcpy(self->buffer + self->buffered, values, size);
        self->buffered += size;
        values += size;
        count -= size;
        if (self->buffered == BUFFER_BYTES)
            put_buffered(self);
    }
}

static void put_header(writer *self, const geometry *shape, int max_stones)
{
    uint8_t header[FILE_HEADER_BYTES] = FILE_MAGIC;
    header[AT_VERSION] = FILE_VERSION;
    header[AT_RULES] = (uint8_t)shape->rules;
    header[AT_PITS] = (uint8_t)shape->pits;
    header[AT_MAX_STONES] = (uint8_t)max_stones;
    write_word(header + AT_VALUE_COUNT, self->value_count);
    self->seed = checksum(header, AT_CHECKSUM, 0);
    write_word(header + AT_CHECKSUM, self->seed);
    put(self, header, sizeof header);
}

kalah_status kalah_draft_write(const endgame_draft *draft, const endgame_table *table,
                               const geometry *shape, int max_stones, job *work)
{
    writer self = {.stream = draft->stream, .job = work};
    self.value_count = board_count(shape, max_stones);
    self.buffer = malloc(BUFFER_BYTES + (size_t)chunk_count(self.value_count) * WORD_BYTES);
    if (!self.buffer)
        return KALAH_ERROR_MEMORY;
    self.sums = self.buffer + BUFFER_BYTES;
    work->progress.task = KALAH_TASK_WRITE;
    work->progress.fraction = 0;
    kalah_job_report(work);

    put_header(&self, shape, max_stones);
    for (int stones = 2; stones <= max_stones; stones++) {
        for (int own = 1; own < stones && self.status == KALAH_OK; own++) {
            const block *next = &table->block[own][stones - own];
            for (size_t row = 0; row < row_count(shape, own); row++)
                put_values(&self, next->values + row * next->stride,
                           row_count(shape, stones - own));
        }
    }
    put_buffered(&self);
    put(&self, self.sums, self.chunks * WORD_BYTES);
    int cause = errno;
    free(self.buffer);
    errno = cause;
    return self.status;
}
