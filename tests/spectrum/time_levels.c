/* Prints how long each level thinks on a 48K, playing both sides: time_levels kalah.tap */
#include "player.h"

#define GAMES 3

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: time_levels kalah.tap\n", stderr);
        return 2;
    }
    FILE *tape = fopen(argv[1], "rb");
    if (!tape || fclose(tape) != 0) {
        perror(argv[1]);
        return 2;
    }
    tape_path = argv[1];
    for (int level = 1; level <= 4; level++) {
        game_settings settings = {.stones = 4, .opponent = DEMO, .level = level};
        int moves = 0;
        int longest = 0;
        long frames = 0;
        switch_on(SPECTRUM_48K);
        start_game(&settings);
        for (int game = 0; game < GAMES; game++) {
            game_seen seen = play_game(&settings, BEGINNER);
            moves += seen.computer_moves;
            frames += seen.thinking_frames;
            longest = seen.most_thinking_frames > longest ? seen.most_thinking_frames : longest;
            tap_keys(" ");
        }
        printf("Level %d: %.1f s a move over %d moves, and %.1f s at most\n", level,
               (double)frames / 50 / moves, moves, longest / 50.0);
    }
    return 0;
}
