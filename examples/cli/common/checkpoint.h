/* What the program says about --checkpoint. */
#ifndef CLI_CHECKPOINT_H
#define CLI_CHECKPOINT_H

#include "options.h"

/* Says how far the file has come, or why it is of no use for this position. Returns an exit status.
 */
int greet_checkpoint(const options *given, const kalah_position *position);

/* Whether a solve's failure is the checkpoint's, which greet_checkpoint() has passed. */
bool is_checkpoint_failure(kalah_status status, const options *given);
int fail_in_checkpoint(kalah_status status, const options *given);

#endif
