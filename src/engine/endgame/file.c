/* Reads endgame files, checking the header at once and each chunk when it is first needed. Writes
 * them from a built table, without the padding of its runs. */
#include "file.h"

#include "../../platform/checksum.h"
#include "../../platform/save.h"

#include <kalah/notation.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

uint64_t kalah_endgame_file_bytes(uint64_t value_count)
{
    return FILE_HEADER_BYTES + value_count + chunk_count(value_count) * WORD_BYTES;
}

/* The first version that could hold such a table. */
static uint32_t earliest_version(kalah_rules rules, int pits)
{
    if (pits > 6)
        return 3;
    return KALAH_ENDING_OF(rules) == KALAH_ENDING_USUAL ? 1 : 2;
}

static kalah_status read_header(endgame_file *file)
{
    const uint8_t *header = file->map.bytes;
    size_t size = file->map.size;
    if (!size || memcmp(header, FILE_MAGIC, size < AT_VERSION ? size : AT_VERSION) != 0)
        return KALAH_ERROR_FILE_KIND;
    if (size < FILE_HEADER_BYTES)
        return KALAH_ERROR_FILE_CUT;
    uint32_t version = (uint32_t)read_word(header + AT_VERSION);
    if (version > LATEST_VERSION)
        return KALAH_ERROR_FILE_NEWER;

    file->rules = (kalah_rules)header[AT_RULES];
    file->pits = header[AT_PITS];
    file->table.max_stones = header[AT_MAX_STONES];
    file->value_count = read_word(header + AT_VALUE_COUNT);
    file->seed = read_word(header + AT_CHECKSUM);
    bool sound = file->seed == checksum(header, AT_CHECKSUM, 0) && kalah_rules_name(file->rules) &&
                 version >= earliest_version(file->rules, file->pits) && file->pits >= 1 &&
                 kalah_is_packed(file->rules, file->pits) && file->table.max_stones >= 2 &&
                 file->table.max_stones <= most_table_stones(file->pits);
    return sound ? KALAH_OK : KALAH_ERROR_FILE_DAMAGED;
}

kalah_status kalah_may_replace_endgame_file(const char *path, const void *info)
{
    const kalah_endgame_info *built = info;
    uint8_t header[FILE_HEADER_BYTES];
    endgame_file *old = calloc(1, sizeof *old);
    if (!old)
        return KALAH_ERROR_MEMORY;
    old->map = (mapped_file){.bytes = header, .size = sizeof header};
    kalah_status status = kalah_read_first_bytes(path, header, &old->map.size);
    if (status == KALAH_OK)
        status = read_header(old);
    if (status == KALAH_OK && (old->rules != built->rules || old->pits != built->pits ||
                               old->table.max_stones > built->max_stones))
        status = KALAH_ERROR_FILE_OTHER_WORK;
    free(old);
    /* A table whose header is broken is of no use, and building it again is the cure. */
    return status == KALAH_ERROR_FILE_CUT || status == KALAH_ERROR_FILE_DAMAGED ? KALAH_OK : status;
}

static kalah_status place_blocks(endgame_file *file, game_variant *variant)
{
    kalah_variant_init(variant, file->rules, file->pits);
    if (file->value_count != board_count(variant, file->table.max_stones))
        return KALAH_ERROR_FILE_DAMAGED;
    uint64_t size = kalah_endgame_file_bytes(file->value_count);
    if (file->map.size != size)
        return file->map.size < size ? KALAH_ERROR_FILE_CUT : KALAH_ERROR_FILE_DAMAGED;

    int8_t *next = (int8_t *)file->map.bytes + FILE_HEADER_BYTES;
    for (int stones = 1; stones <= file->table.max_stones; stones++) {
        for (int own = 1; own <= most_own_stones(variant, stones); own++) {
            size_t stride = row_count(variant, stones - own);
            table_place_block(&file->table, variant, own, stones - own, next, stride);
            next += row_count(variant, own) * stride;
        }
    }
    file->checked = calloc((size_t)chunk_count(file->value_count), 1);
    return file->checked ? KALAH_OK : KALAH_ERROR_MEMORY;
}

kalah_status kalah_endgame_file_open(endgame_file **file, const char *path, memory_account *memory,
                                     uint64_t spare)
{
    uint64_t room = memory_left(memory) > spare ? memory_left(memory) - spare : 0;
    endgame_file *opened = calloc(1, sizeof *opened);
    game_variant *variant = malloc(sizeof *variant);
    kalah_status status =
        opened && variant ? kalah_file_map(&opened->map, path, room) : KALAH_ERROR_MEMORY;
    int cause = errno;
    if (status == KALAH_OK) {
        memory->used += opened->map.copied ? opened->map.size : 0;
        status = read_header(opened);
    }
    if (status == KALAH_OK)
        status = place_blocks(opened, variant);
    free(variant);
    if (status == KALAH_OK)
        *file = opened;
    else
        kalah_endgame_file_close(opened, memory);
    errno = cause;
    return status;
}

