/* The part of packed.h that need not be inlined. */
#include "packed.h"

int kalah_expand_packed(const geometry *shape, const node *parent, node *children)
{
    const uint64_t own = parent->board.row[0], other = parent->board.row[1];
    int count = 0;
    for (uint64_t pits = filled_pits(own); pits; count++) {
        int pit = take_last_pit(&pits);
        place_child(&children[count], sow_packed(shape, own, other, pit), pit);
    }
    return count;
}
