/* kalah_certify(). The other calls of <kalah/certificate.h> are in certificate/file.c. */
#include "certificate/claim.h"
#include "engine.h"
#include "solve/mtdf.h"

/* Turns bounds on the margin into bounds on the root's value. They cross if no value fits. */
static bounds values_within(const search_context *search, int lower, int upper)
{
    const int above_upper = upper < KALAH_MAX_STONES ? upper + 1 : KALAH_MAX_STONES + 1;
    return (bounds){value_reaching(search, lower),
                    value_reaching(search, above_upper) - search->tables->variant.rule.value_step};
}

kalah_status kalah_certify(kalah_engine *engine, kalah_certificate *certificate,
                           const kalah_position *position, const kalah_question *question,
                           int lower, int upper)
{
    const kalah_question asked = question ? *question : (kalah_question){0};
    if (!certificate || asked.ask > KALAH_ASK_OUTCOME)
        return KALAH_ERROR_ARGUMENT;
    search_context search;
    kalah_result unused;
    kalah_status status = kalah_certificate_fail(certificate, KALAH_OK);
    if (status == KALAH_OK)
        status = kalah_engine_start_search(&search, engine, position, NULL, &unused);
    if (status == KALAH_OK && !fits_in_file(position))
        status = KALAH_ERROR_FILE_STONES;
    if (status != KALAH_OK)
        return status;

    if (search.result.exact) {
        kalah_begin_claim(certificate, position, (bounds){search.lead, search.lead});
    } else {
        const bounds value = values_within(&search, lower, upper);
        if (value.lower > value.upper)
            return KALAH_ERROR_ARGUMENT;
        kalah_write_claim(&search, certificate, claim_for(&search, &asked, value));
    }
    status = search.call->failure;
    if (may_corrupt_tables(status))
        kalah_tables_clear(search.tables);
    return status == KALAH_ERROR_ARGUMENT ? status : kalah_certificate_fail(certificate, status);
}
