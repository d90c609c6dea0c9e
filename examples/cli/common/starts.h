/* How a new game's stones are laid out. */
#ifndef CLI_STARTS_H
#define CLI_STARTS_H

#include "text.h"

typedef enum start_kind { EVEN_START, RANDOM_START, FAIR_START } start_kind;

typedef struct start_plan {
    start_kind kind;
    kalah_rules rules;
    int pits, stones;
    kalah_side first;
} start_plan;

typedef struct opening {
    kalah_position position;
    phrase fairness; /* of a fair start, in a sentence; otherwise empty */
} opening;

/* "even", "random" or "fair"; -1 for anything else. */
int find_start_kind(const char *name);

kalah_status make_opening(opening *made, const start_plan *plan, uint64_t seed);

/* Why that failed with KALAH_ERROR_NO_FAIR_START. */
const char *tell_no_fair_start(void);

#endif
