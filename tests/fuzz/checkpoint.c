/* The checkpoint reader. An input is a list of edits to a real file of either format:
 *
 *     | bit 0: forge the checksums; bit 1: format 1 | edits: offset (2 bytes), new value | ...
 *
 * A file that is only damaged must be refused. A forged one may lie, but must not crash or hang. */
#include "fuzz.h"

#include "../../src/engine/solve/checkpoint_format.h"
#include "../../src/engine/solve/checkpoint_format_1.h"

enum { EDIT_BYTES = 3, MOST_BYTES = 16384, MOST_NODES = 3000 };

static kalah_status solve_with(const char *path)
{
    const kalah_engine_options options = {.threads = 1, .memory_mb = KALAH_MIN_MEMORY_MB};
    kalah_engine *engine;
    kalah_position start;
    kalah_result result;
    REQUIRE(kalah_engine_create(&engine, &options) == KALAH_OK);
    REQUIRE(kalah_start(&start, KALAH_STANDARD, 5, 3, KALAH_SOUTH) == KALAH_OK);
    const kalah_status status =
        kalah_solve_with(engine, &start, &(kalah_limits){.nodes = MOST_NODES},
                         &(kalah_question){.checkpoint = path}, &result);
    kalah_engine_destroy(engine);
    return status;
}

/* Both samples are of Kalah(5,3). */
static size_t load_sample(uint8_t *bytes, bool is_format_1)
{
    FILE *stream = fopen(
        is_format_1 ? TEST_DATA "/format-1.checkpoint" : TEST_DATA "/format-2.checkpoint", "rb");
    REQUIRE(stream);
    const size_t size = fread(bytes, 1, MOST_BYTES, stream);
    REQUIRE(size > HEADER_BYTES && feof(stream) && fclose(stream) == 0);
    return size;
}

static void forge_checksums(uint8_t *file, size_t size, bool is_format_1)
{
    const uint8_t *body = file + HEADER_BYTES;
    write_word(file + AT_BODY_SUM, is_format_1 ? kalah_format_1_sum(body, size - HEADER_BYTES)
                                               : sum_of_blocks(body, size - HEADER_BYTES));
    write_word(file + AT_HEADER_SUM, checksum(file, AT_HEADER_SUM, 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static uint8_t original[MOST_BYTES], file[MOST_BYTES];
    const bool forged = size > 0 && bytes[0] & 1, is_format_1 = size > 0 && bytes[0] & 2;
    const size_t file_size = load_sample(original, is_format_1);
    memcpy(file, original, file_size);
    for (size_t at = 1; at + EDIT_BYTES <= size; at += EDIT_BYTES)
        file[read_short(bytes + at) % file_size] = bytes[at + 2];
    if (forged)
        forge_checksums(file, file_size, is_format_1);
    const kalah_status status = solve_with(scratch_file(file, file_size));
    const bool accepted = status == KALAH_OK || status == KALAH_STOPPED;
    REQUIRE(forged || accepted == (memcmp(file, original, file_size) == 0));
    return 0;
}
