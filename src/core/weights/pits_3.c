#include "set.h"

static const int8_t pits_3_table[TABLE_SIZE(3)] = {
#include "pits_3.inc"
};

DEFINE_SET(kalah_weights_pits_3, pits_3_table, 3, ROW_IS_NOT_KEPT)
