/* An engine in its capsule, and how a call on it begins and ends. */
#ifndef KALAH_PYTHON_ENGINE_H
#define KALAH_PYTHON_ENGINE_H

#include "core.h"

typedef struct engine_handle {
    kalah_engine *engine;
    PyObject *endgame_description; /* of its open endgame file, for errors; or null */
    bool busy, on_main_thread;
    PyThreadState *python; /* while busy */
    double unchecked_ms;   /* since signals were last checked */
    bool raised;           /* a signal's handler has set an exception */
} engine_handle;

/* A converter for "O&". */
int to_engine(PyObject *object, void *self);

/* The first releases the GIL, and the second takes it back. False if an exception is set. */
bool begin_engine_call(engine_handle *self);
bool end_engine_call(engine_handle *self);

/* False if it sets an exception. Reaching a limit is not an error. */
bool check_search(const engine_handle *self, kalah_status status);

#endif
