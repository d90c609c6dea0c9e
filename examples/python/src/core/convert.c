/* Arguments and failures, between Python and the library. */
#include "core.h"

#include <stdarg.h>
#include <string.h>

static PyObject *exception_for(kalah_status status)
{
    switch (status) {
    case KALAH_ERROR_MEMORY:
        return PyExc_MemoryError;
    case KALAH_ERROR_NO_SUCH_PIT:
    case KALAH_ERROR_EMPTY_PIT:
    case KALAH_ERROR_GAME_OVER:
        return illegal_move_error;
    default:
        return kalah_error;
    }
}

PyObject *raise_status(kalah_status status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    PyObject *subject = PyUnicode_FromFormatV(format, values);
    va_end(values);
    if (subject)
        PyErr_Format(exception_for(status), "%U: %s", subject, kalah_status_message(status));
    Py_XDECREF(subject);
    return NULL;
}

PyObject *raise_fault(kalah_status status, const kalah_fault *fault)
{
    if (fault->line > 1)
        return PyErr_Format(exception_for(status), "line %zu: %s", fault->line, fault->cause);
    return PyErr_Format(exception_for(status), "%s", fault->cause);
}

bool warn_of_doubt(const kalah_fault *fault)
{
    return !fault->doubt || PyErr_WarnFormat(PyExc_UserWarning, 2, "%s", fault->cause) == 0;
}

int to_position(PyObject *object, void *position)
{
    if (PyBytes_Check(object) && PyBytes_Size(object) == sizeof(kalah_position)) {
        memcpy(position, PyBytes_AsString(object), sizeof(kalah_position));
        if (kalah_check(position) == KALAH_OK)
            return true;
    }
    PyErr_SetString(PyExc_TypeError, "not a position");
    return false;
}

int to_rules(PyObject *object, void *byte)
{
    const char *name;
    kalah_rules rules;
    if (!PyArg_Parse(object, "s;rules are named by a string, such as 'standard'", &name))
        return false;
    const kalah_status status = kalah_rules_read(&rules, name);
    if (status != KALAH_OK) {
        raise_status(status, "%R is not in kalah.RULES", object);
        return false;
    }
    *(uint8_t *)byte = (uint8_t)rules;
    return true;
}

int to_numbering(PyObject *object, void *byte)
{
    const char *name;
    for (uint8_t i = 0; (name = kalah_numbering_name((kalah_numbering)i)) != NULL; i++) {
        if (PyUnicode_Check(object) && PyUnicode_CompareWithASCIIString(object, name) == 0) {
            *(uint8_t *)byte = i;
            return true;
        }
    }
    PyErr_Format(kalah_error, "a numbering is own, from-zero, continued, ring or letters, not %R",
                 object);
    return false;
}

int to_width(PyObject *object, void *byte)
{
    int pits;
    if (!PyArg_Parse(object, "i", &pits))
        return false;
    if (pits < 1 || pits > KALAH_MAX_PITS) {
        raise_status(KALAH_ERROR_PITS, "%d pits", pits);
        return false;
    }
    *(uint8_t *)byte = (uint8_t)pits;
    return true;
}

/* Unused pits are cleared, so that equal positions are equal bytes. */
PyObject *from_position(const kalah_position *position)
{
    kalah_position copy = *position;
    for (int side = 0; side < 2; side++)
        memset(copy.pit[side] + copy.pits, 0, KALAH_MAX_PITS - copy.pits);
    return PyBytes_FromStringAndSize((const char *)&copy, sizeof copy);
}

PyObject *from_bytes(const uint8_t *numbers, size_t count)
{
    PyObject *bytes = PyBytes_FromStringAndSize((const char *)numbers, (Py_ssize_t)count);
    PyObject *tuple = bytes ? PySequence_Tuple(bytes) : NULL;
    Py_XDECREF(bytes);
    return tuple;
}

bool holds(const Py_buffer *buffer, size_t count, size_t item_size)
{
    if ((size_t)buffer->len == count * item_size)
        return true;
    PyErr_SetString(PyExc_ValueError, "an array has the wrong size");
    return false;
}

size_t positions_in(const Py_buffer *buffer)
{
    return (size_t)buffer->len / sizeof(kalah_position);
}

void release_buffers(Py_buffer *const *buffers)
{
    while (*buffers)
        PyBuffer_Release(*buffers++);
}
