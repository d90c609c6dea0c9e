/* The endgame file loader. Random bytes would never get past the checksums, so an input is mostly
 * a list of edits to a real file:
 *
 *     | which file | flags | position: 12 bytes | edits: offset (2 bytes), new value | ...
 *
 * A file that is only damaged must give the true margin or an error. One whose checksums are forged
 * may lie, but must not crash or hang a search. */
#include "fuzz.h"

#include "../../src/engine/endgame/file.h"
#include "../../src/platform/checksum.h"

enum { FORGE = 1, RESIZE = 2, RAW = 4 };
enum { AT_FLAGS = 1, AT_POSITION, AT_EDITS = AT_POSITION + 12, EDIT_BYTES = 3 };
enum { MOST_BYTES = 32768 };

typedef struct sample {
    kalah_rules rules;
    int pits, max_stones;
    size_t size;
    uint8_t bytes[MOST_BYTES];
} sample;

static sample samples[] = {
    {.rules = KALAH_STANDARD, .pits = 1, .max_stones = 9},
    {.rules = KALAH_EMPTY_CAPTURE, .pits = 2, .max_stones = 8},
    {.rules = KALAH_NO_CAPTURE, .pits = 3, .max_stones = 7},
    {.rules = KALAH_STANDARD_STUCK, .pits = 3, .max_stones = 7},
    {.rules = KALAH_STANDARD_UNCOUNTED, .pits = 2, .max_stones = 8},
    {.rules = KALAH_STANDARD, .pits = 6, .max_stones = 6}, /* two chunks */
};

#define SAMPLE_COUNT (sizeof samples / sizeof *samples)

static kalah_engine *new_engine(void)
{
    const kalah_engine_options options = {.threads = 1, .memory_mb = KALAH_MIN_MEMORY_MB};
    kalah_engine *engine;
    REQUIRE(kalah_engine_create(&engine, &options) == KALAH_OK);
    return engine;
}

static void build(sample *file)
{
    const char *path = scratch_file("", 0);
    kalah_engine *engine = new_engine();
    REQUIRE(kalah_endgame_overwrite(engine, path, file->rules, file->pits, file->max_stones) ==
            KALAH_OK);
    kalah_engine_destroy(engine);
    FILE *stream = fopen(path, "rb");
    REQUIRE(stream);
    file->size = fread(file->bytes, 1, MOST_BYTES, stream);
    REQUIRE(feof(stream) && fclose(stream) == 0);
}

static void forge_checksums(sample *file)
{
    if (file->size < FILE_HEADER_BYTES)
        return;
    uint64_t seed = checksum(file->bytes, AT_CHECKSUM, 0);
    uint64_t count = read_word(file->bytes + AT_VALUE_COUNT);
    write_word(file->bytes + AT_CHECKSUM, seed);
    if (count > file->size || kalah_endgame_file_bytes(count) > file->size)
        return;
    uint8_t *values = file->bytes + FILE_HEADER_BYTES;
    for (size_t chunk = 0; chunk < chunk_count(count); chunk++) {
        size_t start = chunk * FILE_CHUNK_BYTES, rest = (size_t)count - start;
        size_t size = rest < FILE_CHUNK_BYTES ? rest : FILE_CHUNK_BYTES;
        write_word(values + count + chunk * WORD_BYTES,
                   checksum(values + start, size, seed + chunk));
    }
}

static void edit(sample *file, const uint8_t *input, size_t size)
{
    for (size_t at = AT_EDITS; at + EDIT_BYTES <= size; at += EDIT_BYTES) {
        size_t offset = (size_t)(input[at] | input[at + 1] << 8);
        if (at == AT_EDITS && input[AT_FLAGS] & RESIZE)
            file->size = offset % MOST_BYTES;
        else if (file->size > 0)
            file->bytes[offset % file->size] = input[at + 2];
    }
    if (input[AT_FLAGS] & RAW) {
        file->size = size - AT_EDITS < MOST_BYTES ? size - AT_EDITS : MOST_BYTES;
        memcpy(file->bytes, input + AT_EDITS, file->size);
    }
    if (input[AT_FLAGS] & FORGE)
        forge_checksums(file);
}

/* Up to two stones more than the file covers, so that a search runs into it. */
static kalah_position position_for(const kalah_endgame_info *info, const uint8_t *choices)
{
    kalah_position position = {.pits = (uint8_t)info->pits, .rules = (uint8_t)info->rules};
    for (int stone = 0; stone < info->max_stones + 2 && stone < 10; stone++) {
        int side = stone < 2 ? stone : choices[stone] / 128;
        if (stone < 2 || choices[stone])
            position.pit[side][choices[stone] % info->pits]++;
    }
    return position;
}

static void search_with(kalah_engine *engine, const kalah_position *position, bool honest)
{
    kalah_result result, truth;
    const kalah_limits limits = {.nodes = 20000, .all_moves = true};
    kalah_status status = kalah_best(engine, position, &limits, &result);
    REQUIRE(status == KALAH_OK || status == KALAH_ERROR_FILE_DAMAGED);
    if (status == KALAH_OK)
        REQUIRE(result.move > 0 && kalah_legal_moves(position) >> (result.move - 1) & 1);

    status = kalah_solve(engine, position, NULL, &result);
    REQUIRE(status == KALAH_OK || status == KALAH_ERROR_FILE_DAMAGED);
    if (status == KALAH_OK && honest) {
        kalah_engine *unaided = new_engine();
        REQUIRE(kalah_solve(unaided, position, NULL, &truth) == KALAH_OK);
        REQUIRE(result.lower == truth.lower);
        kalah_engine_destroy(unaided);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < AT_EDITS)
        return 0;
    sample *original = &samples[bytes[0] % SAMPLE_COUNT];
    if (!original->size)
        build(original);
    sample file = *original;
    edit(&file, bytes, size);
    const char *path = scratch_file(file.bytes, file.size);
    bool honest = !(bytes[AT_FLAGS] & (FORGE | RAW));
    bool whole = file.size == original->size && !memcmp(file.bytes, original->bytes, file.size);

    kalah_engine *engine = new_engine();
    kalah_endgame_info info;
    bool verified = kalah_endgame_verify(engine, path, &info) == KALAH_OK;
    REQUIRE(verified == whole || !honest);
    if (kalah_endgame_open(engine, path, &info) == KALAH_OK) {
        REQUIRE(info.file_bytes == file.size);
        kalah_position position = position_for(&info, bytes + AT_POSITION);
        search_with(engine, &position, honest);
    } else {
        REQUIRE(!verified);
    }
    kalah_engine_destroy(engine);
    return 0;
}
