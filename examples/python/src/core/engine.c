/* Searches. Each runs without the GIL. On the main thread a search takes the GIL back now and
 * then, so that Python can handle signals. On other threads it must not. If the interpreter is
 * exiting, taking the GIL ends the thread at once, while the engine's threads still use its stack.
 */
#include "core.h"

#include <math.h>

#define CAPSULE "kalah engine"

/* Another thread may keep the GIL for 5 ms, so asking for it often would slow a search. */
#define SIGNAL_CHECK_MS 100
#define PROGRESS_MS 20 /* the time assumed to pass between two callbacks */

typedef struct engine_handle {
    kalah_engine *engine;
    bool busy, on_main_thread;
    PyThreadState *python; /* while busy */
    double unchecked_ms;   /* since signals were last checked */
    bool raised;           /* a signal's handler has set an exception */
} engine_handle;

static bool check_signals(engine_handle *self, double ms)
{
    if (self->on_main_thread && !self->raised && (self->unchecked_ms += ms) >= SIGNAL_CHECK_MS) {
        self->unchecked_ms = 0;
        PyEval_RestoreThread(self->python);
        self->raised = PyErr_CheckSignals() != 0;
        self->python = PyEval_SaveThread();
        if (self->raised)
            kalah_engine_cancel(self->engine);
    }
    return !self->raised;
}

static bool on_progress(const kalah_progress *progress, void *self)
{
    (void)progress;
    return check_signals(self, PROGRESS_MS);
}

/* A review's searches may each be too short to call on_progress(). */
static bool on_verdict(size_t judged, size_t total, void *self)
{
    (void)judged, (void)total;
    return check_signals(self, PROGRESS_MS);
}

/* 1 or 0; or -1 with an exception set. */
static int is_main_thread(void)
{
    PyObject *threading = PyImport_ImportModule("threading");
    PyObject *thread = threading ? PyObject_CallMethod(threading, "main_thread", NULL) : NULL;
    PyObject *ident = thread ? PyObject_GetAttrString(thread, "ident") : NULL;
    const int is_main =
        ident ? PyLong_AsUnsignedLongMask(ident) == PyThread_get_thread_ident() : -1;
    Py_XDECREF(ident);
    Py_XDECREF(thread);
    Py_XDECREF(threading);
    return is_main;
}

/* Releases the GIL. engine.py holds a lock, so only a signal handler can find the engine busy. */
static bool begin_engine_call(engine_handle *self)
{
    const int is_main = is_main_thread();
    if (is_main < 0)
        return false;
    if (self->busy) {
        PyErr_SetString(PyExc_RuntimeError, "the engine is in the middle of a search");
        return false;
    }
    self->busy = true;
    self->on_main_thread = is_main;
    self->raised = false;
    self->python = PyEval_SaveThread();
    return true;
}

/* Takes the GIL back. False if an exception is set. Reaching a limit is not an error. */
static bool end_engine_call(engine_handle *self, kalah_status status)
{
    PyEval_RestoreThread(self->python);
    kalah_engine_resume(self->engine);
    self->busy = false;
    if (self->raised || status == KALAH_OK || status == KALAH_STOPPED)
        return !self->raised;
    raise_status(status, "the search failed");
    return false;
}

static int to_engine(PyObject *object, void *self)
{
    return (*(engine_handle **)self = PyCapsule_GetPointer(object, CAPSULE)) != NULL;
}

static void destroy(PyObject *capsule)
{
    engine_handle *self = PyCapsule_GetPointer(capsule, CAPSULE);
    kalah_engine_destroy(self->engine);
    PyMem_Free(self);
}

CALL(new_engine)
{
    unsigned threads, memory_mb;
    int whole_machine;
    if (!PyArg_ParseTuple(arguments, "IIp", &threads, &memory_mb, &whole_machine))
        return NULL;
    engine_handle *self = PyMem_Calloc(1, sizeof *self);
    PyObject *capsule = self ? PyCapsule_New(self, CAPSULE, destroy) : PyErr_NoMemory();
    if (!capsule) {
        PyMem_Free(self);
        return NULL;
    }
    const kalah_engine_options options = {.threads = threads,
                                          .memory_mb = memory_mb,
                                          .progress = on_progress,
                                          .context = self,
                                          .whole_machine = whole_machine};
    const kalah_status status = kalah_engine_create(&self->engine, &options);
    if (status == KALAH_OK)
        return capsule;
    Py_DECREF(capsule);
    return raise_status(status, "a new engine");
}

