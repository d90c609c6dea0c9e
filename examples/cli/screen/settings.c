/* A new game: its players, rules and start. */
#include "dialogs.h"

#include "views/names.h"
#include "views/rules_text.h"

enum { SOUTH_ROW, NORTH_ROW, STONES_ROW, PITS_ROW, RULES_ROW, ENDING_ROW, FIRST_ROW, LAYOUT_ROW };
enum { PIE_ROW = LAYOUT_ROW + 1, VALUES, LANGUAGE_ROW = VALUES, START_ROW, CONTINUE_ROW, ROWS };
enum { SETTINGS_COLUMNS = 40, LABEL_COLUMNS = 15 };

static void range_of(int row, const int value[VALUES], int *least, int *most)
{
    const int tops[VALUES] = {[SOUTH_ROW] = KALAH_MAX_LEVEL,
                              [NORTH_ROW] = KALAH_MAX_LEVEL,
                              [STONES_ROW] = KALAH_MAX_STONES / 2 / value[PITS_ROW],
                              [PITS_ROW] = KALAH_MAX_PITS,
                              [RULES_ROW] = base_count() - 1,
                              [ENDING_ROW] = ending_count() - 1,
                              [FIRST_ROW] = KALAH_NORTH,
                              [LAYOUT_ROW] = FAIR_START,
                              [PIE_ROW] = KALAH_PIE_MOVE};
    *least = row == STONES_ROW || row == PITS_ROW;
    *most = tops[row];
}

static void change_value(int value[VALUES], int row, int key)
{
    int least, most;
    range_of(row, value, &least, &most);
    if (key == LEFT_KEY)
        value[row] = value[row] > least ? value[row] - 1 : most;
    else if (key == RIGHT_KEY)
        value[row] = value[row] < most ? value[row] + 1 : least;
    else if (row <= PITS_ROW && key >= '0' + least && key <= '9')
        value[row] = key - '0';
    range_of(STONES_ROW, value, &least, &most);
    value[STONES_ROW] = min_int(value[STONES_ROW], most);
}

/* It takes effect at once. Languages that the terminal cannot display are skipped. */
static void change_language(int key)
{
    int count = 1, index = (int)(current_language() - languages);
    while (languages[count].code)
        count++;
    do
        index = (index + (key == LEFT_KEY ? count - 1 : 1)) % count;
    while (!can_display(&languages[index]));
    use_language(&languages[index]);
}

static phrase value_phrase(int row, int value)
{
    if (row == RULES_ROW)
        return phrase_of("%s", base_title(rules_at(value, 0)));
    if (row == ENDING_ROW)
        return phrase_of("%s", ending_title(rules_at(0, value)));
    if (row == LAYOUT_ROW)
        return phrase_of("%s",
                         (const char *[]){_("even"), _("random"), _("random and fair")}[value]);
    if (row == PIE_ROW)
        return phrase_of("%s", pie_title((kalah_pie)value));
    if (row == FIRST_ROW)
        return phrase_of("%s", side_name(value));
    return row <= NORTH_ROW ? seat_phrase(value) : phrase_of("%d", value);
}

static void draw_settings(const int value[VALUES], int chosen)
{
    const char *labels[ROWS] = {side_name(KALAH_SOUTH),
                                side_name(KALAH_NORTH),
                                _("Stones in a pit"),
                                _("Pits in a row"),
                                _("Rules"),
                                _("Ending"),
                                _("First move"),
                                _("Start"),
                                _("Pie rule"),
                                _("Language"),
                                _("Start a new game"),
                                _("Go on, with these players")};
    int x, y;
    draw_panel(&x, &y, SETTINGS_COLUMNS, ROWS + 3, _("New game"),
               _("Arrows choose; Enter starts; Esc"));
    for (int row = 0; row < ROWS; row++) {
        ink with = row == chosen ? INK(WOOD, PANEL, BOLD | REVERSED) : INK(BRIGHT, PANEL, PLAIN);
        if (row >= START_ROW) {
            put_centred(x, y + 2 + row, SETTINGS_COLUMNS, with,
                        phrase_of(" %s ", labels[row]).text);
            continue;
        }
        int left = x + LABEL_COLUMNS + 1, width = SETTINGS_COLUMNS - LABEL_COLUMNS - 1;
        put(x, y + 1 + row, INK(row <= NORTH_ROW ? side_colour(row) : TEXT, PANEL, PLAIN),
            labels[row]);
        put_repeated(left, y + 1 + row, width, with, " ");
        put_centred(left, y + 1 + row, width, with,
                    row == LANGUAGE_ROW ? language_name(current_language())
                                        : value_phrase(row, value[row]).text);
        if (row == chosen) {
            put(left, y + 1 + row, with, GLYPH("‹", "<"));
            put(left + width - 1, y + 1 + row, with, GLYPH("›", ">"));
        }
    }
}

