/* The best turn and each pit's value: once for a hint, or ever deeper in analysis. */
#include "table.h"

#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

static void take_advice(table *game, const kalah_result *found)
{
    advice *given = &game->advice;
    given->found = *found;
    given->turn = turn_of(found);
    given->outlook = tell_outlook(&game->board.position, found);
    game->board.hint = &given->found;
}

void forget_advice(table *game)
{
    game->advice = (advice){0};
    game->board.hint = NULL;
}

void follow_advice(table *game, int pit)
{
    advice kept = game->advice;
    forget_advice(game);
    if (kept.turn.length > 1 && kept.turn.pit[0] == pit) {
        game->advice.turn.length = kept.turn.length - 1;
        memcpy(game->advice.turn.pit, kept.turn.pit + 1, game->advice.turn.length);
        game->advice.outlook = kept.outlook;
    }
}

void show_hint(table *game)
{
    const kalah_position *position = &game->board.position;
    kalah_result found;
    if (position->to_move == KALAH_NOBODY)
        remark_on(game, ALERT, tell_refusal(KALAH_ERROR_GAME_OVER, position, 0).text, true);
    else if (!game->play->analysing && consult(game, find_hint, &found, 0))
        take_advice(game, &found);
    if (game->board.hint)
        aim_at(game, position->to_move, game->board.hint->move);
}

/* An analysis that a key broke into starts again, and must not take back what it has shown. */
static bool on_deeper(const kalah_position *position, const kalah_result *so_far, void *context)
{
    table *game = context;
    const kalah_result *shown = game->board.hint;
    bool knows_less =
        shown && (so_far->depth < shown->depth || (shown->exact_pits & ~so_far->exact_pits));
    if (!knows_less && memcmp(position, &game->board.position, sizeof *position) == 0)
        take_advice(game, so_far);
    return true;
}

static kalah_status value_until_exact(match *play, kalah_result *result)
{
    return value_pits(play, UINT32_MAX, result);
}

void analyse(table *game)
{
    kalah_result found;
    kalah_engine_watch(game->play->engine, on_deeper, game);
    game->advice.settled = consult(game, value_until_exact, &found, 0);
    kalah_engine_watch(game->play->engine, NULL, NULL);
    if (game->advice.settled)
        take_advice(game, &found);
}

static void draw_expected_line(const table *game, const page *at, int y)
{
    const kalah_result *found = game->board.hint;
    moves_text moves = write_moves(&game->board.position, found->line, found->line_length);
    phrase line = phrase_of(_("Expected: %s"), moves.text);
    put_wrapped(at->x + 2, y, at->width - 2, 1, INK(FAINT, BACKDROP, PLAIN), line.text);
}

int draw_advice(const table *game, const page *at, int rows)
{
    const advice *given = &game->advice;
    if (given->turn.length == 0)
        return 0;
    phrase best = phrase_of(_("Best: %s (G plays it). %s"), turn_text(&given->turn).text,
                            given->outlook.text);
    int used = put_wrapped(at->x + 2, at->text_row, at->width - 2, rows, INK(GOOD, BACKDROP, PLAIN),
                           best.text);
    if (game->play->analysing && game->board.hint && used++ < rows)
        draw_expected_line(game, at, at->text_row + used - 1);
    for (int row = 0; row < at_most(used, rows); row++)
        put(at->x, at->text_row + row, INK(GOOD, BACKDROP, PLAIN), GLYPH("▎", "*"));
    return used;
}