CALL(clear)
{
    engine_handle *self;
    if (!PyArg_ParseTuple(arguments, "O&", to_engine, &self) || !begin_engine_call(self))
        return NULL;
    kalah_engine_clear(self->engine);
    return end_engine_call(self, KALAH_OK) ? Py_BuildValue("") : NULL;
}

static int to_limits(PyObject *tuple, void *made)
{
    unsigned long long nodes, seed;
    unsigned time_ms, depth, level;
    if (!PyArg_Parse(tuple, "(KIIIK)", &nodes, &time_ms, &depth, &level, &seed))
        return false;
    *(kalah_limits *)made = (kalah_limits){
        .nodes = nodes, .time_ms = time_ms, .depth = depth, .level = level, .seed = seed};
    return true;
}

CALL(search)
{
    engine_handle *self;
    kalah_position position;
    kalah_limits limits;
    int solving, all_moves, for_north;
    if (!PyArg_ParseTuple(arguments, "O&O&O&ppp", to_engine, &self, to_position, &position,
                          to_limits, &limits, &solving, &all_moves, &for_north) ||
        !begin_engine_call(self))
        return NULL;
    limits.all_moves = all_moves;
    limits.scored_for = for_north ? KALAH_NORTH : KALAH_SOUTH;
    kalah_result result;
    if (!end_engine_call(
            self, (solving ? kalah_solve : kalah_best)(self->engine, &position, &limits, &result)))
        return NULL;
    const unsigned pits_with_values =
        solving ? (unsigned)result.exact_pits : kalah_legal_moves(&position);
    return from_result(&result, &position, all_moves ? pits_with_values : 0);
}

/* No other thread may change the game meanwhile. */
CALL(review)
{
    engine_handle *self;
    kalah_game *game;
    kalah_limits limits;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", to_engine, &self, to_game, &game, to_limits,
                          &limits))
        return NULL;
    const kalah_review_options options = {
        .nodes = limits.nodes, .time_ms = limits.time_ms, .progress = on_verdict, .context = self};
    const size_t count = kalah_game_played(game);
    kalah_verdict *verdicts = PyMem_Calloc(count, sizeof *verdicts);
    kalah_lesson *lessons = PyMem_Calloc(count, sizeof *lessons);
    PyObject *list = NULL;
    if (!verdicts || !lessons)
        PyErr_NoMemory();
    else if (begin_engine_call(self) &&
             end_engine_call(self, kalah_review_with_lessons(self->engine, game, &options, verdicts,
                                                             lessons, count)))
        list = from_verdicts(verdicts, lessons, count);
    PyMem_Free(verdicts);
    PyMem_Free(lessons);
    return list;
}

static kalah_status label_each(engine_handle *self, const kalah_position *positions, size_t count,
                               const kalah_limits *limits, uint8_t pits, float *values,
                               uint8_t *proved)
{
    for (size_t i = 0; i < count; i++) {
        kalah_result result;
        const kalah_status status = kalah_solve(self->engine, &positions[i], limits, &result);
        if ((status != KALAH_OK && status != KALAH_STOPPED) || !check_signals(self, result.ms))
            return status;
        proved[i] = status == KALAH_OK;
        for (int pit = 0; pit < pits; pit++)
            *values++ = result.exact_pits >> pit & 1 ? (float)result.pit_score[pit] : NAN;
    }
    return KALAH_OK;
}

CALL(label)
{
    engine_handle *self;
    kalah_limits limits;
    uint8_t pits;
    Py_buffer positions, values, proved;
    if (!PyArg_ParseTuple(arguments, "O&O&O&y*w*w*", to_engine, &self, to_limits, &limits, to_width,
                          &pits, &positions, &values, &proved))
        return NULL;
    limits.all_moves = true;
    const size_t count = count_positions(&positions);
    const bool done = has_size(&values, count, pits * sizeof(float)) &&
                      has_size(&proved, count, 1) && begin_engine_call(self) &&
                      end_engine_call(self, label_each(self, positions.buf, count, &limits, pits,
                                                       values.buf, proved.buf));
    release_buffers((Py_buffer *[]){&positions, &values, &proved, NULL});
    return done ? Py_BuildValue("") : NULL;
}

PyMethodDef engine_calls[] = {
    METHOD(new_engine), METHOD(clear), METHOD(search), METHOD(review), METHOD(label), {0},
};
