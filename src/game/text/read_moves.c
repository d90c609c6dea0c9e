/* Runs the move parser, and adds what needs a view of the whole text: the test for a spreadsheet's
 * column of round numbers, and the search for other numberings that would read the text. */
#include "read_moves.h"

#include "fault.h"
#include "numbering.h"

#include <string.h>

/* A line with more numbers than this is seldom one round of a game. */
#define LONGEST_ROUND 12

/* Whether the lines begin with a column that counts up from 0 or 1, as a spreadsheet's rounds do. A
 * round may take several rows, and the last rows may be unused. */
static bool has_numbered_lines(cursor place)
{
    long lines = 0, first = 0, latest = 0, first_length = 0;
    for (; *place.at; kalah_step(&place)) {
        long count = 0;
        for (kalah_skip_until(&place, "0123456789#\n"); !strchr("#\n", kalah_peek(&place));
             kalah_skip_until(&place, "0123456789#\n")) {
            const long value = kalah_take_number(&place).value;
            if (count++ > 0)
                continue;
            if (lines++ == 0)
                first = latest = value;
            const bool is_turn_or_move = *place.at && strchr(".)-", kalah_peek(&place));
            if (first > 1 || value < latest || value > latest + 1 || is_turn_or_move)
                return false;
            latest = value;
        }
        first_length = first_length ? first_length : count;
        kalah_skip_until(&place, "\n");
    }
    /* A first line with only one number is the start of a list of moves. Two lines, of which the
     * first is long, are a list that was wrapped. */
    return latest > first && first_length > 1 && (lines > 2 || first_length <= LONGEST_ROUND);
}

/* A temporary game that starts at `from`'s position. Free it with kalah_tree_clear(). */
static void start_trial(kalah_game *trial, const game_node *from)
{
    *trial = (kalah_game){
        .start = {.position = from->position, .pie = from->pie, .played = from->played}};
}

/* Lists the common numberings under which the whole text is legal. */
static void suggest_numberings(const move_parser *start, kalah_fault *fault)
{
    kalah_ranges labels;
    for (size_t i = 0; kalah_common_ranges(&labels, i, start->game->start.position.pits); i++) {
        kalah_game trial;
        start_trial(&trial, &start->game->start);
        move_parser in = {.place = start->place,
                          .labels = labels,
                          .source = start->source,
                          .has_pie = start->has_pie,
                          .game = &trial,
                          .line = {.end = &trial.start}};
        if (kalah_parse_moves(&in) == KALAH_OK)
            kalah_suggest_numbering(fault, &labels);
        kalah_tree_clear(&trial);
    }
}

kalah_status kalah_read_moves(kalah_game *game, kalah_text_options options, cursor place,
                              moves_source source, kalah_fault *fault)
{
    const int pits = game->start.position.pits;
    const move_parser start = {.place = place,
                               .labels = kalah_ranges_for(&options, pits),
                               .source = source,
                               .has_pie = options.pie != KALAH_PIE_NONE,
                               .game = game,
                               .line = {.end = &game->start}};
    const int width = range_width(&start.labels, KALAH_SOUTH);
    if (width != pits)
        return kalah_fail(fault, NULL, KALAH_FAULT_NUMBERING_WIDTH, number_value(width),
                          number_value(pits));
    if (source < FORMAT_1 && has_numbered_lines(place))
        return kalah_fail(fault, NULL, KALAH_FAULT_NUMBERED_LINES);
    move_parser in = start;
    const kalah_status status = kalah_parse_moves(&in);
    *fault = in.fault;
    if (in.suspects_numbering && source >= FORMAT_1)
        kalah_add_clause(fault, KALAH_FAULT_NUMBERING_IS_FIXED);
    else if (in.suspects_numbering)
        suggest_numberings(&start, fault);
    game->current = in.line.end;
    kalah_tree_select_line(&game->start);
    return status;
}

kalah_status kalah_play_moves(kalah_game *game, kalah_text_options options, cursor place,
                              kalah_fault *fault)
{
    kalah_game trial;
    start_trial(&trial, game->current);
    options.pie = (uint8_t)game->start.pie;
    kalah_status status = kalah_read_moves(&trial, options, place, BARE_MOVES, fault);
    const game_node *first = trial.start.first_branch;
    game_node *end = game->current;
    if (status == KALAH_OK && first &&
        kalah_tree_copy_line(game, &end, first->pit, first) != KALAH_OK)
        status = kalah_fail_with_status(fault, KALAH_ERROR_MEMORY);
    kalah_tree_clear(&trial);
    kalah_tree_go_to(game, end);
    return status;
}
