#include "peer.h"

#include "fuzz.h"

#include <fcntl.h>
#include <unistd.h>

#define NO_LIMIT_MS 1e6

static void ignore_silence(void *context)
{
    (void)context;
}

static line_reader open_lines(const char *path)
{
    const line_reader in = {.descriptor = open(path, O_RDONLY), .takes_long_lines = true};
    REQUIRE(in.descriptor >= 0);
    return in;
}

/* The bot has no process: its output is the file, and what the referee sends is thrown away. */
static void play_as_referee(const char *path, const bot_protocol *protocol)
{
    bot peer = {
        .protocol = protocol, .outlet.report_silence = ignore_silence, .startup_ms = NO_LIMIT_MS};
    peer.child.output = open_lines(path);
    peer.child.input[1] = open("/dev/null", O_WRONLY);
    rng generator = seeded_rng(1);
    move_request request = {.pie = KALAH_PIE_MOVE, .ms = NO_LIMIT_MS, .generator = &generator};
    kalah_start(&request.position, KALAH_STANDARD, 4, 3, KALAH_SOUTH);
    forfeit cause = {0};
    while (!cause.kind && request.position.to_move != KALAH_NOBODY) {
        request.answer.length = 0;
        cause = protocol->ask(&peer, &request);
        REQUIRE(cause.kind || request.answer.length == 1);
        REQUIRE(cause.kind ||
                kalah_pie_move(&request.position, &request.pie, request.answer.pit[0]) == KALAH_OK);
    }
    REQUIRE(is_safe_to_print(describe_forfeit(&cause).text));
    close(peer.child.output.descriptor);
    close(peer.child.input[1]);
}

void fuzz_protocol(const char *path, void (*check_line)(const line_reader *in),
                   int (*run_agent)(const options *given), const bot_protocol *protocol)
{
    set_up_language(ENGLISH);
    line_reader in = open_lines(path);
    while (read_line(&in))
        check_line(&in);
    close(in.descriptor);

    REQUIRE(freopen(path, "rb", stdin));
    const options given = {
        .has_seed = true, .level = 1, .nodes = 30, .memory_mb = KALAH_MIN_MEMORY_MB};
    const int status = run_agent(&given);
    REQUIRE(status == DONE || status == BAD_INPUT);

    play_as_referee(path, protocol);
}
