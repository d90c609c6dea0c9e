#include "contestant.h"

#include "common/failure.h"
#include "common/setup.h"
#include "common/signals.h"

#include <string.h>
#include <strings.h>

#define LEVEL "level"

static int name_level(contestant *player, const char *number)
{
    uint64_t level = 0;
    const int status = read_number(&level, _("a level"), number, 1, KALAH_MAX_LEVEL);
    player->level = (uint32_t)level;
    player->name = phrase_of(LEVEL " %d", (int)level);
    return status;
}

/* Steps `*next` past one operand, or past the two of an unquoted "level 3". */
static int name_contestant(contestant *player, const char *const **next)
{
    const char *text = *(*next)++;
    const char *after = strncasecmp(text, LEVEL, strlen(LEVEL)) == 0 ? text + strlen(LEVEL) : NULL;
    uint64_t number;
    if (after && !*after)
        return name_level(player, **next ? *(*next)++ : "");
    if (after && (*after == ' ' || parse_number(&number, after)))
        return name_level(player, after + strspn(after, " "));
    if (parse_number(&number, text))
        return name_level(player, text);
    player->command_line = strcasecmp(text, "random") == 0 ? NULL : text;
    player->name = printable(player->command_line ? text : "random");
    return DONE;
}

int name_contestants(contestant players[2], const options *given)
{
    const char *const *next = given->players;
    int named = 0, status = DONE;
    while (status == DONE && named < 2 && *next)
        status = name_contestant(&players[named++], &next);
    if (status == DONE && (named < 2 || *next))
        return fail(BAD_INPUT,
                    _("match needs two players: each is random, level N, or a command in "
                      "quotes, such as 'python3 bot.py'"));
    return status;
}

int open_contestant(contestant *player, const options *given)
{
    if (player->command_line)
        return open_bot(&player->program, player->command_line);
    return player->level ? open_engine(&player->engine, given, NULL, NULL) : DONE;
}

void close_contestant(contestant *player)
{
    close_bot(&player->program);
    close_engine(player->engine);
}

void seed_contestant(contestant *player, uint64_t seed)
{
    player->seed = seed;
    player->generator = seeded_rng(seed);
}

static kalah_status play_level(const contestant *player, kalah_game *game, const options *given)
{
    const kalah_position position = current_position(game);
    kalah_limits limits = limits_of(given);
    limits.level = player->level;
    limits.seed = player->seed;
    kalah_result result;
    cancel_on_signal(player->engine);
    kalah_status status = kalah_best(player->engine, &position, &limits, &result);
    for (size_t i = 0; status == KALAH_OK && i < result.turn_length; i++)
        status = kalah_game_play(game, result.line[i]);
    return status;
}

/* The answer is tried on a copy, so that a refused one leaves the game unchanged. */
static kalah_status play_command(contestant *player, kalah_game *game, const options *given,
                                 forfeit *cause)
{
    const kalah_position position = current_position(game);
    kalah_game *trial = NULL;
    kalah_status status = kalah_game_create(&trial, &position);
    if (status == KALAH_OK)
        *cause = ask_bot(&player->program, trial, given);
    for (size_t i = 0; status == KALAH_OK && !cause->kind && i < kalah_game_played(trial); i++)
        status = kalah_game_play(game, kalah_game_move_at(trial, i));
    kalah_game_destroy(trial);
    return status;
}

static kalah_status play_at_random(contestant *player, kalah_game *game)
{
    const kalah_position position = current_position(game);
    return kalah_game_play(game, random_pit(&player->generator, kalah_legal_moves(&position)));
}

int take_turn(contestant *player, kalah_game *game, const options *given, forfeit *cause)
{
    kalah_status status;
    if (player->command_line)
        status = play_command(player, game, given, cause);
    else if (player->level)
        status = play_level(player, game, given);
    else
        status = play_at_random(player, game);
    if (interrupted())
        status = KALAH_STOPPED;
    if (status == KALAH_OK && player->program.cannot_start)
        return fail(BAD_INPUT, _("%s cannot start playing: it %s"), player->name.text,
                    describe_forfeit(cause).text);
    return status == KALAH_OK ? DONE : fail_in_engine(status, given);
}
