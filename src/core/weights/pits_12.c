#include "set.h"

static const int8_t pits_12_table[TABLE_SIZE(12)] = {
#include "pits_12.inc"
};

DEFINE_SET(kalah_weights_pits_12, pits_12_table, 12, ROW_IS_NOT_KEPT)
