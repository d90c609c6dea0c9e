/* libkalah: all of it, or with a Z80 compiler just the core. Any other freestanding build includes
 * only the core's headers. */
#ifndef KALAH_KALAH_H
#define KALAH_KALAH_H

/* The core. */
#include "base.h"
#include "events.h"
#include "notation.h"
#include "position.h"
#include "search.h"

#if !defined(__SDCC) && !defined(__SCCZ80)

/* The engine. */
#include "certificate.h"
#include "endgame.h"
#include "engine.h"
#include "file.h"
#include "proof.h"

/* Whole games. */
#include "game.h"
#include "pie.h"
#include "record.h"
#include "review.h"
#include "start.h"
#include "summary.h"

#endif

#endif
