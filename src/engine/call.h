/* One public call while it runs: its progress, its reason to stop, and the budgets that its
 * searches are given. All of the call's threads share it.
 *
 * The call's limits are its whole budget. A function that searches takes a budget by value, and may
 * give a smaller one to those that it calls:
 *
 *     kalah_deepen(search, at_most_nodes(share_of(allowed, 1, 4), 2000), &plan); */
#ifndef KALAH_ENGINE_CALL_H
#define KALAH_ENGINE_CALL_H

#include "../platform/files.h"

#include <kalah/engine.h>

#define NO_NODE_LIMIT UINT64_MAX
#define NO_TIME_LIMIT 1e300

/* Roughly what a node costs on one core, for estimating what fits in a time limit. */
#define NS_PER_SOLVER_NODE 80.0
#define NS_PER_PLAYER_NODE 70.0

/* A search of fewer nodes runs on one thread, since starting the others would take longer. */
#define SINGLE_THREAD_NODES 20000

typedef struct engine_call {
    const kalah_engine_options *options;
    const volatile signal_flag *cancelled;
    uint64_t node_limit; /* the caller's limits, which never change */
    double time_limit_ms;
    int threads;
    const mapped_file *endgame_file; /* the call fails if this file changes; may be null */

    /* Thread 0 keeps these. */
    double start_ms, reported_ms;
    kalah_progress progress;
    uint64_t expected_nodes; /* of a proof, for `progress.fraction`; or 0 */

    /* Thread 0 calls this before each report of progress, while the others go on; may be null. */
    void (*before_report)(void *context);
    void *before_report_context;

    /* Any thread may write these. */
    shared_word nodes;
    kalah_status failure; /* an error; or KALAH_STOPPED, if cancelled or a solve ends unproved */
} engine_call;

/* The time since the call began. */
double kalah_call_ms(const engine_call *call);

/* Whether the tables may hold false values after this failure, and must be cleared. */
static inline bool may_corrupt_tables(kalah_status failure)
{
    return failure == KALAH_ERROR_FILE_CHANGED || failure == KALAH_ERROR_FILE_DAMAGED ||
           failure == KALAH_ERROR_INTERNAL;
}

/* Makes every search of the call stop. The first failure is kept, except that one which may corrupt
 * the tables replaces any other. */
void kalah_call_fail(engine_call *call, kalah_status failure);

/* Fails the call if its endgame file has changed. */
void kalah_call_check_file(engine_call *call);

/* Reports progress to the caller now. Thread 0 only. */
void kalah_call_report(engine_call *call);

/* Where a search must stop: at a total of the call's nodes, or at a time since the call began. */
typedef struct budget {
    engine_call *call;
    uint64_t end_nodes;
    double end_ms;
} budget;

static inline budget whole_budget(engine_call *call)
{
    return (budget){call, call->node_limit, call->time_limit_ms};
}

/* Notices cancelling, and on thread 0 reports progress when that is due. False once the call has
 * failed, or the budget's time is up. */
bool kalah_poll(budget allowed, int thread);

/* The functions from here to node_counter are for the time between searches, when no other thread
 * runs. */

static inline uint64_t nodes_left(budget allowed)
{
    return allowed.end_nodes > allowed.call->nodes ? allowed.end_nodes - allowed.call->nodes : 0;
}

static inline double ms_left(budget allowed)
{
    return allowed.end_ms - kalah_call_ms(allowed.call);
}

/* An estimate of the nodes that fit in both the nodes and the time that are left. */
static inline uint64_t affordable_nodes(budget allowed, double ns_per_node, int threads)
{
    const double in_time = ms_left(allowed) * 1e6 / ns_per_node * threads;
    if (in_time <= 0)
        return 0;
    return in_time < (double)nodes_left(allowed) ? (uint64_t)in_time : nodes_left(allowed);
}

/* Whether a search may go on for this many nodes. It polls. */
static inline bool can_afford(budget allowed, uint64_t nodes)
{
    return kalah_poll(allowed, 0) && nodes <= nodes_left(allowed);
}

/* The same budget, ending after `nodes` more if that is sooner. */
static inline budget at_most_nodes(budget allowed, uint64_t nodes)
{
    if (nodes < nodes_left(allowed))
        allowed.end_nodes = allowed.call->nodes + nodes;
    return allowed;
}

/* The fraction `numerator / denominator` of the nodes and of the time that are left. */
static inline budget share_of(budget allowed, unsigned numerator, unsigned denominator)
{
    return (budget){allowed.call,
                    allowed.call->nodes + nodes_left(allowed) / denominator * numerator,
                    kalah_call_ms(allowed.call) + ms_left(allowed) / denominator * numerator};
}

/* Whether filling new memory, at up to a nanosecond a byte, fits in a quarter of the time left. */
static inline bool has_time_to_fill(budget allowed, uint64_t bytes)
{
    return (double)bytes / 1e6 < ms_left(allowed) / 4;
}

/* Counts one thread's nodes against a budget. It reserves nodes from the call in batches, and polls
 * between them. So a search never passes a node limit, and notices a time limit or
 * cancelling within one batch. */
typedef struct node_counter {
    budget allowed;
    int thread;
    int credit;        /* nodes that are reserved and not yet used; a search subtracts from it */
    uint64_t reserved; /* in all */
} node_counter;

/* Reserves another batch. False if `credit` is then still less than `nodes`, or polling fails. */
bool kalah_counter_refill(node_counter *counter, int nodes);

/* Whether the thread may use this many nodes. False if it must stop instead. */
static inline bool reserve_nodes(node_counter *counter, int nodes)
{
    return counter->credit >= nodes || kalah_counter_refill(counter, nodes);
}

/* Gives the unused credit back to the call. */
void kalah_counter_close(node_counter *counter);

static inline uint64_t nodes_counted(const node_counter *counter)
{
    return counter->reserved - (uint64_t)counter->credit;
}

#endif
