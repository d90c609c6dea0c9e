#ifndef PLAY_H
#define PLAY_H

/* Plays by the settings, game after game, until the player asks for the menu. */
void play_match(void);

/* The computer plays itself for one game, or until a key asks for the menu. */
void play_attract(void);

#endif
