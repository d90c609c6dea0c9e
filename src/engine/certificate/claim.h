/* Writes a claim with its two strategies, from what the solver's tables hold. */
#ifndef KALAH_ENGINE_CERTIFICATE_CLAIM_H
#define KALAH_ENGINE_CERTIFICATE_CLAIM_H

#include "../search/context.h"
#include "file.h"

/* Adds the claim that the root's value is within these bounds, which must be possible values. If
 * they are false, it writes nothing and fails the call with KALAH_ERROR_ARGUMENT. */
void kalah_write_claim(search_context *search, kalah_certificate *certificate, bounds value);

#endif
