/* Reads endgame files, checking the header at once and each chunk when it is first needed. Writes
 * them from a built table. */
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
                 has_file_format(file->rules, file->pits) && file->table.max_stones >= 2 &&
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

    uint8_t *next = (uint8_t *)file->map.bytes + FILE_HEADER_BYTES;
    for (int stones = 1; stones <= file->table.max_stones; stones++) {
        for (int own = 1; own <= most_own_stones(variant, stones); own++) {
            block *placed = &file->table.block[own][stones - own];
            *placed = block_of(variant, own, stones - own);
            placed->bytes = next;
            placed->run_stride = row_count(variant, stones - own);
            placed->strip_stride = LANES;
            placed->bits = 8;
            next += row_count(variant, own) * placed->run_stride;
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

/* A run of a built table is copied in pieces of up to LANES strips. Listing each of a piece's
 * vectors as if it were a run lets the kernels take the whole piece at once. */
#define PIECE_VALUES ((size_t)LANES * LANES)

typedef struct piece {
    size_t value_count, vector_count;
    packed_run vector[LANES];
    int8_t values[PIECE_VALUES];
} piece;

/* From the column `first` on, in a run of `columns`. */
static void list_piece(piece *part, packed_run run, size_t first, size_t columns)
{
    part->value_count = columns - first < PIECE_VALUES ? columns - first : PIECE_VALUES;
    part->vector_count = vectors_for(part->value_count);
    for (size_t i = 0; i < part->vector_count; i++)
        part->vector[i] = (packed_run){run.first + (first / LANES + i) * run.strip_bytes,
                                       packed_vector_size(run.bits), run.bits};
}

/* False if a value is one that no such board could have. Checksums alone could be forged. */
static bool encode(int8_t *restrict codes, const uint8_t *restrict values, size_t count, int stones,
                   int value_step)
{
    uint8_t largest = 0, odd = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t above_least = (uint8_t)(values[i] + stones);
        codes[i] = (int8_t)(value_step == 2 ? above_least >> 1 : above_least);
        largest = above_least > largest ? above_least : largest;
        odd |= above_least;
    }
    return largest <= 2 * stones && !(odd & (value_step - 1));
}

static bool copy_run(packed_run to, const endgame_file *file, const uint8_t *values, size_t columns,
                     int stones, const game_variant *variant, const kernels *loops)
{
    piece part;
    for (size_t first = 0; first < columns; first += PIECE_VALUES) {
        list_piece(&part, to, first, columns);
        memset(part.values + (part.vector_count - 1) * LANES, 0, LANES);
        /* A piece is shorter than a chunk, so its two ends lie in every chunk that it touches. */
        if (!byte_is_intact(file, values + first) ||
            !byte_is_intact(file, values + first + part.value_count - 1) ||
            !encode(part.values, values + first, part.value_count, stones,
                    variant->rule.value_step))
            return false;
        loops->pack(part.vector, part.vector_count, 0, part.values, LANES);
    }
    return true;
}

kalah_status kalah_copy_layer(const endgame_table *to, const endgame_file *file,
                              const game_variant *variant, const kernels *loops, int stones,
                              budget allowed)
{
    for (int own = 1; own <= most_own_stones(variant, stones); own++) {
        const block *from = &file->table.block[own][stones - own];
        if (!kalah_poll(allowed, 0))
            return KALAH_STOPPED;
        for (size_t row = 0; row < row_count(variant, own); row++)
            if (!copy_run(run_of(&to->block[own][stones - own], row), file,
                          from->bytes + row * from->run_stride, from->run_stride, stones, variant,
                          loops))
                return KALAH_ERROR_FILE_DAMAGED;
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

static void put_run(writer *self, packed_run run, size_t columns, int stones,
                    const game_variant *variant, const kernels *loops)
{
    const int step = variant->rule.value_step;
    piece part;
    for (size_t first = 0; first < columns; first += PIECE_VALUES) {
        list_piece(&part, run, first, columns);
        loops->unpack(part.values, LANES, part.vector, part.vector_count, 0);
        for (size_t i = 0, end = part.vector_count * LANES; i < end; i++)
            part.values[i] = (int8_t)value_of_code(part.values[i], stones, step);
        put_values(self, part.values, part.value_count);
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
                                      const game_variant *variant, const kernels *loops,
                                      int max_stones, budget allowed)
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
                put_run(&self, run_of(next, row), row_count(variant, stones - own), stones, variant,
                        loops);
        }
    }
    put_buffered(&self);
    put(&self, self.sums, self.chunks * WORD_BYTES);
    int cause = errno;
    free(self.buffer);
    errno = cause;
    return self.status;
}
