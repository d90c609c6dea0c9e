/* apply, show and perft. */
#include "commands.h"

#include "common/failure.h"
#include "common/setup.h"
#include "common/work.h"
#include "views/diagram.h"
#include "views/words.h"

#include <inttypes.h>

static void print_json_side(const char *key, int side)
{
    if (side == KALAH_NOBODY)
        printf(",\"%s\":null", key);
    else
        printf(",\"%s\":\"%s\"", key, side_in_json(side));
}

static int print_position(const options *given, bool drawn)
{
    kalah_position position;
    int status = set_up_position(&position, given);
    if (status != DONE)
        return status;
    if (given->json) {
        printf("{\"position\":\"%s\",\"rules\":\"%s\"", position_text(&position).text,
               kalah_rules_name((kalah_rules)position.rules));
        print_json_side("to_move", position.to_move);
        print_json_side("winner", kalah_winner(&position));
        puts("}");
    } else if (drawn) {
        print_diagram(&position);
        print(stdout, "%s\n", state_phrase(&position).text);
    } else {
        puts(position_text(&position).text);
    }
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
    draw_bar(bar, TR("counting", "подсчёт"), progress->fraction,
             phrase_of(TR("%.1f M nodes", "%.1f млн узлов"), (double)progress->nodes / 1e6).text);
    return true;
}

int run_perft(const options *given)
{
    kalah_position position;
    kalah_engine *engine = NULL;
    progress_bar bar = {0};
    uint64_t depth = 0, count = 0;
    int status = read_number(&depth, "DEPTH", given->operand, 0, KALAH_MAX_DEPTH);
    if (status == DONE)
        status = set_up_position(&position, given);
    if (status == DONE)
        status = open_engine(&engine, given, show_count, &bar);
    if (status == DONE) {
        kalah_status counted = kalah_perft(engine, &position, (int)depth, &count);
        clear_bar(&bar);
        if (counted != KALAH_OK)
            status = fail_with(counted, NULL);
        else if (given->json)
            printf("{\"depth\":%" PRIu64 ",\"sequences\":%" PRIu64 "}\n", depth, count);
        else
            printf("%" PRIu64 "\n", count);
    }
    close_engine(engine);
    return status;
}
