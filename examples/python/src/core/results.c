/* What a search or a review found, as the arguments of the classes in engine.py. */
#include "core.h"

static PyObject *from_score(double score, bool exact)
{
    return exact ? PyLong_FromDouble(score) : PyFloat_FromDouble(score);
}

static PyObject *from_pit_scores(const kalah_result *result, int pits, unsigned pits_with_values)
{
    PyObject *values = PyTuple_New(pits);
    for (int i = 0; values && i < pits; i++) {
        PyObject *value = pits_with_values >> i & 1
                              ? from_score(result->pit_score[i], result->exact_pits >> i & 1)
                              : Py_BuildValue("");
        if (!value || PyTuple_SetItem(values, i, value) != 0)
            Py_CLEAR(values);
    }
    return values;
}

PyObject *from_result(const kalah_result *result, const kalah_position *position,
                      unsigned pits_with_values)
{
    return Py_BuildValue("{sNsNsNsNsisisisKsdsN}",                                  //
                         "turn", tuple_of_bytes(result->line, result->turn_length), //
                         "line", tuple_of_bytes(result->line, result->line_length), //
                         "score", from_score(result->score, result->exact),         //
                         "exact", PyBool_FromLong(result->exact),                   //
                         "lower", result->lower,                                    //
                         "upper", result->upper,                                    //
                         "depth", result->depth,                                    //
                         "nodes", (unsigned long long)result->nodes,                //
                         "ms", result->ms,                                          //
                         "values", from_pit_scores(result, position->pits, pits_with_values));
}

PyObject *from_turns(const kalah_turn_margin *turns, size_t count)
{
    PyObject *margins = PyDict_New();
    for (const kalah_turn_margin *turn = turns; margins && turn < turns + count; turn++) {
        PyObject *pits = tuple_of_bytes(turn->turn.pit, turn->turn.length);
        PyObject *margin =
            pits ? Py_BuildValue(turn->lower == turn->upper ? "i" : "", turn->lower) : NULL;
        if (!margin || PyDict_SetItem(margins, pits, margin) != 0)
            Py_CLEAR(margins);
        Py_XDECREF(pits);
        Py_XDECREF(margin);
    }
    return margins;
}

static PyObject *from_verdict(const kalah_verdict *verdict, const kalah_lesson *lesson)
{
    return Py_BuildValue("{sisisisNsNsNssszsN}",                                  //
                         "side", verdict->side,                                   //
                         "move", verdict->move,                                   //
                         "best", verdict->best,                                   //
                         "margin", from_score(verdict->margin, verdict->exact),   //
                         "loss", from_score(verdict->loss, verdict->exact),       //
                         "exact", PyBool_FromLong(verdict->exact),                //
                         "grade", kalah_grade_name(kalah_verdict_grade(verdict)), //
                         "reason", kalah_reason_name(lesson->reason),             //
                         "better", tuple_of_bytes(lesson->better.pit, lesson->better.length));
}

PyObject *from_verdicts(const kalah_verdict *verdicts, const kalah_lesson *lessons, size_t count)
{
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *verdict = from_verdict(&verdicts[i], &lessons[i]);
        if (!verdict || PyList_SetItem(list, (Py_ssize_t)i, verdict) != 0)
            Py_CLEAR(list);
    }
    return list;
}
