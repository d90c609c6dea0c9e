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

/* For a person: the board as it was understood, and a few labelled lines. */
void print_question(const kalah_position *position);
void print_solution(const answer *found);
void print_best_turn(const answer *found);

bool is_exact_pit(const kalah_result *result, int pit);

/* "1: -2  2: +4  3: -" */
phrase pit_values(const kalah_position *position, const kalah_result *result);

#endif
