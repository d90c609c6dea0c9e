#include "options.h"

#include "failure.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HELP_COLUMN 21
#define MAX_BOUND 999

typedef struct option {
    const char *name;
    const char *value; /* its name in the help; null for a flag */
    unsigned group;
    size_t offset;
    uint64_t least, most; /* `most` is 0 unless the value is a number */
    const char *help;     /* null if help_for() builds it */
} option;

#define FIELD(name) offsetof(options, name), 0, 0
#define NUMBER(name, least, most) offsetof(options, name), least, most

static const option table[] = {
    {"rules", N_("NAME"), TAKES_RULES, FIELD(rules_name), NULL},
    {"pits", "N", TAKES_PITS, NUMBER(pits, 1, KALAH_MAX_PITS),
     N_("pits in a row, 1 to 12 (6); a given position must have so many, and may then leave out "
        "its kalahs")},
    {"stones", "N", TAKES_START, FIELD(stones), N_("stones in each pit (4)")},
    {"pits", "N", TAKES_MANKALAH_BOARD, NUMBER(pits, 1, KALAH_MAX_PITS), N_("pits in a row (7)")},
    {"stones", "N", TAKES_MANKALAH_BOARD, FIELD(stones), N_("stones in each pit (7)")},
    {"start", N_("KIND"), TAKES_START, FIELD(start),
     N_("even (default); random: the same stones, spread unevenly; or fair: a random start that is "
        "within 2 stones of a draw")},
    {"first", N_("SIDE"), TAKES_START, FIELD(first),
     N_("who moves first, on a new board or in a position written as one array: south (default) or "
        "north")},
    {"pie", N_("KIND"), TAKES_START | TAKES_REVIEW, FIELD(pie_name),
     N_("let the second player swap seats: after the first turn, or after the first move, which "
        "then earns no extra turn; turn, move or none (default)")},
    {"position", N_("TEXT"), TAKES_START, FIELD(position), N_("start from this position")},
    {"record", N_("FILE"), TAKES_START, FIELD(record),
     N_("start from this game, at the move where it was saved")},
    {"main-line", NULL, TAKES_START | TAKES_REVIEW, FIELD(main_line),
     N_("take a record's main line, even if it was saved in a variation")},
    {"moves", N_("TEXT"), TAKES_START, FIELD(moves), N_("then play these moves")},
    {"numbering", N_("NAME"), TAKES_NUMBERING, FIELD(numbering_name),
     N_("how the input names pits: own (default), from-zero, continued, ring or letters; or "
        "South's range and North's, such as 0-5,7-12, and then a position may be one array")},
    {"encoding", N_("NAME"), TAKES_NUMBERING, FIELD(encoding),
     N_("the encoding of the input files, such as utf-16 or windows-1251 (UTF-8)")},
    {"positions", N_("FILE"), TAKES_BATCH, FIELD(positions),
     N_("read one position from each line, and print a line for each; - is standard input")},
    {"all", NULL, TAKES_BATCH, FIELD(all), N_("give the margin after each pit too")},
    {"turns", NULL, TAKES_TURNS, FIELD(turns),
     N_("give the margin after each whole turn too, such as 3-6")},
    {"at-least", "K", TAKES_QUESTION, FIELD(at_least),
     N_("ask only whether the margin is K or more")},
    {"outcome", NULL, TAKES_QUESTION, FIELD(outcome), N_("ask only who wins")},
    {"checkpoint", N_("FILE"), TAKES_CHECKPOINT, FIELD(checkpoint),
     N_("keep the work in this file, and go on from it if it exists")},
    {"certificate", N_("FILE"), TAKES_CERTIFICATE, FIELD(certificate),
     N_("save the proof in this file, for kalah-check to verify")},
    {"units", "N", TAKES_UNITS, NUMBER(units, 1, KALAH_MAX_UNITS),
     N_("at most so many units in a round (100); keep it the same for a whole proof")},
    {"games", "N", TAKES_MATCH, NUMBER(games, 1, MAX_GAMES),
     N_("games for each pair of players (100, or 20000 with --sprt)")},
    {"sprt", "ELO0,ELO1", TAKES_MATCH, FIELD(sprt),
     N_("stop once it is clear whether the first player gains ELO1 or only ELO0; the two error "
        "rates "
        "may follow (0.05,0.05)")},
    {"concurrency", "N", TAKES_MATCH, NUMBER(concurrency, 1, MAX_CONCURRENCY),
     N_("games to play at once (1)")},
    {"resume", NULL, TAKES_MATCH, FIELD(resume_match),
     N_("go on with an interrupted match that had the same players and options")},
    {"opening", "N", TAKES_MATCH, FIELD(opening),
     N_("random moves that open each pair of games (4; from uneven starts, 0)")},
    {"startup", N_("MS"), TAKES_MATCH, NUMBER(startup_ms, 1, UINT32_MAX),
     N_("extra time for a command's first answer (5000); --time limits each answer (5000)")},
    {"prove", N_("NODES"), TAKES_MATCH, FIELD(prove),
     N_("nodes to spend in each game on proving what each move lost (20 million; with over 48 "
        "stones, 2 million); 0 proves nothing")},
    {"records", N_("FOLDER"), TAKES_MATCH, FIELD(records), N_("save each game there")},
    {"south", N_("PLAYER"), TAKES_PLAY, FIELD(seat[KALAH_SOUTH]),
     N_("human (default), computer, or a level")},
    {"north", N_("PLAYER"), TAKES_PLAY, FIELD(seat[KALAH_NORTH]),
     N_("human, computer (default), or a level")},
    {"level", "N", TAKES_LEVEL, NUMBER(level, 1, KALAH_MAX_LEVEL),
     N_("the computer's strength, 1 (for a child) to 9 (full)")},
    {"seed", "N", TAKES_LEVEL | TAKES_START, NUMBER(seed, 0, UINT64_MAX),
     N_("vary a level's play, an uneven start or a match, repeatably")},
    {"time", N_("MS"), TAKES_TIME, NUMBER(time_ms, 1, UINT32_MAX), N_("think for at most so long")},
    {"clock", N_("MS"), TAKES_CLOCK, NUMBER(clock_ms, 1, UINT32_MAX),
     N_("each player's time for a whole game")},
    {"nodes", "N", TAKES_TIME, NUMBER(nodes, 1, UINT64_MAX),
     N_("search at most so many positions")},
    {"depth", "D", TAKES_DEPTH, NUMBER(depth, 1, KALAH_MAX_DEPTH),
     N_("search to at most this depth")},
    {"engine", N_("NAME"), TAKES_DEPTH, FIELD(engine),
     N_("tuned (default), or portable: the search that runs on a Z80")},
    {"resume", NULL, TAKES_PLAY, FIELD(resume), N_("go on with the latest unfinished game")},
    {"save", N_("FILE"), TAKES_PLAY, FIELD(save),
     N_("keep the game in this file, and go on with it if it exists")},
    {"no-save", NULL, TAKES_PLAY, FIELD(no_save), N_("do not save after each move")},
    {"analyse", NULL, TAKES_PLAY, FIELD(analyse),
     N_("move for both sides, with every pit's value on show")},
    {"plain", NULL, TAKES_PLAY, FIELD(plain), N_("play line by line, even on a terminal")},
    {"svg", N_("FILE"), TAKES_REVIEW, FIELD(svg), N_("save the chart as a picture")},
    {"save", N_("FILE"), TAKES_REVIEW, FIELD(save),
     N_("save the record with each better turn as a variation, and the reason as a comment; this "
        "may be the record's own file")},
    {"overwrite", NULL, TAKES_OUTPUT | TAKES_CERTIFICATE, FIELD(overwrite),
     N_("replace the output file, whatever it holds")},
    {"max-stones", "N", TAKES_MAX_STONES, NUMBER(max_stones, 2, KALAH_ENDGAME_MAX_STONES),
     N_("cover positions with up to so many stones in the pits")},
    {"threads", "N", TAKES_ENGINE, NUMBER(threads, 1, KALAH_MAX_THREADS),
     N_("threads to use (one for each core; in a match or an agent, one)")},
    {"memory", N_("MB"), TAKES_ENGINE, NUMBER(memory_mb, KALAH_MIN_MEMORY_MB, UINT32_MAX),
     N_("a ceiling on memory (half of the machine's; in an agent, 512)")},
    {"endgame", N_("FILE"), TAKES_ENDGAME, FIELD(endgame),
     N_("use a file from 'kalah endgame build'")},
    {"no-vectors", NULL, TAKES_ENGINE, FIELD(no_vectors), N_("use no vector instructions")},
    {"json", NULL, TAKES_JSON, FIELD(json), N_("print one JSON object a line")},
    {"lang", N_("CODE"), TAKES_ALWAYS, FIELD(lang), NULL},
    {"help", NULL, TAKES_ALWAYS, FIELD(help), N_("print this help")},
    {"version", NULL, TAKES_ALWAYS, FIELD(version), N_("print the version")},
};

