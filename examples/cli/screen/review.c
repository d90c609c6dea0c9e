/* The keys of the review. Each move is shown on the board that it was made on. The better move for
 * a mistake stays hidden until the player finds it or asks. */
#include "dialogs.h"

#include "review_screen.h"
#include "views/answer.h"
#include "views/move_text.h"
#include "views/names.h"

#include <stdlib.h>

#define REVIEW_MS 20000

static bool on_judged(size_t judged, size_t total, void *context)
{
    game_screen *screen = context;
    screen->reviewed = (double)judged / (double)total;
    show_game_screen(screen);
    return screen->pending_key == NO_KEY;
}

/* The review stores one best pit. Another may be as good, so it is searched. */
static void score_retry(review_screen *view, const kalah_position *position, int pit)
{
    game_screen *screen = view->screen;
    kalah_limits limits = {
        .nodes = screen->play->given->nodes, .time_ms = HINT_MS, .all_moves = true};
    kalah_result found;
    view->answer = pit == KALAH_SWAP ? phrase_of("%s", _("Judging a swap..."))
                                     : phrase_of(_("Judging pit %d..."), pit);
    draw_review(view);
    end_frame();
    screen->activity = JUDGING;
    kalah_status status =
        kalah_pie_best(screen->play->engine, position, pie_before(view), &limits, &found);
    screen->activity = WAITING;
    if (status != KALAH_OK) {
        screen->failure = status == KALAH_STOPPED ? KALAH_OK : status;
        return;
    }
    int best = view->judged.verdicts[view->chosen].best;
    bool good = found.pit_score[pit - 1] > found.pit_score[best - 1] - KALAH_SCORE_TOLERANCE;
    phrase value = margin_phrase(found.pit_score[pit - 1], is_exact_pit(&found, pit));
    view->answered[view->chosen] |= good;
    view->right = good;
    if (pit == KALAH_SWAP)
        view->answer = phrase_of(good ? _("Right: a swap is as good as any move (%s).")
                                      : _("A swap gives %s: there is better."),
                                 value.text);
    else
        view->answer = phrase_of(good ? _("Right: pit %d is as good as any (%s).")
                                      : _("Pit %d gives %s: there is better."),
                                 pit, value.text);
}

static void retry(review_screen *view, int pit)
{
    const kalah_verdict *verdict = &view->judged.verdicts[view->chosen];
    kalah_position position = position_before(view), trial = position;
    kalah_pie pie = pie_before(view);
    kalah_status status = kalah_pie_move(&trial, &pie, pit);
    const phrase margin = margin_phrase(verdict->margin, verdict->exact);
    view->tried = status == KALAH_OK ? pit : 0;
    view->right = pit == verdict->best;
    view->answered[view->chosen] |= view->right;
    if (status != KALAH_OK)
        view->answer = describe_refusal(status, &position, pit);
    else if (pit == verdict->best)
        view->answer = pit == KALAH_SWAP
                           ? phrase_of(_("Right: a swap is best (%s)."), margin.text)
                           : phrase_of(_("Right: pit %d is best (%s)."), pit, margin.text);
    else if (pit == verdict->move)
        view->answer = phrase_of("%s", _("That is the move that was played."));
    else
        score_retry(view, &position, pit);
}

static int next_choice(const game_review *judged, int chosen, int key)
{
    if (key == HOME_KEY || key == END_KEY)
        return key == HOME_KEY ? 0 : judged->count - 1;
    int direction = (key == RIGHT_KEY || key == DOWN_KEY) - (key == LEFT_KEY || key == UP_KEY);
    for (int i = chosen + direction; direction && i >= 0 && i < judged->count; i += direction)
        if (key == LEFT_KEY || key == RIGHT_KEY || is_faulty(&judged->verdicts[i]))
            return i;
    return chosen;
}

static void handle_key(review_screen *view, int key)
{
    bool faulty = is_faulty(&view->judged.verdicts[view->chosen]);
    int next = next_choice(&view->judged, view->chosen, key);
    if (key == '?') {
        explain_grades(view);
    } else if (faulty && move_on_key(key)) {
        retry(view, move_on_key(key));
    } else if (next != view->chosen || (faulty && key == 'h')) {
        view->chosen = next;
        view->answered[next] |= key == 'h';
        view->tried = 0;
        *view->answer.text = '\0';
    }
}

/* It opens on the player's worst move. */
static void browse(review_screen *view)
{
    session *play = view->screen->play;
    const kalah_totals *totals =
        &view->judged
             .totals[level_of(play->game, KALAH_SOUTH) == KALAH_HUMAN ? KALAH_SOUTH : KALAH_NORTH];
    view->chosen = totals->worst_count > 0 ? (int)totals->worst[0] : 0;
    while (view->screen->failure == KALAH_OK) {
        draw_review(view);
        end_frame();
        int key = as_command(read_key(-1));
        if (key == ENTER_KEY)
            kalah_game_seek(play->game, (size_t)view->chosen);
        if (key == ENTER_KEY || cancels(key) || key == 'x' || key == 'v')
            return;
        handle_key(view, key);
    }
}

void show_review(game_screen *screen)
{
    session *play = screen->play;
    size_t count = kalah_game_played(play->game);
    if (count == 0) {
        show_alert(screen, _("There are no moves to review."));
        return;
    }
    review_screen view = {.screen = screen, .answered = calloc(count, sizeof(bool))};
    kalah_review_options wanted = {.nodes = play->given->nodes,
                                   .time_ms = REVIEW_MS,
                                   .progress = on_judged,
                                   .context = screen};
    screen->activity = REVIEWING;
    screen->reviewed = 0;
    kalah_status status = view.answered
                              ? run_game_review(&view.judged, play->engine, play->game, &wanted)
                              : KALAH_ERROR_MEMORY;
    screen->activity = WAITING;
    screen->pending_key = NO_KEY;
    if (status == KALAH_OK)
        browse(&view);
    else if (status == KALAH_ERROR_FILE_CHANGED)
        screen->failure = status;
    else if (status != KALAH_STOPPED)
        show_alert(screen, describe_refusal(status, &screen->board.position, 0).text);
    free_game_review(&view.judged);
    free(view.answered);
}
