/* Parses what surrounds the moves of a text: variations, comments and the end mark. */
#include "move_parser.h"

#include "fault.h"

#include <stdlib.h>

bool kalah_only_comments_follow(cursor place)
{
    for (kalah_skip(&place, MOVE_SEPARATORS "*"); kalah_peek(&place) == '#';
         kalah_skip(&place, MOVE_SEPARATORS "*"))
        kalah_take_comment(&place);
    return *place.at == '\0';
}

kalah_status kalah_open_variation(move_parser *in)
{
    if (!in->line.fork || in->awaits_move)
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_VARIATION_WITHOUT_MOVE_BEFORE);
    if (in->depth == KALAH_MAX_NESTING)
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_VARIATIONS_TOO_DEEP,
                          number_value(KALAH_MAX_NESTING));
    if (!in->outer_lines)
        in->outer_lines = calloc(KALAH_MAX_NESTING, sizeof *in->outer_lines);
    if (!in->outer_lines)
        return KALAH_ERROR_MEMORY;
    in->outer_lines[in->depth++] = in->line;
    in->line = (line_so_far){
        .end = in->line.fork, .turn_number = in->line.turn_number, .opening = in->place};
    in->has_end_mark = false;
    in->last_end = in->place.at;
    kalah_step(&in->place);
    return KALAH_OK;
}

kalah_status kalah_close_variation(move_parser *in)
{
    if (in->depth == 0)
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_UNOPENED_VARIATION);
    if (!in->line.fork || in->awaits_move)
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_VARIATION_WITHOUT_LAST_MOVE);
    const kalah_status status = kalah_place_early_comments(in);
    in->line = in->outer_lines[--in->depth];
    in->last_end = in->place.at;
    kalah_step(&in->place);
    return status;
}

kalah_status kalah_read_comment(move_parser *in)
{
    if (in->source < FORMAT_1 && kalah_at_spreadsheet_error(&in->place))
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_SPREADSHEET_ERROR);
    const bool trailing = in->place.line == in->line.last_move.place.line;
    const span text = kalah_take_comment(&in->place);
    if (in->source == BARE_MOVES)
        return KALAH_OK;
    const bool is_early = in->depth > 0 && !in->line.fork;
    return kalah_notes_add_comment(is_early ? &in->early_comments : &in->line.end->notes, text,
                                   trailing);
}

kalah_status kalah_place_early_comments(move_parser *in)
{
    const kalah_status status = kalah_notes_add_comments(&in->line.end->notes, &in->early_comments);
    kalah_notes_free(&in->early_comments);
    return status;
}

kalah_status kalah_read_end_mark(move_parser *in)
{
    if (!kalah_only_comments_follow(in->place))
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_TEXT_AFTER_END_MARK);
    in->has_end_mark = true;
    kalah_status status = KALAH_OK;
    for (kalah_skip(&in->place, MOVE_SEPARATORS "*"); *in->place.at && status == KALAH_OK;
         kalah_skip(&in->place, MOVE_SEPARATORS "*"))
        status = kalah_read_comment(in);
    return status;
}

kalah_status kalah_check_ending(move_parser *in)
{
    if (in->source == FORMAT_2 && !in->has_end_mark)
        return kalah_fail(&in->fault, NULL, KALAH_FAULT_NO_END_MARK);
    if (in->depth > 0)
        return kalah_fail(&in->fault, &in->line.opening, KALAH_FAULT_UNCLOSED_VARIATION);
    /* As in "3 (3-6)". A tree cannot hold a main line that stops where it has a further move. */
    if (in->line.end->first_branch)
        return kalah_fail(&in->fault, &in->line.last_move.place, KALAH_FAULT_VARIATION_PAST_END);
    if (in->closing_bracket)
        return kalah_fail(&in->fault, &in->place, KALAH_FAULT_UNCLOSED_LIST,
                          kalah_excerpt_value((span){&in->closing_bracket, 1}));
    return KALAH_OK;
}
