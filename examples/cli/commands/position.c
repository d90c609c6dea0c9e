/* apply, show and perft. */
#include "commands.h"

#include "common/failure.h"
#include "common/progress.h"
#include "common/setup.h"
#include "views/diagram.h"
#include "views/move_text.h"
#include "views/names.h"

#include <inttypes.h>

static void print_position_json(const kalah_game *game)
{
    const kalah_position position = current_position(game);
    json out = begin_json_line();
    json_string(&out, "position", position_text(&position).text);
    json_string(&out, "rules", kalah_rules_name((kalah_rules)position.rules));
    json_string(&out, "to_move", side_in_json(position.to_move));
    json_string(&out, "winner", side_in_json(kalah_winner(&position)));
    if (kalah_game_pie(game, 0) != KALAH_PIE_NONE) {
        json_string(&out, "pie", pie_in_json(current_pie(game)));
        json_bool(&out, "swapped", kalah_game_swapped(game, kalah_game_played(game)));
    }
    end_json_line(&out);
}

static int print_position(const options *given, bool drawn)
{
    kalah_game *game;
    int status = set_up_game(&game, given);
    if (status != DONE)
        return status;
    const kalah_position position = current_position(game);
    if (given->json) {
        print_position_json(game);
    } else if (drawn) {
        print_diagram(&position);
        print_line(stdout, "%s", game_state_phrase(game).text);
        if (current_pie(game) != KALAH_PIE_NONE)
            print_line(stdout, "%s", describe_pie(&position, current_pie(game)).text);
    } else {
        puts(position_text(&position).text);
    }
    kalah_game_destroy(game);
    return DONE;
}

int run_apply(const options *given)
{
    return print_position(given, false);
}

int run_show(const options *given)
{
    return print_position(given, true);
}

static bool show_count(const kalah_progress *progress, void *bar)
{
    draw_bar(bar, _("counting"), progress->fraction,
             phrase_of(_("%.1f M nodes"), (double)progress->nodes / 1e6).text);
    return true;
}

static void print_count_json(uint64_t depth, uint64_t count)
{
    json out = begin_json_line();
    json_unsigned(&out, "depth", depth);
    json_unsigned(&out, "sequences", count);
    end_json_line(&out);
}

int run_perft(const options *given)
{
    kalah_position position;
    kalah_pie pie = KALAH_PIE_NONE;
    kalah_engine *engine = NULL;
    progress_bar bar = {0};
    uint64_t depth = 0, count = 0;
    int status = read_number(&depth, _("DEPTH"), given->operand, 0, KALAH_MAX_DEPTH);
    if (status == DONE)
        status = set_up_position_with_pie(&position, &pie, given);
    if (status == DONE)
        status = open_engine(&engine, given, show_count, &bar);
    if (status == DONE) {
        kalah_status counted = kalah_pie_perft(engine, &position, pie, (int)depth, &count);
        clear_bar(&bar);
        if (counted != KALAH_OK)
            status = fail_with(counted, NULL);
        else if (given->json)
            print_count_json(depth, count);
        else
            printf("%" PRIu64 "\n", count);
    }
    close_engine(engine);
    return status;
}
