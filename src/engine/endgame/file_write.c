/* Writes a built table as a file: its runs without their padding, and a checksum for each chunk.
 */
#include "format.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
    header[AT_VERSION] = LATEST_VERSION;
    header[AT_RULES] = (uint8_t)shape->rules;
    header[AT_PITS] = (uint8_t)shape->pits;
    header[AT_MAX_STONES] = (uint8_t)max_stones;
    write_word(header + AT_VALUE_COUNT, self->value_count);
    self->seed = checksum(header, AT_CHECKSUM, 0);
    write_word(header + AT_CHECKSUM, self->seed);
    put(self, header, sizeof header);
}

kalah_status kalah_endgame_file_write(FILE *stream, const endgame_table *table,
                                      const geometry *shape, int max_stones, job *work)
{
    writer self = {.stream = stream, .job = work};
    self.value_count = board_count(shape, max_stones);
    self.buffer = malloc(BUFFER_BYTES + (size_t)chunk_count(self.value_count) * WORD_BYTES);
    if (!self.buffer)
        return KALAH_ERROR_MEMORY;
    self.sums = self.buffer + BUFFER_BYTES;
    work->progress.task = KALAH_TASK_WRITE;
    work->progress.fraction = 0;
    kalah_job_report(work);

    put_header(&self, shape, max_stones);
    for (int stones = 1; stones <= max_stones; stones++) {
        for (int own = 1; own <= most_own_stones(shape, stones) && self.status == KALAH_OK; own++) {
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
