/* One call's limits, progress and reason to stop, shared by its threads. A search counts its nodes
 * through a meter, and so never passes a node limit, and stops within a batch of any other. */
#ifndef KALAH_ENGINE_WORK_JOB_H
#define KALAH_ENGINE_WORK_JOB_H

#include "../../platform/files.h"
#include "invariant.h"

#include <kalah/engine.h>

#define NO_NODE_LIMIT UINT64_MAX
#define NO_TIME_LIMIT 1e300

/* Roughly what a node costs on one core: the solver's, and the player's. */
#define NS_PER_NODE 40.0
#define NS_PER_SCORED_NODE 70.0

/* Helpers would take longer to start than a search of fewer nodes than this. */
#define NODES_ALONE 20000

/* Both count from the start of the call. */
typedef struct deadline {
    uint64_t nodes;
    double ms;
} deadline;

/* So many eighths of the way from one deadline to another. */
static inline deadline part_way(deadline from, deadline to, uint64_t eighths)
{
    return (deadline){from.nodes + (to.nodes - from.nodes) / 8 * eighths,
                      from.ms + (to.ms - from.ms) / 8 * (double)eighths};
}

typedef struct job {
    const kalah_engine_options *options;
    const volatile signal_flag *cancelled;
    double start_ms, reported_ms;
    kalah_progress progress; /* thread 0 keeps it */
    deadline limit;          /* drivers narrow this for a stage, while no thread runs */
    deadline whole;          /* the call's own limits */
    uint64_t expected_nodes; /* of a proof, for its progress; or 0 */
    int threads;
    const mapped_file *watched; /* the job fails if this changes; may be null */

    /* Thread 0 calls this before each report, while the others go on; may be null. */
    void (*attend)(void *context);
    void *attended;

    /* Shared. */
    shared_word nodes;
    kalah_status failure; /* cancelling or an error; a limit is neither */
} job;

/* A thread's share of a job. It draws nodes in batches, and looks at the clock between them. */
typedef struct meter {
    job *job;
    int thread;
    int credit;
    uint64_t drawn;
} meter;

double kalah_job_ms(const job *work);

/* Whether the tables may hold false values, after this failure. */
static inline bool taints_tables(kalah_status failure)
{
    return failure == KALAH_ERROR_FILE_CHANGED || failure == KALAH_ERROR_FILE_DAMAGED ||
           failure == KALAH_ERROR_INTERNAL;
}

/* The first failure is kept, except that one which taints the tables replaces any other. */
void kalah_job_fail(job *work, kalah_status failure);

/* Fails the job if its file has changed. */
void kalah_job_check_file(job *work);

/* Tells the caller of progress now. Thread 0 only. */
void kalah_job_report(job *work);

/* False once the job has failed or its time is up. Thread 0 reports progress when that is due. */
bool kalah_job_poll(job *work, int thread);

/* Whether the limits leave time, and this many nodes. Not while threads run. */
bool kalah_job_has_room(job *work, int nodes);

/* Narrows the limit, if need be, to so many nodes more. Not while threads run. */
static inline void job_allow_at_most(job *work, uint64_t nodes)
{
    if (work->limit.nodes > work->nodes + nodes)
        work->limit.nodes = work->nodes + nodes;
}

/* Filling fresh memory takes up to a nanosecond a byte. */
static inline bool job_has_time_to_fill(const job *work, uint64_t bytes)
{
    return (double)bytes / 1e6 < (work->limit.ms - kalah_job_ms(work)) / 4;
}

/* Tops up `credit` to at least `nodes`. False if the job must stop instead. */
bool kalah_meter_refill(meter *share, int nodes);

/* Hands back what was not used. */
void kalah_meter_close(meter *share);

static inline uint64_t meter_used(const meter *share)
{
    return share->drawn - (uint64_t)share->credit;
}

#endif
