#include "dialogue.h"

#include "common/failure.h"
#include "saving.h"
#include "shelf.h"
#include "views/names.h"
#include "views/rules_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define BLANKS " \t"
#define USAGE_COLUMNS 27

enum {
    HELP,
    HINT,
    UNDO,
    REDO,
    BOARD,
    MOVES,
    NEW,
    QUIT,
    LEVEL,
    SOUTH,
    NORTH,
    SAVE,
    LOAD,
    POSITION,
    ANALYSE,
    LINES,
    LINE,
    DELETE,
    CORRECT,
    MAIN_LINE,
    PROMOTE,
    COMMENT
};

/* In the order of the enum. The English word works in every language. */
static const struct {
    const char *word, *alias;
} commands[] = {
    /* TRANSLATORS: each command is one word that the player types, in lower case. */
    {NC_("command", "help"), "?"},          {NC_("command", "hint"), "h"},
    {NC_("command", "undo"), "u"},          {NC_("command", "redo"), "r"},
    {NC_("command", "board"), "b"},         {NC_("command", "moves"), "m"},
    {NC_("command", "new"), "n"},           {NC_("command", "quit"), "q"},
    {NC_("command", "level"), NULL},        {NC_("command", "south"), NULL},
    {NC_("command", "north"), NULL},        {NC_("command", "save"), NULL},
    {NC_("command", "load"), NULL},         {NC_("command", "position"), NULL},
    {NC_("command", "analyse"), "analyze"}, {NC_("command", "lines"), NULL},
    {NC_("command", "line"), NULL},         {NC_("command", "delete"), NULL},
    {NC_("command", "correct"), NULL},      {NC_("command", "main"), NULL},
    {NC_("command", "promote"), NULL},      {NC_("command", "comment"), NULL}};

/* Ends the first word of `*text`, and steps on to the next. */
static char *take_word(char **text)
{
    char *word = *text + strspn(*text, BLANKS), *rest = word + strcspn(word, BLANKS);
    if (*rest)
        *rest++ = '\0';
    *text = rest + strspn(rest, BLANKS);
    return word;
}

static void print_translated_words(void)
{
    phrase list = {""};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *word = commands[i].word, *translated = pgettext("command", word);
        if (strcmp(word, translated) != 0)
            append(&list, "%s%s=%s", *list.text ? ", " : "", word, translated);
    }
    if (*list.text) {
        putchar('\n');
        print_wrapped(phrase_of(_("You can also type these words: %s."), list.text).text, 0);
    }
}

static void print_help(kalah_rules rules)
{
    for (int i = 0; rule_paragraph(rules, i); i++) {
        printf("%d. ", i + 1);
        print_wrapped(rule_paragraph(rules, i), 3);
    }
    putchar('\n');
    for (int i = 0; tip_paragraph(rules, i); i++) {
        printf("*  ");
        print_wrapped(tip_paragraph(rules, i), 3);
    }
    const char *usage[][2] = {
        {"3, 3-6", _("sow a pit, or a whole turn")},
        {"hint", _("the best turn, and each pit's value")},
        {"analyse", _("on or off: move for both sides, with hints")},
        {"undo, redo", _("step back and forth")},
        {_("lines, line MOVE PIT"), _("list the variations; go to one")},
        {"main, promote", _("go to the main line; make this one the main line")},
        {_("delete MOVE PIT"), _("delete from that move on; in the main line, 'delete!'")},
        {_("correct MOVE PIT"), _("change a move, and keep the later ones")},
        {_("comment TEXT"), _("add a comment here")},
        {"board, moves", _("show the board, or the game so far")},
        {_("position [RULES] TEXT"), _("set out a board; alone, print this one")},
        {"level N", _("set the computer's strength, 1 to 9")},
        {_("south P, north P"), _("seat a human, the computer or a level")},
        {_("new [N] [RULES] [SIDE]"), _("a new game: stones, rules and who starts")},
        {"new random, new fair", _("an uneven start; one that is close to a draw")},
        {_("save FILE, load FILE"), _("save! replaces a game; load alone lists games")},
        {"quit", _("the game is saved after each move")},
    };
    putchar('\n');
    for (int i = 0; i < COUNT_OF(usage); i++) {
        print_label(phrase_of("   %s", usage[i][0]).text, USAGE_COLUMNS);
        print_wrapped(usage[i][1], USAGE_COLUMNS);
    }
    print_translated_words();
}

