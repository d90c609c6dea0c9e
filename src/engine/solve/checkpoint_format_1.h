/* The body of a checkpoint of format 1, which is only read. Its header has been checked. */
#ifndef KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_1_H
#define KALAH_ENGINE_SOLVE_CHECKPOINT_FORMAT_1_H

#include "checkpoint.h"

kalah_status kalah_format_1_check_size_and_sum(const mapped_file *file);

/* As kalah_checkpoint_visit(). */
kalah_status kalah_format_1_visit(const mapped_file *file, const checkpoint *header,
                                  record_visitor visitor);

#endif
