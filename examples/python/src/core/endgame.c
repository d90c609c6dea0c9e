/* Endgame files. Each path comes twice: as Python names it, and as the bytes for the library. */
#include "engine.h"

static PyObject *from_info(const kalah_endgame_info *info)
{
    return Py_BuildValue("{sssisisKsKsK}",                                   //
                         "rules", kalah_rules_name(info->rules),             //
                         "pits", info->pits,                                 //
                         "max_stones", info->max_stones,                     //
                         "positions", (unsigned long long)info->positions,   //
                         "file_bytes", (unsigned long long)info->file_bytes, //
                         "build_memory_mb", (unsigned long long)info->build_memory_mb);
}

/* A converter for "O&", from (rules, pits, max_stones). */
static int to_info(PyObject *tuple, void *info)
{
    uint8_t rules;
    kalah_count pits;
    int max_stones;
    if (!PyArg_Parse(tuple, "(O&O&i)", to_rules, &rules, to_width, &pits, &max_stones))
        return false;
    const kalah_status status = kalah_endgame_describe((kalah_rules)rules, pits, max_stones, info);
    if (status == KALAH_ERROR_ARGUMENT && pits == 8 && max_stones > 32)
        PyErr_SetString(kalah_error, "on eight pits, max_stones must be 32 or fewer");
    else if (status != KALAH_OK)
        raise_status(status, "%s on %d pits", kalah_rules_name((kalah_rules)rules), pits);
    return status == KALAH_OK;
}

CALL(describe_endgame)
{
    kalah_endgame_info info;
    return PyArg_ParseTuple(arguments, "O&", to_info, &info) ? from_info(&info) : NULL;
}

CALL(build_endgame)
{
    engine_handle *self;
    PyObject *name;
    const char *path;
    kalah_endgame_info info;
    int overwrite;
    if (!PyArg_ParseTuple(arguments, "O&(Oy)O&p", to_engine, &self, &name, &path, to_info, &info,
                          &overwrite) ||
        !begin_engine_call(self))
        return NULL;
    const kalah_status status = (overwrite ? kalah_endgame_overwrite : kalah_endgame_build)(
        self->engine, path, info.rules, info.pits, info.max_stones);
    if (!end_engine_call(self))
        return NULL;
    if (status == KALAH_ERROR_MEMORY)
        return raise_status(status, "a table of %d stones needs Engine(memory_mb=%llu)",
                            info.max_stones, (unsigned long long)info.build_memory_mb);
    if (would_lose_file(status))
        return raise_file_exists(name, status == KALAH_ERROR_FILE_KIND
                                           ? "is not an endgame file"
                                           : "holds a table of other rules or pits, of more "
                                             "stones, or in a newer format");
    return status == KALAH_OK ? from_info(&info) : raise_file_status(status, name, "endgame file");
}

typedef kalah_status endgame_reader(kalah_engine *engine, const char *path,
                                    kalah_endgame_info *info);

/* False if it sets an exception. */
static bool read_file(engine_handle *self, endgame_reader *read, PyObject *name, const char *path,
                      kalah_endgame_info *info)
{
    if (!begin_engine_call(self))
        return false;
    const kalah_status status = read(self->engine, path, info);
    if (!end_engine_call(self))
        return false;
    if (status != KALAH_OK)
        raise_file_status(status, name, "endgame file");
    return status == KALAH_OK;
}

CALL(verify_endgame)
{
    engine_handle *self;
    PyObject *name;
    const char *path;
    kalah_endgame_info info;
    if (!PyArg_ParseTuple(arguments, "O&(Oy)", to_engine, &self, &name, &path) ||
        !read_file(self, kalah_endgame_verify, name, path, &info))
        return NULL;
    return from_info(&info);
}

CALL(open_endgame)
{
    engine_handle *self;
    PyObject *name;
    const char *path;
    kalah_endgame_info info;
    if (!PyArg_ParseTuple(arguments, "O&(Oy)", to_engine, &self, &name, &path) ||
        !read_file(self, kalah_endgame_open, name, path, &info))
        return NULL;
    Py_CLEAR(self->endgame_description);
    self->endgame_description = PyUnicode_FromFormat("the open endgame file %R (%s, %d pits)", name,
                                                     kalah_rules_name(info.rules), info.pits);
    return self->endgame_description ? from_info(&info) : NULL;
}

CALL(close_endgame)
{
    engine_handle *self;
    if (!PyArg_ParseTuple(arguments, "O&", to_engine, &self) || !begin_engine_call(self))
        return NULL;
    kalah_endgame_open(self->engine, NULL, NULL);
    const bool done = end_engine_call(self);
    Py_CLEAR(self->endgame_description);
    return done ? Py_BuildValue("") : NULL;
}

PyMethodDef endgame_calls[] = {
    METHOD(describe_endgame), METHOD(build_endgame), METHOD(verify_endgame),
    METHOD(open_endgame),     METHOD(close_endgame), {0},
};