/* `side` is KALAH_NOBODY for every seat of the computer's. */
static void change_seats(dialogue *talk, int side, const char *text)
{
    int seat[2], wanted = read_seat(text, DEFAULT_LEVEL);
    if (wanted < 0) {
        object(_("Name human, computer, or a level from 1 to 9."));
        return;
    }
    for (int i = 0; i < 2; i++) {
        bool changes = i == side || (side == KALAH_NOBODY && talk->play->seat[i] != HUMAN);
        seat[i] = changes ? wanted : talk->play->seat[i];
    }
    talk->failure = take_seats(talk->play, seat);
    introduce(talk->play);
}

static bool amend_plan(start_plan *plan, const char *word)
{
    int side = find_choice(word, (const char *[]){"south", "north", NULL});
    int kind = find_start_kind(word);
    if (side >= 0)
        plan->first = (kalah_side)side;
    else if (kind >= 0)
        plan->kind = (start_kind)kind;
    else if (strlen(word) <= 3 && strspn(word, "0123456789") == strlen(word))
        plan->stones = (int)strtol(word, NULL, 10);
    else
        return kalah_rules_read(&plan->rules, word) == KALAH_OK;
    return true;
}

/* With no words, it is the same start again. */
static void start_again(dialogue *talk, char *words)
{
    match *play = talk->play;
    start_plan plan = plan_of(play);
    opening made = {0};
    bool changed = *words, understood = true;
    plan.kind = EVEN_START;
    while (*words)
        understood &= amend_plan(&plan, take_word(&words));
    kalah_game_position(play->game, 0, &made.position);
    const kalah_status status =
        understood && changed ? make_opening(&made, &plan, play->seed + 1) : KALAH_OK;
    if (status == KALAH_ERROR_NO_FAIR_START) {
        play->seed++;
        object(tell_no_fair_start());
        return;
    }
    if (!understood || status != KALAH_OK) {
        object(_("For example: new 3 avalanche north. A board holds at most 255 stones."));
        return;
    }
    talk->failure = restart_match(play, &made.position, play->seat);
    introduce(play);
    if (*made.fairness.text)
        say(made.fairness.text);
    talk->board_is_stale = true;
}

static void use_position(dialogue *talk, const char *text)
{
    kalah_position board = match_position(talk->play);
    if (!*text) {
        say(position_text(&board).text);
        return;
    }
    /* Rules may be words before the board's first number or bracket, as well as after the board. */
    kalah_text_options reading = talk->play->given->reading;
    kalah_rules rules = (kalah_rules)board.rules;
    int words = (int)strcspn(text, "0123456789<[(");
    reading.rules_are_given =
        isalpha((unsigned char)*text) && text[words] &&
        kalah_rules_read(&rules, phrase_of("%.*s", words, text).text) == KALAH_OK;
    reading.rules = (uint8_t)rules;
    text += reading.rules_are_given ? words : 0;

    read_error error = {0};
    kalah_status status =
        kalah_text_position_as(&board, &reading, text, strlen(text), &error.fault);
    /* The text may name other rules than those of the current game. */
    if (status == KALAH_ERROR_RULES && !reading.rules_are_given) {
        reading.rules = KALAH_STANDARD;
        status = kalah_text_position_as(&board, &reading, text, strlen(text), &error.fault);
    }
    if (status != KALAH_OK) {
        /* Not describe_error(), which suggests options: none can be given here. */
        phrase cause = describe_cause(&error);
        if (error.fault.column > 0)
            cause = phrase_of(_("%s (column %zu)"), cause.text, error.fault.column);
        object(phrase_of("position: %s", cause.text).text);
    }
    if (status != KALAH_OK && isalpha((unsigned char)*text))
        object(_("Rules may come first, as in: position avalanche+stuck 1,2,0/3,4,0/s"));
    else if (status == KALAH_OK && board.to_move == KALAH_NOBODY)
        object(_("With that board the game would be over."));
    if (status != KALAH_OK || board.to_move == KALAH_NOBODY)
        return;
    talk->failure = set_board(talk->play, &board);
    introduce(talk->play);
    talk->board_is_stale = true;
}

static void switch_analysis(dialogue *talk, const char *word)
{
    int wanted =
        *word ? find_choice(word, (const char *[]){"off", "on", NULL}) : !talk->play->analysing;
    if (wanted < 0) {
        object(_("Type analyse alone, or with on or off."));
        return;
    }
    talk->board_is_stale = talk->play->analysing = wanted;
    say(talk->play->analysing ? _("Analysis: you move for both sides. 'analyse' again ends it.")
                              : _("The game goes on from here."));
}

static void save(dialogue *talk, const char *path, bool forced)
{
    phrase said;
    bool done = false;
    if (!*path)
        said = phrase_of("%s", _("Name a file."));
    else if (!forced && would_overwrite(talk->play, path))
        said = phrase_of(_("%s exists, and holds another game; save! replaces it."),
                         printable(path).text);
    else
        done = save_match(talk->play, path, forced, &said);
    (done ? say : object)(said.text);
}

