#include "core.h"

PyObject *kalah_error, *illegal_move_error;

static PyObject *rule_names(void)
{
    const char *names[UINT8_MAX];
    size_t count = 0;
    while (count < UINT8_MAX && (names[count] = kalah_rules_name((kalah_rules)count)) != NULL)
        count++;
    return tuple_of_strings(names, count);
}

static bool add_exception(PyObject *module, PyObject **made, const char *name, PyObject *base)
{
    *made = PyErr_NewException(name, base, NULL);
    return *made && PyObject_SetAttrString(module, strchr(name, '.') + 1, *made) == 0;
}

static bool fill_module(PyObject *module)
{
    return PyModule_AddFunctions(module, position_calls) == 0 &&
           PyModule_AddFunctions(module, game_calls) == 0 &&
           PyModule_AddFunctions(module, variation_calls) == 0 &&
           PyModule_AddFunctions(module, annotation_calls) == 0 &&
           PyModule_AddFunctions(module, engine_calls) == 0 &&
           PyModule_AddFunctions(module, endgame_calls) == 0 &&
           PyModule_AddFunctions(module, certificate_calls) == 0 &&
           PyModule_AddFunctions(module, batch_calls) == 0 &&
           add_exception(module, &kalah_error, "kalah.KalahError", PyExc_ValueError) &&
           set_attribute(kalah_error, "code", PyLong_FromLong(KALAH_FAULT_NONE)) &&
           set_attribute(kalah_error, "clauses", PyTuple_New(0)) &&
           set_attribute(kalah_error, "line", PyLong_FromLong(0)) &&
           set_attribute(kalah_error, "column", PyLong_FromLong(0)) &&
           add_exception(module, &illegal_move_error, "kalah.IllegalMoveError", kalah_error) &&
           set_attribute(module, "RULES", rule_names()) &&
           set_attribute(module, "VERSION", PyUnicode_FromString(kalah_version())) &&
           set_attribute(module, "POSITION_BYTES", PyLong_FromSize_t(sizeof(kalah_position))) &&
           set_attribute(module, "MAX_TEXT_BYTES", PyLong_FromLong(KALAH_TEXT_MAX_BYTES)) &&
           set_attribute(module, "MAX_PITS", PyLong_FromLong(KALAH_MAX_PITS)) &&
           set_attribute(module, "MAX_STONES", PyLong_FromLong(KALAH_MAX_STONES)) &&
           set_attribute(module, "MAX_LEVEL", PyLong_FromLong(KALAH_MAX_LEVEL)) &&
           set_attribute(module, "MAX_DEPTH", PyLong_FromLong(KALAH_MAX_DEPTH)) &&
           set_attribute(module, "MAX_THREADS", PyLong_FromLong(KALAH_MAX_THREADS)) &&
           set_attribute(module, "ENDGAME_MAX_STONES", PyLong_FromLong(KALAH_ENDGAME_MAX_STONES)) &&
           set_attribute(module, "MIN_MEMORY_MB", PyLong_FromLong(KALAH_MIN_MEMORY_MB));
}

PyMODINIT_FUNC PyInit__core(void);

PyMODINIT_FUNC PyInit__core(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "kalah._core", .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && !fill_module(module))
        Py_CLEAR(module);
    return module;
}
