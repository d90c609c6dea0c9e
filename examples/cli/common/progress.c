#include "progress.h"

#include "failure.h"
#include "signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define BAR_CELLS 10
#define TASK_COLUMNS 8
#define QUIET_MS 300
#define REDRAW_MS 100

/* The time between log lines doubles, within these limits. */
#define MIN_LOG_MS 10000
#define MAX_LOG_MS 300000

/* The columns that a bar may fill: 0 where there is no terminal that can redraw a line. */
static int bar_room(void)
{
    struct winsize size;
    const char *terminal = getenv("TERM");
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || (terminal && strcmp(terminal, "dumb") == 0))
        return 0;
    return size.ws_col > 0 ? size.ws_col - 1 : 79;
}

void draw_bar(progress_bar *bar, const char *task, double fraction, const char *detail)
{
    double now = now_ms();
    if (bar->began_ms == 0)
        bar->began_ms = now;
    if (now - bar->began_ms < QUIET_MS || now - bar->drawn_ms < REDRAW_MS)
        return;
    bar->drawn_ms = now;
    int room = bar_room();
    if (room == 0)
        return;

    phrase line = phrase_of("%s ", task);
    for (int cell = 0; cell < BAR_CELLS; cell++)
        append(&line, "%s", cell + 0.5 < fraction * BAR_CELLS ? GLYPH("█", "#") : GLYPH("░", "."));
    append(&line, " %s  ", detail);
    append(&line, _("%.1f s"), (now - bar->began_ms) / 1000);
    print_status_line(line.text, wrapped_length(line.text, room));
    bar->visible = true;
}

void clear_bar(progress_bar *bar)
{
    const int error = errno; /* callers clear the bar before they report a failure */
    erase_status_line();
    errno = error;
    *bar = (progress_bar){0};
}

phrase task_name(kalah_task task)
{
    return padded(task == KALAH_TASK_SOLVE                                 ? _("solving")
                  : task == KALAH_TASK_BUILD                               ? _("endgames")
                  : task == KALAH_TASK_WRITE || task == KALAH_TASK_CERTIFY ? _("writing")
                  : task == KALAH_TASK_VERIFY                              ? _("checking")
                                              : pgettext("progress bar", "thinking"),
                  -TASK_COLUMNS);
}

static phrase search_detail(const kalah_progress *progress)
{
    const int settled = (int)progress->settled_moves, moves = (int)progress->moves;
    phrase root = {""};
    if (moves && progress->lower < progress->upper)
        root = phrase_of(_("%+d? %d/%d moves fail"), (int)progress->target, settled, moves);
    else if (settled)
        root = phrase_of(_("%d/%d moves solved"), settled, moves);
    phrase detail = phrase_of(_("margin %+d..%+d"), progress->lower, progress->upper);
    append(&detail, "  %s%s", root.text, *root.text ? "  " : "");
    append(&detail, _("%.1f M nodes"), (double)progress->nodes / 1e6);
    return detail;
}

/* In `solve --turns` the engine solves the position after the turn, so its margins are the
 * opponent's. */
static phrase detail_of(const kalah_progress *progress, const progress_bar *bar)
{
    const kalah_progress for_mover = {
        .lower = -progress->upper, .upper = -progress->lower, .nodes = progress->nodes};
    const phrase search = bar->hides_margin
                              ? phrase_of(_("%.1f M nodes"), (double)progress->nodes / 1e6)
                              : search_detail(bar->turn ? &for_mover : progress);
    if (!bar->turn)
        return search;
    phrase detail = phrase_of(_("turn %zu/%zu"), bar->turn, bar->turns);
    append(&detail, "  %s", search.text);
    return detail;
}

bool show_search(const kalah_progress *progress, void *context)
{
    progress_bar *bar = context;
    const double since = progress->ms - bar->logged_ms;
    const phrase task = task_name(progress->task);
    const bool is_certifying = progress->task == KALAH_TASK_CERTIFY;
    const phrase detail =
        is_certifying ? phrase_of(_("the certificate  %.1f M nodes"), (double)progress->nodes / 1e6)
                      : detail_of(progress, bar);
    draw_bar(bar, task.text, progress->fraction, detail.text);
    if (bar->visible || (progress->task != KALAH_TASK_SOLVE && !is_certifying) ||
        since < MIN_LOG_MS || (since < bar->logged_ms && since < MAX_LOG_MS))
        return true;
    bar->logged_ms = progress->ms;
    phrase line = phrase_of("%s %s  ", task.text, detail.text);
    append(&line, _("%.0f s"), progress->ms / 1000);
    print_note("", line.text);
    return true;
}
