#ifndef KALAH_GAME_FAULT_TEMPLATES_H
#define KALAH_GAME_FAULT_TEMPLATES_H

#include <kalah/fault.h>

typedef struct fault_template {
    kalah_status status; /* that a reader returns with this code; KALAH_OK for a further clause */
    const char *msgid;
} fault_template;

/* Null for KALAH_FAULT_NONE, for KALAH_FAULT_STATUS, and past the last code. */
const fault_template *kalah_fault_template(kalah_fault_code code);

#endif
