/* The checker. An input is a certificate without its magic and version. Whatever the checker
 * verifies, the solver must not disprove. */
#include "fuzz.h"

#include "../certificate/checker.h"

#define MAGIC_AND_VERSION "\x89KALCE\r\n\x01\0\0\0"

enum { HEAD_BYTES = sizeof MAGIC_AND_VERSION - 1, MOST_BYTES = 4096, MOST_NODES = 100000 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static uint8_t file[HEAD_BYTES + MOST_BYTES] = MAGIC_AND_VERSION;
    static kalah_engine *engine;
    if (size > MOST_BYTES)
        return 0;
    memcpy(file + HEAD_BYTES, bytes, size);
    const checked_files found = run_checker(scratch_file(file, HEAD_BYTES + size));

    const kalah_engine_options options = {.threads = 1, .memory_mb = KALAH_MIN_MEMORY_MB};
    REQUIRE(engine || kalah_engine_create(&engine, &options) == KALAH_OK);
    for (size_t i = 0; i < found.count && i < MOST_CLAIMS_KEPT; i++) {
        const checked_claim *claim = &found.latest[i];
        kalah_result result;
        const kalah_status status =
            kalah_solve(engine, &claim->position, &(kalah_limits){.nodes = MOST_NODES}, &result);
        REQUIRE(status == KALAH_ERROR_TOO_LONG ||
                ((status == KALAH_OK || status == KALAH_STOPPED) && claim->lower <= result.upper &&
                 result.lower <= claim->upper));
    }
    return 0;
}
