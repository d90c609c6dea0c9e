/* Finds the kernels that this build has and this processor can run. */
#include "kernels.h"

/* Takes each loop that `set` leaves out from the next slower set. */
static kernels completed(kernels set, const kernels *slower)
{
    if (!set.run_network)
        set.run_network = slower->run_network;
    if (!set.reply_to_moves)
        set.reply_to_moves = slower->reply_to_moves;
    if (!set.unpack)
        set.unpack = slower->unpack;
    if (!set.pack)
        set.pack = slower->pack;
    if (!set.transpose)
        set.transpose = slower->transpose;
    if (!set.max_of_passing_moves)
        set.max_of_passing_moves = slower->max_of_passing_moves;
    if (!set.max_of_extra_turns)
        set.max_of_extra_turns = slower->max_of_extra_turns;
    if (!set.max_along_run)
        set.max_along_run = slower->max_along_run;
    return set;
}

#define OFFER(name) kalah_##name##_kernels(),

kernel_list kalah_usable_kernels(void)
{
    const kernels *const offered[KERNEL_SETS] = {FOR_EACH_KERNEL_SET(OFFER)};
    kernel_list usable = {0};
    for (int i = 0; i < KERNEL_SETS; i++)
        if (offered[i])
            usable.set[usable.count++] = *offered[i];
    for (int i = usable.count - 2; i >= 0; i--)
        usable.set[i] = completed(usable.set[i], &usable.set[i + 1]);
    return usable;
}
