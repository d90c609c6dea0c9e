/* examples/check/check.c as a call, for the tests and the fuzzer. It needs no cmocka. */
#ifndef TESTS_CHECKER_H
#define TESTS_CHECKER_H

#include <kalah/kalah.h>

#define MOST_CLAIMS_KEPT 8

typedef struct checked_claim {
    kalah_position position;
    int lower, upper;
} checked_claim;

typedef struct checked_files {
    const char *refusal;                    /* its cause; or null if all were verified */
    size_t count;                           /* of the claims verified before any refusal */
    checked_claim latest[MOST_CLAIMS_KEPT]; /* the last claim first */
} checked_files;

/* `paths` ends with a null pointer. */
checked_files run_checker_on(const char *const *paths);

#define run_checker(...) run_checker_on((const char *[]){__VA_ARGS__, NULL})

#endif
