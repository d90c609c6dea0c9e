#include "split_claim.h"

#include "../board/movegen.h"
#include "strategy.h"

static void write_tree(kalah_certificate *certificate, const game_variant *variant,
                       const strategy_board *here, const split_node *tree)
{
    if (is_secured(here))
        return;
    const uint8_t symbol = !has_children(tree)  ? SYMBOL_KNOWN
                           : here->prover_moves ? tree[1].pit
                                                : SYMBOL_EVERY_MOVE;
    kalah_write_symbols(certificate, &symbol, 1);
    for (int pit = variant->pits; pit >= 1; pit--) {
        const split_node *subtree = subtree_after(tree, pit);
        if (!subtree)
            continue;
        const node child = kalah_child_by_pit(variant, &here->board, pit);
        const strategy_board next = board_after(variant, here, &child);
        write_tree(certificate, variant, &next, subtree);
    }
}

void kalah_write_split_claim(const search_context *search, kalah_certificate *certificate,
                             bounds value, split_proof proof)
{
    const game_variant *variant = &search->tables->variant;
    const strategy_board of_mover = root_of_mover(search, value),
                         of_other = root_of_other(search, value);
    kalah_begin_claim(certificate, search->position,
                      (bounds){search->lead + value.lower, search->lead + value.upper});
    write_tree(certificate, variant, &of_mover, proof.lower);
    kalah_end_strategy(certificate);
    write_tree(certificate, variant, &of_other, proof.upper);
    kalah_end_strategy(certificate);
}
