/* kalah._core: the library's calls, one for one. The classes around them are in ../kalah, and
 * _core.pyi there gives each call's arguments.
 *
 * A position crosses as the bytes of its struct, and a game or an engine as a capsule. Whatever
 * Python passes, the library checks each position, and these calls check each buffer's size. */
#ifndef KALAH_PYTHON_CORE_H
#define KALAH_PYTHON_CORE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <kalah/kalah.h>

extern PyMethodDef position_calls[], game_calls[], variation_calls[], annotation_calls[],
    engine_calls[], batch_calls[];
extern PyObject *kalah_error, *illegal_move_error;

/* Begins one of those calls. */
#define CALL(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *arguments)
// clang-format off
#define LISTED(name) {#name, name, METH_VARARGS, NULL}
// clang-format on

/* These set an exception with the library's message, and return null. `format` says what failed,
 * as for PyUnicode_FromFormat(). */
PyObject *raise_status(kalah_status status, const char *format, ...);
PyObject *raise_fault(kalah_status status, const kalah_fault *fault);

/* Converters for "O&". */
int to_position(PyObject *object, void *position);
int to_rules(PyObject *object, void *byte);
int to_reading(PyObject *tuple, void *text_options);
int to_width(PyObject *object, void *byte);
int to_game(PyObject *object, void *game);

PyObject *from_position(const kalah_position *position);
PyObject *from_bytes(const uint8_t *numbers, size_t count); /* a tuple of ints */
PyObject *from_result(const kalah_result *result, const kalah_position *position, unsigned valued);
PyObject *from_verdicts(const kalah_verdict *verdicts, const kalah_lesson *lessons, size_t count);

/* Whether a buffer holds just so many items. If not, it sets an exception. */
bool holds(const Py_buffer *buffer, size_t count, size_t item_size);

/* How many whole positions a buffer holds. */
size_t positions_in(const Py_buffer *buffer);

/* The list ends with null. */
void release_buffers(Py_buffer *const *buffers);

#endif
