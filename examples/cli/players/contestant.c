#include "contestant.h"

#include "arguments.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LEVEL "level"

static int name_level(contestant *who, const char *number)
{
    uint64_t level = 0;
    const int status = read_number(&level, _("a level"), number, 1, KALAH_MAX_LEVEL);
    who->level = (uint32_t)level;
    who->name = phrase_of(LEVEL " %d", (int)level);
    return status;
}

static bool has_prefix(const char *text, const bot_protocol *protocol)
{
    return strncasecmp(text, protocol->prefix, strlen(protocol->prefix)) == 0;
}

static int name_command(contestant *who, const char *text)
{
    who->protocol = has_prefix(text, &mankalah_protocol)    ? &mankalah_protocol
                    : has_prefix(text, &kgp_protocol)       ? &kgp_protocol
                    : has_prefix(text, &plain_pie_protocol) ? &plain_pie_protocol
                                                            : &plain_protocol;
    who->name = printable(text);
    who->arguments = split_arguments(text + strlen(who->protocol->prefix));
    if (who->arguments)
        return DONE;
    return errno == EINVAL ? fail(BAD_INPUT, _("a quote is not closed in: %s"), who->name.text)
                           : fail_with(KALAH_ERROR_MEMORY, NULL);
}

static int check_program(const contestant *who)
{
    const char *program = who->arguments[0] ? who->arguments[0] : "";
    const int error = find_program(program);
    if (error)
        return fail(BAD_INPUT,
                    _("cannot start \"%s\": %s; a player is random, level N, or a command in "
                      "quotes, such as 'python3 bot.py'"),
                    printable(program).text, _(errno_message(error)));
    return DONE;
}

/* Steps `*next` past one operand, or past the two of an unquoted "level 3". */
static int name_contestant(contestant *who, const char *const **next)
{
    const char *text = *(*next)++;
    const char *after = strncasecmp(text, LEVEL, strlen(LEVEL)) == 0 ? text + strlen(LEVEL) : NULL;
    uint64_t number;
    if (after && !*after)
        return name_level(who, **next ? *(*next)++ : "");
    if (after && (*after == ' ' || parse_number(&number, after)))
        return name_level(who, after + strspn(after, " "));
    if (parse_number(&number, text))
        return name_level(who, text);
    if (strcasecmp(text, "random") != 0)
        return name_command(who, text);
    who->name = phrase_of("random");
    return DONE;
}

int read_roster(roster *players, const options *given)
{
    *players = (roster){.entry = calloc(MAX_PLAYERS, sizeof *players->entry)};
    if (!players->entry)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    const char *const *next = given->players;
    int status = DONE;
    while (status == DONE && players->count < MAX_PLAYERS && *next)
        status = name_contestant(&players->entry[players->count++], &next);
    if (status == DONE && *next)
        return fail(BAD_INPUT, _("a match takes at most %d players"), MAX_PLAYERS);
    if (status == DONE && players->count < 2)
        return fail(BAD_INPUT,
                    _("match needs two players or more: each is random, level N, or a command in "
                      "quotes, such as 'python3 bot.py'"));
    for (int i = 0; status == DONE && i < players->count; i++)
        status = players->entry[i].arguments ? check_program(&players->entry[i]) : DONE;
    return status;
}

void free_roster(roster *players)
{
    for (int i = 0; i < players->count; i++)
        free((void *)players->entry[i].arguments);
    free(players->entry);
}

const contestant *find_by_protocol(const roster *players, const bot_protocol *protocol)
{
    for (int i = 0; i < players->count; i++)
        if (players->entry[i].protocol == protocol)
            return &players->entry[i];
    return NULL;
}
