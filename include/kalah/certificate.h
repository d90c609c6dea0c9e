/* Certificates: proofs in a file, which a separate program can check without trusting this library.
 * docs/formats.md gives the format, and examples/check/check.c is such a program.
 *
 *     kalah_certificate *certificate;
 *     if (kalah_certificate_open(&certificate, "start.cert", &position, NULL, NULL) == KALAH_OK) {
 *         if (kalah_solve(engine, &position, NULL, &result) == KALAH_OK)
 *             kalah_certify(engine, certificate, &position, NULL, result.lower, result.upper);
 *         status = kalah_certificate_close(certificate);
 *     }
 *
 * The file is saved as file.h says: whole, or not at all. One call at a time may use a certificate.
 * Calls that take an engine follow engine.h. After KALAH_ERROR_IO, errno tells why. */
#ifndef KALAH_CERTIFICATE_H
#define KALAH_CERTIFICATE_H

#include "file.h"
#include "proof.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct kalah_certificate kalah_certificate;

/* Starts a certificate, which the caller must close or discard. Open it before the solve, so that a
 * path which cannot be written costs no work. `options` may be null, and `check_only` is refused.
 *
 * Without `overwrite` it replaces only a certificate with a single claim about `position`, and only
 * if the answer to `question` is sure to include that claim. Any other certificate is
 * KALAH_ERROR_FILE_OTHER_WORK, and any other file KALAH_ERROR_FILE_KIND. A null `position` replaces
 * nothing, and a null `question` asks for the margin. */
KALAH_API kalah_status kalah_certificate_open(kalah_certificate **certificate, const char *path,
                                              const kalah_position *position,
                                              const kalah_question *question,
                                              const kalah_save_options *options);

/* Adds the claim that the position's margin is from `lower` to `upper`, with its proof. It claims
 * no more of that than `question` needs; a null `question` needs it all. For a finished game it
 * claims South's margin, whatever the bounds. False bounds are KALAH_ERROR_ARGUMENT, and add
 * nothing.
 *
 * It is quickest just after the solve that found the bounds, since it proves again whatever the
 * engine has forgotten. It has no limits, but can be cancelled. Outside the engine's memory ceiling
 * it needs 5 MB, and 1 MB for each thread up to 16. If it is cancelled, or fails on the way, the
 * certificate is lost: every later call on it gives the same status. */
KALAH_API kalah_status kalah_certify(kalah_engine *engine, kalah_certificate *certificate,
                                     const kalah_position *position, const kalah_question *question,
                                     int lower, int upper);

/* Adds the claim that a round's answers prove, once kalah_split() leaves no units for the same
 * arguments; before that it is KALAH_ERROR_ARGUMENT. The claim rests on those of the units, so a
 * checker must read their certificates first. */
KALAH_API kalah_status kalah_certify_split(kalah_engine *engine, kalah_certificate *certificate,
                                           const kalah_position *position,
                                           const kalah_question *question, kalah_round *round);

/* Saves the file, and frees the certificate whatever happens. With no claims it saves nothing, and
 * returns KALAH_STOPPED. */
KALAH_API kalah_status kalah_certificate_close(kalah_certificate *certificate);

/* Frees the certificate, which may be null, and saves nothing. */
KALAH_API void kalah_certificate_discard(kalah_certificate *certificate);

#ifdef __cplusplus
}
#endif

#endif
