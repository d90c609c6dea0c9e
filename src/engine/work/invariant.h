/* INVARIANT() states what no input can make false. Only builds with KALAH_DEBUG check it, as
 * Meson's with debugging information do: assert() alone would be on in every plain build. */
#ifndef KALAH_ENGINE_WORK_INVARIANT_H
#define KALAH_ENGINE_WORK_INVARIANT_H

#ifdef KALAH_DEBUG
#include <assert.h>
#define INVARIANT(condition) assert(condition)
#else
#define INVARIANT(condition) ((void)sizeof(condition))
#endif

#endif
