#ifndef SETUP_H
#define SETUP_H

/* The screen on which the player changes the settings. */
void setup_screen(void);

#endif
