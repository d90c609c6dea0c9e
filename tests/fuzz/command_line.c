/* The parsers of the kalah program: an input is read as a file of lines, and those lines as its
 * arguments. No command is run, so no file that they name is touched. */
#include "fuzz.h"

#include "common/failure.h"
#include "common/lines.h"
#include "common/options.h"

#include <fcntl.h>
#include <unistd.h>

#define MAX_ARGUMENTS 32

static void read_as_arguments(char **arguments, size_t variant)
{
    const command any = {.name = "any",
                         .operand = variant % 2 ? "FILE" : NULL,
                         .takes = variant % 3 ? ~0u : TAKES_RULES};
    options given = {0};
    use_language(language_named_in(arguments) ? language_named_in(arguments) : ENGLISH);
    int status = read_options(&given, &any, arguments);
    REQUIRE(status == DONE || status == BAD_INPUT);
    REQUIRE(given.pits <= KALAH_MAX_PITS && given.level <= KALAH_MAX_LEVEL);
    REQUIRE(given.threads <= KALAH_MAX_THREADS && given.time_ms <= UINT32_MAX);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    set_up_language(ENGLISH);
    line_reader in = {.descriptor = open(scratch_file(bytes, size), O_RDONLY)};
    REQUIRE(in.descriptor >= 0);
    char *arguments[MAX_ARGUMENTS + 1] = {0};
    size_t count = 0;
    while (read_line(&in)) {
        REQUIRE(in.length < sizeof in.line && in.line[in.length] == '\0' && in.number <= size);
        REQUIRE(is_safe_to_print(printable(in.line).text));
        if (count < MAX_ARGUMENTS)
            arguments[count++] = text_copy((const uint8_t *)in.line, in.length);
    }
    close(in.descriptor);

    read_as_arguments(arguments, size);
    while (count > 0)
        free(arguments[--count]);
    return 0;
}
