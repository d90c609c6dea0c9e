/* The body of a checkpoint of format 1, which is only read. Its header has been checked. */
#ifndef KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_1_H
#define KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_1_H

#include "checkpoint.h"

/* The size that a header states; UINT64_MAX if that is more than any file could have. */
uint64_t kalah_format_1_body_bytes(const uint8_t *header);

uint64_t kalah_format_1_sum(const uint8_t *body, size_t size);

/* As kalah_checkpoint_visit(). */
kalah_status kalah_format_1_visit(const mapped_file *file, const checkpoint *header,
                                  record_visitor visitor);

#endif
