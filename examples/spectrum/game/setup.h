/* The screens on which the player changes the settings, and the controls. */
#ifndef SETUP_H
#define SETUP_H

void setup_settings(void);
void setup_controls(void);

#endif
