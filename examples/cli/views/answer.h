/* What `best` and `solve` print. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "common/text.h"

typedef struct answer {
    kalah_position position;
    kalah_result result;
    bool solving;
    bool all_moves; /* `result` values every pit */
    bool stopped;   /* `result` holds only bounds and a legal turn */
} answer;

void print_answer_json(const answer *found);

/* One line, with tabs between its fields. */
void print_answer_line(const answer *found);

/* A few labelled lines, for a person. */
void print_solution(const answer *found);

/* "1: -2  2: +4  3: -" */
phrase pit_values(const kalah_position *position, const kalah_result *result);

#endif
