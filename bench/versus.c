/* Plays this build against another, which it loads as a shared library.
 *
 *     bench_versus RULES PITS STONES OPENINGS MS THREADS LIBRARY engine|portable moves|starts|fair
 *
 * Both get MS a turn. This build has THREADS; the other has one, and uses the search named. Games
 * open by random moves, from random starts, or from fair ones. */
#include "match.h"

#include <dlfcn.h>
#include <string.h>

typedef kalah_status create_call(kalah_engine **, const kalah_engine_options *);

/* ISO C cannot cast a symbol to a function. */
static void find_call(void *library, const char *name, void *call)
{
    void *symbol = library ? dlsym(library, name) : NULL;
    if (!symbol)
        give_up(name, dlerror());
    memcpy(call, &symbol, sizeof symbol);
}

int main(int count, char **argument)
{
    static const char *const openings[OPENING_KINDS] = {"moves", "starts", "fair"};
    int opened_by = 0;
    while (count == 10 && opened_by < OPENING_KINDS &&
           strcmp(argument[9], openings[opened_by]) != 0)
        opened_by++;
    if (count != 10 || opened_by == OPENING_KINDS) {
        (void)fputs("usage: bench_versus RULES PITS STONES OPENINGS MS THREADS LIBRARY "
                    "engine|portable moves|starts|fair\n",
                    stderr);
        return 2;
    }
    const kalah_limits limits = {.time_ms = (uint32_t)number_argument(argument[5])};
    const kalah_engine_options options = {.threads = (uint32_t)number_argument(argument[6])};
    contestant own = {kalah_best, new_engine(options), limits}, other = {.limits = limits};
    other.limits.portable = strcmp(argument[8], "portable") == 0;

    void *library = dlopen(argument[7], RTLD_NOW | RTLD_LOCAL);
    create_call *create;
    find_call(library, "kalah_engine_create", (void *)&create);
    find_call(library, "kalah_best", (void *)&other.best);
    require(create(&other.engine, &(kalah_engine_options){.threads = 1}), "the other engine");

    printf("%-20s %2s pits, %2s stones, %-8s %-6s: ", argument[1], argument[2], argument[3],
           argument[8], argument[9]);
    play_match((match){.start = start_from(argument + 1),
                       .player = {own, other},
                       .openings = number_argument(argument[4]),
                       .seed = 1,
                       .opened_by = (opening_kind)opened_by});
    return 0;
}
