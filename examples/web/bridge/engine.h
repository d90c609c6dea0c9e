/* A worker's one engine, and what it asks of the worker during a call. */
#ifndef KALAH_WEB_ENGINE_H
#define KALAH_WEB_ENGINE_H

#include "values.h"

extern kalah_engine *worker_engine;

/* Hands over the reply so far as news, and starts a new one. */
void IMPORT(send_update)(void);

/* Forgets the last call's abort and watcher. */
void begin_call(void);

#endif
