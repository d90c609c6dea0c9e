/* The game line by line: for pipes, screen readers and terminals that can only scroll. */
#include "front_ends.h"

#include "common/failure.h"
#include "common/lines.h"
#include "common/setup.h"
#include "common/signals.h"
#include "common/work.h"
#include "saving.h"
#include "views/answer.h"
#include "views/diagram.h"
#include "views/story.h"
#include "views/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct dialogue {
    match *play;
    line_reader in;
    progress_bar bar;
    bool board_is_stale, warned, quit;
    kalah_status failure;
} dialogue;

static void say(const char *text)
{
    print(stdout, "%s\n", text);
}

static void object(const char *text)
{
    print_aside("", text);
}

static void print_help(kalah_rules rules)
{
    for (int i = 0; rule_paragraph(rules, i); i++) {
        printf("%d. ", i + 1);
        print_wrapped(rule_paragraph(rules, i), 3);
    }
    putchar('\n');
    for (int i = 0; tip_paragraph(i); i++) {
        printf("*  ");
        print_wrapped(tip_paragraph(i), 3);
    }
    const char *commands[][2] = {
        {"3, 3-6", TR("sow a pit, or a whole turn", "ход из лунки или цепочка ходов")},
        {"hint", TR("the best turn, and each pit's value", "лучший ход и оценка каждой лунки")},
        {"undo, redo", TR("step back and forth", "отменить и вернуть ход")},
        {"board, moves", TR("show the board, or the game so far", "показать доску или запись")},
        {"level N", TR("set the computer's strength, 1 to 9", "сила компьютера, от 1 до 9")},
        {"south P, north P",
         TR("seat a human, the computer or a level", "кто играет: human, computer или уровень")},
        {"new [N] [RULES] [SIDE]", TR("a new game: stones, rules and who starts",
                                      "новая партия: камни, правила, чей первый ход")},
        {"save FILE, load FILE", TR("save! replaces a file", "save! заменяет файл")},
        {"quit", TR("the game is saved after each move", "партия сохраняется после каждого хода")},
    };
    putchar('\n');
    for (int i = 0; i < COUNT_OF(commands); i++)
        print(stdout, "   %-24s%s\n", commands[i][0], commands[i][1]);
}

static void introduce(const match *play)
{
    print(
        stdout,
        TR("Kalah, %s rules. South: %s. North: %s.\n", "Калах, правила: %s. Юг: %s. Север: %s.\n"),
        rules_title((kalah_rules)match_position(play).rules), player_phrase(play, KALAH_SOUTH).text,
        player_phrase(play, KALAH_NORTH).text);
}

static void sow(dialogue *talk, int pit)
{
    kalah_position before = match_position(talk->play);
    talk->failure = make_move(talk->play, pit);
    if (talk->failure != KALAH_OK)
        return;
    story told = tell_move(&before, pit);
    say(told.move.text);
    if (*told.sweep.text)
        say(told.sweep.text);
    talk->board_is_stale = true;
}

static void play_computer(dialogue *talk)
{
    kalah_result result;
    fflush(stdout);
    talk->failure = think(talk->play, &result);
    clear_bar(&talk->bar);
    for (size_t i = 0; talk->failure == KALAH_OK && i < result.turn_length; i++)
        sow(talk, result.line[i]);
}

static bool all_by_humans(const match *play, const kalah_game *trial)
{
    for (size_t i = 0; i < kalah_game_played(trial); i++) {
        kalah_position position;
        kalah_game_position(trial, i, &position);
        if (play->seat[position.to_move] != HUMAN)
            return false;
    }
    return true;
}

/* The whole line is tried first, so that a slip in it plays nothing. */
static void play_typed(dialogue *talk)
{
    kalah_position position = match_position(talk->play);
    kalah_game *trial;
    kalah_fault fault;
    talk->failure = kalah_game_create(&trial, &position);
    if (talk->failure != KALAH_OK)
        return;
    kalah_text_options reading = reading_of(talk->play->given);
    kalah_status status =
        kalah_text_play_as(trial, &reading, talk->in.line, talk->in.length, &fault);
    if (status != KALAH_OK && fault.move > 0 && reading.numbering != KALAH_NUMBERING_OWN)
        object(fault.cause); /* it names pits as the player does */
    else if (status != KALAH_OK && fault.move > 0)
        object(tell_refusal(status, &position, fault.pit).text);
    else if (status != KALAH_OK && reading.numbering == KALAH_NUMBERING_LETTERS)
        object(TR("That is neither a pit's letter nor a command; ? lists them.",
                  "Это не буква лунки и не команда; список команд: ?"));
    else if (status != KALAH_OK)
        object(TR("That is neither a pit's number nor a command; ? lists them.",
                  "Это не номер лунки и не команда; список команд: ?"));
    else if (!all_by_humans(talk->play, trial))
        object(TR("That goes on past the end of your turn.", "Ваш ход кончается раньше."));
    else
        for (size_t i = 0; i < kalah_game_played(trial) && talk->failure == KALAH_OK; i++)
            sow(talk, kalah_game_move_at(trial, i));
    kalah_game_destroy(trial);

    /* A script that feeds moves without end is done when the game is. */
    talk->quit = status == KALAH_ERROR_GAME_OVER && fault.move == 1 && !isatty(STDIN_FILENO);
}

