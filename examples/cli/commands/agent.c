/* agent: the engine as a player in a course's protocol, on standard input and output. */
#include "commands.h"

#include "agent/kgp_agent.h"
#include "agent/mankalah_agent.h"
#include "common/setup.h"

/* Erlangen's tournament allows one CPU and 1 GB. */
#define DEFAULT_MEMORY_MB 512

static options with_defaults(const options *given)
{
    options filled = *given;
    filled.threads = given->threads ? given->threads : 1;
    filled.memory_mb = given->memory_mb ? given->memory_mb : DEFAULT_MEMORY_MB;
    return filled;
}

int run_mankalah_agent(const options *given)
{
    options filled = with_defaults(given);
    default_to_mankalah_board(&filled);
    return play_mankalah(&filled);
}

int run_kgp_agent(const options *given)
{
    const options filled = with_defaults(given);
    return play_kgp(&filled);
}
