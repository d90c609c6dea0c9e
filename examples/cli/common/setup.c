#include "setup.h"

#include "failure.h"
#include "files.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

kalah_position current_position(const kalah_game *game)
{
    kalah_position position = {0};
    kalah_game_current(game, &position);
    return position;
}

int check_one_start(const options *given)
{
    const char *board = given->pits ? "--pits" : given->stones ? "--stones" : NULL;
    const char *starts[] = {given->first ? "--first" : board, given->position ? "--position" : NULL,
                            given->record ? "--record" : NULL, given->resume ? "--resume" : NULL,
                            given->positions ? "--positions" : NULL};
    const char *seen = NULL;
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (seen && starts[i])
            return fail(BAD_INPUT, "%s and %s both say where to start; give one", seen, starts[i]);
        if (starts[i])
            seen = starts[i];
    }
    return DONE;
}

static int refuse_argument(kalah_status status, const char *name, const char *text,
                           kalah_fault *fault)
{
    if (!strpbrk(text, "\r\n"))
        fault->line = 0;
    return fail(status == KALAH_ERROR_MEMORY ? FAILED : BAD_INPUT, "%s",
                describe_fault(name, fault).text);
}

static int read_start(kalah_position *start, const options *given)
{
    if (given->position) {
        kalah_fault fault;
        kalah_status status = kalah_text_position(start, given->rules, given->position,
                                                  strlen(given->position), &fault);
        return status == KALAH_OK ? DONE
                                  : refuse_argument(status, "--position", given->position, &fault);
    }
    static const char *const sides[] = {"south", "north", "s", "n", NULL};
    int first = given->first ? find_choice(given->first, sides) : KALAH_SOUTH;
    if (first < 0)
        return fail(BAD_INPUT, "--first must be south or north, not \"%s\"",
                    printable(given->first).text);

    int pits = given->pits ? (int)given->pits : DEFAULT_PITS;
    uint64_t stones = given->stones ? given->stones : DEFAULT_STONES;
    if (stones > KALAH_MAX_STONES ||
        kalah_start(start, given->rules, pits, (int)stones, (kalah_side)(first % 2)) != KALAH_OK)
        return fail(BAD_INPUT, "--stones: %d pits of %" PRIu64 " make %" PRIu64 " stones, and %s",
                    2 * pits, stones, 2 * stones * (uint64_t)pits,
                    kalah_status_message(KALAH_ERROR_STONES));
    return DONE;
}

static int start_game(kalah_game **game, const options *given)
{
    if (!given->record) {
        kalah_position start;
        int status = read_start(&start, given);
        if (status == DONE && kalah_game_create(game, &start) != KALAH_OK)
            return fail_with(KALAH_ERROR_MEMORY, NULL);
        return status;
    }
    phrase why;
    int status = load_record(game, given->record, given->rules, &why);
    if (status != DONE)
        return fail(status, "%s", why.text);
    if (given->rules_name && current_position(*game).rules != given->rules)
        return fail(BAD_INPUT, "%s: its Rules are %s, but --rules says %s",
                    printable(given->record).text, kalah_game_tag(*game, "Rules"),
                    kalah_rules_name(given->rules));
    return DONE;
}

int set_up_game(kalah_game **game, const options *given)
{
    *game = NULL;
    int status = check_one_start(given);
    if (status == DONE)
        status = start_game(game, given);
    if (status == DONE && given->moves) {
        kalah_fault fault;
        kalah_status played = kalah_text_play(*game, given->moves, strlen(given->moves), &fault);
        if (played != KALAH_OK)
            status = refuse_argument(played, "--moves", given->moves, &fault);
    }
    if (status != DONE) {
        kalah_game_destroy(*game);
        *game = NULL;
    }
    return status;
}

int set_up_position(kalah_position *position, const options *given)
{
    kalah_game *game;
    int status = set_up_game(&game, given);
    struct stat file;
    if (status == DONE && given->record && stat(given->record, &file) == 0 &&
        S_ISREG(file.st_mode) && file.st_size == 0)
        fail(DONE, "%s is empty, so the game is at its start", printable(given->record).text);
    *position = current_position(game);
    kalah_game_destroy(game);
    return status;
}
