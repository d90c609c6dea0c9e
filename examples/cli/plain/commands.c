#include "commands.h"

#include "common/failure.h"
#include "play/saved_games.h"
#include "play/saving.h"
#include "variations.h"
#include "views/names.h"
#include "views/rules_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wctype.h>

#define BLANKS " \t"
#define USAGE_COLUMNS 27

/* The English word works in every language. */
static const char *const commands[] = {
    /* TRANSLATORS: each command is one word that the player types, in lower case. */
    NC_("command", "help"),    NC_("command", "hint"),     NC_("command", "undo"),
    NC_("command", "redo"),    NC_("command", "board"),    NC_("command", "moves"),
    NC_("command", "new"),     NC_("command", "quit"),     NC_("command", "level"),
    NC_("command", "south"),   NC_("command", "north"),    NC_("command", "save"),
    NC_("command", "load"),    NC_("command", "position"), NC_("command", "analyse"),
    NC_("command", "lines"),   NC_("command", "line"),     NC_("command", "delete"),
    NC_("command", "correct"), NC_("command", "main"),     NC_("command", "promote"),
    NC_("command", "comment"), NC_("command", "swap")};

static const char *const aliases[][2] = {
    {"?", "help"},  {"h", "hint"}, {"u", "undo"}, {"r", "redo"},    {"b", "board"},
    {"m", "moves"}, {"n", "new"},  {"q", "quit"}, {"exit", "quit"}, {"analyze", "analyse"}};

/* `typed` is in the terminal's character set and in any case; `word` is lower-case UTF-8. */
static bool spells(const char *typed, const char *word)
{
    for (wchar_t letter; *typed && *word;) {
        const int bytes = mbtowc(&letter, typed, strlen(typed));
        if (bytes <= 0 || towlower((wint_t)letter) != (wint_t)next_character(&word))
            return false;
        typed += bytes;
    }
    return !*typed && !*word;
}

/* Returns the command's English word, or null. */
static const char *find_command(const char *word)
{
    for (int i = 0; i < COUNT_OF(aliases); i++)
        if (strcasecmp(word, aliases[i][0]) == 0)
            return aliases[i][1];
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcasecmp(word, commands[i]) == 0 || spells(word, pgettext("command", commands[i])))
            return commands[i];
    return NULL;
}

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
        const char *word = commands[i], *translated = pgettext("command", word);
        if (strcmp(word, translated) != 0)
            append(&list, "%s%s=%s", *list.text ? ", " : "", word, translated);
    }
    if (*list.text) {
        putchar('\n');
        print_wrapped(phrase_of(_("You can also type these words: %s."), list.text).text, 0);
    }
}

static void print_help(kalah_rules rules, kalah_pie pie)
{
    for (int i = 0; rule_paragraph(rules, pie, i); i++) {
        printf("%d. ", i + 1);
        print_wrapped(rule_paragraph(rules, pie, i), 3);
    }
    putchar('\n');
    for (int i = 0; tip_paragraph(rules, pie, i); i++) {
        printf("*  ");
        print_wrapped(tip_paragraph(rules, pie, i), 3);
    }
    const char *usage[][2] = {
        {"3, 3-6", _("sow a pit, or a whole turn")},
        {"swap", _("change seats, when the pie rule offers it")},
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
        {"new pie turn|move|none", _("a new game with the pie rule, or without it")},
        {_("save FILE, load FILE"), _("save! replaces a game; load alone lists games")},
        {"quit", _("the game is saved after each move")},
    };
    putchar('\n');
    for (int i = 0; i < COUNT_OF(usage); i++)
        print_help_row(USAGE_COLUMNS, phrase_of(" %s", usage[i][0]).text, usage[i][1]);
    print_translated_words();
}

/* If `side` is KALAH_NOBODY, it changes every side that the computer plays. */
static void change_seats(plain_game *ui, int side, const char *text)
{
    const int wanted = kalah_player_read(text, KALAH_DEFAULT_LEVEL);
    if (wanted < 0) {
        complain(_("Name human, computer, or a level from 1 to 9."));
        return;
    }
    const kalah_game *game = ui->play->game;
    const bool swapped = kalah_game_swapped(game, kalah_game_played(game));
    seating first = first_seating(ui->play->game);
    for (int i = 0; i < 2; i++)
        if (side == KALAH_NOBODY ? first.level[i] != KALAH_HUMAN : i == (side ^ swapped))
            first.level[i] = wanted;
    ui->failure = change_players(ui->play, first);
    print_players(ui->play);
}

