/* Runs a cmocka group inside a new temporary folder, which the tests must leave empty. */
#ifndef TESTS_FOLDER_H
#define TESTS_FOLDER_H

#include <stdlib.h>
#include <unistd.h>

static char folder[] = "/tmp/kalah-test-XXXXXX";

static int enter_folder(void **state)
{
    (void)state;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

/* cmocka does not count a failed teardown, so main() calls this and adds its result. */
static int leave_folder(void)
{
    if (rmdir(folder) == 0)
        return 0;
    perror(folder);
    return 1;
}

#endif
