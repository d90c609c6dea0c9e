/* Searches. Each runs without the GIL. On the main thread a search takes the GIL back now and
 * then, so that Python can handle signals. On other threads it must not. If the interpreter is
 * exiting, taking the GIL ends the thread at once, while the engine's threads still use its stack.
 */
#include "engine.h"

#include <math.h>
#include <string.h>

#define CAPSULE "kalah engine"

/* Another thread may keep the GIL for 5 ms, so asking for it often would slow a search. */
#define SIGNAL_CHECK_MS 100
#define PROGRESS_MS 20 /* the time assumed to pass between two callbacks */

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

/* The searches of a review, or of a list of turns, may each be too short to call on_progress(). */
static bool on_step(size_t done, size_t total, void *self)
{
    (void)done, (void)total;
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

/* engine.py holds a lock, so only a signal handler can find the engine busy. */
bool begin_engine_call(engine_handle *self)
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

bool end_engine_call(engine_handle *self)
{
    PyEval_RestoreThread(self->python);
    kalah_engine_resume(self->engine);
    self->busy = false;
    return !self->raised;
}

static bool may_be_from_endgame_file(const engine_handle *self, kalah_status status)
{
    return self->endgame_description &&
           (status == KALAH_ERROR_FILE_RULES || status == KALAH_ERROR_FILE_DAMAGED ||
            status == KALAH_ERROR_FILE_CHANGED);
}

bool check_search(const engine_handle *self, kalah_status status)
{
    if (status == KALAH_OK || status == KALAH_STOPPED)
        return true;
    if (may_be_from_endgame_file(self, status))
        raise_status(status, "%U", self->endgame_description);
    else
        raise_status(status, "the search failed");
    return false;
}

static bool end_search(engine_handle *self, kalah_status status)
{
    return end_engine_call(self) && check_search(self, status);
}

int to_engine(PyObject *object, void *self)
{
    return (*(engine_handle **)self = PyCapsule_GetPointer(object, CAPSULE)) != NULL;
}

static void destroy(PyObject *capsule)
{
    engine_handle *self = PyCapsule_GetPointer(capsule, CAPSULE);
    kalah_engine_destroy(self->engine);
    Py_XDECREF(self->endgame_description);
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
    return end_engine_call(self) ? Py_BuildValue("") : NULL;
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

/* The arguments that best(), solve() and solve_turns() share. */
typedef struct search_request {
    pie_position from;
    kalah_limits limits;
} search_request;

static int to_request(PyObject *tuple, void *made)
{
    search_request *asked = made;
    int all_moves, for_north;
    if (!PyArg_Parse(tuple, "(O&O&pp)", to_pie_position, &asked->from, to_limits, &asked->limits,
                     &all_moves, &for_north))
        return false;
    asked->limits.all_moves = all_moves;
    asked->limits.scored_for = for_north ? KALAH_NORTH : KALAH_SOUTH;
    return true;
}

static PyObject *from_solution(const kalah_result *result, const search_request *asked)
{
    return from_result(result, &asked->from, (unsigned)result->exact_pits);
}

CALL(best)
{
    engine_handle *self;
    search_request asked;
    kalah_result result;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_engine, &self, to_request, &asked) ||
        !begin_engine_call(self) ||
        !end_search(self, kalah_pie_best(self->engine, &asked.from.position, asked.from.pie,
                                         &asked.limits, &result)))
        return NULL;
    return from_result(
        &result, &asked.from,
        asked.limits.all_moves ? kalah_pie_legal_moves(&asked.from.position, asked.from.pie) : 0);
}

static bool may_be_from_checkpoint(kalah_status status)
{
    return status != KALAH_OK && status != KALAH_STOPPED && status != KALAH_ERROR_MEMORY &&
           status != KALAH_ERROR_TOO_LONG && status != KALAH_ERROR_INTERNAL;
}

/* An endgame file and a checkpoint fail with the same statuses, so this finds which is at fault. */
static PyObject *raise_with_checkpoint(const engine_handle *self, kalah_status status,
                                       const kalah_position *position, PyObject *name,
                                       const char *path)
{
    if (status != KALAH_ERROR_FILE_RULES && !may_be_from_endgame_file(self, status))
        return raise_file_status(status, name, "checkpoint");
    kalah_checkpoint_info kept;
    const kalah_status read = kalah_checkpoint_describe(path, &kept);
    char held[KALAH_POSITION_TEXT_SIZE], given[KALAH_POSITION_TEXT_SIZE];
    if (read == KALAH_OK && kalah_position_write(&kept.position, held, sizeof held) == KALAH_OK &&
        kalah_position_write(position, given, sizeof given) == KALAH_OK &&
        (strcmp(held, given) != 0 || kept.position.rules != position->rules))
        return PyErr_Format(kalah_error,
                            "the checkpoint %R is for another position or rule set: %s, %s", name,
                            held, kalah_rules_name((kalah_rules)kept.position.rules));
    /* A solve accepts a missing or empty file. */
    if (read != KALAH_OK && read != KALAH_ERROR_IO && read != KALAH_ERROR_FILE_KIND)
        return raise_file_status(read, name, "checkpoint");
    check_search(self, status);
    return NULL;
}

