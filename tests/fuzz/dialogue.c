/* What a player types in the line-by-line game. Inputs that could name a file are passed over,
 * and so are those that could ask for a fair start, which takes seconds. */
#include "fuzz.h"

#include "commands/commands.h"
#include "common/failure.h"

#include <ctype.h>

static bool is_passed_over(const uint8_t *bytes, size_t size)
{
    uint8_t *lower = (uint8_t *)text_copy(bytes, size);
    for (size_t i = 0; i < size; i++)
        lower[i] = (uint8_t)tolower(lower[i]);
    const char *words[] = {"save", "load", "fair", pgettext("command", "save"),
                           pgettext("command", "load")};
    bool found = false;
    for (int i = 0; i < COUNT_OF(words); i++)
        found |= memmem(lower, size, words[i], strlen(words[i])) != NULL;
    free(lower);
    return found;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    set_up_language(find_language(size % 2 ? "en" : "ru"));
    if (is_passed_over(bytes, size))
        return 0;

    REQUIRE(freopen(scratch_file(bytes, size), "rb", stdin));
    const options given = {.plain = true,
                           .no_save = true,
                           .has_seed = true,
                           .level = 1,
                           .nodes = 30,
                           .threads = 1,
                           .memory_mb = KALAH_MIN_MEMORY_MB};
    REQUIRE(run_play(&given) == DONE);
    return 0;
}
