#include "checker.h"

int checker_main(int argc, char **argv);
#define main checker_main
#include "../../examples/check/check.c" /* NOLINT(bugprone-suspicious-include) */

static checked_claim claim_of(const Claim *claim)
{
    checked_claim made = {.lower = claim->lower, .upper = claim->upper};
    if (kalah_position_read(&made.position, (kalah_rules)claim->rules, claim->position, NULL) !=
        KALAH_OK)
        abort();
    return made;
}

checked_files run_checker_on(const char *const *paths)
{
    Checker *checker = calloc(1, sizeof *checker);
    if (!checker)
        abort();
    for (bool verified = true; verified && *paths; paths++) {
        FILE *file = fopen(*paths, "rb");
        verified = check_file(checker, file, *paths);
        if (file)
            (void)fclose(file);
    }
    checked_files found = {.refusal = checker->cause, .count = checker->claim_count};
    for (size_t i = 0; i < found.count && i < MOST_CLAIMS_KEPT; i++)
        found.latest[i] = claim_of(&checker->claims[found.count - 1 - i]);
    free_checker(checker);
    free(checker);
    return found;
}
