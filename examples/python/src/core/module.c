#include "core.h"

PyObject *kalah_error, *illegal_move_error;

static PyObject *rule_names(void)
{
    Py_ssize_t count = 0;
    while (kalah_rules_name((kalah_rules)count))
        count++;
    PyObject *names = PyTuple_New(count);
    for (Py_ssize_t i = 0; names && i < count; i++) {
        PyObject *name = PyUnicode_FromString(kalah_rules_name((kalah_rules)i));
        if (!name || PyTuple_SetItem(names, i, name) != 0)
            Py_CLEAR(names);
    }
    return names;
}

/* Takes the reference to `value`, which may be null after a failure. */
static bool add(PyObject *module, const char *name, PyObject *value)
{
    const bool added = value && PyObject_SetAttrString(module, name, value) == 0;
    Py_XDECREF(value);
    return added;
}

static bool add_exception(PyObject *module, PyObject **made, const char *name, PyObject *base)
{
    *made = PyErr_NewException(name, base, NULL);
    return *made && PyObject_SetAttrString(module, strchr(name, '.') + 1, *made) == 0;
}

static bool fill(PyObject *module)
{
    return PyModule_AddFunctions(module, position_calls) == 0 &&
           PyModule_AddFunctions(module, game_calls) == 0 &&
           PyModule_AddFunctions(module, variation_calls) == 0 &&
           PyModule_AddFunctions(module, annotation_calls) == 0 &&
           PyModule_AddFunctions(module, engine_calls) == 0 &&
           PyModule_AddFunctions(module, batch_calls) == 0 &&
           add_exception(module, &kalah_error, "kalah.KalahError", PyExc_ValueError) &&
           add_exception(module, &illegal_move_error, "kalah.IllegalMoveError", kalah_error) &&
           add(module, "RULES", rule_names()) &&
           add(module, "VERSION", PyUnicode_FromString(kalah_version())) &&
           add(module, "POSITION_BYTES", PyLong_FromSize_t(sizeof(kalah_position))) &&
           add(module, "MAX_TEXT_BYTES", PyLong_FromLong(KALAH_TEXT_MAX_BYTES)) &&
           add(module, "MAX_PITS", PyLong_FromLong(KALAH_MAX_PITS)) &&
           add(module, "MAX_STONES", PyLong_FromLong(KALAH_MAX_STONES)) &&
           add(module, "MAX_LEVEL", PyLong_FromLong(KALAH_MAX_LEVEL)) &&
           add(module, "MAX_DEPTH", PyLong_FromLong(KALAH_MAX_DEPTH)) &&
           add(module, "MAX_THREADS", PyLong_FromLong(KALAH_MAX_THREADS)) &&
           add(module, "MIN_MEMORY_MB", PyLong_FromLong(KALAH_MIN_MEMORY_MB));
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "kalah._core", .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && !fill(module))
        Py_CLEAR(module);
    return module;
}
