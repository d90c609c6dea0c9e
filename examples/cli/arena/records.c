#include "records.h"

#include "common/failure.h"
#include "common/files.h"
#include "common/setup.h"
#include "views/names.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>

typedef struct record_path {
    char text[PATH_MAX];
} record_path;

static record_path path_of(const char *folder, uint64_t number)
{
    record_path path;
    snprintf(path.text, sizeof path.text, "%s/game-%04" PRIu64 ".kalah", folder, number);
    return path;
}

static int refuse_to_replace(const char *path)
{
    return fail(BAD_INPUT, _("%s is there already; name another folder for --records"),
                printable(path).text);
}

int open_records_folder(const char *folder, uint64_t games, const journal *resumed)
{
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return fail_with(KALAH_ERROR_IO, folder);
    struct stat found;
    for (uint64_t number = 1; number <= games; number++)
        if (!is_in_journal(resumed, number) && lstat(path_of(folder, number).text, &found) == 0)
            return refuse_to_replace(path_of(folder, number).text);
    const kalah_status status = kalah_file_save(path_of(folder, 0).text, "", 0, NULL, NULL,
                                                &(kalah_save_options){.check_only = true});
    return status == KALAH_OK ? DONE : fail_with(status, folder);
}

static kalah_status add_tags(const match_game *played, const roster *players)
{
    kalah_game *game = played->game;
    kalah_status status = KALAH_OK;
    for (int side = 0; status == KALAH_OK && side < 2; side++)
        status = kalah_game_set_tag(
            game, side_in_record(side),
            players->entry[played->plan.entry[player_on(played, side, 0)]].name.text);
    if (status != KALAH_OK || current_position(game).to_move == KALAH_NOBODY)
        return status;
    if (!played->forfeit.kind)
        return kalah_game_set_tag(game, "Termination", "a kalah holds more than half");
    const char *side = side_in_record(current_position(game).to_move);
    return kalah_game_set_tag(
        game, "Forfeit",
        phrase_of("%s %s", side, describe_forfeit_in_english(&played->forfeit).text).text);
}

int save_game_record(const char *folder, const match_game *played, const roster *players)
{
    const record_path path = path_of(folder, played->plan.number);
    kalah_status status = add_tags(played, players);
    if (status == KALAH_OK)
        status = kalah_record_save(played->game, path.text, NULL);
    if (status == KALAH_ERROR_FILE_KIND || status == KALAH_ERROR_FILE_OTHER_WORK)
        return refuse_to_replace(path.text);
    return status == KALAH_OK ? DONE : fail_with(status, path.text);
}
