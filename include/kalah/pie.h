/* The pie rule: one player makes the opening, and the other may then take that seat. So the first
 * player does best to leave a level game.
 *
 *     kalah_pie pie = KALAH_PIE_TURN;
 *     while (position.to_move != KALAH_NOBODY &&
 *            kalah_pie_best(engine, &position, pie, NULL, &result) == KALAH_OK)
 *         kalah_pie_move(&position, &pie, result.move);
 *
 * A swap is a move, and a whole turn. It changes no stone and no side's name, only who sits where:
 * the same side is still to move, and the other player now plays it. So a position does not know of
 * the rule, and a kalah_pie goes beside it. A kalah_game keeps both (game.h).
 *
 * Each call here is the one that its comment names, with the rule added. With KALAH_PIE_NONE it is
 * just that call. Every margin is that of the player who is to move, whichever seat that player
 * ends in. Thread safety is as for the call named. */
#ifndef KALAH_PIE_H
#define KALAH_PIE_H

#include "proof.h"
#include "summary.h"

#ifdef __cplusplus
extern "C" {
#endif

/* "none", "turn" or "move", in static storage. Null for any other value. */
KALAH_API const char *kalah_pie_name(kalah_pie pie);

/* Reads one of those names, in any letter case. Other text is KALAH_ERROR_ARGUMENT. */
KALAH_API kalah_status kalah_pie_read(kalah_pie *pie, const char *name);

/* kalah_legal_moves(), with bit `KALAH_SWAP - 1` for a swap. */
KALAH_API unsigned kalah_pie_legal_moves(const kalah_position *position, kalah_pie pie);

/* kalah_move(), for a pit or KALAH_SWAP. It also steps `*pie` on. A swap that is not on offer is
 * KALAH_ERROR_NO_SWAP. */
KALAH_API kalah_status kalah_pie_move(kalah_position *position, kalah_pie *pie, int move);

/* kalah_move_summary(). That of a swap is all zeros. The events of events.h do not know that a
 * first move earns no extra turn under KALAH_PIE_MOVE, so take that from here. */
KALAH_API kalah_status kalah_pie_summary(const kalah_position *position, kalah_pie pie, int move,
                                         kalah_summary *summary);

/* kalah_moves_write(), as in "3-2 swap 4". KALAH_PIE_MOVES_TEXT_SIZE holds any `count` moves. */
#define KALAH_PIE_MOVES_TEXT_SIZE(count) (3 * (count) + 3)
KALAH_API kalah_status kalah_pie_moves_write(const kalah_position *position, kalah_pie pie,
                                             const uint8_t *moves, size_t count, char *text,
                                             size_t size);

/* kalah_count_turns(). A swap that is on offer counts as one. */
KALAH_API kalah_status kalah_pie_count_turns(const kalah_position *position, kalah_pie pie,
                                             size_t *count);

/* kalah_best(). The result's move and line may hold KALAH_SWAP, and `pit_score[KALAH_SWAP - 1]` is
 * a swap's score. In a level game it does not swap.
 *
 * To choose an opening it searches the position after each turn. Of very many, it takes the 256
 * shortest and looks for a longer one that ends the game; a weaker level takes at most the 32
 * shortest. The limits cover all of that. The engine's callbacks see each of those searches as it
 * is, without the rule; so do they where a swap is on offer. */
KALAH_API kalah_status kalah_pie_best(kalah_engine *engine, const kalah_position *position,
                                      kalah_pie pie, const kalah_limits *limits,
                                      kalah_result *result);

/* kalah_solve(); or, unless `list` is null, kalah_solve_turns(). A swap is the list's last turn,
 * and its `progress` does not count that. Results and callbacks are as for kalah_pie_best(). It
 * fails as kalah_pie_count_turns() does, and needs 400 bytes for each opening turn outside the
 * engine's memory ceiling. */
KALAH_API kalah_status kalah_pie_solve(kalah_engine *engine, const kalah_position *position,
                                       kalah_pie pie, const kalah_limits *limits,
                                       const kalah_turn_list *list, kalah_result *result);

/* kalah_solve_with(), otherwise as kalah_pie_solve(). A checkpoint holds one position, so with any
 * `pie` but KALAH_PIE_NONE it is KALAH_ERROR_ARGUMENT. */
KALAH_API kalah_status kalah_pie_solve_with(kalah_engine *engine, const kalah_position *position,
                                            kalah_pie pie, const kalah_limits *limits,
                                            const kalah_question *question, kalah_result *result);

/* kalah_perft(). A swap counts as a move. */
KALAH_API kalah_status kalah_pie_perft(kalah_engine *engine, const kalah_position *position,
                                       kalah_pie pie, int depth, uint64_t *count);

#ifdef __cplusplus
}
#endif

#endif