/* The rule sets with the usual ending; or the other endings, as "+stuck". */
static phrase list_rules(bool endings)
{
    const char *names[UINT8_MAX + 1];
    int count = 0;
    for (int rules = 0; rules <= UINT8_MAX; rules++) {
        const char *name = kalah_rules_name((kalah_rules)rules),
                   *ending = name ? strchr(name, '+') : NULL;
        if (endings ? ending && KALAH_BASE_OF(rules) == KALAH_STANDARD : name && !ending)
            names[count++] = endings ? ending : name;
    }
    return list_alternatives(names, count);
}

static phrase list_languages(void)
{
    const char *codes[UINT8_MAX + 1];
    int count = 0;
    for (; count < COUNT_OF(codes) && languages[count].code; count++)
        codes[count] = languages[count].code;
    return list_alternatives(codes, count);
}

static phrase help_for(const option *row)
{
    if (row->help)
        return phrase_of("%s", _(row->help));
    if (row->group == TAKES_RULES)
        return phrase_of(_("%s (the first is the default); add an ending with %s"),
                         list_rules(false).text, list_rules(true).text);
    return phrase_of(_("%s (from the locale)"), list_languages().text);
}

void print_options(unsigned takes)
{
    for (const option *row = table; row < table + COUNT_OF(table); row++) {
        if (!(row->group & (takes | TAKES_ALWAYS)))
            continue;
        print_help_row(HELP_COLUMN,
                       phrase_of("--%s %s", row->name, row->value ? _(row->value) : "").text,
                       help_for(row).text);
    }
}

