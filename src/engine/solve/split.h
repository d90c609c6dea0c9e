/* Splits one proof among machines. The top of its tree is walked here, and the leaves become units:
 * smaller questions, which other solves answer.
 *
 * The tree is the one that the proof is expected to need: one move where a shallow search says that
 * it will reach the target, and all of them where none will. After an unexpected answer, the next
 * round tries other moves. The walk depends only on the position, the question, the room for
 * units and the answers, and always visits what it visited before. So each round finds the answers
 * to earlier ones, and needs no other state. */
#ifndef KALAH_ENGINE_SOLVE_SPLIT_H
#define KALAH_ENGINE_SOLVE_SPLIT_H

#include "answers.h"
#include "split_tree.h"

/* Closes the result's bounds as far as the answers allow, and lists the units of the next target
 * within the window. The engine's tables must be empty, so that the walk is repeatable. The caller
 * frees the two trees that it returns. */
split_proof kalah_split_root(search_context *search, budget allowed, bounds window,
                             const answer_list *answers, kalah_round *round);

#endif
