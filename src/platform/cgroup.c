/* /proc/self/cgroup has a line for each hierarchy: "0::/path" in version 2, and in version 1
 * "4:cpu,cpuacct:/path". Any group from that path up to the top may set a limit. A container sees
 * its own group as the top, so there the lower folders are missing, and set none. */
#include "cgroup.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH_BYTES 4096
#define NO_LIMIT UINT64_MAX

typedef struct group_folder {
    const char *root, *hierarchy, *group;
} group_folder;

/* The limit that one group's folder sets. */
typedef uint64_t limit_reader(const group_folder *folder);

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static FILE *open_in(const group_folder *folder, const char *mount, const char *name)
{
    char path[PATH_BYTES];
    int length = snprintf(path, sizeof path, "%s/sys/fs/cgroup/%s%s/%s", folder->root, mount,
                          folder->group, name);
    return length < PATH_BYTES ? fopen(path, "r") : NULL;
}

/* A file's first or second number. "max", "-1" and a missing file are NO_LIMIT. */
static uint64_t number_in(const group_folder *folder, const char *name, int index)
{
    char text[64] = "", *next = text;
    FILE *file = open_in(folder, folder->hierarchy, name);
    /* The kernel's order need not be that of the mount's name, as on RHEL 7. */
    if (!file && strcmp(folder->hierarchy, "cpuacct,cpu") == 0)
        file = open_in(folder, "cpu,cpuacct", name);
    if (!file && strcmp(folder->hierarchy, "cpu,cpuacct") == 0)
        file = open_in(folder, "cpuacct,cpu", name);
    if (!file)
        return NO_LIMIT;
    bool read = fgets(text, sizeof text, file) != NULL;
    (void)fclose(file);
    uint64_t number = 0;
    for (int i = 0; read && i <= index; i++)
        number = strtoull(next, &next, 10);
    return number ? number : NO_LIMIT;
}

static uint64_t memory_limit(const group_folder *folder)
{
    uint64_t limit =
        smaller(number_in(folder, "memory.max", 0), number_in(folder, "memory.high", 0));
    return smaller(limit, number_in(folder, "memory.limit_in_bytes", 0));
}

static uint64_t cores_for(uint64_t quota, uint64_t period)
{
    return quota == NO_LIMIT || period == NO_LIMIT ? NO_LIMIT : (quota - 1) / period + 1;
}

static uint64_t core_limit(const group_folder *folder)
{
    return smaller(cores_for(number_in(folder, "cpu.max", 0), number_in(folder, "cpu.max", 1)),
                   cores_for(number_in(folder, "cpu.cfs_quota_us", 0),
                             number_in(folder, "cpu.cfs_period_us", 0)));
}

static bool lists(const char *controllers, const char *wanted)
{
    for (const char *at = controllers; *at; at += strspn(at, ",")) {
        size_t length = strcspn(at, ",");
        if (length == strlen(wanted) && strncmp(at, wanted, length) == 0)
            return true;
        at += length;
    }
    return false;
}

/* Shortens `group` as it climbs. */
static uint64_t least_above(const char *root, const char *hierarchy, char *group,
                            limit_reader *limit_in)
{
    uint64_t least = NO_LIMIT;
    for (char *end = group + strcspn(group, "\n"); end; end = strrchr(group, '/')) {
        *end = '\0';
        least = smaller(least, limit_in(&(group_folder){root, hierarchy, group}));
    }
    return least;
}

static uint64_t least_limit(const char *root, const char *controller, limit_reader *limit_in,
                            uint64_t least)
{
    char line[PATH_BYTES];
    int length = snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *groups = length < PATH_BYTES ? fopen(line, "r") : NULL;
    if (!groups)
        return least;
    while (fgets(line, sizeof line, groups)) {
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        if (!*controllers || lists(controllers, controller))
            least = smaller(least, least_above(root, controllers, group, limit_in));
    }
    (void)fclose(groups);
    return least;
}

uint64_t kalah_cgroup_memory(const char *root, uint64_t most)
{
    return least_limit(root, "memory", memory_limit, most);
}

uint64_t kalah_cgroup_cores(const char *root, uint64_t most)
{
    return least_limit(root, "cpu", core_limit, most);
}
