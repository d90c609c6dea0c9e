#ifndef TITLE_H
#define TITLE_H

/* Shows the title menu, and then whatever is chosen from it; or a demo, if nothing is. */
void title_screen(void);

#endif
