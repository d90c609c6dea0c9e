#include "set.h"

static const int8_t pits_8_table[TABLE_SIZE(8)] = {
#include "pits_8.inc"
};

DEFINE_SET(kalah_weights_pits_8, pits_8_table, 8, ROW_IS_NOT_KEPT)
