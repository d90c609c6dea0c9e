/* Divides one call's limits among the several searches that it makes. */
#ifndef KALAH_GAME_SHARED_LIMITS_H
#define KALAH_GAME_SHARED_LIMITS_H

#include <kalah/engine.h>

/* A search's time is limited in whole milliseconds, so a shorter share is given as nodes. */
#define NODES_PER_MS 5000

typedef struct shared_limits {
    kalah_limits whole;
    uint64_t nodes; /* spent so far */
    double ms;
} shared_limits;

/* A search that was stopped still fills in its result. */
static inline bool has_result(kalah_status status)
{
    return status == KALAH_OK || status == KALAH_STOPPED;
}

static inline void charge(shared_limits *shared, const kalah_result *search)
{
    shared->nodes += search->nodes;
    shared->ms += search->ms;
}

static inline double ms_left(const shared_limits *shared)
{
    return shared->whole.time_ms - shared->ms;
}

static inline bool is_used_up(const shared_limits *shared)
{
    return (shared->whole.nodes && shared->nodes >= shared->whole.nodes) ||
           (shared->whole.time_ms && ms_left(shared) < 1);
}

/* The whole limits, with this fraction of the nodes and time that are left, and no `all_moves`. */
static inline kalah_limits share_of_limits(const shared_limits *shared, double share)
{
    kalah_limits limits = shared->whole;
    const double ms = ms_left(shared) * share;
    double nodes = ((double)limits.nodes - (double)shared->nodes) * share;
    bool by_nodes = limits.nodes != 0;
    if (limits.time_ms && ms < 1 && (!by_nodes || ms * NODES_PER_MS < nodes)) {
        nodes = ms * NODES_PER_MS;
        by_nodes = true;
    }
    if (limits.time_ms)
        limits.time_ms = ms > 1 ? (uint32_t)ms : 1;
    if (by_nodes && nodes < (double)(UINT64_MAX / 2))
        limits.nodes = nodes > 1 ? (uint64_t)nodes : 1; /* 0 would be no limit */
    limits.all_moves = false;
    return limits;
}

#endif
