/* Certificates. An open one is a capsule, which only the thread that opened it uses. Each path
 * comes twice, as in endgame.c. */
#include "engine.h"

#define CAPSULE "kalah certificate"

static int to_certificate(PyObject *object, void *made)
{
    return (*(kalah_certificate **)made = PyCapsule_GetPointer(object, CAPSULE)) != NULL;
}

/* From (ask, at_least). */
static int to_question(PyObject *tuple, void *made)
{
    unsigned ask;
    int at_least;
    if (!PyArg_Parse(tuple, "(Ii)", &ask, &at_least))
        return false;
    *(kalah_question *)made = (kalah_question){.ask = ask, .at_least = at_least};
    return true;
}

static PyObject *raise_refusal(kalah_status status, PyObject *name)
{
    if (!would_lose_file(status))
        return raise_file_status(status, name, "certificate");
    return raise_file_exists(name, status == KALAH_ERROR_FILE_KIND
                                       ? "is not a certificate"
                                       : "may prove what the new certificate would not");
}

static void destroy(PyObject *capsule)
{
    kalah_certificate_discard(PyCapsule_GetPointer(capsule, CAPSULE));
}

CALL(open_certificate)
{
    PyObject *name;
    const char *path;
    kalah_position position;
    kalah_question question;
    int overwrite;
    if (!PyArg_ParseTuple(arguments, "(Oy)O&O&p", &name, &path, to_position, &position, to_question,
                          &question, &overwrite))
        return NULL;
    kalah_certificate *certificate;
    const kalah_status status = kalah_certificate_open(
        &certificate, path, &position, &question, &(kalah_save_options){.overwrite = overwrite});
    if (status != KALAH_OK)
        return raise_refusal(status, name);
    PyObject *capsule = PyCapsule_New(certificate, CAPSULE, destroy);
    if (!capsule)
        kalah_certificate_discard(certificate);
    return capsule;
}

CALL(certify)
{
    engine_handle *self;
    kalah_certificate *certificate;
    PyObject *name;
    kalah_position position;
    kalah_question question;
    int lower, upper;
    if (!PyArg_ParseTuple(arguments, "O&O&OO&O&ii", to_engine, &self, to_certificate, &certificate,
                          &name, to_position, &position, to_question, &question, &lower, &upper) ||
        !begin_engine_call(self))
        return NULL;
    const kalah_status status =
        kalah_certify(self->engine, certificate, &position, &question, lower, upper);
    if (!end_engine_call(self))
        return NULL;
    if (status == KALAH_ERROR_IO)
        return raise_refusal(status, name);
    return check_search(self, status) ? Py_BuildValue("") : NULL;
}

/* Takes the certificate out of its capsule. Null if it sets an exception. */
static kalah_certificate *take_from(PyObject *capsule)
{
    kalah_certificate *certificate;
    return to_certificate(capsule, &certificate) && PyCapsule_SetDestructor(capsule, NULL) == 0 &&
                   PyCapsule_SetName(capsule, "closed " CAPSULE) == 0
               ? certificate
               : NULL;
}

CALL(discard_certificate)
{
    PyObject *capsule;
    kalah_certificate *certificate =
        PyArg_ParseTuple(arguments, "O", &capsule) ? take_from(capsule) : NULL;
    kalah_certificate_discard(certificate);
    return certificate ? Py_BuildValue("") : NULL;
}

/* With no claims it saves nothing. */
CALL(close_certificate)
{
    PyObject *capsule, *name;
    kalah_certificate *certificate =
        PyArg_ParseTuple(arguments, "OO", &capsule, &name) ? take_from(capsule) : NULL;
    if (!certificate)
        return NULL;
    PyThreadState *python = PyEval_SaveThread();
    const kalah_status status = kalah_certificate_close(certificate);
    PyEval_RestoreThread(python);
    return status == KALAH_OK || status == KALAH_STOPPED ? Py_BuildValue("")
                                                         : raise_refusal(status, name);
}

PyMethodDef certificate_calls[] = {
    METHOD(open_certificate),
    METHOD(certify),
    METHOD(discard_certificate),
    METHOD(close_certificate),
    {0},
};
