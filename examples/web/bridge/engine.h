/* A worker's one engine, and what it asks of the worker during a call. */
#ifndef KALAH_WEB_ENGINE_H
#define KALAH_WEB_ENGINE_H

#include "values.h"

extern kalah_engine *worker_engine;

/* Passes the reply so far to the caller's onUpdate, and begins a new reply. */
void IMPORT(send_update)(void);

/* Clears the previous call's cancellation and watcher. */
void begin_call(void);

#endif
