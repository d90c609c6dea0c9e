#include "set.h"

static const int8_t uncounted_table[TABLE_SIZE(6)] = {
#include "uncounted.inc"
};

DEFINE_SET(kalah_weights_uncounted, uncounted_table, 6, 0)
