/* Arguments and failures, between Python and the library. */
#include "core.h"

#include <errno.h>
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
    case KALAH_ERROR_NO_SWAP:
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

PyObject *raise_file_status(kalah_status status, PyObject *name, const char *kind)
{
    if (status == KALAH_ERROR_DISK_SPACE)
        errno = ENOSPC;
    if (status == KALAH_ERROR_IO || status == KALAH_ERROR_DISK_SPACE)
        return PyErr_SetFromErrnoWithFilenameObject(PyExc_OSError, name);
    return raise_status(status, "the %s %R", kind, name);
}

bool would_lose_file(kalah_status status)
{
    return status == KALAH_ERROR_FILE_KIND || status == KALAH_ERROR_FILE_OTHER_WORK ||
           status == KALAH_ERROR_FILE_NEWER;
}

PyObject *raise_file_exists(PyObject *name, const char *cause)
{
    return PyErr_Format(PyExc_FileExistsError, "%R %s; overwrite=True replaces it", name, cause);
}

/* Names the Python argument that would let the text be read. */
static const char *advice_for(const kalah_fault *fault)
{
    if (fault->code == KALAH_FAULT_NOT_UTF8)
        return ", or decode it, and pass the str to Game.read()";
    if (fault->code == KALAH_FAULT_AMBIGUOUS_WIDTH)
        return "; or give the width as pits=";
    return fault->suggests_numbering ? "; give the right one as numbering=" : "";
}

/* A list of (template, values). */
static PyObject *from_clauses(const kalah_fault *fault)
{
    PyObject *list = PyList_New(0);
    kalah_clause clause;
    for (size_t i = 0; list && kalah_fault_clause(fault, i, &clause); i++) {
        PyObject *pair =
            Py_BuildValue("sN", clause.msgid, tuple_of_strings(clause.values, clause.value_count));
        if (!pair || PyList_Append(list, pair) != 0)
            Py_CLEAR(list);
        Py_XDECREF(pair);
    }
    return list;
}

PyObject *raise_fault(const kalah_fault *fault)
{
    char line[32] = "";
    if (fault->line > 1)
        PyOS_snprintf(line, sizeof line, "line %lu: ", (unsigned long)fault->line);
    PyObject *type = exception_for((kalah_status)fault->status);
    PyObject *error = PyObject_CallFunction(
        type, "N", PyUnicode_FromFormat("%s%s%s", line, fault->cause, advice_for(fault)));
    if (error && set_attribute(error, "code", PyLong_FromLong(fault->code)) &&
        set_attribute(error, "clauses", from_clauses(fault)) &&
        set_attribute(error, "line", PyLong_FromSize_t(fault->line)) &&
        set_attribute(error, "column", PyLong_FromSize_t(fault->column)))
        PyErr_SetObject(type, error);
    Py_XDECREF(error);
    return NULL;
}

int to_pie_position(PyObject *object, void *made)
{
    pie_position *read = made;
    const size_t size = sizeof read->position;
    const size_t given = PyBytes_Check(object) ? (size_t)PyBytes_Size(object) : 0;
    if (given == size || given == size + 1) {
        const char *bytes = PyBytes_AsString(object);
        memcpy(&read->position, bytes, size);
        read->pie = given > size ? (kalah_pie)(uint8_t)bytes[size] : KALAH_PIE_NONE;
        if (read->pie <= KALAH_PIE_OFFERED && kalah_check(&read->position) == KALAH_OK)
            return true;
    }
    PyErr_SetString(PyExc_TypeError, "not a position");
    return false;
}

int to_position(PyObject *object, void *position)
{
    pie_position read;
    if (!to_pie_position(object, &read))
        return false;
    *(kalah_position *)position = read.position;
    return true;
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

int to_text_options(PyObject *tuple, void *text_options)
{
    kalah_text_options *options = text_options;
    PyObject *rules;
    const char *numbering;
    *options = (kalah_text_options){0};
    if (!PyArg_Parse(tuple, "(Obsbb)", &rules, &options->pits, &numbering, &options->first,
                     &options->pie))
        return false;
    options->rules_are_given = rules != Py_None;
    if (options->rules_are_given && !to_rules(rules, &options->rules))
        return false;
    if (kalah_numbering_read(options, numbering) == KALAH_OK)
        return true;
    PyErr_Format(kalah_error,
                 "a numbering is own, from-zero, continued, ring or letters, or two ranges "
                 "of one length such as 0-5,7-12; not '%s'",
                 numbering);
    return false;
}

int to_width(PyObject *object, void *count)
{
    int pits;
    if (!PyArg_Parse(object, "i", &pits))
        return false;
    if (pits < 1 || pits > KALAH_MAX_PITS) {
        raise_status(KALAH_ERROR_PITS, "%d pits", pits);
        return false;
    }
    *(kalah_count *)count = (kalah_count)pits;
    return true;
}

/* Unused pits are cleared, so that equal positions are equal bytes. */
PyObject *from_position(const kalah_position *position, kalah_pie pie)
{
    kalah_position copy = *position;
    for (int side = 0; side < 2; side++)
        memset(copy.pit[side] + copy.pits, 0, (KALAH_MAX_PITS - copy.pits) * sizeof(kalah_count));
    char bytes[sizeof copy + 1];
    memcpy(bytes, &copy, sizeof copy);
    bytes[sizeof copy] = (char)pie;
    const bool has_pie = pie != KALAH_PIE_NONE && copy.to_move != KALAH_NOBODY;
    return PyBytes_FromStringAndSize(bytes, sizeof copy + has_pie);
}

void put_item(PyObject **tuple, size_t index, PyObject *item)
{
    if (!item || PyTuple_SetItem(*tuple, (Py_ssize_t)index, item) != 0)
        Py_CLEAR(*tuple);
}

PyObject *tuple_of_strings(const char *const *strings, size_t count)
{
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++)
        put_item(&tuple, i, PyUnicode_FromString(strings[i]));
    return tuple;
}

bool set_attribute(PyObject *object, const char *name, PyObject *value)
{
    const bool is_set = value && PyObject_SetAttrString(object, name, value) == 0;
    Py_XDECREF(value);
    return is_set;
}

bool has_size(const Py_buffer *buffer, size_t count, size_t item_size)
{
    if ((size_t)buffer->len == count * item_size)
        return true;
    PyErr_SetString(PyExc_ValueError, "an array has the wrong size");
    return false;
}

size_t count_positions(const Py_buffer *buffer)
{
    return (size_t)buffer->len / sizeof(kalah_position);
}

void release_buffers(Py_buffer *const *buffers)
{
    while (*buffers)
        PyBuffer_Release(*buffers++);
}
