/* The Z80 program that does the job which the host has left in its memory. */
#include "job.h"

int main(void)
{
    job *work = (job *)JOB_ADDRESS; /* NOLINT(performance-no-int-to-ptr) */
    if (work->slice)
        job_search(work);
    else
        job_play(work);
    return 0;
}
