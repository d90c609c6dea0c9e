/* Stands between the library and every call that gives it memory or a thread, by the linker's
 * --wrap, to refuse some requests and to count what is never given back. */
#ifndef TESTS_SHORTAGE_H
#define TESTS_SHORTAGE_H

#include <stdbool.h>

typedef enum resource { HEAP, PAGES, THREAD, RESOURCE_COUNT } resource;

/* Refuses the request of this number, counting from 1, and if `lasting` all later ones too. */
void shortage_begin(long request, bool lasting);

/* Returns whether anything was refused. */
bool shortage_end(void);

/* Since the program began. */
long refusals_of(resource kind);

/* Blocks, mapped bytes or unjoined threads that are held now. */
long held_of(resource kind);

#endif
