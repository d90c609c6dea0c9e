/* A command that gets a position a line, and answers with a move or a turn. */
#include "bot.h"

#include "common/setup.h"
#include "views/names.h"

#include <kalah/pie.h>

#include <string.h>
#include <strings.h>

/* Skips blank lines and comments, as a batch does. */
static bool read_answer(bot *self)
{
    const line_reader *in = &self->child.output;
    while (await_line(self)) {
        const size_t indent = strspn(in->line, " \t");
        if (in->line[indent] != '#' && (indent < in->length || in->too_long))
            return true;
    }
    return false;
}

static bool says_swap(const line_reader *in)
{
    const char *word = in->line + strspn(in->line, " \t");
    return strncasecmp(word, "swap", 4) == 0 &&
           word + 4 + strspn(word + 4, " \t") == in->line + in->length;
}

/* Plays the answer on a game that has no moves, and copies it to the request. */
static forfeit try_answer(kalah_game *trial, const line_reader *in, move_request *request)
{
    forfeit cause = {.output = quoted_line(in)};
    if (kalah_text_play_as(trial, request->reading, in->line, in->length, &cause.error.fault) !=
        KALAH_OK) {
        cause.kind = ANSWER_REFUSED;
        cause.error.fault.line = cause.error.fault.column = 0;
    } else if (kalah_game_played(trial) == 0) {
        cause.kind = ANSWER_EMPTY;
    }
    kalah_turn *answer = &request->answer;
    for (size_t made = 0; !cause.kind && made < kalah_game_played(trial); made++) {
        kalah_position position;
        kalah_game_position(trial, made, &position);
        if (position.to_move == request->position.to_move)
            answer->pit[answer->length++] = (uint8_t)kalah_game_move_at(trial, made);
        else
            cause.kind = ANSWER_PAST_TURN;
    }
    /* The command may not know that this move earns no extra turn. */
    if (request->pie == KALAH_PIE_MOVE)
        answer->length = 1;
    return cause;
}

static forfeit take_answer(const line_reader *in, move_request *request)
{
    if (in->too_long)
        return (forfeit){.kind = ANSWER_TOO_LONG, .number = MAX_LINE_BYTES};
    if (request->pie == KALAH_PIE_OFFERED && says_swap(in))
        return take_move(request, KALAH_SWAP, quoted_line(in));
    kalah_game *trial = NULL;
    request->status = kalah_game_create(&trial, &request->position);
    const forfeit cause =
        request->status == KALAH_OK ? try_answer(trial, in, request) : (forfeit){0};
    kalah_game_destroy(trial);
    return cause;
}

/* The position's text. The rule set's name is added if the text alone would be misread. */
static phrase question_for(const kalah_position *position)
{
    phrase line = position_text(position);
    kalah_position read;
    if (position->rules != KALAH_STANDARD ||
        kalah_text_position_as(&read, NULL, line.text, strlen(line.text), NULL) != KALAH_OK)
        append(&line, " %s", kalah_rules_name((kalah_rules)position->rules));
    return line;
}

static forfeit ask(bot *self, move_request *request)
{
    line_reader *in = &self->child.output;
    set_deadline(in, 0);
    if (self->has_answered && read_answer(self))
        return (forfeit){.kind = WROTE_UNASKED, .output = quoted_line(in)};
    phrase question = question_for(&request->position);
    if (self->protocol->knows_pie && request->pie != KALAH_PIE_NONE)
        append(&question, " # pie %s",
               request->pie == KALAH_PIE_OFFERED ? "offered" : kalah_pie_name(request->pie));
    if (!send_line(&self->child, question.text, "\n"))
        return (forfeit){.kind = NOT_READING};
    const double ms = expect_answer(self, request);
    return read_answer(self) ? take_answer(in, request) : explain_silence(self, ms);
}

const bot_protocol plain_protocol = {.prefix = "", .ask = ask};
const bot_protocol plain_pie_protocol = {.prefix = "pie:", .knows_pie = true, .ask = ask};
