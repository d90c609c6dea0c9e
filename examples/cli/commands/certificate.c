#include "certificate.h"

#include "common/files.h"
#include "common/setup.h"

#include <string.h>

static bool is_same_path(const char *path, const char *other)
{
    return other && (strcmp(path, other) == 0 || same_file(path, other));
}

int open_certificate(kalah_certificate **certificate, const options *given,
                     const kalah_position *position)
{
    const char *path = given->certificate;
    if (strcmp(path, "-") == 0)
        return fail(BAD_INPUT, _("--certificate needs a file, not standard output"));
    const char *others[] = {given->checkpoint, given->endgame, given->positions, given->record,
                            given->operand};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (is_same_path(path, others[i]))
            return fail(BAD_INPUT, _("%s is named twice; the certificate needs a file of its own"),
                        printable(path).text);
    const kalah_save_options saving = {.overwrite = given->overwrite};
    const kalah_status status =
        kalah_certificate_open(certificate, path, position, &given->question, &saving);
    return status == KALAH_OK ? DONE : refuse_output(path, status, CERTIFICATE_FILE);
}

/* `margin` is for the side that moves in `before`. */
static kalah_status certify_after(kalah_engine *engine, kalah_certificate *certificate,
                                  const kalah_position *before, const kalah_position *after,
                                  int margin)
{
    margin = after->to_move == before->to_move ? margin : -margin;
    return kalah_certify(engine, certificate, after, NULL, margin, margin);
}

kalah_status certify_answer(kalah_engine *engine, kalah_certificate *certificate,
                            const answer *found)
{
    const kalah_position *position = &found->position;
    const kalah_result *result = &found->result;
    kalah_status status = kalah_certify(engine, certificate, position, &found->question,
                                        result->lower, result->upper);
    for (int pit = 1; found->all_moves && pit <= position->pits && status == KALAH_OK; pit++) {
        kalah_position after = *position;
        if (kalah_move(&after, pit) == KALAH_OK)
            status = certify_after(engine, certificate, position, &after,
                                   (int)result->pit_score[pit - 1]);
    }
    for (size_t i = 0; found->turns && i < found->turn_count && status == KALAH_OK; i++)
        if (!found->all_moves || found->turns[i].turn.length > 1)
            status = certify_after(engine, certificate, position, &found->turns[i].after,
                                   found->turns[i].lower);
    return status;
}

int fail_in_certificate(kalah_status status, const options *given)
{
    if (status == KALAH_STOPPED)
        return fail(INTERRUPTED, _("interrupted; the certificate is not saved"));
    /* The solver has disproved its own answer. */
    if (status == KALAH_ERROR_ARGUMENT)
        status = KALAH_ERROR_INTERNAL;
    if (status == KALAH_ERROR_IO)
        fail_with(status, given->certificate);
    else
        fail_in_engine(status, given);
    return FAILED;
}

int close_certificate(kalah_certificate *certificate, const options *given, int exit_status)
{
    if (!certificate || exit_status == FAILED || exit_status == INTERRUPTED) {
        kalah_certificate_discard(certificate);
        return exit_status;
    }
    const kalah_status status = kalah_certificate_close(certificate);
    if (status == KALAH_OK)
        return exit_status;
    if (status != KALAH_STOPPED)
        return refuse_output(given->certificate, status, CERTIFICATE_FILE);
    if (exit_status == DONE)
        warn_user(_("nothing was proved, so no certificate is saved"));
    return exit_status;
}
