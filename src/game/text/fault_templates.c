/* The English wording of every fault. Each string here is a msgid, for xgettext --extract-all, so
 * none may be built by a macro. */
#include "fault_templates.h"

static const fault_template templates[] = {
    /* TRANSLATORS: Values: limit in bytes. */
    [KALAH_FAULT_TEXT_TOO_LONG] = {KALAH_ERROR_TOO_LONG, "longer than the limit of %1$s bytes"},
    [KALAH_FAULT_NOT_UTF8] = {KALAH_ERROR_ENCODING, "this is not UTF-8 text; save it as UTF-8"},
    [KALAH_FAULT_SPREADSHEET_ERROR] = {KALAH_ERROR_AMBIGUOUS,
                                       "this looks like an error in a spreadsheet's cell; if it is "
                                       "a comment, put a space after the #"},

    [KALAH_FAULT_EXPECTED_STONES] =
        {KALAH_ERROR_EXPECTED_NUMBER,
         "expected a number of stones, as in 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"},
    [KALAH_FAULT_EXPECTED_POSITION] = {KALAH_ERROR_SYNTAX,
                                       "expected the form 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"},
    [KALAH_FAULT_EXPECTED_RULES] = {KALAH_ERROR_RULES,
                                    "expected a rule set (standard, empty-capture, no-capture or "
                                    "avalanche, alone or with +stuck, +finisher or +uncounted)"},
    [KALAH_FAULT_EXPECTED_RULES_OR_END] =
        {KALAH_ERROR_SYNTAX, "expected at most a rule set (standard, empty-capture, no-capture or "
                             "avalanche, alone or with +stuck, +finisher or +uncounted)"},
    [KALAH_FAULT_EXPECTED_PIE] = {KALAH_ERROR_RULES, "expected a pie rule (turn, move or none)"},
    [KALAH_FAULT_EXPECTED_BOUND] = {KALAH_ERROR_EXPECTED_NUMBER,
                                    "expected a margin from -999 to 999 after >="},
    [KALAH_FAULT_EXPECTED_ANSWER_OR_END] =
        {KALAH_ERROR_SYNTAX, "expected at most a rule set and true or false after the bound"},
    [KALAH_FAULT_EXPECTED_PIT_NUMBER] = {KALAH_ERROR_EXPECTED_NUMBER, "expected a pit's number"},
    [KALAH_FAULT_EXPECTED_PIT_LETTER] = {KALAH_ERROR_EXPECTED_NUMBER, "expected a pit's letter"},
    [KALAH_FAULT_EXPECTED_END_AFTER_LIST] = {KALAH_ERROR_SYNTAX, "expected nothing after the list"},

    /* TRANSLATORS: Values: rule set named, rule set asked for. */
    [KALAH_FAULT_OTHER_RULES] = {KALAH_ERROR_RULES,
                                 "the position's rules are %1$s, but %2$s was asked for"},
    /* TRANSLATORS: Values: width found, width asked for. */
    [KALAH_FAULT_OTHER_WIDTH] = {KALAH_ERROR_PITS, "the board has %1$s pits a side, not %2$s"},
    /* TRANSLATORS: Values: width asked for. */
    [KALAH_FAULT_WIDTH_OF_ONE] = {KALAH_ERROR_PITS, "the board has 1 pit a side, not %1$s"},
    /* TRANSLATORS: Values: width, position, width, position, rules. */
    [KALAH_FAULT_AMBIGUOUS_WIDTH] = {KALAH_ERROR_AMBIGUOUS,
                                     "the rows may or may not end in their kalahs: for a width of "
                                     "%1$s, write \"%2$s %5$s\", and for %3$s, \"%4$s %5$s\""},
    [KALAH_FAULT_AMBIGUOUS_ARRAY] =
        {KALAH_ERROR_AMBIGUOUS,
         "programs differ on where the kalahs stand in a list; write South's pits and kalah, "
         "North's, and who moves, as in 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"},
    /* TRANSLATORS: Values: length needed, length found. */
    [KALAH_FAULT_ARRAY_LENGTH] =
        {KALAH_ERROR_AMBIGUOUS,
         "an array in this numbering has %1$s numbers, with the kalahs, not %2$s"},

    /* TRANSLATORS: Values: move, pit. */
    [KALAH_FAULT_SOUTH_PIT_EMPTY] = {KALAH_ERROR_EMPTY_PIT, "move %1$s: South's pit %2$s is empty"},
    /* TRANSLATORS: Values: move, pit. */
    [KALAH_FAULT_NORTH_PIT_EMPTY] = {KALAH_ERROR_EMPTY_PIT, "move %1$s: North's pit %2$s is empty"},
    /* TRANSLATORS: Values: move, pit, first pit, last pit. */
    [KALAH_FAULT_NO_SUCH_SOUTH_PIT] =
        {KALAH_ERROR_NO_SUCH_PIT, "move %1$s: there is no pit %2$s; South's pits are %3$s to %4$s"},
    /* TRANSLATORS: Values: move, pit, first pit, last pit. */
    [KALAH_FAULT_NO_SUCH_NORTH_PIT] =
        {KALAH_ERROR_NO_SUCH_PIT, "move %1$s: there is no pit %2$s; North's pits are %3$s to %4$s"},
    /* TRANSLATORS: Values: move, pit. */
    [KALAH_FAULT_MOVE_AFTER_END] = {KALAH_ERROR_GAME_OVER,
                                    "move %1$s: pit %2$s cannot be sown: the game is over"},
    /* TRANSLATORS: Values: move. */
    [KALAH_FAULT_SWAP_WITHOUT_PIE] =
        {KALAH_ERROR_NO_SWAP,
         "move %1$s: a swap needs the pie rule, which this game does not have"},
    /* TRANSLATORS: Values: move. */
    [KALAH_FAULT_SWAP_OUT_OF_TURN] =
        {KALAH_ERROR_NO_SWAP,
         "move %1$s: only the second player may swap, in place of a first turn"},
    /* TRANSLATORS: Values: move, pit. */
    [KALAH_FAULT_HYPHEN_BETWEEN_TURNS] = {KALAH_ERROR_AMBIGUOUS,
                                          "move %1$s: pit %2$s earns no extra turn, but a hyphen "
                                          "follows it; between two turns, write a space"},
    /* TRANSLATORS: Values: move, pit. */
    [KALAH_FAULT_TURNS_JOINED] = {KALAH_ERROR_AMBIGUOUS,
                                  "move %1$s: pit %2$s earns no extra turn, but the next is joined "
                                  "to it; between two turns, write a space"},
    /* TRANSLATORS: Values: the numbering's width, the board's. */
    [KALAH_FAULT_NUMBERING_WIDTH] =
        {KALAH_ERROR_PITS, "the numbering is for a width of %1$s, and the board's is %2$s"},
    /* TRANSLATORS: Values: closing bracket. */
    [KALAH_FAULT_UNCLOSED_LIST] = {KALAH_ERROR_SYNTAX, "the list has no closing %1$s"},

    /* TRANSLATORS: Values: number. */
    [KALAH_FAULT_TURN_WITHOUT_MOVE] =
        {KALAH_ERROR_SYNTAX,
         "\"%1$s.\" is a turn number with no move; if it is a move, remove the point"},
    /* TRANSLATORS: Values: number. */
    [KALAH_FAULT_WRONG_TURN_NUMBER] =
        {KALAH_ERROR_SYNTAX,
         "\"%1$s.\" is not the next turn number; if it is a move, remove the point"},
    /* TRANSLATORS: Values: number. */
    [KALAH_FAULT_MOVE_OR_TURN_NUMBER] = {KALAH_ERROR_AMBIGUOUS,
                                         "\"%1$s.\" could be a move or a turn number; remove the "
                                         "point, or number the turns from 1"},
    /* TRANSLATORS: Values: number. */
    [KALAH_FAULT_TURN_NUMBER_OR_VARIATION_END] =
        {KALAH_ERROR_AMBIGUOUS,
         "\"%1$s)\" could be a turn number, or end the variation; number the turns with points"},
    [KALAH_FAULT_NUMBERED_LINES] =
        {KALAH_ERROR_AMBIGUOUS,
         "the lines begin with numbers that count up; if those number the rounds, write \"1.\", "
         "\"2.\" and so on; if they are moves, join the lines"},

    [KALAH_FAULT_VARIATION_WITHOUT_MOVE_BEFORE] =
        {KALAH_ERROR_SYNTAX, "a variation must follow the move or turn that it replaces"},
    [KALAH_FAULT_VARIATION_WITHOUT_LAST_MOVE] =
        {KALAH_ERROR_SYNTAX, "a variation must end with a move; a remark follows a #"},
    [KALAH_FAULT_UNOPENED_VARIATION] = {KALAH_ERROR_SYNTAX, "this ) closes no variation"},
    [KALAH_FAULT_UNCLOSED_VARIATION] = {KALAH_ERROR_SYNTAX, "this variation has no closing )"},
    /* TRANSLATORS: Values: limit. */
    [KALAH_FAULT_VARIATIONS_TOO_DEEP] = {KALAH_ERROR_TOO_LONG,
                                         "variations nest deeper than the limit of %1$s"},
    [KALAH_FAULT_VARIATION_PAST_END] = {KALAH_ERROR_AMBIGUOUS,
                                        "a variation repeats the last move, and goes on past the "
                                        "end of the game; take its moves out of the parentheses"},

    [KALAH_FAULT_EARLY_RESULT] =
        {KALAH_ERROR_NO_SUCH_PIT,
         "this looks like a result, but the game is not over; remove it, or put # before it"},
    /* TRANSLATORS: Values: result written, right kalahs, right points. */
    [KALAH_FAULT_WRONG_RESULT] = {KALAH_ERROR_GAME_OVER,
                                  "the game is over, and \"%1$s\" is the wrong result: with South "
                                  "first, it is %2$s or %3$s"},
    [KALAH_FAULT_TEXT_AFTER_END_MARK] =
        {KALAH_ERROR_SYNTAX, "* marks the end of the record, but more follows; move it to the end"},
    [KALAH_FAULT_NO_END_MARK] = {KALAH_ERROR_FILE_CUT,
                                 "the record is cut short: Format 2 ends with the result or with "
                                 "*; to open what is there, add * at its end"},

    [KALAH_FAULT_MALFORMED_TAG] = {KALAH_ERROR_SYNTAX,
                                   "a tag must have the form [Name \"value\"], on one line"},
    /* TRANSLATORS: Values: tag name, line of the first. */
    [KALAH_FAULT_CONFLICTING_TAGS] = {KALAH_ERROR_SYNTAX,
                                      "a second %1$s tag, which differs from that on line %2$s"},
    /* TRANSLATORS: Values: tag name. */
    [KALAH_FAULT_UNKNOWN_TAG] =
        {KALAH_ERROR_AMBIGUOUS,
         "the tag %1$s is not known; a game is set up by [Rules \"avalanche\"] and [Position "
         "\"4,4,4,4,4,4,0/4,4,4,4,4,4,0/s\"], and a note is a line that begins with #"},
    [KALAH_FAULT_TAG_AFTER_MOVES] =
        {KALAH_ERROR_SYNTAX, "a tag after the moves; a record holds one game, with its tags first"},
    /* TRANSLATORS: Values: format written, newest format known. */
    [KALAH_FAULT_NEWER_FORMAT] = {KALAH_ERROR_FILE_NEWER,
                                  "Format \"%1$s\" is newer; this version reads Formats 1 to %2$s"},
    /* TRANSLATORS: Values: format written, newest format known. */
    [KALAH_FAULT_UNKNOWN_FORMAT] =
        {KALAH_ERROR_FILE_KIND, "Format \"%1$s\" is unknown; this version reads Formats 1 to %2$s"},
    [KALAH_FAULT_NO_SUCH_CURRENT_LINE] = {KALAH_ERROR_NO_SUCH_BRANCH,
                                          "the CurrentLine tag names moves that the game does not "
                                          "have; remove it to open the main line"},
    [KALAH_FAULT_EMPTY_RECORD] = {KALAH_ERROR_FILE_KIND,
                                  "the file is empty; a new game is written [Rules \"standard\"]"},
    [KALAH_FAULT_NO_MOVES_OR_TAGS] =
        {KALAH_ERROR_FILE_KIND,
         "there are no moves and no tags; a new game is written [Rules \"standard\"]"},

    /* TRANSLATORS: Follows "expected ...". Values: the word that was found. */
    [KALAH_FAULT_FOUND_TEXT] = {KALAH_OK, ", not \"%1$s\""},
    /* TRANSLATORS: Follows "expected ...". */
    [KALAH_FAULT_FOUND_LINE_END] = {KALAH_OK, ", but the line ends"},
    /* TRANSLATORS: Follows another error message. */
    [KALAH_FAULT_POSITION_FORM] = {KALAH_OK, "; the form is 4,4,4,4,4,4,0/4,4,4,4,4,4,0/s"},
    /* TRANSLATORS: Follows another error message. Values: line, column. */
    [KALAH_FAULT_IN_VARIATION] = {KALAH_OK,
                                  ", in the variation that opens on line %1$s, column %2$s"},
    /* TRANSLATORS: Follows another error message. Values: ranges, such as 0-5,7-12. */
    [KALAH_FAULT_POSSIBLE_NUMBERING] = {KALAH_OK, "; possibilities for its numbering are %1$s"},
    /* TRANSLATORS: Continues the list of possible numberings. Values: ranges, such as 0-5,7-12. */
    [KALAH_FAULT_ANOTHER_NUMBERING] = {KALAH_OK, " or %1$s"},
    /* TRANSLATORS: Follows another error message. */
    [KALAH_FAULT_NUMBERING_IS_FIXED] = {KALAH_OK, "; a Format tag rules out other numberings"},
};

const fault_template *kalah_fault_template(kalah_fault_code code)
{
    const bool is_listed = (size_t)code < sizeof templates / sizeof *templates;
    return is_listed && templates[code].msgid ? &templates[code] : NULL;
}
