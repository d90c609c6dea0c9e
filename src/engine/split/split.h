/* One proof as many: the top of its tree is walked here, and the leaves are units for others.
 *
 * The tree is the one that the proof is expected to need: one move where a search says that it will
 * reach the target, and all of them where none will. An answer that surprises leads the next round
 * to try other moves. The walk depends only on the position and the answers, and always goes at
 * least where it went before; so each round finds the answers to earlier ones, with no state. */
#ifndef KALAH_ENGINE_SPLIT_SPLIT_H
#define KALAH_ENGINE_SPLIT_SPLIT_H

#include "../search/context.h"
#include "answers.h"

/* Closes the result's bounds as far as the answers allow, and lists the units of the next target
 * within the window. The search's scout must remember nothing, and its tables be empty. */
void kalah_split_root(search_context *search, bounds window, const answer_list *answers,
                      kalah_round *round);

#endif
