#include "answer.h"

#include "diagram.h"
#include "move_text.h"
#include "names.h"
#include "rules_text.h"
#include "turns.h"

#include <inttypes.h>
#include <string.h>

#define LABEL_WIDTH 9

static bool is_legal(const kalah_position *position, int pit)
{
    return kalah_legal_moves(position) >> (pit - 1) & 1;
}

static int side_of(const answer *found)
{
    return found->position.to_move == KALAH_NOBODY ? (int)found->scored_for
                                                   : found->position.to_move;
}

/* A finished game that is scored for North must say so: "-" would mean South. */
static phrase question_text(const kalah_position *position, kalah_side scored_for)
{
    phrase made = position_text(position);
    if (position->to_move == KALAH_NOBODY && scored_for == KALAH_NORTH)
        *strchr(made.text, '-') = 'n';
    return made;
}

static moves_text line_of(const answer *found, size_t length)
{
    return write_moves(&found->position, found->pie, found->result.line, length);
}

static void put_score(json *out, const char *key, double score, bool exact)
{
    if (exact)
        json_integer(out, key, (int)score);
    else
        json_fixed(out, key, score, 2);
}

static bool holds(const answer *found)
{
    return found->result.lower >= found->question.at_least;
}

static const char *outcome_word(const kalah_result *result)
{
    return result->lower > 0 ? "win" : result->upper < 0 ? "loss" : "draw";
}

/* The fields that answer what a solve was asked. */
static void put_verdict(json *out, const answer *found)
{
    const int ask = found->question.ask;
    const char *key = ask == KALAH_ASK_AT_LEAST  ? "holds"
                      : ask == KALAH_ASK_OUTCOME ? "outcome"
                                                 : "margin";
    if (found->stopped)
        json_null(out, key);
    else if (ask == KALAH_ASK_AT_LEAST)
        json_bool(out, key, holds(found));
    else if (ask == KALAH_ASK_OUTCOME)
        json_string(out, key, outcome_word(&found->result));
    else
        json_integer(out, key, found->result.lower);
    if (ask == KALAH_ASK_AT_LEAST)
        json_integer(out, "at_least", found->question.at_least);
}

void print_answer_json(const answer *found)
{
    const kalah_result *result = &found->result;
    json out = begin_json_line();
    if (found->solving)
        put_verdict(&out, found);
    json_move(&out, "move", result->move);
    json_string(&out, "turn", line_of(found, result->turn_length).text);
    if (!found->solving) {
        put_score(&out, "score", result->score, result->exact);
        json_integer(&out, "depth", result->depth);
    }
    json_bool(&out, "exact", result->exact);
    json_integer(&out, "lower", result->lower);
    json_integer(&out, "upper", result->upper);
    json_string(&out, "line", line_of(found, result->line_length).text);
    if (found->all_moves) {
        json_open_list(&out, "moves");
        for (int pit = 1; pit <= found->position.pits; pit++) {
            if (is_legal(&found->position, pit))
                put_score(&out, NULL, result->pit_score[pit - 1], result->exact);
            else
                json_null(&out, NULL);
        }
        json_close_list(&out);
        if (found->pie == KALAH_PIE_OFFERED)
            put_score(&out, "swap", result->pit_score[KALAH_SWAP - 1], result->exact);
    }
    if (found->turns)
        put_turns(&out, found->turns, found->turn_count);
    if (found->has_total) {
        json_unsigned(&out, "total_nodes", found->total.nodes);
        json_unsigned(&out, "total_ms", found->total.ms);
    }
    json_unsigned(&out, "nodes", result->nodes);
    json_fixed(&out, "ms", result->ms, 3);
    json_string(&out, "position", question_text(&found->position, found->scored_for).text);
    if (found->pie != KALAH_PIE_NONE)
        json_string(&out, "pie", pie_in_json(found->pie));
    if (found->stopped)
        json_bool(&out, "stopped", true);
    end_json_line(&out);
}

