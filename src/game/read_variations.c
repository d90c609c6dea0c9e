/* What stands around the moves of a text: variations, comments and the end mark. */
#include "moves_reader.h"

#include <stdlib.h>

bool kalah_only_comments_follow(cursor place)
{
    for (kalah_skip(&place, MOVE_SEPARATORS "*"); kalah_peek(&place) == '#';
         kalah_skip(&place, MOVE_SEPARATORS "*"))
        kalah_take_comment(&place);
    return *place.at == '\0';
}

kalah_status kalah_open_variation(reader *in)
{
    if (!in->line.fork || in->awaits_move)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place,
                          "a variation must follow the move or turn that it replaces");
    if (in->depth == KALAH_MAX_NESTING)
        return kalah_fail(&in->fault, KALAH_ERROR_TOO_LONG, &in->place,
                          "variations nest deeper than the limit of %d", KALAH_MAX_NESTING);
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

kalah_status kalah_close_variation(reader *in)
{
    if (in->depth == 0)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place, "this ) closes no variation");
    if (!in->line.fork || in->awaits_move)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place,
                          "a variation must end with a move; a remark follows a #");
    const kalah_status status = kalah_place_early_comments(in);
    in->line = in->outer_lines[--in->depth];
    in->last_end = in->place.at;
    kalah_step(&in->place);
    return status;
}

kalah_status kalah_read_comment(reader *in)
{
    if (in->source < FORMAT_1 && kalah_at_spreadsheet_error(&in->place))
        return kalah_refuse_spreadsheet_error(&in->fault, &in->place);
    const bool trailing = in->place.line == in->line.last_move.place.line;
    const span text = kalah_take_comment(&in->place);
    if (in->source == BARE_MOVES)
        return KALAH_OK;
    const bool is_early = in->depth > 0 && !in->line.fork;
    return kalah_notes_add_comment(is_early ? &in->early_comments : &in->line.end->notes, text,
                                   trailing);
}

kalah_status kalah_place_early_comments(reader *in)
{
    const kalah_status status = kalah_notes_add_comments(&in->line.end->notes, &in->early_comments);
    kalah_notes_free(&in->early_comments);
    return status;
}

kalah_status kalah_read_end_mark(reader *in)
{
    if (!kalah_only_comments_follow(in->place))
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place,
                          "* marks the end of the record, but more follows; move it to the end");
    in->has_end_mark = true;
    kalah_status status = KALAH_OK;
    for (kalah_skip(&in->place, MOVE_SEPARATORS "*"); *in->place.at && status == KALAH_OK;
         kalah_skip(&in->place, MOVE_SEPARATORS "*"))
        status = kalah_read_comment(in);
    return status;
}

kalah_status kalah_check_ending(reader *in)
{
    if (in->source == FORMAT_2 && !in->has_end_mark)
        return kalah_fail(
            &in->fault, KALAH_ERROR_FILE_CUT, NULL,
            "the record is cut short: Format 2 ends with the result or with *; to open "
            "what is there, add * at its end");
    if (in->depth > 0)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->line.opening,
                          "this variation has no closing )");
    /* As in "3 (3-6)". A tree cannot hold a main line that stops where it has a further move. */
    if (in->line.end->first_branch)
        return kalah_fail(
            &in->fault, KALAH_ERROR_AMBIGUOUS, &in->line.last_move.place,
            "a variation repeats the last move, and goes on past the end of the game; "
            "take its moves out of the parentheses");
    if (in->closing_bracket)
        return kalah_fail(&in->fault, KALAH_ERROR_SYNTAX, &in->place, "the list has no closing %c",
                          in->closing_bracket);
    return KALAH_OK;
}
