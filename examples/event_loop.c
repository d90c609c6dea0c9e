/* A game inside a GUI's event loop. Each frame does a little work and returns: one slice of
 * the search, or one step of a sowing. There is no thread, heap or clock, and no rule of the game.
 *
 * The computer takes both seats, and a line of text stands in for each picture. */
#include <kalah/kalah.h>
#include <stdio.h>

#define NODES_PER_FRAME 500
#define LEVEL 7

typedef struct game_state {
    enum { WAITING, THINKING, SOWING } state;
    uint16_t seed; /* take it from a clock, and each game will differ */
    kalah_position position;
    kalah_search search;
    kalah_sowing sowing;
} game_state;

static void draw(const kalah_position *board, const kalah_event *event)
{
    static const char *const sides[] = {"South", "North", "Nobody"};
    static const char *const captions[] = {
        [KALAH_EVENT_LIFT] = "has a pit lifted",   [KALAH_EVENT_DROP] = "gets a stone",
        [KALAH_EVENT_CAPTURE] = "has a pit taken", [KALAH_EVENT_SWEEP] = "sweeps a pit",
        [KALAH_EVENT_EXTRA_TURN] = "moves again",  [KALAH_EVENT_NEXT_TURN] = "moves next",
        [KALAH_EVENT_GAME_OVER] = "wins"};
    for (int side = KALAH_SOUTH; side <= KALAH_NORTH; side++) {
        for (int pit = 0; pit < board->pits; pit++)
            printf("%3d", board->pit[side][pit]);
        printf(" (%2d) ", board->kalah[side]);
    }
    printf(" %s %s\n", sides[event->side], captions[event->kind]);
}

/* A click on a pit would call this too. An illegal move starts nothing. */
static void sow(game_state *game, int pit)
{
    if (kalah_sowing_start(&game->sowing, &game->position, pit) == KALAH_OK)
        game->state = SOWING;
}

/* False once the game is over. */
static bool run_frame(game_state *game)
{
    kalah_search_limits limits;
    kalah_event event;
    switch (game->state) {
    case WAITING:
        game->state = THINKING;
        return kalah_level_limits(&limits, &game->position, LEVEL, game->seed) == KALAH_OK &&
               kalah_search_start(&game->search, &game->position, &limits) == KALAH_OK;
    case THINKING:
        if (!kalah_search_run(&game->search, NODES_PER_FRAME))
            sow(game, game->search.move);
        break;
    case SOWING:
        if (kalah_sowing_next(&game->sowing, &event)) {
            draw(&game->sowing.position, &event);
        } else {
            game->position = game->sowing.position;
            game->state = WAITING;
        }
        break;
    }
    return true;
}

int main(void)
{
    game_state game = {.state = WAITING, .seed = 1};
    kalah_start(&game.position, KALAH_STANDARD, 6, 4, KALAH_SOUTH);
    while (run_frame(&game))
        continue;
    return 0;
}
