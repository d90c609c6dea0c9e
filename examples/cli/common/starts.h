/* How a new game's stones are laid out. */
#ifndef CLI_COMMON_STARTS_H
#define CLI_COMMON_STARTS_H

#include "text.h"

typedef enum start_kind { EVEN_START, RANDOM_START, FAIR_START } start_kind;

typedef struct start_plan {
    start_kind kind;
    kalah_rules rules;
    kalah_pie pie;
    int pits, stones;
    kalah_side first;
} start_plan;

typedef struct new_start {
    kalah_position position;
    phrase fairness; /* in a sentence; empty unless it is a fair start, with no pie rule */
} new_start;

/* "even", "random" or "fair"; -1 for anything else. */
int find_start_kind(const char *name);

kalah_status make_start(new_start *made, const start_plan *plan, uint64_t seed);

/* The message for KALAH_ERROR_NO_FAIR_START. */
const char *no_fair_start_message(void);

#endif
