#include "set.h"

static const int8_t pits_7_table[TABLE_SIZE(7)] = {
#include "pits_7.inc"
};

DEFINE_SET(kalah_weights_pits_7, pits_7_table, 7, ROW_IS_NOT_KEPT)
