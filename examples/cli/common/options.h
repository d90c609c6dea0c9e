/* The command line. One table of options serves the parser and the help. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include "text.h"

#include <kalah/pie.h>

/* A command names the groups of options that it takes. */
enum {
    TAKES_RULES = 1 << 0,
    TAKES_PITS = 1 << 1,
    TAKES_START = 1 << 2,
    TAKES_BATCH = 1 << 3,
    TAKES_TIME = 1 << 4,
    TAKES_LEVEL = 1 << 5,
    TAKES_DEPTH = 1 << 6,
    TAKES_PLAY = 1 << 7,
    TAKES_REVIEW = 1 << 8,
    TAKES_MAX_STONES = 1 << 9,
    TAKES_ENGINE = 1 << 10,
    TAKES_ENDGAME = 1 << 11,
    TAKES_JSON = 1 << 12,
    TAKES_NUMBERING = 1 << 13,
    TAKES_QUESTION = 1 << 14,
    TAKES_CHECKPOINT = 1 << 15,
    TAKES_UNITS = 1 << 16,
    TAKES_MATCH = 1 << 17,
    TAKES_OUTPUT = 1 << 18,
    TAKES_TURNS = 1 << 19,
    TAKES_CERTIFICATE = 1 << 20,
    TAKES_MANKALAH_BOARD = 1 << 21,
    TAKES_CLOCK = 1 << 22,
    TAKES_ALWAYS = 1 << 23
};

#define MAX_PLAYERS 200
#define MAX_GAMES 1000000
#define MAX_CONCURRENCY 256

/* An option that was not given is 0 or null. */
typedef struct options {
    const char *operand;
    /* A match's operands, then null. An unquoted "level 3" is two. */
    const char *players[2 * MAX_PLAYERS + 1];
    const char *opening, *prove, *records, *sprt;
    uint64_t games, startup_ms, clock_ms, concurrency;
    const char *rules_name, *pie_name, *position, *record, *moves, *positions, *first;
    const char *stones, *start, *numbering_name, *encoding, *at_least, *checkpoint, *certificate;
    const char *engine, *endgame, *svg, *save, *lang, *seat[2];
    uint64_t pits, time_ms, nodes, depth, level, seed, threads, memory_mb, max_stones, units;
    bool all, turns, outcome, json, plain, analyse, resume, no_save, no_vectors, help, version;
    bool has_seed, main_line, overwrite, resume_match;
    int further_seeds; /* how many more seeds to try if the first gives no fair start */
    kalah_question question;
    kalah_rules rules;
    kalah_pie pie;
    kalah_text_options reading; /* how to read positions and moves */
} options;

typedef struct command {
    const char *name;
    const char *operand; /* its name in the help, or null */
    unsigned takes;
    int (*run)(const options *given);
    const char *summary, *examples;
} command;

/* The language that the last --lang names, or null. It is found before the other options are read,
 * so that their errors are in it. */
const language *language_named_in(char **arguments);

/* These return an exit status. */
int read_options(options *given, const command *chosen, char **arguments);
int read_number(uint64_t *number, const char *name, const char *text, uint64_t least,
                uint64_t most);

/* Digits with no sign, perhaps between spaces. `number` means nothing if it returns false. */
bool parse_number(uint64_t *number, const char *text);

/* The index of `text` among `choices`, which end with null, in any letter case; or -1. */
int find_choice(const char *text, const char *const *choices);

void print_options(unsigned takes);

#endif
