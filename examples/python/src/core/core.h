/* kalah._core: a thin wrapper for each library call. The classes around them are in ../kalah, and
 * _core.pyi there gives each call's arguments.
 *
 * Python holds a position as the bytes of its struct. While the pie rule applies, one more byte
 * holds its kalah_pie. A game or an engine is a capsule. No argument is trusted: the library checks
 * each position, and these calls check each buffer's size. */
#ifndef KALAH_PYTHON_CORE_H
#define KALAH_PYTHON_CORE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <kalah/kalah.h>

typedef struct pie_position {
    kalah_position position;
    kalah_pie pie;
} pie_position;

extern PyMethodDef position_calls[], game_calls[], variation_calls[], annotation_calls[],
    engine_calls[], endgame_calls[], certificate_calls[], batch_calls[];
extern PyObject *kalah_error, *illegal_move_error;

/* CALL begins the definition of a wrapper, and METHOD is its entry in a PyMethodDef table. */
#define CALL(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *arguments)
// clang-format off
#define METHOD(name) {#name, name, METH_VARARGS, NULL}
// clang-format on

/* These set an exception with the library's message, and return null. `format` says what failed,
 * as for PyUnicode_FromFormat(). */
PyObject *raise_status(kalah_status status, const char *format, ...);
PyObject *raise_fault(const kalah_fault *fault);
PyObject *raise_move_status(kalah_status status, int move);

/* An OSError where the system failed. `kind` goes before the file's name in any other message. */
PyObject *raise_file_status(kalah_status status, PyObject *name, const char *kind);

/* Whether a save was refused because of the file that is there. */
bool would_lose_file(kalah_status status);

/* A FileExistsError. `cause` follows the name, as in "is not an endgame file". */
PyObject *raise_file_exists(PyObject *name, const char *cause);

/* Converters for "O&". */
int to_pie_position(PyObject *object, void *made);
int to_position(PyObject *object, void *position); /* leaves out the pie rule */
int to_move(PyObject *object, void *made);
int to_rules(PyObject *object, void *byte);
int to_text_options(PyObject *tuple, void *text_options);
int to_width(PyObject *object, void *count);
int to_game(PyObject *object, void *game);

PyObject *from_position(const kalah_position *position, kalah_pie pie);
PyObject *from_move(int move);
PyObject *from_moves(const uint8_t *moves, size_t count); /* a tuple */
PyObject *tuple_of_strings(const char *const *strings, size_t count);
PyObject *from_result(const kalah_result *result, const pie_position *from,
                      unsigned moves_with_values);
PyObject *from_turns(const kalah_turn_margin *turns, size_t count);
PyObject *from_verdicts(const kalah_verdict *verdicts, const kalah_lesson *lessons, size_t count);

/* Fills an item of a new tuple. After a failure `item` is null, and so the tuple becomes null. */
void put_item(PyObject **tuple, size_t index, PyObject *item);

/* Takes the reference to `value`, which may be null after a failure. False if an exception is set.
 */
bool set_attribute(PyObject *object, const char *name, PyObject *value);

/* Whether a buffer holds exactly `count` items. If not, it sets an exception. */
bool has_size(const Py_buffer *buffer, size_t count, size_t item_size);

/* How many whole positions a buffer holds. */
size_t count_positions(const Py_buffer *buffer);

/* `buffers` ends with a null pointer. */
void release_buffers(Py_buffer *const *buffers);

#endif
