/* ManKalah: each line of an input is read as a message and as a move, and then the whole input is
 * played to the agent as a referee's lines, and to the referee as an agent's. */
#include "fuzz.h"
#include "peer.h"

#include "commands/commands.h"
#include "protocol/mankalah.h"

static void check_line(const line_reader *in)
{
    const int move = read_mankalah_move(in->line, in->length);
    REQUIRE(move >= 0 && move <= KALAH_SWAP);
    mankalah_message message, again;
    if (!read_mankalah_message(&message, in->line, in->length))
        return;
    const phrase written = write_mankalah_message(&message);
    REQUIRE(read_mankalah_message(&again, written.text, strlen(written.text)));
    REQUIRE(strcmp(write_mankalah_message(&again).text, written.text) == 0);
    REQUIRE(message.board.pits <= KALAH_MAX_PITS);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_protocol(scratch_file(bytes, size), check_line, run_mankalah_agent, &mankalah_protocol);
    return 0;
}
