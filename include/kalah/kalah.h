/* libkalah: all of it. A freestanding build includes only the core's headers. */
#ifndef KALAH_KALAH_H
#define KALAH_KALAH_H

/* The core. */
#include "base.h"
#include "events.h"
#include "notation.h"
#include "position.h"
#include "search.h"

/* The engine. */
#include "endgame.h"
#include "engine.h"

/* Whole games. */
#include "game.h"
#include "record.h"
#include "review.h"
#include "start.h"
#include "summary.h"

#endif
