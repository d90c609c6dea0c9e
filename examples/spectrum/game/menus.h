#ifndef MENUS_H
#define MENUS_H

/* Shows the title menu, and then whatever is chosen from it. */
void title_screen(void);

#endif
