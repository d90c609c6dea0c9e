#include "set.h"

static const int8_t pits_11_table[TABLE_SIZE(11)] = {
#include "pits_11.inc"
};

DEFINE_SET(kalah_weights_pits_11, pits_11_table, 11, ROW_IS_NOT_KEPT)
