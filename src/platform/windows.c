/* The platform on Windows. */
#include "platform.h"

#ifdef KALAH_WINDOWS

#include <kalah/engine.h>
#include <process.h>
#include <windows.h>

double kalah_clock_ms(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return 1e3 * (double)ticks.QuadPart / (double)per_second.QuadPart;
}

int kalah_core_count(void)
{
    DWORD_PTR allowed, present;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed)
        return __builtin_popcountll(allowed);
    /* A process with threads in several processor groups has no mask. This counts one group. */
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return (int)machine.dwNumberOfProcessors;
}

uint64_t kalah_machine_memory(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    return GlobalMemoryStatusEx(&memory) ? memory.ullTotalPhys : ASSUMED_MEMORY_BYTES;
}

typedef struct helper {
    HANDLE handle;
    kalah_thread_work *work;
    void *context;
    int thread;
} helper;

static unsigned __stdcall run_helper(void *argument)
{
    const helper *self = argument;
    self->work(self->context, self->thread);
    return 0;
}

void kalah_run_threads(int count, kalah_thread_work *work, void *context)
{
    helper helpers[KALAH_MAX_THREADS];
    int started = 1;
    for (; started < count; started++) {
        helper *next = &helpers[started];
        *next = (helper){.work = work, .context = context, .thread = started};
        uintptr_t handle = _beginthreadex(NULL, THREAD_STACK_BYTES, run_helper, next,
                                          STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        if (!handle)
            break;
        next->handle = (HANDLE)handle; /* NOLINT(performance-no-int-to-ptr): as it is given */
    }
    work(context, 0);
    while (--started) {
        WaitForSingleObject(helpers[started].handle, INFINITE);
        CloseHandle(helpers[started].handle);
    }
}

/* Large pages would need a privilege that programs seldom have. */
void *kalah_pages_get(size_t size)
{
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void kalah_pages_release(void *pages, size_t size)
{
    (void)size;
    if (pages)
        VirtualFree(pages, 0, MEM_RELEASE);
}

#endif
