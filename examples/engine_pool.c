/* Many games served by a few engines, as on a game server. A game keeps only its position, and
 * waits in a queue. Each worker thread owns one engine: it takes the next game, plays one turn, and
 * puts the game back. Levels are repeatable, so the output is the same for any number of engines.
 *
 *     engine_pool [ENGINES] */
#include <kalah/kalah.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define GAMES 200
#define MAX_ENGINES 64

typedef struct game {
    kalah_position position;
    kalah_limits player[2]; /* [side] */
    kalah_status status;
} game;

typedef struct queue {
    pthread_mutex_t lock;
    game *waiting[GAMES]; /* a ring */
    size_t first, count;
} queue;

static void put(queue *games, game *next)
{
    pthread_mutex_lock(&games->lock);
    games->waiting[(games->first + games->count++) % GAMES] = next;
    pthread_mutex_unlock(&games->lock);
}

/* Returns null if no game is waiting. A server would wait on a condition variable instead. */
static game *take(queue *games)
{
    game *next = NULL;
    pthread_mutex_lock(&games->lock);
    if (games->count > 0) {
        next = games->waiting[games->first];
        games->first = (games->first + 1) % GAMES;
        games->count--;
    }
    pthread_mutex_unlock(&games->lock);
    return next;
}

/* One call gives the whole turn, with its extra moves. */
static kalah_status play_turn(kalah_engine *engine, game *played)
{
    kalah_position *position = &played->position;
    kalah_result result;
    kalah_status status = kalah_best(engine, position, &played->player[position->to_move], &result);
    for (size_t i = 0; status == KALAH_OK && i < result.turn_length; i++)
        status = kalah_move(position, result.line[i]);
    return status;
}

static void *serve(void *games)
{
    const kalah_engine_options options = {.threads = 1, .memory_mb = 16};
    kalah_engine *engine = NULL;
    const kalah_status created = kalah_engine_create(&engine, &options);
    for (game *next; (next = take(games)) != NULL;) {
        next->status = created == KALAH_OK ? play_turn(engine, next) : created;
        if (next->status == KALAH_OK && next->position.to_move != KALAH_NOBODY)
            put(games, next);
    }
    kalah_engine_destroy(engine);
    return NULL;
}

/* The games differ in their rules, boards and levels. The seed makes each game's play its own. */
static void start_game(game *started, int number)
{
    const kalah_rules rules = number % 2 ? KALAH_EMPTY_CAPTURE : KALAH_STANDARD;
    started->status = kalah_start(&started->position, rules, 4 + number % 3, 4, KALAH_SOUTH);
    started->player[KALAH_SOUTH] = (kalah_limits){.level = 1 + number % 7, .seed = number};
    started->player[KALAH_NORTH] = (kalah_limits){.level = 4, .seed = number};
}

int main(int count, char **arguments)
{
    char *rest = "";
    const long engines = count > 1 ? strtol(arguments[1], &rest, 10) : 4;
    if (count > 2 || engines < 1 || engines > MAX_ENGINES || *rest) {
        fprintf(stderr, "Usage: engine_pool [ENGINES], with 1 to %d engines\n", MAX_ENGINES);
        return 2;
    }

    static game games[GAMES];
    static queue waiting = {.lock = PTHREAD_MUTEX_INITIALIZER};
    for (int i = 0; i < GAMES; i++) {
        start_game(&games[i], i);
        put(&waiting, &games[i]);
    }

    pthread_t workers[MAX_ENGINES];
    long running = 0;
    while (running < engines && pthread_create(&workers[running], NULL, serve, &waiting) == 0)
        running++;
    for (long i = 0; i < running; i++)
        pthread_join(workers[i], NULL);
    if (running < engines) {
        fputs("A thread could not be started.\n", stderr);
        return 1;
    }

    for (int i = 0; i < GAMES; i++) {
        if (games[i].status != KALAH_OK) {
            fprintf(stderr, "Game %d: %s\n", i + 1, kalah_status_message(games[i].status));
            return 1;
        }
        const kalah_count *kalahs = games[i].position.kalah;
        printf("Game %d: South %d, North %d\n", i + 1, kalahs[KALAH_SOUTH], kalahs[KALAH_NORTH]);
    }
    return fflush(stdout) != 0;
}
