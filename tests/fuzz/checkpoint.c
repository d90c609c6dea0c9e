/* The checkpoint reader. An input is a list of edits to a real file:
 *
 *     | forge the checksums? | edits: offset (2 bytes), new value | ...
 *
 * A file that is only damaged must be refused. A forged one may lie, but must not crash or hang. */
#include "fuzz.h"

#include "../../src/engine/solve/checkpoint_format.h"

enum { EDIT_BYTES = 3, MOST_BYTES = 16384 };

static kalah_status solve_with(const char *path, uint64_t nodes)
{
    const kalah_engine_options options = {.threads = 1, .memory_mb = KALAH_MIN_MEMORY_MB};
    kalah_engine *engine;
    kalah_position start;
    kalah_result result;
    REQUIRE(kalah_engine_create(&engine, &options) == KALAH_OK);
    REQUIRE(kalah_start(&start, KALAH_STANDARD, 4, 3, KALAH_SOUTH) == KALAH_OK);
    const kalah_status status = kalah_solve_with(engine, &start, &(kalah_limits){.nodes = nodes},
                                                 &(kalah_question){.checkpoint = path}, &result);
    kalah_engine_destroy(engine);
    return status;
}

static size_t make_sample(uint8_t *bytes)
{
    const char *path = scratch_file("", 0);
    REQUIRE(solve_with(path, 1500) == KALAH_STOPPED);
    FILE *stream = fopen(path, "rb");
    REQUIRE(stream);
    const size_t size = fread(bytes, 1, MOST_BYTES, stream);
    REQUIRE(size > HEADER_BYTES && feof(stream) && fclose(stream) == 0);
    return size;
}

/* Only the header's: the search asserts that its table holds possible values. */
static void forge_checksum(uint8_t *file)
{
    write_word(file + AT_HEADER_SUM, checksum(file, AT_HEADER_SUM, 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static uint8_t original[MOST_BYTES], file[MOST_BYTES];
    static size_t file_size;
    if (!file_size)
        file_size = make_sample(original);
    memcpy(file, original, file_size);
    for (size_t at = 1; at + EDIT_BYTES <= size; at += EDIT_BYTES)
        file[read_short(bytes + at) % file_size] = bytes[at + 2];
    const bool forged = size > 0 && bytes[0] & 1;
    if (forged)
        forge_checksum(file);
    const kalah_status status = solve_with(scratch_file(file, file_size), 0);
    REQUIRE(forged || (status == KALAH_OK) == (memcmp(file, original, file_size) == 0));
    return 0;
}