static void list_games(const shelf *games)
{
    for (int i = 0; i < games->count; i++)
        print(stdout, "%3d  %s  %s\n", i + 1, games->game[i].when, games->game[i].label.text);
    say(games->count > 0 ? _("'load N' opens one of these, and 'load FILE' any other.")
                         : _("No saved game was found. 'load FILE' opens any file."));
}

/* A number is a place in the list, unless a file has that name. */
static void load(dialogue *talk, const char *path)
{
    shelf games;
    uint64_t number = 0;
    if (!*path || (parse_number(&number, path) && access(path, F_OK) != 0)) {
        fill_shelf(&games);
        if (number == 0 || number > (uint64_t)games.count) {
            list_games(&games);
            return;
        }
        path = games.game[number - 1].path;
    }
    phrase said;
    talk->board_is_stale = load_match(talk->play, path, &said);
    (talk->board_is_stale ? say : object)(said.text);
}

static void step(dialogue *talk, bool back)
{
    talk->board_is_stale = step_to_human(talk->play, back ? KALAH_BACK : KALAH_FORWARD);
    if (!talk->board_is_stale)
        object(back ? _("Nothing to undo.") : _("Nothing to redo."));
}

/* Whether the word is one letter, which names a pit under --numbering. */
static bool names_pit(const match *play, const char *word)
{
    const int letter = (*word | ' ') - 'a';
    const kalah_ranges *ranges = &play->given->reading.ranges;
    bool is_pit = has_lettered_pits(play) && letter >= 0 && letter < match_position(play).pits;
    /* A range may run either way: the product tells whether the letter lies between its ends. */
    for (int side = 0; ranges->letters && side < 2; side++)
        is_pit |= (letter + 1 - ranges->first[side]) * (letter + 1 - ranges->last[side]) <= 0;
    return is_pit && strlen(word) == 1;
}

/* -1 if there is none. */
static int find_command(const char *word)
{
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcasecmp(word, commands[i].word) == 0 ||
            strcasecmp(word, pgettext("command", commands[i].word)) == 0 ||
            (commands[i].alias && strcasecmp(word, commands[i].alias) == 0))
            return i;
    return strcasecmp(word, "exit") == 0 ? QUIT : -1;
}

static void obey_line_command(dialogue *talk, int found, bool forced, char *words)
{
    phrase said;
    if (found == LINES) {
        list_lines(talk);
    } else if (found == COMMENT) {
        add_comment(talk, words);
    } else if (found == MAIN_LINE || found == PROMOTE) {
        (found == PROMOTE ? promote_line : enter_main_line)(talk->play, &said);
        say(said.text);
        talk->board_is_stale = found == MAIN_LINE;
    } else {
        const char *move = take_word(&words);
        change_line(talk,
                    found == LINE     ? ENTER_BRANCH
                    : found == DELETE ? DELETE_BRANCH
                                      : CORRECT_TO_BRANCH,
                    forced, move, words);
    }
}

bool obey_command(dialogue *talk)
{
    char text[sizeof talk->in.line], *rest = text;
    memcpy(text, talk->in.line, sizeof text);
    for (size_t end = strlen(text); end > 0 && strchr(BLANKS, text[end - 1]);)
        text[--end] = '\0';

    char *word = take_word(&rest), *mark = strchr(word, '!');
    const bool forced = mark && !mark[1];
    if (forced)
        *mark = '\0';
    const int found = names_pit(talk->play, word) ? -1 : find_command(word);
    if (found < 0 || (forced && found != SAVE && found != DELETE))
        return false;
    if (found == HELP)
        print_help((kalah_rules)match_position(talk->play).rules);
    else if (found == HINT)
        give_hint(talk);
    else if (found == UNDO || found == REDO)
        step(talk, found == UNDO);
    else if (found == BOARD)
        talk->board_is_stale = true;
    else if (found == MOVES)
        say(game_moves(talk->play->game).text);
    else if (found == NEW)
        start_again(talk, rest);
    else if (found == QUIT)
        talk->quit = true;
    else if (found >= LEVEL && found <= NORTH)
        change_seats(talk, found == LEVEL ? KALAH_NOBODY : found - SOUTH, rest);
    else if (found == SAVE)
        save(talk, rest, forced);
    else if (found == LOAD)
        load(talk, rest);
    else if (found == POSITION)
        use_position(talk, rest);
    else if (found == ANALYSE)
        switch_analysis(talk, rest);
    else
        obey_line_command(talk, found, forced, rest);
    return true;
}
