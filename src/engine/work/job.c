/* Polling, progress reports, and the batches in which threads draw nodes. */
#include "job.h"

#define REPORT_EVERY_MS 20
#define NODE_BATCH 512

double kalah_job_ms(const job *work)
{
    return kalah_clock_ms() - work->start_ms;
}

void kalah_job_fail(job *work, kalah_status failure)
{
    if (taints_tables(failure))
        SHARED_STORE(work->failure, failure);
    else
        SHARED_REPLACE(work->failure, KALAH_OK, failure);
}

void kalah_job_check_file(job *work)
{
    if (work->watched && kalah_file_changed(work->watched))
        kalah_job_fail(work, KALAH_ERROR_FILE_CHANGED);
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* How far a search is towards its limits, or a proof towards its likely end. */
static double fraction_searched(const job *work)
{
    double nodes = (double)work->progress.nodes;
    double fraction = larger(work->progress.ms / work->whole.ms, nodes / (double)work->whole.nodes);
    if (work->expected_nodes)
        fraction = larger(fraction, nodes / (nodes + (double)work->expected_nodes / 2));
    return fraction < 1 ? fraction : 1;
}

void kalah_job_report(job *work)
{
    kalah_job_check_file(work);
    if (work->attend)
        work->attend(work->attended);
    work->reported_ms = work->progress.ms = kalah_job_ms(work);
    work->progress.nodes = SHARED_LOAD(work->nodes);
    if (work->progress.task == KALAH_TASK_SEARCH || work->progress.task == KALAH_TASK_SOLVE)
        work->progress.fraction = fraction_searched(work);
    if (work->options->progress && SHARED_LOAD(work->failure) == KALAH_OK &&
        !work->options->progress(&work->progress, work->options->context))
        kalah_job_fail(work, KALAH_STOPPED);
}

bool kalah_job_poll(job *work, int thread)
{
    double ms = kalah_job_ms(work);
    if (thread == 0 && ms >= work->reported_ms + REPORT_EVERY_MS)
        kalah_job_report(work);
    if (SHARED_LOAD(*work->cancelled))
        kalah_job_fail(work, KALAH_STOPPED);
    return SHARED_LOAD(work->failure) == KALAH_OK && ms < work->limit.ms;
}

bool kalah_job_has_room(job *work, int nodes)
{
    return kalah_job_poll(work, 0) && work->nodes + (uint64_t)nodes <= work->limit.nodes;
}

bool kalah_meter_refill(meter *share, int nodes)
{
    job *work = share->job;
    if (!kalah_job_poll(work, share->thread))
        return false;
    uint64_t granted = NODE_BATCH;
    uint64_t total = SHARED_ADD(work->nodes, granted);
    if (total > work->limit.nodes) {
        uint64_t excess = total - work->limit.nodes;
        excess = excess < granted ? excess : granted;
        SHARED_ADD(work->nodes, 0 - excess);
        granted -= excess;
    }
    share->credit += (int)granted;
    share->drawn += granted;
    return share->credit >= nodes;
}

void kalah_meter_close(meter *share)
{
    INVARIANT(share->credit >= 0);
    SHARED_ADD(share->job->nodes, 0 - (uint64_t)share->credit);
    share->drawn -= (uint64_t)share->credit;
    share->credit = 0;
}
