/* Runs a cmocka group inside a new folder, which the tests must leave empty. */
#ifndef TESTS_FOLDER_H
#define TESTS_FOLDER_H

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define mkdir(path, mode) mkdir(path)
#endif

static char folder[32];

static int enter_folder(void **state)
{
    (void)state;
    for (int number = 0; number < 1000; number++) {
        (void)snprintf(folder, sizeof folder, "scratch-%d-%d", (int)getpid(), number);
        if (mkdir(folder, 0700) == 0)
            return chdir(folder);
    }
    return -1;
}

/* cmocka does not count a failed teardown, so main() calls this and adds its result. */
static int leave_folder(void)
{
    if (chdir("..") == 0 && rmdir(folder) == 0)
        return 0;
    perror(folder);
    return 1;
}

#endif
