/* The kalah program: finds the command, reads its options and runs it.
 *
 * A folder includes only those below it in this list:
 *
 *     commands/   one file for each kind of command
 *     screen/     the full-screen game
 *     plain/      the line-by-line game
 *     arena/      how `kalah match` schedules, plays and keeps its games
 *     play/       a game in progress, and its saves
 *     results/    a match's score, ratings and report
 *     players/    a match's players, and the programs that it runs
 *     agent/      the engine as a player in a course's protocol
 *     protocol/   the lines of those protocols
 *     views/      positions, answers, reviews and rules as text and pictures
 *     common/     options, files, signals, languages and printing */
#include "commands/commands.h"
#include "common/failure.h"
#include "common/signals.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define SUMMARY_COLUMN 23
#define REMARK_COLUMN 36

#define POSITION (TAKES_RULES | TAKES_PITS | TAKES_START | TAKES_NUMBERING)
#define THINKING (TAKES_TIME | TAKES_ENGINE | TAKES_ENDGAME)

static const command commands[] = {
    {"play", NULL, POSITION | THINKING | TAKES_LEVEL | TAKES_PLAY | TAKES_OUTPUT, run_play,
     N_("Play a game; this is what 'kalah' alone does"),
     "  kalah play --level 2 --stones 3\n"
     "  kalah play --south computer --north human\n"
     "  kalah play --rules standard+stuck --start fair\n"
     "  kalah play --analyse --position 0,8,0,0,3,3,8/0,11,2,0,0,14,11/s\n"
     "  kalah play --save evening.kalah\n"},
    {"apply", NULL, POSITION | TAKES_JSON, run_apply, N_("Print the position after some moves"),
     "  kalah apply --moves '3-6 2-1'\n"
     "  kalah apply --record game.kalah\n"},
    {"show", NULL, POSITION | TAKES_JSON, run_show, N_("Draw the board"),
     "  kalah show --position 0,8,0,0,3,3,8/0,11,2,0,0,14,11/s\n"},
    {"perft", N_("DEPTH"), POSITION | TAKES_JSON, run_perft,
     N_("Count the sequences of exactly DEPTH moves"), "  kalah perft 8 --stones 3\n"},
    {"best", NULL, POSITION | THINKING | TAKES_BATCH | TAKES_LEVEL | TAKES_DEPTH | TAKES_JSON,
     run_best, N_("Print the move to play; with no limit, think for a second"),
     "  kalah best --moves 3-6 --time 100\n"
     "  kalah best --level 3 --seed 7 --json\n"
     "  kalah best --positions - --engine portable --nodes 1000\n"},
    {"solve", NULL,
     POSITION | THINKING | TAKES_BATCH | TAKES_TURNS | TAKES_QUESTION | TAKES_CHECKPOINT |
         TAKES_CERTIFICATE | TAKES_JSON,
     run_solve, N_("Prove the exact margin, and print a perfect line"),
     "  kalah solve\n"
     "  kalah solve --stones 3 --rules empty-capture --all\n"
     "  kalah solve --turns\n"
     "  kalah solve --positions list.txt --json\n"
     "  kalah solve --stones 5 --outcome\n"
     "  kalah solve --certificate four.cert && kalah-check four.cert\n"
     "  kalah solve --stones 6 --checkpoint six.checkpoint\n"},
    {"split", NULL, POSITION | TAKES_QUESTION | TAKES_UNITS, run_merge,
     N_("Print the first units of a proof, for many machines to solve"),
     "  kalah split --stones 5 >units\n"
     "  kalah solve --positions units >>answers\n"},
    {"merge", N_("FILE"),
     POSITION | TAKES_QUESTION | TAKES_UNITS | TAKES_CERTIFICATE | TAKES_ENGINE | TAKES_JSON,
     run_merge, N_("Give the result from answers, or exit 3 with the next units"),
     "  kalah merge answers --stones 5 >units\n"},
    {"review", N_("FILE"),
     TAKES_RULES | TAKES_PITS | TAKES_NUMBERING | THINKING | TAKES_REVIEW | TAKES_OUTPUT |
         TAKES_JSON,
     run_review, N_("Judge each move of a record; with no limit, in a minute"),
     "  kalah review game.kalah --svg chart.svg\n"
     "  kalah review game.kalah --save game.kalah\n"
     "  kalah review game.kalah --time 5000 --json\n"},
    {"match", N_("PLAYER..."), POSITION | THINKING | TAKES_CLOCK | TAKES_MATCH | TAKES_JSON,
     run_match, N_("Referee two or more players: random, level N, or a command"),
     "  kalah match 'level 4' random\n"
     "  kalah match 'python3 bot.py' 'level 3' --start fair --records games\n"
     "  kalah match 'mankalah:java -jar Agent.jar' 3 5 7 --games 2\n"
     "  kalah match kgp:./new kgp:./old --time 100 --sprt 0,20 --concurrency 4\n"
     "  kalah match 'kalah best --positions - --depth 4' 'level 9' --time 10 --json\n"},
    {"agent mankalah", NULL, TAKES_MANKALAH_BOARD | THINKING | TAKES_CLOCK | TAKES_LEVEL,
     run_mankalah_agent, N_("Play in Manchester's protocol, on Kalah(7,7) by default"),
     "  java -jar ManKalah.jar 'kalah agent mankalah --level 5' 'java -jar Agent.jar'\n"
     "  kalah agent mankalah --clock 3600000\n"},
    {"agent kgp", NULL, THINKING | TAKES_LEVEL, run_kgp_agent,
     N_("Play in Erlangen's Kalah Game Protocol"),
     "  socat TCP:localhost:2671,nodelay EXEC:'kalah agent kgp'\n"},
    {"endgame build", N_("FILE"),
     TAKES_RULES | TAKES_PITS | TAKES_MAX_STONES | TAKES_OUTPUT | TAKES_ENGINE | TAKES_JSON,
     run_endgame_build, N_("Save a table of exact endgames, for --endgame"),
     "  kalah endgame build standard-20.endgame --max-stones 20\n"},
    {"endgame verify", N_("FILE"), TAKES_ENGINE | TAKES_JSON, run_endgame_verify,
     N_("Check every byte of an endgame file"), "  kalah endgame verify standard-20.endgame\n"},
};

