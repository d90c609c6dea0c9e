/* endgame build and endgame verify. */
#include "commands.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/progress.h"
#include "common/setup.h"
#include "common/signals.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct progress_state {
    progress_bar bar;
    int logged; /* the task and tenth that were last logged */
} progress_state;

static bool show_progress(const kalah_progress *progress, void *context)
{
    progress_state *state = context;
    int percent = (int)(100 * progress->fraction);
    int step = 1 + 11 * (int)progress->task + percent / 10;
    if (isatty(STDERR_FILENO))
        draw_bar(&state->bar, task_name(progress->task).text, progress->fraction,
                 phrase_of("%3d%%", percent).text);
    else if (step != state->logged)
        print(stderr, "%s %3d%%\n", task_name(progress->task).text, percent);
    state->logged = step;
    return true;
}

static phrase size_phrase(uint64_t bytes)
{
    static const char *const units[] = {N_("KB"), N_("MB"), N_("GB"), N_("TB")};
    double size = (double)bytes / 1024;
    int unit = 0;
    for (; size >= 1024 && unit + 1 < COUNT_OF(units); unit++)
        size /= 1024;
    return phrase_of("%.1f %s", size, _(units[unit]));
}

static void print_summary(const options *given, bool built, const kalah_endgame_info *info,
                          double ms)
{
    if (!given->json) {
        print_line(
            stdout,
            built
                ? _("Built %s: %s, %d pits, up to %d stones; %" PRIu64 " positions, %s, %.2f s")
                : _("Verified %s: %s, %d pits, up to %d stones; %" PRIu64 " positions, %s, %.2f s"),
            printable(given->operand).text, kalah_rules_name(info->rules), info->pits,
            info->max_stones, info->positions, size_phrase(info->file_bytes).text, ms / 1000);
        return;
    }
    json out = begin_json_line();
    json_string(&out, "file", given->operand);
    json_string(&out, "rules", kalah_rules_name(info->rules));
    json_integer(&out, "pits", info->pits);
    json_integer(&out, "max_stones", info->max_stones);
    json_unsigned(&out, "positions", info->positions);
    json_unsigned(&out, "bytes", info->file_bytes);
    json_fixed(&out, "ms", ms, 3);
    end_json_line(&out);
}

static int refuse_size(kalah_status status, const kalah_endgame_info *info)
{
    return fail(FAILED,
                _("%s: a table of %d stones needs %" PRIu64
                  " MB of memory (see --memory) and %s of "
                  "disk"),
                status_text(status), info->max_stones, info->build_memory_mb,
                size_phrase(info->file_bytes).text);
}

static kalah_status build(kalah_engine *engine, const options *given,
                          const kalah_endgame_info *info)
{
    return (given->overwrite ? kalah_endgame_overwrite : kalah_endgame_build)(
        engine, given->operand, info->rules, info->pits, info->max_stones);
}

/* Builds the table that `info` describes, or else verifies the file and fills `info`. */
static int work_on_file(const options *given, kalah_endgame_info *info, bool building)
{
    kalah_engine *engine;
    progress_state state = {0};
    double began = now_ms();
    int status = open_engine(&engine, given, show_progress, &state);
    if (status == DONE) {
        kalah_status outcome = building ? build(engine, given, info)
                                        : kalah_endgame_verify(engine, given->operand, info);
        clear_bar(&state.bar);
        if (outcome == KALAH_OK)
            print_summary(given, building, info, now_ms() - began);
        else if (building && (outcome == KALAH_ERROR_MEMORY || outcome == KALAH_ERROR_DISK_SPACE))
            status = refuse_size(outcome, info);
        else if (building)
            status = refuse_output(given->operand, outcome, ENDGAME_FILE);
        else
            status = fail_with(outcome, given->operand);
    }
    close_engine(engine);
    return status;
}

int run_endgame_build(const options *given)
{
    if (!given->max_stones)
        return fail(BAD_INPUT, _("endgame build needs --max-stones N"));
    kalah_endgame_info info;
    kalah_status status = kalah_endgame_describe(
        given->rules, given->pits ? (int)given->pits : DEFAULT_PITS, (int)given->max_stones, &info);
    if (status == KALAH_ERROR_ARGUMENT)
        return fail(BAD_INPUT, _("on eight pits, --max-stones must be 32 or fewer"));
    return status == KALAH_OK ? work_on_file(given, &info, true) : fail_with(status, NULL);
}

int run_endgame_verify(const options *given)
{
    kalah_endgame_info info;
    guard_mapped_file(given->operand);
    return work_on_file(given, &info, false);
}