void kalah_endgame_file_close(endgame_file *file, memory_account *memory)
{
    if (!file)
        return;
    memory->used -= file->map.copied ? file->map.size : 0;
    kalah_file_unmap(&file->map);
    free(file->checked);
    free(file);
}

bool kalah_check_chunk(const endgame_file *file, size_t chunk)
{
    const uint8_t *values = file->map.bytes + FILE_HEADER_BYTES;
    const uint8_t *sums = values + file->value_count;
    size_t start = chunk * FILE_CHUNK_BYTES, rest = (size_t)file->value_count - start;
    size_t size = rest < FILE_CHUNK_BYTES ? rest : FILE_CHUNK_BYTES;
    if (checksum(values + start, size, file->seed + chunk) != read_word(sums + chunk * WORD_BYTES))
        return false;
    SHARED_STORE(file->checked[chunk], 1);
    return true;
}

/* False if a value is one that no such board could have. Checksums alone could be forged. */
static bool copy_run(int8_t *restrict to, const int8_t *restrict from, size_t count, int stones,
                     int value_step)
{
    uint8_t largest = 0, odd = 0;
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
        const uint8_t above_least = (uint8_t)(to[i] + stones);
        largest = above_least > largest ? above_least : largest;
        odd |= above_least;
    }
    return largest <= 2 * stones && !(odd & (value_step - 1));
}

static bool run_is_intact(const endgame_file *file, const int8_t *run, size_t count)
{
    for (size_t at = 0; at < count; at += FILE_CHUNK_BYTES)
        if (!cell_is_intact(file, run + at))
            return false;
    return cell_is_intact(file, run + count - 1);
}

kalah_status kalah_copy_layer(const endgame_table *to, const endgame_file *file,
                              const game_variant *variant, int stones, budget allowed)
{
    for (int own = 1; own <= most_own_stones(variant, stones); own++) {
        const block *from = &file->table.block[own][stones - own];
        const block *into = &to->block[own][stones - own];
        if (!kalah_poll(allowed, 0))
            return KALAH_STOPPED;
        for (size_t row = 0; row < row_count(variant, own); row++) {
            const int8_t *run = from->values + row * from->stride;
            if (!run_is_intact(file, run, from->stride) ||
                !copy_run(into->values + row * into->stride, run, from->stride, stones,
                          variant->rule.value_step))
                return KALAH_ERROR_FILE_DAMAGED;
        }
    }
    return KALAH_OK;
}

#define CHUNKS_PER_WRITE 16
#define BUFFER_BYTES ((size_t)CHUNKS_PER_WRITE * FILE_CHUNK_BYTES)

typedef struct writer {
    FILE *stream;
    budget allowed;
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
    self->allowed.call->progress.fraction =
        (double)self->chunks / (double)chunk_count(self->value_count);
    if (self->status == KALAH_OK && !kalah_poll(self->allowed, 0))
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

static void put_header(writer *self, const game_variant *variant, int max_stones)
{
    uint8_t header[FILE_HEADER_BYTES] = FILE_MAGIC;
    header[AT_VERSION] = LATEST_VERSION;
    header[AT_RULES] = (uint8_t)variant->rules;
    header[AT_PITS] = (uint8_t)variant->pits;
    header[AT_MAX_STONES] = (uint8_t)max_stones;
    write_word(header + AT_VALUE_COUNT, self->value_count);
    self->seed = checksum(header, AT_CHECKSUM, 0);
    write_word(header + AT_CHECKSUM, self->seed);
    put(self, header, sizeof header);
}

kalah_status kalah_endgame_file_write(FILE *stream, const endgame_table *table,
                                      const game_variant *variant, int max_stones, budget allowed)
{
    writer self = {.stream = stream, .allowed = allowed};
    self.value_count = board_count(variant, max_stones);
    self.buffer = malloc(BUFFER_BYTES + (size_t)chunk_count(self.value_count) * WORD_BYTES);
    if (!self.buffer)
        return KALAH_ERROR_MEMORY;
    self.sums = self.buffer + BUFFER_BYTES;
    allowed.call->progress.task = KALAH_TASK_WRITE;
    allowed.call->progress.fraction = 0;
    kalah_call_report(allowed.call);

    put_header(&self, variant, max_stones);
    for (int stones = 1; stones <= max_stones; stones++) {
        for (int own = 1; own <= most_own_stones(variant, stones) && self.status == KALAH_OK;
             own++) {
            const block *next = &table->block[own][stones - own];
            for (size_t row = 0; row < row_count(variant, own); row++)
                put_values(&self, next->values + row * next->stride,
                           row_count(variant, stones - own));
        }
    }
    put_buffered(&self);
    put(&self, self.sums, self.chunks * WORD_BYTES);
    int cause = errno;
    free(self.buffer);
    errno = cause;
    return self.status;
}