static phrase synopsis(const command *chosen)
{
    return phrase_of("%s%s%s", chosen->name, chosen->operand ? " " : "",
                     chosen->operand ? _(chosen->operand) : "");
}

static void print_overview(void)
{
    print(stdout, "%s\n\n%s\n\n%s\n", _("Play, solve and study Kalah."),
          _("Usage: kalah [COMMAND] [OPTIONS]"), _("Commands:"));
    for (int i = 0; i < COUNT_OF(commands); i++)
        print_help_row(SUMMARY_COLUMN, synopsis(&commands[i]).text, _(commands[i].summary));
    print(stdout, "\n%s\n", _("Examples:"));
    print_help_row(REMARK_COLUMN, "kalah", _("play against the computer"));
    print_help_row(REMARK_COLUMN, "kalah --level 2 --lang ru", _("an easier game, in Russian"));
    print_help_row(REMARK_COLUMN, "kalah solve", _("prove the value of six pits of four stones"));
    puts("  kalah best --moves '3-6 2' --json\n  kalah review game.kalah --svg chart.svg");
    print(stdout, "\n%s\n", _("Notation:"));
    print_help_row(REMARK_COLUMN, "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s",
                   _("South's pits and kalah, North's, who moves"));
    print_help_row(REMARK_COLUMN, "3-6 2-1 5", _("moves; pit 6 is next to its owner's kalah"));
    putchar('\n');
    print_wrapped(_("'kalah COMMAND --help' lists a command's options; 'man kalah' is the manual."),
                  0);
}

static void print_help(const command *chosen)
{
    print(stdout, "%s.\n\n", _(chosen->summary));
    print(stdout, _("Usage: kalah %s [OPTIONS]"), synopsis(chosen).text);
    print(stdout, "\n\n%s\n", _("Options:"));
    print_options(chosen->takes);
    print(stdout, "\n%s\n%s", _("Examples:"), chosen->examples);
    if (chosen->takes & TAKES_MATCH) {
        putchar('\n');
        print_wrapped(_("A command reads a position a line, and answers each with a pit or a turn. "
                        "The rule set's name follows the position if it is not standard, or if the "
                        "width would be unclear, as on five pits."),
                      0);
        print_wrapped(_("Write mankalah: or kgp: before a command that speaks one of those "
                        "protocols instead."),
                      0);
    }
}

/* Steps `*arguments` past the command's one or two words. */
static const command *find_command(char ***arguments)
{
    char **word = *arguments;
    if (!word[0] || word[0][0] == '-')
        return &commands[0];
    phrase both = phrase_of("%s %s", word[0], word[1] ? word[1] : "");
    for (const command *row = commands; row < commands + COUNT_OF(commands); row++) {
        bool two_words = strchr(row->name, ' ') && word[1];
        if (strcmp(row->name, two_words ? both.text : word[0]) == 0) {
            *arguments += 1 + two_words;
            return row;
        }
    }
    return NULL;
}

/* The first of the two commands whose first word is `word`, or null. */
static const command *find_family(const char *word)
{
    const size_t length = strlen(word);
    for (const command *row = commands; row < commands + COUNT_OF(commands) - 1; row++)
        if (strncmp(row->name, word, length) == 0 && row->name[length] == ' ')
            return row;
    return NULL;
}

static bool asks_for_help(const char *word)
{
    return word && find_choice(word, (const char *[]){"help", "--help", "-h", NULL}) >= 0;
}

static int run(char **arguments)
{
    options given = {.help = asks_for_help(arguments[0])};
    arguments += given.help;
    char **rest = arguments;
    const command *chosen = find_command(&rest);
    const command *family = chosen ? NULL : find_family(arguments[0]);
    if (family && (given.help || asks_for_help(arguments[1]))) {
        print_help(&family[0]);
        putchar('\n');
        print_help(&family[1]);
        return DONE;
    }
    if (family)
        return fail(BAD_INPUT, _("%s must be followed by %s or %s"), arguments[0],
                    strchr(family[0].name, ' ') + 1, strchr(family[1].name, ' ') + 1);
    if (!chosen)
        return fail(BAD_INPUT, _("unknown command \"%s\"; see 'kalah --help'"),
                    printable(arguments[0]).text);

    int status = read_options(&given, chosen, rest);
    if (status != DONE)
        return status;
    if (given.version)
        printf("kalah %s\n", kalah_version());
    else if (given.help && rest == arguments)
        print_overview();
    else if (given.help)
        print_help(chosen);
    else
        return chosen->run(&given);
    return DONE;
}

/* Or else a file or a pipe would take a closed stream's number, and get its output. Each is opened
 * the wrong way round, so that using it still fails. */
static void reserve_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int count, char **arguments)
{
    arguments += count > 0;
    reserve_standard_streams();
    set_up_language(language_named_in(arguments));
    catch_signals();
    int status = run(arguments);
    int error = output_error();
    pass_on_signal();
    return error ? fail(FAILED, _("cannot write the output: %s"), _(errno_message(error))) : status;
}
