/* The question before a different move takes undone ones out of a file that the player named. */
#include "table.h"

#include "common/files.h"

#define COLUMNS 40

enum { CANCEL, COPY, REPLACE, ANSWERS };

static void draw_question(const match *play, size_t moves, int chosen)
{
    const char *answers[ANSWERS] = {
        TR("Make no move", "Не ходить"),
        TR("Keep the file, and go on in a copy", "Оставить файл и играть в копии"),
        TR("Replace them", "Заменить их")};
    int x, y;
    draw_panel(&x, &y, COLUMNS, ANSWERS + 5, TR("A different move", "Другой ход"),
               TR("Arrows choose; Enter accepts; Esc", "Стрелки: выбор; Enter: принять; Esc"));
    put_at_most(x, y + 1, COLUMNS, INK(BRIGHT, PANEL, BOLD), base_name(play->keep.path));
    put(x, y + 2, INK(ALERT, PANEL, PLAIN),
        phrase_of(TR("would lose its later moves: %zu.", "потеряет последующие ходы: %zu."), moves)
            .text);
    for (int row = 0; row < ANSWERS; row++)
        put_centred(x, y + 4 + row, COLUMNS,
                    row == chosen ? INK(WOOD, PANEL, BOLD | REVERSED) : INK(BRIGHT, PANEL, PLAIN),
                    phrase_of(" %s ", answers[row]).text);
}

/* It opens on the harmless answer, since Enter may be what asked for the move. */
bool ask_to_replace_moves(table *game, int pit)
{
    size_t moves = named_moves_at_risk(game->play, pit);
    int chosen = CANCEL;
    for (int key = NO_KEY; moves > 0 && key != ENTER_KEY;) {
        if (draw_scene(game))
            draw_question(game->play, moves, chosen);
        end_frame();
        key = as_command(read_key(-1));
        if (key == ESCAPE_KEY || key == ENDING_KEY || key == 'x')
            return false;
        if (key == UP_KEY || key == DOWN_KEY)
            chosen = (chosen + (key == UP_KEY ? ANSWERS - 1 : 1)) % ANSWERS;
    }
    if (chosen == COPY)
        go_on_in_a_copy(game->play);
    return moves == 0 || chosen != CANCEL;
}
