/* Saving a match: on request, and what goes wrong with the keeper's saves. */
#ifndef CLI_SAVING_H
#define CLI_SAVING_H

#include "match.h"

/* It replaces another game only if that is `confirmed`. Tells the player in `said` how it went. */
bool save_match(match *play, const char *path, bool confirmed, phrase *said);

/* Whether saving to `path` would replace some other game. */
bool would_overwrite(const match *play, const char *path);

/* What is amiss with the automatic saves; empty if nothing is. */
phrase save_warning(const match *play);

/* Before the keeper is dropped: remembers where a game went that lost its named file. */
void note_displacement(match *play);

/* On exit: says where the game is, or prints it if it could not be saved. Returns the exit status.
 */
int finish_saving(match *play, int status);

#endif
