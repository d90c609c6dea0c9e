/* Each set of weights is a file of its own, since a Z80's linker links whole files. */
#ifndef KALAH_CORE_WEIGHTS_SET_H
#define KALAH_CORE_WEIGHTS_SET_H

#include "../evaluate.h"

#define DEFINE_SET(name, table, pits, halved_under)                                                \
    static const kalah_weights name##_set = {kalah_weigh, table, pits, halved_under};              \
    const kalah_weights *name(void)                                                                \
    {                                                                                              \
        return &name##_set;                                                                        \
    }

#endif
