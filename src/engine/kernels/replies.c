/* Fills in the constants of the reply kernel. */
#include "replies.h"

#include <string.h>

static void list_pits(pit_list *list, unsigned filled)
{
    memset(list->index, NO_PIT, sizeof list->index);
    list->count = 0;
    for (uint8_t pit = 0; pit < PACKED_PITS; pit++)
        if (filled >> pit & 1)
            list->index[list->count++] = pit;
}

static void fill_byte(reply_rules *rules, int at)
{
    const game_variant *variant = rules->variant;
    const int index = at % PACKED_PITS, lane_start = at / PACKED_PITS % 2 * PACKED_PITS;
    rules->index[at] = (uint8_t)index;
    rules->is_pit[at] = index < variant->pits ? 255 : 0;
    rules->capture_places[at] = (uint8_t)(has_captures(&variant->rule) ? variant->pits : 0);
    rules->too_few_opposite[at] = (uint8_t)(variant->rule.least_opposite - 1);
    for (int pit = 0; pit < PACKED_PITS; pit++) {
        rules->pit_in_lane[pit][at] = (uint8_t)(lane_start + pit);
        rules->pit_unless_sown[pit][at] = (uint8_t)(index == pit ? NO_PIT : lane_start + pit);
        rules->is_before[pit][at] = index < pit ? 255 : 0;
    }
    for (int number = 0; number < SMALL_NUMBERS; number++)
        rules->number[number][at] = (uint8_t)number;
}

void kalah_reply_rules_init(reply_rules *rules, const game_variant *variant)
{
    rules->variant = variant;
    rules->policy = kalah_policy_for(variant);
    for (unsigned filled = 0; filled < 1U << variant->pits; filled++)
        list_pits(&rules->filled[filled], filled);
    for (int at = 0; at < WIDEST_VECTOR; at++)
        fill_byte(rules, at);
    for (int lane = 0; lane < PACKED_PITS; lane++)
        memset(rules->lane_number[lane], lane, sizeof rules->lane_number[lane]);
}
