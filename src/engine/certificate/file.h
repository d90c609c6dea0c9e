/* The bytes of a certificate, as docs/formats.md gives them. claim.h and split_claim.h choose the
 * symbols. */
#ifndef KALAH_ENGINE_CERTIFICATE_FILE_H
#define KALAH_ENGINE_CERTIFICATE_FILE_H

#include "../../platform/save.h"
#include "../board/board.h"

#include <kalah/certificate.h>

/* A symbol from 1 to 12 is the prover's move. */
enum {
    SYMBOL_KNOWN = 0x0,
    SYMBOL_EVERY_MOVE = 0xD,
    SYMBOL_EVERY_MOVE_THEN_KNOWN = 0xE,
    SYMBOL_LARGER_ENDGAMES = 0xF
};

#define MOST_CERTIFIED_ENDGAME_STONES 100

#define CERTIFICATE_BUFFER_BYTES 65536

struct kalah_certificate {
    file_save save;

    /* What the new claim will answer. `pits` is 0 if no old certificate may be replaced. */
    kalah_position position;
    kalah_question question;

    uint32_t claims;
    kalah_status failure; /* once set, the file will not be saved */
    int cause;            /* errno at that failure */

    uint64_t flushed_bytes;
    size_t buffered_symbols;
    uint8_t buffer[CERTIFICATE_BUFFER_BYTES];
};

/* Keeps the first failure. Returns that, with errno as it was then; or KALAH_OK if there is none.
 */
kalah_status kalah_certificate_fail(kalah_certificate *certificate, kalah_status failure);

/* The claim's two strategies must follow. An empty one needs no call. */
void kalah_begin_claim(kalah_certificate *certificate, const kalah_position *position,
                       bounds margin);

/* Each symbol is given in a byte of its own. */
void kalah_write_symbols(kalah_certificate *certificate, const uint8_t *symbols, size_t count);
void kalah_end_strategy(kalah_certificate *certificate);

static inline uint64_t bytes_written(const kalah_certificate *certificate)
{
    return certificate->flushed_bytes + certificate->buffered_symbols / 2;
}

#endif
