/* Retrograde analysis: builds an endgame table in memory, a layer at a time from the lowest.
 *
 * A board's value is the best of its moves', so the boards that it leads to must come first.
 *
 *   - A banking move puts stones in a kalah, by sowing or by capture. It leads to a lower layer,
 *     which is finished. banking.c takes the best of these for every board, in any order.
 *   - A quiet move only carries stones along the mover's row. It stays in the layer, and leads to
 *     the mirror block, as the rows change places. It also lowers that row's rank, so these moves
 *     have no cycles, and quiet.c can settle the two blocks together from the lowest ranks up.
 *
 * What makes it fast is that a move hardly depends on the other row. So a plan (plan.h) makes each
 * move of each row just once, and the builder applies it to LANES other rows at a time.
 *
 * That does not hold under relay sowing, whose tables board_by_board.c fills a board at a time.
 *
 * The passes unpack the codes that they read (table.h) to a byte each, and pack those that they
 * write. The example shows values, which are easier to follow.
 *
 * An example: two pits, standard rules, the layer of three stones. A row is written as its pits, so
 * 11 has a stone in each. Block [a][b] (table.h) is the boards with a stones in the mover's row and
 * b in the other; [1][1] is finished already. The plan for rows of two stones is
 *
 *     rank  row  pit  becomes  and
 *      0    02    2     00     banks 1, passes 1 to the other row, and so ends the game
 *      1    11    2     10     banks 1, and moves again  \  one effect, since outside the row
 *      2    20    1     01     banks 1, and moves again  /  they do just the same
 *      1    11    1     02     is quiet: to rank 0
 *
 * Each block has a run for each row of the mover's, and a column for each of the opponent's. The
 * arrows show where row 11 gets its values:
 *
 *          [1][1]                      [2][1]                        [1][2]
 *          01  10                      01  10                      02  11  20
 *     01 |  0   0 |               02 | -1  -1 |               01 | -1  -1  -1 |
 *     10 |  0  +2 | --- pit 2 --> 11 | +1  +3 |               10 | +1  +1  +3 |
 *                                 20 | +1  +1 |                     |
 *                                       ^---------- pit 1 ----------'
 *
 * Pit 2 keeps the turn, so it is worth 1 more than run 10 of [1][1]: +1 and +3. Pit 1 passes the
 * turn, and leaves the opponent facing 02. So it is worth the negated column 02 of [1][2]: +1 and
 * -1. The better of each pair is run 11. Every move that passes the turn reads a column like this,
 * where vectors want runs; that is why the builder spends its time transposing.
 *
 * In [1][2], row 10 sows into an empty pit. Against 11 and 20 that captures, and so is a banking
 * move. Against 02 the opposite pit is empty, so it is quiet, and worth the negated value of 02
 * against 01 in [2][1]. The plan lists such a move as both, and each pass skips the columns of the
 * other by giving them the gain RULED_OUT. */
#ifndef KALAH_ENGINE_ENDGAME_BUILD_H
#define KALAH_ENGINE_ENDGAME_BUILD_H

#include "file.h"
#include "layer.h"

/* The least memory with which a table can be built, from nothing. */
uint64_t kalah_builder_bytes(const game_variant *variant, int max_stones);

/* Adds layers up to `max_stones`. Whatever the outcome, the layers finished are kept. */
kalah_status kalah_builder_grow(endgame_builder *builder, const game_variant *variant,
                                const kernels *loops, memory_account *memory, budget allowed,
                                int max_stones);

/* The same for all the layers of a file, which are copied and not worked out. */
kalah_status kalah_builder_copy_file(endgame_builder *builder, const game_variant *variant,
                                     const kernels *loops, const endgame_file *file,
                                     memory_account *memory, budget allowed);

void kalah_builder_clear(endgame_builder *builder, memory_account *memory);

#endif
