/* Lists a position's whole turns. */
#ifndef KALAH_GAME_LIST_TURNS_H
#define KALAH_GAME_LIST_TURNS_H

#include <kalah/proof.h>

/* Both fill `turn` and `after`, for at most `room` turns of a valid position. Neither lists a swap.
 * The first goes in the order of the pits, and returns how many it listed. */
size_t kalah_list_turns(const kalah_position *position, kalah_pie pie, kalah_turn_margin *turns,
                        size_t room);
size_t kalah_list_shortest_turns(const kalah_position *position, kalah_pie pie,
                                 kalah_turn_margin *turns, size_t room);

/* Of the first `most` turns, finds the one that ends the game with the largest lead for the mover.
 * If none of them wins, `found` is left as it is. */
void kalah_find_winning_turn(const kalah_position *position, kalah_pie pie, size_t most,
                             kalah_turn_margin *found);

#endif
