#include "hints.h"

#include "busy.h"
#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

static void set_hint(game_screen *screen, const kalah_result *found)
{
    hint *given = &screen->hint;
    given->found = *found;
    given->turn = turn_of(found);
    given->outlook = describe_outlook(&screen->board.position, found);
    screen->board.hint = &given->found;
}

void clear_hint(game_screen *screen)
{
    screen->hint = (hint){0};
    screen->board.hint = NULL;
}

void advance_hint(game_screen *screen, int pit)
{
    hint kept = screen->hint;
    clear_hint(screen);
    if (kept.turn.length > 1 && kept.turn.pit[0] == pit) {
        screen->hint.turn.length = kept.turn.length - 1;
        memcpy(screen->hint.turn.pit, kept.turn.pit + 1, screen->hint.turn.length);
        screen->hint.outlook = kept.outlook;
    }
}

void show_hint(game_screen *screen)
{
    const kalah_position *position = &screen->board.position;
    kalah_result found;
    if (position->to_move == KALAH_NOBODY)
        show_alert(screen, describe_refusal(KALAH_ERROR_GAME_OVER, position, 0).text);
    else if (!screen->play->analysing && search_polling_keys(screen, find_hint, &found, 0))
        set_hint(screen, &found);
    if (screen->board.hint)
        move_cursor_to(screen, position->to_move, screen->board.hint->move);
}

/* An interrupted analysis restarts. Its results are ignored until they are as deep as those shown.
 */
static bool on_deeper(const kalah_position *position, const kalah_result *so_far, void *context)
{
    game_screen *screen = context;
    const kalah_result *shown = screen->board.hint;
    bool knows_less =
        shown && (so_far->depth < shown->depth || (shown->exact_pits & ~so_far->exact_pits));
    if (!knows_less && memcmp(position, &screen->board.position, sizeof *position) == 0)
        set_hint(screen, so_far);
    return true;
}

static kalah_status value_until_exact(session *play, kalah_result *result)
{
    return value_pits(play, UINT32_MAX, result);
}

void analyse(game_screen *screen)
{
    kalah_result found;
    kalah_engine_watch(screen->play->engine, on_deeper, screen);
    screen->hint.finished = search_polling_keys(screen, value_until_exact, &found, 0);
    kalah_engine_watch(screen->play->engine, NULL, NULL);
    if (screen->hint.finished)
        set_hint(screen, &found);
}