bool is_exact_pit(const kalah_result *result, int pit)
{
    return result->exact_pits >> (pit - 1) & 1;
}

static phrase pit_value(const kalah_position *position, const kalah_result *result, int pit,
                        bool exact)
{
    return is_legal(position, pit) ? margin_phrase(result->pit_score[pit - 1], exact)
                                   : phrase_of("-");
}

static phrase swap_value(const kalah_result *result, bool exact)
{
    return margin_phrase(result->pit_score[KALAH_SWAP - 1], exact);
}

phrase pit_values(const kalah_position *position, kalah_pie pie, const kalah_result *result)
{
    phrase values = {""};
    for (int pit = 1; pit <= position->pits; pit++)
        append(&values, "%s%d: %s", pit > 1 ? "   " : "", pit,
               pit_value(position, result, pit, is_exact_pit(result, pit)).text);
    if (pie == KALAH_PIE_OFFERED)
        append(&values, "   swap: %s", swap_value(result, is_exact_pit(result, KALAH_SWAP)).text);
    return values;
}

void print_unit(const kalah_position *position, kalah_side scored_for, int at_least)
{
    printf("%s >= %d %s", question_text(position, scored_for).text, at_least,
           kalah_rules_name((kalah_rules)position->rules));
}

void print_answer_line(const answer *found)
{
    const kalah_result *result = &found->result;
    if (found->question.ask == KALAH_ASK_AT_LEAST) {
        print_unit(&found->position, found->scored_for, found->question.at_least);
        /* So that a merge cannot take it for an answer about the bare position. */
        if (found->pie != KALAH_PIE_NONE)
            printf(" pie %s", pie_in_json(found->pie));
        printf(" %s # %" PRIu64 " nodes\n",
               found->stopped ? "unknown"
               : holds(found) ? "true"
                              : "false",
               result->nodes);
        return;
    }
    if (found->solving && found->stopped)
        printf("%+d..%+d", result->lower, result->upper);
    else if (found->question.ask == KALAH_ASK_OUTCOME)
        fputs(outcome_word(result), stdout);
    else if (found->solving)
        printf("%s\t%s", margin_phrase(result->score, true).text,
               line_of(found, result->line_length).text);
    else
        fputs(result->move ? move_word(result->move).text : "-", stdout);
    for (int pit = 1; found->all_moves && pit <= found->position.pits; pit++)
        printf("%c%s", pit == 1 ? '\t' : ' ',
               pit_value(&found->position, result, pit, result->exact).text);
    if (found->all_moves && found->pie == KALAH_PIE_OFFERED)
        printf(" swap:%s", swap_value(result, result->exact).text);
    if (found->turns) {
        putchar('\t');
        print_turns_inline(found->turns, found->turn_count);
    }
    putchar('\n');
}

void print_question(const answer *found)
{
    const kalah_position *position = &found->position;
    print_diagram(position);
    print_line(stdout, "%s (%s)", state_phrase(position).text,
               rules_phrase((kalah_rules)position->rules, found->pie).text);
    if (found->pie != KALAH_PIE_NONE)
        print_line(stdout, "%s", describe_pie(position, found->pie).text);
    putchar('\n');
    fflush(stdout);
}

/* Whose margin it is, to follow "for". */
static const char *whose_margin(const answer *found)
{
    /* TRANSLATORS: these four follow the word "for", as in "+2 or more for South". */
    if (found->pie == KALAH_PIE_NONE)
        return side_of(found) == KALAH_SOUTH ? pgettext("for", "South") : pgettext("for", "North");
    return found->pie == KALAH_PIE_OFFERED ? pgettext("for", "the second player")
                                           : pgettext("for", "the first player");
}

static phrase exact_margin(const answer *found)
{
    int margin = found->result.lower;
    return phrase_of("%s (%s)", margin_phrase(margin, true).text,
                     outcome_phrase(side_of(found), found->pie, margin).text);
}

