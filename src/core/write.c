/* Writing positions and moves as text. */
#include <kalah/notation.h>

/* Text is made twice: first with no buffer, to measure it, so that a failure writes nothing. */
typedef struct writer {
    char *text;
    size_t length;
} writer;

static void put(writer *out, int character)
{
    if (out->text)
        out->text[out->length] = (char)character;
    out->length++;
}

static void put_number(writer *out, unsigned number)
{
    if (number >= 100)
        put(out, '0' + (int)(number / 100));
    if (number >= 10)
        put(out, '0' + (int)(number / 10 % 10));
    put(out, '0' + (int)(number % 10));
}

/* Switches from measuring to writing, if the text fits. */
static bool open_buffer(writer *out, char *text, size_t size)
{
    if (out->length > size)
        return false;
    out->text = text;
    out->length = 0;
    return true;
}

static void put_position(writer *out, const kalah_position *position)
{
    static const char side_marks[] = "sn-";
    for (uint8_t side = 0; side < 2; side++) {
        for (uint8_t i = 0; i < position->pits; i++) {
            put_number(out, position->pit[side][i]);
            put(out, ',');
        }
        put_number(out, position->kalah[side]);
        put(out, '/');
    }
    put(out, side_marks[position->to_move]);
    put(out, '\0');
}

kalah_status kalah_position_write(const kalah_position *position, char *text, size_t size)
{
    if (!text)
        return KALAH_ERROR_ARGUMENT;
    kalah_status status = kalah_check(position);
    if (status != KALAH_OK)
        return status;

    writer out = {0, 0};
    put_position(&out, position);
    if (!open_buffer(&out, text, size))
        return KALAH_ERROR_BUFFER;
    put_position(&out, position);
    return KALAH_OK;
}

static kalah_status put_moves(writer *out, const kalah_position *start, const uint8_t *moves,
                              size_t count)
{
    kalah_position position;
    position = *start;
    for (size_t i = 0; i < count; i++) {
        uint8_t mover = position.to_move;
        kalah_status status = kalah_move(&position, moves[i]);
        if (status != KALAH_OK)
            return status;
        put_number(out, moves[i]);
        if (i + 1 < count)
            put(out, position.to_move == mover ? '-' : ' ');
    }
    put(out, '\0');
    return KALAH_OK;
}

kalah_status kalah_moves_write(const kalah_position *position, const uint8_t *moves, size_t count,
                               char *text, size_t size)
{
    if (!text || (!moves && count))
        return KALAH_ERROR_ARGUMENT;
    writer out = {0, 0};
    kalah_status status = kalah_check(position);
    if (status == KALAH_OK)
        status = put_moves(&out, position, moves, count);
    if (status != KALAH_OK)
        return status;
    if (!open_buffer(&out, text, size))
        return KALAH_ERROR_BUFFER;
    return put_moves(&out, position, moves, count);
}
