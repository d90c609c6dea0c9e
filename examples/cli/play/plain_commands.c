#include "dialogue.h"

#include "common/failure.h"
#include "saving.h"
#include "shelf.h"
#include "views/rulebook.h"
#include "views/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BLANKS " \t"

/* Ends the first word of `*text`, and steps on to the next. */
static char *take_word(char **text)
{
    char *word = *text + strspn(*text, BLANKS), *rest = word + strcspn(word, BLANKS);
    if (*rest)
        *rest++ = '\0';
    *text = rest + strspn(rest, BLANKS);
    return word;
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
    const char *commands[][2] = {
        {"3, 3-6", TR("sow a pit, or a whole turn", "ход из лунки или цепочка ходов")},
        {"hint", TR("the best turn, and each pit's value", "лучший ход и оценка каждой лунки")},
        {"analyse", TR("on or off: move for both sides, with hints",
                       "вкл. или выкл.: ходы за обе стороны, с советами")},
        {"undo, redo", TR("step back and forth", "отменить и вернуть ход")},
        {"lines, line MOVE PIT",
         TR("list the variations; go to one", "список вариантов; перейти к одному")},
        {"main, promote", TR("go to the main line; make this one the main line",
                             "к главному варианту; сделать этот главным")},
        {"delete MOVE PIT", TR("delete from that move on; in the main line, 'delete!'",
                               "удалить с этого хода; в главном варианте: «delete!»")},
        {"correct MOVE PIT",
         TR("change a move, and keep the later ones", "исправить ход, сохранив следующие")},
        {"comment TEXT", TR("add a comment here", "добавить комментарий")},
        {"board, moves", TR("show the board, or the game so far", "показать доску или запись")},
        {"position [RULES] TEXT",
         TR("set out a board; alone, print this one", "задать позицию; без текста: вывести её")},
        {"level N", TR("set the computer's strength, 1 to 9", "сила компьютера, от 1 до 9")},
        {"south P, north P",
         TR("seat a human, the computer or a level", "кто играет: human, computer или уровень")},
        {"new [N] [RULES] [SIDE]", TR("a new game: stones, rules and who starts",
                                      "новая партия: камни, правила, чей первый ход")},
        {"new random, new fair", TR("an uneven start; one that is close to a draw",
                                    "случайная расстановка; близкая к ничьей")},
        {"save FILE, load FILE", TR("save! replaces a game; load alone lists games",
                                    "save! заменит партию; load без имени: список")},
        {"quit", TR("the game is saved after each move", "партия сохраняется после каждого хода")},
    };
    putchar('\n');
    for (int i = 0; i < COUNT_OF(commands); i++)
        print(stdout, "   %-24s%s\n", commands[i][0], commands[i][1]);
}

/* `side` is KALAH_NOBODY for every seat of the computer's. */
static void change_seats(dialogue *talk, int side, const char *text)
{
    int seat[2], wanted = read_seat(text, DEFAULT_LEVEL);
    if (wanted < 0) {
        object(TR("Name human, computer, or a level from 1 to 9.",
                  "Нужно human, computer или уровень от 1 до 9."));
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
        object(TR("For example: new 3 avalanche north. A board holds at most 255 stones.",
                  "Пример: new 3 avalanche north. На доске не больше 255 камней."));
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

    kalah_fault fault;
    kalah_status status = kalah_text_position_as(&board, &reading, text, strlen(text), &fault);
    /* The text may name other rules than those of the current game. */
    if (status == KALAH_ERROR_RULES && !reading.rules_are_given) {
        reading.rules = KALAH_STANDARD;
        status = kalah_text_position_as(&board, &reading, text, strlen(text), &fault);
    }
    if (status != KALAH_OK) {
        fault.line = fault.doubt = 0; /* no option can be given here */
        object(describe_fault("position", &fault).text);
    }
    if (status != KALAH_OK && isalpha((unsigned char)*text))
        object(TR("Rules may come first, as in: position avalanche+stuck 1,2,0/3,4,0/s",
                  "Сначала можно назвать правила: position avalanche+stuck 1,2,0/3,4,0/s"));
    else if (status == KALAH_OK && board.to_move == KALAH_NOBODY)
        object(TR("With that board the game would be over.", "В этой позиции игра уже окончена."));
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
        object(TR("Type analyse alone, or with on or off.",
                  "Нужно analyse, analyse on или analyse off."));
        return;
    }
    talk->board_is_stale = talk->play->analysing = wanted;
    say(talk->play->analysing ? TR("Analysis: you move for both sides. 'analyse' again ends it.",
                                   "Анализ: вы ходите за обе стороны. Ещё раз analyse: закончить.")
                              : TR("The game goes on from here.", "Партия продолжается отсюда."));
}