bool parse_number(uint64_t *number, const char *text)
{
    char *end;
    text += strspn(text, " ");
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && errno == 0 && !end[strspn(end, " \r\n")];
}

int read_number(uint64_t *number, const char *name, const char *text, uint64_t least, uint64_t most)
{
    uint64_t value;
    if (!parse_number(&value, text) || value < least || value > most)
        return fail(BAD_INPUT,
                    _("%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\""),
                    name, least, most, printable(text).text);
    *number = value;
    return DONE;
}

int find_choice(const char *text, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (strcasecmp(text, choices[i]) == 0)
            return i;
    return -1;
}

/* Two options may share a name. It prefers the one that the command takes. */
static const option *find_option(const char *name, size_t length, unsigned takes)
{
    const option *found = NULL;
    for (const option *row = table; row < table + COUNT_OF(table); row++)
        if (strlen(row->name) == length && strncmp(row->name, name, length) == 0 &&
            (!found || row->group & takes))
            found = row;
    return found;
}

const language *language_named_in(char **arguments)
{
    const char *code = "";
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++) {
        const char *argument = *arguments;
        const size_t length = strcspn(argument, "=");
        const option *row =
            strncmp(argument, "--", 2) == 0 ? find_option(argument + 2, length - 2, 0) : NULL;
        if (!row || !row->value || (!argument[length] && !arguments[1]))
            continue;
        const char *value = argument[length] ? argument + length + 1 : *++arguments;
        if (row->offset == offsetof(options, lang))
            code = value;
    }
    return find_language(code);
}

/* Reads the option at `**next`, and leaves `*next` on the last argument that it used. */
static int read_option(options *given, const command *chosen, char ***next)
{
    const char *argument = strcmp(**next, "-h") == 0 ? "--help" : **next;
    size_t length = strcspn(argument, "=");
    const option *row =
        argument[1] == '-' ? find_option(argument + 2, length - 2, chosen->takes) : NULL;
    if (!row)
        return fail(BAD_INPUT, _("unknown option %s; see 'kalah %s --help'"),
                    printable(argument).text, chosen->name);
    if (!(row->group & (chosen->takes | TAKES_ALWAYS)))
        return fail(BAD_INPUT, _("%s does not take --%s; see 'kalah %s --help'"), chosen->name,
                    row->name, chosen->name);

    void *field = (char *)given + row->offset;
    const char *value = argument[length] ? argument + length + 1 : NULL;
    if (!row->value) {
        *(bool *)field = true;
        return value ? fail(BAD_INPUT, _("--%s takes no value"), row->name) : DONE;
    }
    if (!value && !(*next)[1])
        return fail(BAD_INPUT, _("--%s needs a value: --%s %s"), row->name, row->name,
                    _(row->value));
    if (!value)
        value = *++*next;
    given->has_seed |= field == &given->seed;
    if (row->most > 0)
        return read_number(field, phrase_of("--%s", row->name).text, value, row->least, row->most);
    *(const char **)field = value;
    return DONE;
}

