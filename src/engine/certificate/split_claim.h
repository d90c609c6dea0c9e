/* Writes the claim of a split proof. Its strategies end at the units, which they cite as known. */
#ifndef KALAH_ENGINE_CERTIFICATE_SPLIT_CLAIM_H
#define KALAH_ENGINE_CERTIFICATE_SPLIT_CLAIM_H

#include "../solve/split_tree.h"
#include "file.h"

/* Each bound on the root's value must be that of its tree, or be given by the root's stones. */
void kalah_write_split_claim(const search_context *search, kalah_certificate *certificate,
                             bounds value, split_proof proof);

#endif