static void save(dialogue *talk, const char *path, bool forced)
{
    phrase said;
    bool done = false;
    if (!*path)
        said = phrase_of("%s", TR("Name a file.", "Укажите файл."));
    else if (!forced && would_overwrite(talk->play, path))
        said = phrase_of(TR("%s exists, and holds another game; save! replaces it.",
                            "В %s другая партия; save! заменит её."),
                         printable(path).text);
    else
        done = save_match(talk->play, path, forced, &said);
    (done ? say : object)(said.text);
}

static void list_games(const shelf *games)
{
    for (int i = 0; i < games->count; i++)
        print(stdout, "%3d  %s  %s\n", i + 1, games->game[i].when, games->game[i].label.text);
    say(games->count > 0 ? TR("'load N' opens one of these, and 'load FILE' any other.",
                              "load N откроет одну из них, а load ФАЙЛ любую другую.")
                         : TR("No saved game was found. 'load FILE' opens any file.",
                              "Сохранённых партий нет. load ФАЙЛ откроет любой файл."));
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
        object(back ? TR("Nothing to undo.", "Отменять нечего.")
                    : TR("Nothing to redo.", "Возвращать нечего."));
}

enum {
    HELP,
    HINT,
    UNDO,
    REDO,
    BOARD,
    MOVES,
    NEW,
    QUIT,
    EXIT,
    LEVEL,
    SOUTH,
    NORTH,
    SAVE,
    FORCE,
    LOAD,
    POSITION,
    ANALYSE,
    ANALYZE,
    LINES,
    LINE,
    DELETE,
    FORCE_DELETE,
    CORRECT,
    MAIN_LINE,
    PROMOTE,
    COMMENT
};

static int find_command(const match *play, const char *word)
{
    static const char *const names[] = {
        "help",  "hint",  "undo",   "redo",    "board",   "moves", "new",      "quit",    "exit",
        "level", "south", "north",  "save",    "save!",   "load",  "position", "analyse", "analyze",
        "lines", "line",  "delete", "delete!", "correct", "main",  "promote",  "comment", NULL};
    static const char *const initials[] = {"?", "h", "u", "r", "b", "m", "n", "q", NULL};
    if (strlen(word) != 1)
        return find_choice(word, names);
    int letter = (*word | ' ') - 'a';
    const kalah_ranges *ranges = &play->given->reading.ranges;
    bool is_pit = has_lettered_pits(play) && letter >= 0 && letter < match_position(play).pits;
    /* A range may run either way: the product tells whether the letter lies between its ends. */
    for (int side = 0; ranges->letters && side < 2; side++)
        is_pit |= (letter + 1 - ranges->first[side]) * (letter + 1 - ranges->last[side]) <= 0;
    return is_pit ? -1 : find_choice(word, initials);
}

static void obey_line_command(dialogue *talk, int found, char *words)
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
                    found == LINE      ? ENTER_BRANCH
                    : found != CORRECT ? DELETE_BRANCH
                                       : CORRECT_TO_BRANCH,
                    found == FORCE_DELETE, move, words);
    }
}

bool obey_command(dialogue *talk)
{
    char text[sizeof talk->in.line], *rest = text;
    memcpy(text, talk->in.line, sizeof text);
    for (size_t end = strlen(text); end > 0 && strchr(BLANKS, text[end - 1]);)
        text[--end] = '\0';

    int found = find_command(talk->play, take_word(&rest));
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
    else if (found == QUIT || found == EXIT)
        talk->quit = true;
    else if (found >= LEVEL && found <= NORTH)
        change_seats(talk, found == LEVEL ? KALAH_NOBODY : found - SOUTH, rest);
    else if (found == SAVE || found == FORCE)
        save(talk, rest, found == FORCE);
    else if (found == LOAD)
        load(talk, rest);
    else if (found == POSITION)
        use_position(talk, rest);
    else if (found == ANALYSE || found == ANALYZE)
        switch_analysis(talk, rest);
    else if (found >= LINES)
        obey_line_command(talk, found, rest);
    return found >= 0;
}
