#include "fuzz.h"

#include <unistd.h>

static char path[] = "/tmp/kalah-fuzz-XXXXXX";

static void remove_file(void)
{
    remove(path);
}

const char *scratch_file(const void *bytes, size_t size)
{
    static bool made;
    if (!made) {
        REQUIRE(close(mkstemp(path)) == 0);
        atexit(remove_file);
        made = true;
    }
    /* Emptying a file first would make some file systems flush it. */
    FILE *file = fopen(path, "r+b");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    REQUIRE(truncate(path, (off_t)size) == 0);
    return path;
}
