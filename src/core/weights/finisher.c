#include "set.h"

static const int8_t finisher_table[TABLE_SIZE(6)] = {
#include "finisher.inc"
};

DEFINE_SET(kalah_weights_finisher, finisher_table, 6, 0)
