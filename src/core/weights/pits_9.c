#include "set.h"

static const int8_t pits_9_table[TABLE_SIZE(9)] = {
#include "pits_9.inc"
};

DEFINE_SET(kalah_weights_pits_9, pits_9_table, 9, ROW_IS_NOT_KEPT)