void print_best_turn(const answer *found)
{
    const kalah_result *result = &found->result;
    print_labelled(LABEL_WIDTH, _("Turn:"),
                   result->move ? line_of(found, result->turn_length).text : "-");
    phrase estimate = phrase_of(_("%s for %s (an estimate)"),
                                margin_phrase(result->score, false).text, whose_margin(found));
    print_labelled(LABEL_WIDTH, _("Margin:"),
                   result->exact ? exact_margin(found).text : estimate.text);
    if (found->all_moves && result->move)
        print_labelled(LABEL_WIDTH, _("Pits:"),
                       pit_values(&found->position, found->pie, result).text);
}

static phrase verdict_phrase(const answer *found)
{
    const kalah_result *result = &found->result;
    const int side = side_of(found);
    const int bound = (int)found->question.at_least;
    if (found->question.ask == KALAH_ASK_AT_LEAST)
        return phrase_of(holds(found) ? _("yes, %+d or more for %s")
                                      : _("no, less than %+d for %s"),
                         bound, whose_margin(found));
    if (result->lower <= 0 && result->upper >= 0)
        return outcome_phrase(side, found->pie, 0);
    return phrase_of(_("%s wins"), winner_name(side, found->pie, result->lower));
}

static void print_verdict(const answer *found)
{
    if (found->question.ask == KALAH_ASK_MARGIN)
        print_labelled(LABEL_WIDTH, _("Margin:"), exact_margin(found).text);
    else
        print_labelled(LABEL_WIDTH, _("Answer:"), verdict_phrase(found).text);
}

/* Whether the result's move is proved to reach the bound, the outcome or the margin. */
static bool has_proved_move(const answer *found)
{
    if (found->question.ask == KALAH_ASK_AT_LEAST)
        return found->result.move && holds(found);
    return found->result.move &&
           (found->question.ask == KALAH_ASK_MARGIN || found->result.lower >= 0);
}

void print_merged(const answer *found, bool as_json)
{
    const kalah_result *result = &found->result;
    if (as_json) {
        json out = begin_json_line();
        put_verdict(&out, found);
        json_move(&out, "move", result->move);
        json_integer(&out, "lower", result->lower);
        json_integer(&out, "upper", result->upper);
        if (found->question.ask == KALAH_ASK_MARGIN)
            json_string(&out, "line", line_of(found, result->line_length).text);
        json_unsigned(&out, "nodes", result->nodes);
        end_json_line(&out);
        return;
    }
    print_verdict(found);
    if (has_proved_move(found))
        print_labelled(LABEL_WIDTH, _("Move:"), phrase_of("%d", result->move).text);
    if (has_proved_move(found) && found->question.ask == KALAH_ASK_MARGIN)
        print_labelled(LABEL_WIDTH, _("Line:"), line_of(found, result->line_length).text);
}

void print_solution(const answer *found)
{
    const kalah_result *result = &found->result;
    /* --turns proves the margin first, and its table shows which turns are unproved. */
    if (found->stopped && !(found->turns && result->lower == result->upper))
        print_labelled(LABEL_WIDTH, _("Margin:"),
                       phrase_of(_("between %+d and %+d for %s (stopped)"), result->lower,
                                 result->upper, whose_margin(found))
                           .text);
    else
        print_verdict(found);
    if (!found->stopped && has_proved_move(found)) {
        if (found->question.ask == KALAH_ASK_MARGIN)
            print_labelled(LABEL_WIDTH, _("Line:"), line_of(found, result->line_length).text);
        else
            print_labelled(LABEL_WIDTH, _("Turn:"), line_of(found, result->turn_length).text);
        if (found->all_moves)
            print_labelled(LABEL_WIDTH, _("Pits:"),
                           pit_values(&found->position, found->pie, result).text);
    }
    if (found->has_total)
        print_labelled(LABEL_WIDTH, _("Cost:"),
                       phrase_of(_("%.1f M nodes and %.1f s, over all runs"),
                                 (double)found->total.nodes / 1e6, (double)found->total.ms / 1e3)
                           .text);
}