static bool apply_word(start_plan *plan, const char *word)
{
    const char *english = find_command(word);
    int side = find_choice(english ? english : word, (const char *[]){"south", "north", NULL});
    int kind = find_start_kind(word);
    if (side >= 0)
        plan->first = (kalah_side)side;
    else if (kind >= 0)
        plan->kind = (start_kind)kind;
    else if (strlen(word) <= 3 && strspn(word, "0123456789") == strlen(word))
        plan->stones = (int)strtol(word, NULL, 10);
    else if (strcasecmp(word, "pie") == 0)
        plan->pie = KALAH_PIE_TURN; /* unless the next word names another form */
    else
        return kalah_rules_read(&plan->rules, word) == KALAH_OK ||
               kalah_pie_read(&plan->pie, word) == KALAH_OK;
    return true;
}

/* With no words, the new game has the same start as the current one. */
static void start_again(plain_game *ui, char *words)
{
    session *play = ui->play;
    start_plan plan = plan_of(play);
    new_start made = {0};
    bool changed = *words, understood = true;
    plan.kind = EVEN_START;
    while (*words)
        understood &= apply_word(&plan, take_word(&words));
    kalah_game_position(play->game, 0, &made.position);
    const kalah_status status =
        understood && changed ? make_next_start(play, &plan, &made) : KALAH_OK;
    if (status == KALAH_ERROR_NO_FAIR_START) {
        complain(no_fair_start_message());
        return;
    }
    if (!understood || status != KALAH_OK) {
        complain(_("For example: new 3 avalanche north. A board holds at most 288 stones."));
        return;
    }
    ui->failure = start_new_game(play, &made.position, plan.pie, first_seating(play->game));
    print_players(play);
    if (*made.fairness.text)
        say(made.fairness.text);
    ui->board_is_stale = true;
}

static void use_position(plain_game *ui, const char *text)
{
    kalah_position board = session_position(ui->play);
    if (!*text) {
        say(position_text(&board).text);
        return;
    }
    /* Rules may be words before the board's first number or bracket, as well as after the board. */
    kalah_text_options reading = ui->play->given->reading;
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
        complain(phrase_of("position: %s", cause.text).text);
    }
    if (status != KALAH_OK && isalpha((unsigned char)*text))
        complain(_("Rules may come first, as in: position avalanche+stuck 1,2,0/3,4,0/s"));
    else if (status == KALAH_OK && board.to_move == KALAH_NOBODY)
        complain(_("With that board the game would be over."));
    if (status != KALAH_OK || board.to_move == KALAH_NOBODY)
        return;
    ui->failure = set_board(ui->play, &board, pie_for_new_board(ui->play));
    print_players(ui->play);
    ui->board_is_stale = true;
}

static void switch_analysis(plain_game *ui, const char *word)
{
    int wanted =
        *word ? find_choice(word, (const char *[]){"off", "on", NULL}) : !ui->play->analysing;
    if (wanted < 0) {
        complain(_("Type analyse alone, or with on or off."));
        return;
    }
    ui->board_is_stale = ui->play->analysing = wanted;
    say(ui->play->analysing ? _("Analysis: you move for both sides. 'analyse' again ends it.")
                            : _("The game goes on from here."));
}

static void save(plain_game *ui, const char *path, bool forced)
{
    phrase reply;
    bool done = false;
    if (!*path)
        reply = phrase_of("%s", _("Name a file."));
    else if (!forced && would_overwrite(ui->play, path))
        reply = phrase_of(_("%s exists, and holds another game; save! replaces it."),
                          printable(path).text);
    else
        done = save_game_as(ui->play, path, forced, &reply);
    (done ? say : complain)(reply.text);
}

static void list_games(const saved_games *games)
{
    for (int i = 0; i < games->count; i++)
        print(stdout, "%3d  %s  %s\n", i + 1, games->game[i].when, games->game[i].label.text);
    say(games->count > 0 ? _("'load N' opens one of these, and 'load FILE' any other.")
                         : _("No saved game was found. 'load FILE' opens any file."));
}

