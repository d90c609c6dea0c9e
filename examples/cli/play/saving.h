/* Saving on request, and telling the player about failed autosaves. */
#ifndef CLI_PLAY_SAVING_H
#define CLI_PLAY_SAVING_H

#include "session.h"

/* It replaces another game only if `confirmed`. It puts a message for the player in `reply`. */
bool save_game_as(session *play, const char *path, bool confirmed, phrase *reply);

/* Whether saving to `path` would replace some other game. */
bool would_overwrite(const session *play, const char *path);

/* What is wrong with the autosave; empty if nothing is. */
phrase save_warning(const session *play);

/* Says where the game is saved, or prints its record if it could not be saved. Returns the exit
 * status, which is `status` unless saving failed. */
int close_session(session *play, int status);

#endif