static int set_up_reading(options *given)
{
    static const char *const sides[] = {"south", "north", "s", "n", NULL};
    const int first = given->first ? find_choice(given->first, sides) : KALAH_SOUTH;
    if (first < 0)
        return fail(BAD_INPUT, _("--first must be south or north, not \"%s\""),
                    printable(given->first).text);
    given->reading = (kalah_text_options){.rules = (uint8_t)given->rules,
                                          .rules_are_given = given->rules_name != NULL,
                                          .pits = (uint8_t)given->pits,
                                          .first = (uint8_t)(first % 2),
                                          .pie = (uint8_t)given->pie};
    if (given->numbering_name &&
        kalah_numbering_read(&given->reading, given->numbering_name) != KALAH_OK)
        return fail(BAD_INPUT,
                    _("--numbering must be own, from-zero, continued, ring or letters, or two "
                      "ranges of one length such as 0-5,7-12, not \"%s\""),
                    printable(given->numbering_name).text);
    if (!given->encoding)
        return DONE;
    iconv_t converter = open_converter(given->encoding);
    if (!converter)
        return fail(BAD_INPUT, _("--encoding must be a name that 'iconv -l' lists, not \"%s\""),
                    printable(given->encoding).text);
    iconv_close(converter);
    return DONE;
}

static int read_names(options *given)
{
    if (given->lang && !find_language(given->lang))
        return fail(BAD_INPUT, _("--lang must be %s, not \"%s\""), list_languages().text,
                    printable(given->lang).text);
    if (given->rules_name && kalah_rules_read(&given->rules, given->rules_name) != KALAH_OK)
        return fail(BAD_INPUT, _("--rules must be %s, alone or with %s, not \"%s\""),
                    list_rules(false).text, list_rules(true).text,
                    printable(given->rules_name).text);
    if (given->pie_name && kalah_pie_read(&given->pie, given->pie_name) != KALAH_OK)
        return fail(BAD_INPUT, _("--pie must be turn, move or none, not \"%s\""),
                    printable(given->pie_name).text);
    return set_up_reading(given);
}

static int read_question(options *given)
{
    if (given->at_least && given->outcome)
        return fail(BAD_INPUT, _("--at-least and --outcome ask different things; give one"));
    if ((given->all || given->turns) && (given->at_least || given->outcome))
        return fail(BAD_INPUT, _("%s needs exact margins, so it cannot go with %s"),
                    given->all ? "--all" : "--turns", given->outcome ? "--outcome" : "--at-least");
    if (given->checkpoint && given->turns)
        return fail(BAD_INPUT, _("--checkpoint keeps one position, so it cannot go with --turns; "
                                 "solve each turn with --moves and a checkpoint of its own"));
    if (given->checkpoint && given->positions)
        return fail(BAD_INPUT,
                    _("--checkpoint keeps one position, so it cannot go with --positions"));
    given->question.checkpoint = given->checkpoint;
    given->question.ask = given->outcome ? KALAH_ASK_OUTCOME : KALAH_ASK_MARGIN;
    if (!given->at_least)
        return DONE;

    const char sign = given->at_least[0];
    uint64_t size;
    if (!parse_number(&size, given->at_least + (sign == '-' || sign == '+')) || size > MAX_BOUND)
        return fail(BAD_INPUT, _("--at-least must be a whole number from -%d to %d, not \"%s\""),
                    MAX_BOUND, MAX_BOUND, printable(given->at_least).text);
    given->question.ask = KALAH_ASK_AT_LEAST;
    given->question.at_least = sign == '-' ? -(int32_t)size : (int32_t)size;
    return DONE;
}

static bool is_option(const char *argument)
{
    return argument[0] == '-' && argument[1] && !strchr("0123456789", argument[1]);
}

static bool needs_operand(const options *given, const command *chosen)
{
    return chosen->operand && !given->operand && !(chosen->takes & TAKES_MATCH);
}

int read_options(options *given, const command *chosen, char **arguments)
{
    int status = DONE, players = 0;
    for (bool only_operands = false; status == DONE && *arguments; arguments++) {
        if (!only_operands && strcmp(*arguments, "--") == 0)
            only_operands = true;
        else if (!only_operands && is_option(*arguments))
            status = read_option(given, chosen, &arguments);
        else if ((chosen->takes & TAKES_MATCH) && players < COUNT_OF(given->players) - 1)
            given->players[players++] = *arguments;
        else if (needs_operand(given, chosen))
            given->operand = *arguments;
        else if (chosen->takes & TAKES_PLAY) /* "kalah --lang ru solve" is read as play */
            status = fail(BAD_INPUT,
                          _("unexpected argument \"%s\"; a command must come before the options; "
                            "see 'kalah --help'"),
                          printable(*arguments).text);
        else
            status = fail(BAD_INPUT, _("unexpected argument \"%s\"; see 'kalah %s --help'"),
                          printable(*arguments).text, chosen->name);
    }
    if (status != DONE || given->help || given->version)
        return status;
    if (needs_operand(given, chosen))
        return fail(BAD_INPUT, _("%s needs a %s; see 'kalah %s --help'"), chosen->name,
                    _(chosen->operand), chosen->name);
    status = read_names(given);
    return status == DONE ? read_question(given) : status;
}