/* Without a checkpoint, its name is None. */
CALL(solve)
{
    engine_handle *self;
    search_request asked;
    unsigned ask;
    int at_least;
    PyObject *name;
    const char *path;
    if (!PyArg_ParseTuple(arguments, "O&O&Ii(Oy)", to_engine, &self, to_request, &asked, &ask,
                          &at_least, &name, &path) ||
        !begin_engine_call(self))
        return NULL;
    const kalah_question question = {
        .ask = ask, .at_least = at_least, .checkpoint = name == Py_None ? NULL : path};
    kalah_result result;
    const kalah_status status = kalah_pie_solve_with(
        self->engine, &asked.from.position, asked.from.pie, &asked.limits, &question, &result);
    if (!end_engine_call(self))
        return NULL;
    if (question.checkpoint && may_be_from_checkpoint(status))
        return raise_with_checkpoint(self, status, &asked.from.position, name, path);
    return check_search(self, status) ? from_solution(&result, &asked) : NULL;
}

CALL(solve_turns)
{
    engine_handle *self;
    search_request asked;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_engine, &self, to_request, &asked))
        return NULL;
    kalah_turn_list list = {.progress = on_step, .context = self};
    if (kalah_pie_count_turns(&asked.from.position, asked.from.pie, &list.room) != KALAH_OK)
        return PyErr_Format(kalah_error,
                            "the mover has more than %d whole turns, which is too many for "
                            "turns=True; use values=True, or play the turn's first moves",
                            KALAH_MAX_TURNS);
    list.turns = PyMem_Calloc(list.room, sizeof *list.turns);
    if (!list.turns)
        return PyErr_NoMemory();
    kalah_result result;
    PyObject *found = NULL;
    if (begin_engine_call(self) &&
        end_search(self, kalah_pie_solve(self->engine, &asked.from.position, asked.from.pie,
                                         &asked.limits, &list, &result)))
        found =
            Py_BuildValue("NN", from_solution(&result, &asked), from_turns(list.turns, list.room));
    PyMem_Free(list.turns);
    return found;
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
        .nodes = limits.nodes, .time_ms = limits.time_ms, .progress = on_step, .context = self};
    const size_t count = kalah_game_played(game);
    kalah_verdict *verdicts = PyMem_Calloc(count, sizeof *verdicts);
    kalah_lesson *lessons = PyMem_Calloc(count, sizeof *lessons);
    PyObject *list = NULL;
    if (!verdicts || !lessons)
        PyErr_NoMemory();
    else if (begin_engine_call(self) &&
             end_search(self, kalah_review_with_lessons(self->engine, game, &options, verdicts,
                                                        lessons, count)))
        list = from_verdicts(verdicts, lessons, count);
    PyMem_Free(verdicts);
    PyMem_Free(lessons);
    return list;
}

static kalah_status label_each(engine_handle *self, const kalah_position *positions, size_t count,
                               const kalah_limits *limits, kalah_count pits, float *values,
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
    kalah_count pits;
    Py_buffer positions, values, proved;
    if (!PyArg_ParseTuple(arguments, "O&O&O&y*w*w*", to_engine, &self, to_limits, &limits, to_width,
                          &pits, &positions, &values, &proved))
        return NULL;
    limits.all_moves = true;
    const size_t count = count_positions(&positions);
    const bool done = has_size(&values, count, pits * sizeof(float)) &&
                      has_size(&proved, count, 1) && begin_engine_call(self) &&
                      end_search(self, label_each(self, positions.buf, count, &limits, pits,
                                                  values.buf, proved.buf));
    release_buffers((Py_buffer *[]){&positions, &values, &proved, NULL});
    return done ? Py_BuildValue("") : NULL;
}

PyMethodDef engine_calls[] = {
    METHOD(new_engine),  METHOD(clear),  METHOD(best),  METHOD(solve),
    METHOD(solve_turns), METHOD(review), METHOD(label), {0},
};
