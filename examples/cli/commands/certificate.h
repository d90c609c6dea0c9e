/* --certificate, for solve and merge. */
#ifndef CLI_COMMANDS_CERTIFICATE_H
#define CLI_COMMANDS_CERTIFICATE_H

#include "common/options.h"
#include "views/answer.h"

/* `position` is as for kalah_certificate_open(). Returns an exit status. */
int open_certificate(kalah_certificate **certificate, const options *given,
                     const kalah_position *position);

/* Adds a claim for the answer, and one for the position after each pit or turn that it lists. */
kalah_status certify_answer(kalah_engine *engine, kalah_certificate *certificate,
                            const answer *found);

/* Reports a claim that could not be added. Returns an exit status. */
int fail_in_certificate(kalah_status status, const options *given);

/* Saves the certificate, if there is one, unless the command has failed or was interrupted. It
 * takes the command's exit status, and returns the new one. */
int close_certificate(kalah_certificate *certificate, const options *given, int exit_status);

#endif
