/* KGP: each line of an input is read as a command, and then the whole input is played to the agent
 * as a server's lines, and to the referee as a client's. */
#include "fuzz.h"
#include "peer.h"

#include "commands/commands.h"
#include "protocol/kgp.h"

static void check_argument(kgp_token token)
{
    int32_t number;
    kalah_position board, again;
    read_kgp_integer(&number, token);
    if (read_kgp_board(&board, token) != NULL)
        return;
    const phrase written = write_kgp_board(&board);
    REQUIRE(read_kgp_board(&again, (kgp_token){written.text, strlen(written.text)}) == NULL);
    REQUIRE(strcmp(write_kgp_board(&again).text, written.text) == 0);
    REQUIRE(board.pits >= 1 && board.pits <= KALAH_MAX_PITS);
}

static void check_line(const line_reader *in)
{
    kgp_command message;
    const char *error = read_kgp_command(&message, in);
    if (error) {
        REQUIRE(is_safe_to_print(write_kgp_error(message.id, error).text));
        return;
    }
    for (size_t i = 0; i < message.argument_count && i < KGP_KEPT_ARGUMENTS; i++) {
        const kgp_token token = message.argument[i];
        REQUIRE(token.text >= in->line && token.text + token.length <= in->line + in->length);
        check_argument(token);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_protocol(scratch_file(bytes, size), check_line, run_kgp_agent, &kgp_protocol);
    return 0;
}