static void give_hint(dialogue *talk)
{
    kalah_position position = match_position(talk->play);
    kalah_result hint;
    if (position.to_move == KALAH_NOBODY) {
        object(tell_refusal(KALAH_ERROR_GAME_OVER, &position, 0).text);
        return;
    }
    talk->failure = find_hint(talk->play, &hint);
    clear_bar(&talk->bar);
    if (talk->failure == KALAH_OK) {
        say(tell_hint(&position, &hint).text);
        say(pit_values(&position, &hint).text);
    }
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

static void start_again(dialogue *talk, char *words)
{
    kalah_position start;
    kalah_game_position(talk->play->game, 0, &start);
    kalah_rules rules = (kalah_rules)start.rules;
    int first = start.to_move % 2;
    long stones = opening_stones(&start);
    bool changed = false, understood = true;
    for (char *word = strtok(words, " \t"); word; word = strtok(NULL, " \t"), changed = true) {
        int side = find_choice(word, (const char *[]){"south", "north", NULL});
        if (side >= 0)
            first = side;
        else if (strlen(word) <= 3 && strspn(word, "0123456789") == strlen(word))
            stones = strtol(word, NULL, 10);
        else
            understood &= kalah_rules_read(&rules, word) == KALAH_OK;
    }
    if (!understood || (changed && kalah_start(&start, rules, start.pits, (int)stones,
                                               (kalah_side)first) != KALAH_OK)) {
        object(TR("For example: new 3 avalanche north. A board holds at most 255 stones.",
                  "Пример: new 3 avalanche north. На доске не больше 255 камней."));
        return;
    }
    talk->failure = restart_match(talk->play, &start, talk->play->seat);
    introduce(talk->play);
    talk->board_is_stale = true;
}

static void use_file(dialogue *talk, const char *path, bool saving, bool forced)
{
    phrase said;
    bool done = false;
    if (!*path)
        said = phrase_of("%s", TR("Name a file.", "Укажите файл."));
    else if (saving && !forced && would_overwrite(talk->play, path))
        said = phrase_of(TR("%s exists; save! replaces it.", "%s уже есть; save! заменит его."),
                         printable(path).text);
    else
        done = (saving ? save_match : load_match)(talk->play, path, &said);
    (done ? say : object)(said.text);
    talk->board_is_stale = done && !saving;
}

static void step(dialogue *talk, bool back)
{
    talk->board_is_stale = step_to_human(talk->play, back ? KALAH_BACK : KALAH_FORWARD);
    if (!talk->board_is_stale)
        object(back ? TR("Nothing to undo.", "Отменять нечего.")
                    : TR("Nothing to redo.", "Возвращать нечего."));
}

static void obey(dialogue *talk)
{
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
        FORCE,
        LOAD
    };
    static const char *const names[] = {"help",  "hint", "undo",  "redo",  "board",
                                        "moves", "new",  "quit",  "level", "south",
                                        "north", "save", "save!", "load",  NULL};
    static const char *const letters[] = {"?", "h", "u", "r", "b", "m", "n", "q", NULL};
    char text[sizeof talk->in.line];
    memcpy(text, talk->in.line, sizeof text);
    for (size_t end = strlen(text); end > 0 && strchr(" \t", text[end - 1]);)
        text[--end] = '\0';
    char *word = text + strspn(text, " \t"), *rest = word + strcspn(word, " \t");
    if (*rest)
        *rest++ = '\0';
    rest += strspn(rest, " \t");

    int found = find_choice(word, strlen(word) == 1 ? letters : names);
    int letter = strlen(word) == 1 ? (*word | ' ') - 'a' : -1;
    if (talk->play->given->numbering == KALAH_NUMBERING_LETTERS && letter >= 0 &&
        letter < match_position(talk->play).pits)
        found = -1; /* a pit, though it is some command's initial too */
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
    else if (found == QUIT || strcmp(word, "exit") == 0)
        talk->quit = true;
    else if (found >= LEVEL && found <= NORTH)
        change_seats(talk, found == LEVEL ? KALAH_NOBODY : found - SOUTH, rest);
    else if (found >= SAVE)
        use_file(talk, rest, found != LOAD, found == FORCE);
    else
        play_typed(talk);
}

static void ask(dialogue *talk)
{
    kalah_position position = match_position(talk->play);
    if (talk->board_is_stale) {
        putchar('\n');
        print_diagram(&position);
        say(state_phrase(&position).text);
        talk->board_is_stale = false;
    }
    phrase warning = save_warning(talk->play);
    if (*warning.text && !talk->warned)
        object(warning.text);
    talk->warned = *warning.text != '\0';

    bool prompts = isatty(STDIN_FILENO) && has_human(talk->play);
    if (prompts)
        fputs("> ", stdout);
    talk->quit = output_error() || !has_human(talk->play) || !read_line(&talk->in);
    if (talk->quit && prompts)
        putchar('\n');
    else if (!talk->quit && talk->in.too_long)
        object(TR("That line is too long.", "Строка слишком длинная."));
    else if (!talk->quit)
        obey(talk);
}

int play_line_by_line(match *play)
{
    dialogue talk = {.play = play, .in = {.descriptor = STDIN_FILENO}, .board_is_stale = true};
    int status = open_engine(&play->engine, play->given, show_search, &talk.bar);
    if (status != DONE)
        return status;
    introduce(play);
    if (play->resumed)
        say(TR("The saved game goes on; 'new' starts another.",
               "Сохранённая партия продолжается; new начнёт другую."));
    if (has_human(play) && play->given->numbering == KALAH_NUMBERING_LETTERS)
        say(TR("Type a pit's letter, or ? for help.", "Введите букву лунки; справка: ?"));
    else if (has_human(play))
        say(TR("Type a pit's number, or ? for help.", "Введите номер лунки; справка: ?"));

    while (!talk.quit && talk.failure == KALAH_OK && !interrupted() && !output_error())
        (computer_to_move(play) ? play_computer : ask)(&talk);
    return talk.failure == KALAH_OK || interrupted() ? DONE
                                                     : fail_in_engine(talk.failure, play->given);
}