static void show_fair_start_search(game_screen *screen)
{
    const char *text = _("Looking for a fair start...");
    int x, y;
    if (draw_game_screen(screen)) {
        draw_panel(&x, &y, SETTINGS_COLUMNS, 3, _("New game"), _("a few seconds"));
        put_centred(x, y + 1, SETTINGS_COLUMNS, INK(BRIGHT, PANEL, PLAIN), text);
    }
    end_frame();
}

static seating seating_of(const int value[VALUES])
{
    return (seating){{value[SOUTH_ROW], value[NORTH_ROW]}};
}

/* False if no fair start was found. The current game is then unchanged. */
static bool start_game(game_screen *screen, const int value[VALUES], phrase *notice)
{
    session *play = screen->play;
    start_plan plan = {.kind = (start_kind)value[LAYOUT_ROW],
                       .rules = rules_at(value[RULES_ROW], value[ENDING_ROW]),
                       .pie = (kalah_pie)value[PIE_ROW],
                       .pits = value[PITS_ROW],
                       .stones = value[STONES_ROW],
                       .first = (kalah_side)value[FIRST_ROW]};
    new_start made;
    if (plan.kind == FAIR_START)
        show_fair_start_search(screen);
    const kalah_status status = make_next_start(play, &plan, &made);
    if (status == KALAH_ERROR_NO_FAIR_START) {
        add_message(screen, ALERT, no_fair_start_message(), false);
        return false;
    }
    play->analysing = false;
    screen->failure = status == KALAH_OK
                          ? start_new_game(play, &made.position, plan.pie, seating_of(value))
                          : status;
    play->start = plan.kind;
    *notice = made.fairness;
    return true;
}

bool ask_settings(game_screen *screen, phrase *notice)
{
    start_plan plan = plan_of(screen->play);
    const seating first = first_seating(screen->play->game);
    int value[VALUES] = {[SOUTH_ROW] = first.level[KALAH_SOUTH],
                         [NORTH_ROW] = first.level[KALAH_NORTH],
                         [STONES_ROW] = plan.stones,
                         [PITS_ROW] = plan.pits,
                         [RULES_ROW] = base_index(plan.rules),
                         [ENDING_ROW] = KALAH_ENDING_OF(plan.rules),
                         [FIRST_ROW] = (int)plan.first,
                         [LAYOUT_ROW] = (int)plan.kind,
                         [PIE_ROW] = (int)plan.pie};
    for (int row = NORTH_ROW;;) {
        if (draw_game_screen(screen))
            draw_settings(value, row);
        end_frame();
        int key = as_command(read_key(-1));
        if (cancels(key) || key == 'x')
            return false;
        if (key == ENTER_KEY) {
            if (row != CONTINUE_ROW)
                return start_game(screen, value, notice);
            screen->play->analysing = false;
            screen->failure = change_players(screen->play, seating_of(value));
            return true;
        }
        if (key == UP_KEY || key == DOWN_KEY)
            row = (row + (key == UP_KEY ? ROWS - 1 : 1)) % ROWS;
        else if (row == LANGUAGE_ROW && (key == LEFT_KEY || key == RIGHT_KEY))
            change_language(key);
        else if (row < VALUES)
            change_value(value, row, key);
    }
}
