/* Polling, progress reports, and the batches in which threads reserve nodes. */
#include "call.h"

#define REPORT_EVERY_MS 20

/* Tens of microseconds of search, so that reading the clock between batches costs little. */
#define NODE_BATCH 512

/* For every so many threads a batch is that much larger, so that they do not queue at the count. */
#define THREADS_PER_BATCH 16

double kalah_call_ms(const engine_call *call)
{
    return kalah_clock_ms() - call->start_ms;
}

void kalah_call_fail(engine_call *call, kalah_status failure)
{
    if (may_corrupt_tables(failure))
        SHARED_STORE(call->failure, failure);
    else
        SHARED_REPLACE(call->failure, KALAH_OK, failure);
}

void kalah_call_check_file(engine_call *call)
{
    if (call->endgame_file && kalah_file_changed(call->endgame_file))
        kalah_call_fail(call, KALAH_ERROR_FILE_CHANGED);
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* How far a search is towards its limits, or a proof towards its likely end. */
static double fraction_searched(const engine_call *call)
{
    double nodes = (double)call->progress.nodes;
    double fraction =
        larger(call->progress.ms / call->time_limit_ms, nodes / (double)call->node_limit);
    if (call->expected_nodes)
        fraction = larger(fraction, nodes / (nodes + (double)call->expected_nodes / 2));
    return fraction < 1 ? fraction : 1;
}

void kalah_call_report(engine_call *call)
{
    kalah_call_check_file(call);
    if (call->before_report)
        call->before_report(call->before_report_context);
    call->reported_ms = call->progress.ms = kalah_call_ms(call);
    call->progress.nodes = SHARED_LOAD(call->nodes);
    if (call->progress.task == KALAH_TASK_SEARCH || call->progress.task == KALAH_TASK_SOLVE)
        call->progress.fraction = fraction_searched(call);
    if (call->options->progress && SHARED_LOAD(call->failure) == KALAH_OK &&
        !call->options->progress(&call->progress, call->options->context))
        kalah_call_fail(call, KALAH_STOPPED);
}

bool kalah_poll(budget allowed, int thread)
{
    engine_call *call = allowed.call;
    double ms = kalah_call_ms(call);
    if (thread == 0 && ms >= call->reported_ms + REPORT_EVERY_MS)
        kalah_call_report(call);
    if (SHARED_LOAD(*call->cancelled))
        kalah_call_fail(call, KALAH_STOPPED);
    return SHARED_LOAD(call->failure) == KALAH_OK && ms < allowed.end_ms;
}

bool kalah_counter_refill(node_counter *counter, int nodes)
{
    engine_call *call = counter->allowed.call;
    if (!kalah_poll(counter->allowed, counter->thread))
        return false;
    uint64_t granted = (uint64_t)NODE_BATCH * (uint64_t)(1 + call->threads / THREADS_PER_BATCH);
    uint64_t total = SHARED_ADD(call->nodes, granted);
    if (total > counter->allowed.end_nodes) {
        uint64_t excess = total - counter->allowed.end_nodes;
        excess = excess < granted ? excess : granted;
        SHARED_ADD(call->nodes, 0 - excess);
        granted -= excess;
    }
    counter->credit += (int)granted;
    counter->reserved += granted;
    return counter->credit >= nodes;
}

void kalah_counter_close(node_counter *counter)
{
    INVARIANT(counter->credit >= 0);
    SHARED_ADD(counter->allowed.call->nodes, 0 - (uint64_t)counter->credit);
    counter->reserved -= (uint64_t)counter->credit;
    counter->credit = 0;
}
