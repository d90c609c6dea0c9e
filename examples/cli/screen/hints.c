#include "hints.h"

#include "busy.h"
#include "views/answer.h"
#include "views/move_text.h"
#include "views/names.h"

#include <string.h>

#define FIRST_PASS_MS 250

static void set_hint(game_screen *screen, const kalah_result *found)
{
    hint *given = &screen->hint;
    const kalah_pie pie = session_pie(screen->play);
    given->found = *found;
    given->turn = turn_of(found);
    given->outlook = describe_outlook(&screen->board.position, pie, found);
    if (pie == KALAH_PIE_OFFERED && found->move != KALAH_SWAP)
        add_sentence(&given->outlook, phrase_of(_("A swap gives %s."),
                                                margin_phrase(found->pit_score[KALAH_SWAP - 1],
                                                              is_exact_pit(found, KALAH_SWAP))
                                                    .text)
                                          .text);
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
    if (screen->board.hint && screen->board.hint->move != KALAH_SWAP)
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

static kalah_status analyse_pass(session *play, kalah_result *result)
{
    return value_pits(play, play->analysis_ms, result);
}

/* The engine's watcher sees the searches without the pie rule. So while a swap may still come, the
 * analysis is a series of whole searches, each longer than the last. */
static void analyse_with_pie(game_screen *screen)
{
    session *play = screen->play;
    const uint32_t last_ms = screen->hint.analysed_ms;
    kalah_result found;
    play->analysis_ms = !last_ms ? FIRST_PASS_MS : last_ms < UINT32_MAX / 2 ? 2 * last_ms : last_ms;
    if (!search_polling_keys(screen, analyse_pass, &found, 0))
        return;
    set_hint(screen, &found);
    screen->hint.analysed_ms = play->analysis_ms;
    screen->hint.finished = found.exact || play->given->nodes || play->given->time_ms;
}

void analyse(game_screen *screen)
{
    kalah_result found;
    if (session_pie(screen->play) != KALAH_PIE_NONE) {
        analyse_with_pie(screen);
        return;
    }
    screen->play->analysis_ms = UINT32_MAX;
    kalah_engine_watch(screen->play->engine, on_deeper, screen);
    screen->hint.finished = search_polling_keys(screen, analyse_pass, &found, 0);
    kalah_engine_watch(screen->play->engine, NULL, NULL);
    if (screen->hint.finished)
        set_hint(screen, &found);
}