/* A number is an index in the list of saved games, unless a file has that name. */
static void load(plain_game *ui, const char *path)
{
    saved_games games;
    uint64_t number = 0;
    if (!*path || (parse_number(&number, path) && access(path, F_OK) != 0)) {
        list_saved_games(&games);
        if (number == 0 || number > (uint64_t)games.count) {
            list_games(&games);
            return;
        }
        path = games.game[number - 1].path;
    }
    phrase reply;
    ui->board_is_stale = load_game(ui->play, path, &reply);
    (ui->board_is_stale ? say : complain)(reply.text);
}

static void step(plain_game *ui, bool back)
{
    ui->board_is_stale = step_to_human(ui->play, back ? KALAH_BACK : KALAH_FORWARD);
    if (!ui->board_is_stale)
        complain(back ? _("Nothing to undo.") : _("Nothing to redo."));
}

/* Whether the word is one letter, which names a pit under --numbering. */
static bool names_pit(const session *play, const char *word)
{
    const int letter = (*word | ' ') - 'a';
    const kalah_ranges *ranges = &play->given->reading.ranges;
    bool is_pit = has_lettered_pits(play) && letter >= 0 && letter < session_position(play).pits;
    /* A range may run either way: the product tells whether the letter lies between its ends. */
    for (int side = 0; ranges->letters && side < 2; side++)
        is_pit |= (letter + 1 - ranges->first[side]) * (letter + 1 - ranges->last[side]) <= 0;
    return is_pit && strlen(word) == 1;
}

static bool is(const char *name, const char *word)
{
    return strcmp(name, word) == 0;
}

static void run_variation_command(plain_game *ui, const char *name, bool forced, char *words)
{
    phrase reply;
    if (is(name, "lines")) {
        list_lines(ui);
    } else if (is(name, "comment")) {
        add_comment(ui, words);
    } else if (is(name, "main") || is(name, "promote")) {
        (is(name, "promote") ? promote_line : enter_main_line)(ui->play, &reply);
        say(reply.text);
        ui->board_is_stale = is(name, "main");
    } else {
        const char *move = take_word(&words);
        change_line(ui,
                    is(name, "line")     ? ENTER_BRANCH
                    : is(name, "delete") ? DELETE_BRANCH
                                         : CORRECT_TO_BRANCH,
                    forced, move, words);
    }
}

bool run_command(plain_game *ui)
{
    char text[sizeof ui->in.line], *rest = text;
    memcpy(text, ui->in.line, sizeof text);
    for (size_t end = strlen(text); end > 0 && strchr(BLANKS, text[end - 1]);)
        text[--end] = '\0';

    char *word = take_word(&rest), *mark = strchr(word, '!');
    const bool forced = mark && !mark[1];
    if (forced)
        *mark = '\0';
    const char *name = names_pit(ui->play, word) ? NULL : find_command(word);
    if (!name || (forced && !is(name, "save") && !is(name, "delete")))
        return false;
    if (is(name, "swap")) {
        /* It is a move, which the library reads only in English. */
        if (!*rest)
            ui->in.length = (size_t)snprintf(ui->in.line, sizeof ui->in.line, "%s", name);
        return false;
    }
    if (is(name, "help"))
        print_help((kalah_rules)session_position(ui->play).rules,
                   kalah_game_pie(ui->play->game, 0));
    else if (is(name, "hint"))
        give_hint(ui);
    else if (is(name, "undo") || is(name, "redo"))
        step(ui, is(name, "undo"));
    else if (is(name, "board"))
        ui->board_is_stale = true;
    else if (is(name, "moves"))
        say(game_moves(ui->play->game).text);
    else if (is(name, "new"))
        start_again(ui, rest);
    else if (is(name, "quit"))
        ui->quit = true;
    else if (is(name, "level"))
        change_seats(ui, KALAH_NOBODY, rest);
    else if (is(name, "south") || is(name, "north"))
        change_seats(ui, is(name, "south") ? KALAH_SOUTH : KALAH_NORTH, rest);
    else if (is(name, "save"))
        save(ui, rest, forced);
    else if (is(name, "load"))
        load(ui, rest);
    else if (is(name, "position"))
        use_position(ui, rest);
    else if (is(name, "analyse"))
        switch_analysis(ui, rest);
    else
        run_variation_command(ui, name, forced, rest);
    return true;
}
