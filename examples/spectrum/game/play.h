#ifndef PLAY_H
#define PLAY_H

/* Plays by the settings, game after game, until the player asks for the menu. */
void play_games(void);

#endif
