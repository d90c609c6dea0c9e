#include "set.h"

static const int8_t pits_10_table[TABLE_SIZE(10)] = {
#include "pits_10.inc"
};

DEFINE_SET(kalah_weights_pits_10, pits_10_table, 10, ROW_IS_NOT_KEPT)
