/* The limits that Linux's control groups put on this process, as containers, systemd and Slurm set
 * them. Each call gives `most`, or the limit if that is lower. `root` stands before every path that
 * is read: it is empty except in tests. */
#ifndef KALAH_PLATFORM_CGROUP_H
#define KALAH_PLATFORM_CGROUP_H

#include <stdint.h>

uint64_t kalah_cgroup_memory(const char *root, uint64_t most);

/* A part of a core counts as one. */
uint64_t kalah_cgroup_cores(const char *root, uint64_t most);

#endif
