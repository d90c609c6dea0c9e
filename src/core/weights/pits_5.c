#include "set.h"

static const int8_t pits_5_table[TABLE_SIZE(5)] = {
#include "pits_5.inc"
};

DEFINE_SET(kalah_weights_pits_5, pits_5_table, 5, ROW_IS_NOT_KEPT)
