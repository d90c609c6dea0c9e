#include "checkpoint.h"

#include "failure.h"

#include <errno.h>
#include <string.h>

int greet_checkpoint(const options *given, const kalah_position *position)
{
    kalah_checkpoint_info kept;
    kalah_status status = kalah_checkpoint_describe(given->checkpoint, &kept);
    /* The solve tells a missing or empty file from one that it must refuse. */
    if (status == KALAH_ERROR_IO || status == KALAH_ERROR_FILE_KIND)
        return DONE;
    if (status != KALAH_OK)
        return fail_in_checkpoint(status, given);

    char asked[KALAH_POSITION_TEXT_SIZE], held[KALAH_POSITION_TEXT_SIZE];
    kalah_position_write(position, asked, sizeof asked);
    kalah_position_write(&kept.position, held, sizeof held);
    if (strcmp(asked, held) != 0 || kept.position.rules != position->rules)
        return fail(BAD_INPUT, _("%s: the checkpoint is for another position or rule set: %s, %s"),
                    printable(given->checkpoint).text, held,
                    kalah_rules_name((kalah_rules)kept.position.rules));
    print_aside("", phrase_of(_("Going on from %s: margin %+d..%+d after %.1f M nodes"),
                              printable(given->checkpoint).text, kept.lower, kept.upper,
                              (double)kept.nodes / 1e6)
                        .text);
    return DONE;
}

bool is_checkpoint_failure(kalah_status status, const options *given)
{
    return given->checkpoint &&
           (status == KALAH_ERROR_IO || status == KALAH_ERROR_FILE_KIND ||
            status == KALAH_ERROR_DISK_SPACE || status == KALAH_ERROR_FILE_BUSY);
}

int fail_in_checkpoint(kalah_status status, const options *given)
{
    if (status == KALAH_ERROR_FILE_KIND || (status == KALAH_ERROR_IO && errno == EEXIST))
        return fail(BAD_INPUT,
                    _("%s is not a checkpoint, so it is not replaced; name another file"),
                    printable(given->checkpoint).text);
    return fail_with(status, given->checkpoint);
}
