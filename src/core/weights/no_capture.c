#include "set.h"

static const int8_t no_capture_table[TABLE_SIZE(6)] = {
#include "no_capture.inc"
};

DEFINE_SET(kalah_weights_no_capture, no_capture_table, 6, ROW_IS_NOT_KEPT)
