/* The game so far, judged. Each move shows on the board that it was made on, and a mistake keeps
 * its answer until the player finds it or asks. */
#include "review.h"

#include "views/answer.h"
#include "views/move_text.h"
#include "views/names.h"

#include <stdlib.h>

#define REVIEW_MS 20000
#define SAME_VALUE 0.05

static bool on_judged(size_t judged, size_t total, void *context)
{
    table *game = context;
    game->reviewed = (double)judged / (double)total;
    show_scene(game);
    return game->pending_key == NO_KEY;
}

/* The review knows one best pit. Another may be as good, so it gets a search of its own. */
static void judge_retry(browser *view, const kalah_position *position, int pit)
{
    table *game = view->game;
    kalah_limits limits = {
        .nodes = game->play->given->nodes, .time_ms = HINT_MS, .all_moves = true};
    kalah_result found;
    view->answer = phrase_of(_("Judging pit %d..."), pit);
    draw_review(view);
    end_frame();
    game->activity = JUDGING;
    kalah_status status = kalah_best(game->play->engine, position, &limits, &found);
    game->activity = WAITING;
    if (status != KALAH_OK) {
        game->failure = status == KALAH_STOPPED ? KALAH_OK : status;
        return;
    }
    int best = view->judged.verdicts[view->chosen].best;
    bool good = found.pit_score[pit - 1] > found.pit_score[best - 1] - SAME_VALUE;
    phrase value = margin_phrase(found.pit_score[pit - 1], is_exact_pit(&found, pit));
    view->answered[view->chosen] |= good;
    view->right = good;
    view->answer = phrase_of(good ? _("Right: pit %d is as good as any (%s).")
                                  : _("Pit %d gives %s: there is better."),
                             pit, value.text);
}

static void retry(browser *view, int pit)
{
    const kalah_verdict *verdict = &view->judged.verdicts[view->chosen];
    kalah_position position = position_before(view), trial = position;
    kalah_status status = kalah_move(&trial, pit);
    view->tried = status == KALAH_OK ? pit : 0;
    view->right = pit == verdict->best;
    view->answered[view->chosen] |= view->right;
    if (status != KALAH_OK)
        view->answer = tell_refusal(status, &position, pit);
    else if (pit == verdict->best)
        view->answer = phrase_of(_("Right: pit %d is best (%s)."), pit,
                                 margin_phrase(verdict->margin, verdict->exact).text);
    else if (pit == verdict->move)
        view->answer = phrase_of("%s", _("That is the move that was played."));
    else
        judge_retry(view, &position, pit);
}

static int next_choice(const study *judged, int chosen, int key)
{
    if (key == HOME_KEY || key == END_KEY)
        return key == HOME_KEY ? 0 : judged->count - 1;
    int direction = (key == RIGHT_KEY || key == DOWN_KEY) - (key == LEFT_KEY || key == UP_KEY);
    for (int i = chosen + direction; direction && i >= 0 && i < judged->count; i += direction)
        if (key == LEFT_KEY || key == RIGHT_KEY || is_faulty(&judged->verdicts[i]))
            return i;
    return chosen;
}

static void obey(browser *view, int key)
{
    bool faulty = is_faulty(&view->judged.verdicts[view->chosen]);
    int next = next_choice(&view->judged, view->chosen, key);
    if (key == '?') {
        explain_grades(view);
    } else if (faulty && pit_on_key(key)) {
        retry(view, pit_on_key(key));
    } else if (next != view->chosen || (faulty && key == 'h')) {
        view->chosen = next;
        view->answered[next] |= key == 'h';
        view->tried = 0;
        *view->answer.text = '\0';
    }
}

/* It opens on the player's worst move. */
static void browse(browser *view)
{
    match *play = view->game->play;
    const kalah_totals *totals =
        &view->judged.totals[play->seat[KALAH_SOUTH] == HUMAN ? KALAH_SOUTH : KALAH_NORTH];
    view->chosen = totals->worst_count > 0 ? (int)totals->worst[0] : 0;
    while (view->game->failure == KALAH_OK) {
        draw_review(view);
        end_frame();
        int key = as_command(read_key(-1));
        if (key == ENTER_KEY)
            kalah_game_seek(play->game, (size_t)view->chosen);
        if (key == ENTER_KEY || key == ESCAPE_KEY || key == ENDING_KEY || key == 'x' || key == 'v')
            return;
        obey(view, key);
    }
}

void show_review(table *game)
{
    match *play = game->play;
    size_t count = kalah_game_played(play->game);
    if (count == 0) {
        remark_on(game, ALERT, _("There are no moves to review."), true);
        return;
    }
    browser view = {.game = game, .answered = calloc(count, sizeof(bool))};
    kalah_review_options wanted = {
        .nodes = play->given->nodes, .time_ms = REVIEW_MS, .progress = on_judged, .context = game};
    game->activity = REVIEWING;
    game->reviewed = 0;
    kalah_status status = view.answered
                              ? make_study(&view.judged, play->engine, play->game, &wanted)
                              : KALAH_ERROR_MEMORY;
    game->activity = WAITING;
    game->pending_key = NO_KEY;
    if (status == KALAH_OK)
        browse(&view);
    else if (status == KALAH_ERROR_FILE_CHANGED)
        game->failure = status;
    else if (status != KALAH_STOPPED)
        remark_on(game, ALERT, tell_refusal(status, &game->board.position, 0).text, true);
    free_study(&view.judged);
    free(view.answered);
}
