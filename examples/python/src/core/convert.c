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

/* The keyword that would settle what a text left unclear. */
static const char *cure_for(kalah_status status, const kalah_fault *fault)
{
    if (status == KALAH_ERROR_ENCODING)
        return ", or decode it, and pass the str to Game.read()";
    if (fault->doubt == KALAH_DOUBT_KALAHS)
        return "; or give the width as pits=";
    return fault->doubt == KALAH_DOUBT_NUMBERING ? "; give the right one as numbering=" : "";
}

PyObject *raise_fault(kalah_status status, const kalah_fault *fault)
{
    const char *cure = cure_for(status, fault);
    if (fault->line > 1)
        return PyErr_Format(exception_for(status), "line %zu: %s%s", fault->line, fault->cause,
                            cure);
    return PyErr_Format(exception_for(status), "%s%s", fault->cause, cure);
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

int to_reading(PyObject *tuple, void *text_options)
{
    kalah_text_options *reading = text_options;
    PyObject *rules;
    const char *numbering;
    *reading = (kalah_text_options){0};
    if (!PyArg_Parse(tuple, "(Obsb)", &rules, &reading->pits, &numbering, &reading->first))
        return false;
    reading->rules_are_given = rules != Py_None;
    if (reading->rules_are_given && !to_rules(rules, &reading->rules))
        return false;
    if (kalah_numbering_read(reading, numbering) == KALAH_OK)
        return true;
    PyErr_Format(kalah_error,
                 "a numbering is own, from-zero, continued, ring or letters, or two ranges "
                 "of one length such as 0-5,7-12; not '%s'",
                 numbering);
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
