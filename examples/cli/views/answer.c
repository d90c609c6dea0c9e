#include "answer.h"

#include "diagram.h"
#include "words.h"

#include <inttypes.h>

#define LABEL_WIDTH 9

static bool is_legal(const kalah_position *position, int pit)
{
    return kalah_legal_moves(position) >> (pit - 1) & 1;
}

static moves_text line_of(const answer *found, size_t length)
{
    return write_moves(&found->position, found->result.line, length);
}

static phrase json_score(double score, bool exact)
{
    return exact ? phrase_of("%d", (int)score) : phrase_of("%.2f", score);
}

void print_answer_json(const answer *found)
{
    const kalah_result *result = &found->result;
    char position[KALAH_POSITION_TEXT_SIZE];
    kalah_position_write(&found->position, position, sizeof position);
    phrase score = json_score(result->score, result->exact);

    putchar('{');
    if (found->solving)
        printf("\"margin\":%s,", found->stopped ? "null" : score.text);
    printf("\"move\":%s,\"turn\":\"%s\"",
           result->move ? phrase_of("%d", result->move).text : "null",
           line_of(found, result->turn_length).text);
    if (!found->solving)
        printf(",\"score\":%s,\"depth\":%d", score.text, result->depth);
    printf(",\"exact\":%s,\"lower\":%d,\"upper\":%d,\"line\":\"%s\"",
           result->exact ? "true" : "false", result->lower, result->upper,
           line_of(found, result->line_length).text);
    if (found->all_moves) {
        for (int pit = 1; pit <= found->position.pits; pit++)
            printf("%s%s", pit == 1 ? ",\"moves\":[" : ",",
                   is_legal(&found->position, pit)
                       ? json_score(result->pit_score[pit - 1], result->exact).text
                       : "null");
        putchar(']');
    }
    printf(",\"nodes\":%" PRIu64 ",\"ms\":%.3f,\"position\":\"%s\"%s}\n", result->nodes, result->ms,
           position, found->stopped ? ",\"stopped\":true" : "");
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

phrase pit_values(const kalah_position *position, const kalah_result *result)
{
    phrase values = {""};
    for (int pit = 1; pit <= position->pits; pit++)
        append(&values, "%s%d: %s", pit > 1 ? "   " : "", pit,
               pit_value(position, result, pit, is_exact_pit(result, pit)).text);
    return values;
}

void print_answer_line(const answer *found)
{
    const kalah_result *result = &found->result;
    if (found->solving && found->stopped)
        printf("%+d..%+d", result->lower, result->upper);
    else if (found->solving)
        printf("%s\t%s", margin_phrase(result->score, true).text,
               line_of(found, result->line_length).text);
    else
        fputs(result->move ? phrase_of("%d", result->move).text : "-", stdout);
    for (int pit = 1; found->all_moves && pit <= found->position.pits; pit++)
        printf("%c%s", pit == 1 ? '\t' : ' ',
               pit_value(&found->position, result, pit, result->exact).text);
    putchar('\n');
}

static void print_labelled(const char *label, const char *text)
{
    print_padded(label, -LABEL_WIDTH);
    print(stdout, "%s\n", text);
}

void print_question(const kalah_position *position)
{
    print_diagram(position);
    print(stdout, "%s (%s)\n\n", state_phrase(position).text,
          rules_phrase((kalah_rules)position->rules).text);
    fflush(stdout);
}

static phrase exact_margin(const answer *found)
{
    double score = found->result.score;
    return phrase_of("%s (%s)", margin_phrase(score, true).text,
                     outcome_phrase(found->position.to_move, (int)score).text);
}

void print_best_turn(const answer *found)
{
    const kalah_result *result = &found->result;
    int side = found->position.to_move;
    print_labelled(TR("Turn:", "Ход:"),
                   result->move ? line_of(found, result->turn_length).text : "-");
    phrase estimate =
        phrase_of(TR("%s for %s (an estimate)", "%s для %s (оценка)"),
                  margin_phrase(result->score, false).text, TR(side_name(side), side_owning(side)));
    print_labelled(TR("Margin:", "Итог:"),
                   result->exact ? exact_margin(found).text : estimate.text);
    if (found->all_moves && result->move)
        print_labelled(TR("Pits:", "Лунки:"), pit_values(&found->position, result).text);
}

void print_solution(const answer *found)
{
    const kalah_result *result = &found->result;
    int side = found->position.to_move;
    phrase margin = exact_margin(found);
    if (found->stopped)
        margin = phrase_of(
            TR("between %+d and %+d for %s (stopped)", "от %+d до %+d, ходит %s (прервано)"),
            result->lower, result->upper, side_name(side));
    print_labelled(TR("Margin:", "Итог:"), margin.text);
    if (found->stopped || !result->move)
        return;
    print_labelled(TR("Line:", "Вариант:"), line_of(found, result->line_length).text);
    if (found->all_moves)
        print_labelled(TR("Pits:", "Лунки:"), pit_values(&found->position, result).text);
}
