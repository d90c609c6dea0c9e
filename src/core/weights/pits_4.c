#include "set.h"

static const int8_t pits_4_table[TABLE_SIZE(4)] = {
#include "pits_4.inc"
};

DEFINE_SET(kalah_weights_pits_4, pits_4_table, 4, ROW_IS_NOT_KEPT)
