#include "turns.h"

#include "names.h"

#define MARGIN_COLUMNS 8

static bool is_proved(const kalah_turn_margin *turn)
{
    return turn->lower == turn->upper;
}

phrase turn_margin_phrase(const kalah_turn_margin *turn)
{
    return is_proved(turn) ? margin_phrase(turn->lower, true)
                           : phrase_of("%+d..%+d", turn->lower, turn->upper);
}

void print_turn_rows(const kalah_turn_margin *turns, size_t from, size_t to)
{
    if (from == 0 && to > 0)
        print_line(stdout, "%s", _("The margin after each turn:"));
    for (const kalah_turn_margin *turn = turns + from; turn < turns + to; turn++)
        printf("%*s  %s\n", MARGIN_COLUMNS, turn_margin_phrase(turn).text,
               turn_text(&turn->turn).text);
}

void print_turns_inline(const kalah_turn_margin *turns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("%s%s:%s", i ? " " : "", turn_text(&turns[i].turn).text,
               turn_margin_phrase(&turns[i]).text);
}

void put_turns(json *out, const kalah_turn_margin *turns, size_t count)
{
    bool all_proved = true;
    json_open_object(out, "turns");
    for (size_t i = 0; i < count; i++) {
        if (is_proved(&turns[i]))
            json_integer(out, turn_text(&turns[i].turn).text, turns[i].lower);
        else
            json_null(out, turn_text(&turns[i].turn).text);
        all_proved &= is_proved(&turns[i]);
    }
    json_close_object(out);
    if (all_proved)
        return;

    json_open_object(out, "turn_bounds");
    for (size_t i = 0; i < count; i++) {
        if (is_proved(&turns[i]))
            continue;
        json_open_list(out, turn_text(&turns[i].turn).text);
        json_integer(out, NULL, turns[i].lower);
        json_integer(out, NULL, turns[i].upper);
        json_close_list(out);
    }
    json_close_object(out);
}
