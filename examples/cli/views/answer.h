/* What `best`, `solve` and `merge` print. */
#ifndef CLI_VIEWS_ANSWER_H
#define CLI_VIEWS_ANSWER_H

#include "common/text.h"

typedef struct answer {
    kalah_position position;
    kalah_pie pie;
    kalah_side scored_for; /* whose margin it is, if the game is over */
    kalah_question question;
    kalah_result result;
    kalah_checkpoint_info total; /* the cost of all runs */
    kalah_turn_margin *turns;    /* null without --turns */
    size_t turn_count;
    bool has_total;
    bool solving;
    bool all_moves; /* `result` values every pit */
    bool stopped;   /* `result` holds only bounds and a legal turn */
} answer;

void print_answer_json(const answer *found);

/* One line, with tabs between its fields. */
void print_answer_line(const answer *found);

/* Prints "POSITION >= BOUND RULES", with no end of line. */
void print_unit(const kalah_position *position, kalah_side scored_for, int at_least);

/* A merge's result, which has a line only if the margin was asked for. */
void print_merged(const answer *found, bool as_json);

/* For a person: the board as it was read, and a few labelled lines. */
void print_question(const answer *found);
void print_solution(const answer *found);
void print_best_turn(const answer *found);

bool is_exact_pit(const kalah_result *result, int pit);

/* "1: -2  2: +4  3: -", and then a swap that is on offer */
phrase pit_values(const kalah_position *position, kalah_pie pie, const kalah_result *result);

#endif
