#include "sample.h"

#include "../../src/engine/eval/evaluate.h"
#include "tested.h"

#include <stdlib.h>
#include <string.h>

static sample sample_of(const trained_network *scope, const kalah_position *position,
                        double south_margin)
{
    static game_variant variant;
    static evaluator eval;
    if (variant.rules != position->rules || variant.pits != position->pits) {
        kalah_variant_init(&variant, (kalah_rules)position->rules, position->pits);
        kalah_evaluator_init(&eval, &variant, scope, NULL);
    }
    node board = kalah_node_of(&variant, position);
    network_input input = {{0}};
    kalah_network_input(&eval, &board, &input);

    sample made = {
        .head = (uint8_t)head_index(scope, position->rules),
        .sign = (int8_t)sign_of(position),
        .value = (float)(sign_of(position) * (south_margin - lead_of(position, KALAH_SOUTH)))};
    memcpy(made.count, input.count, sizeof made.count);
    return made;
}

void sample_moves(samples *set, const trained_network *scope, const kalah_position *position,
                  const double *pit_margin)
{
    if (set->count + KALAH_MAX_PITS > set->room) {
        set->room = 2 * set->room + KALAH_MAX_PITS;
        sample *grown = realloc(set->all, set->room * sizeof *grown);
        if (!grown)
            abort();
        set->all = grown;
    }
    for (int pit = 1; pit <= position->pits; pit++) {
        kalah_position next = *position;
        if (kalah_move(&next, pit) == KALAH_OK && next.to_move != KALAH_NOBODY && !is_tested(&next))
            set->all[set->count++] =
                sample_of(scope, &next, sign_of(position) * pit_margin[pit - 1]);
    }
}
