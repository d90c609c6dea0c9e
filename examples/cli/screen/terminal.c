#include "terminal.h"

#include "common/signals.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#define ESCAPE_WAIT_MS 50
#define LONGEST_WAIT_MS 200
#define DEFAULT_COLOUR (-1)

/* Each colour among xterm's 256, and among the basic 8. */
static const short palette[COLOURS][2] = {
    [BACKDROP] = {234, DEFAULT_COLOUR},
    [PANEL] = {236, DEFAULT_COLOUR},
    [TEXT] = {252, DEFAULT_COLOUR},
    [FAINT] = {245, DEFAULT_COLOUR},
    [BRIGHT] = {231, DEFAULT_COLOUR},
    [ALERT] = {210, COLOR_RED},
    [GOOD] = {150, COLOR_GREEN},
    [SOUTH_COLOUR] = {221, COLOR_YELLOW},
    [NORTH_COLOUR] = {117, COLOR_CYAN},
    [WOOD] = {180, COLOR_YELLOW},

    [WOOD_EDGE] = {137, COLOR_YELLOW},
    [ENGRAVING] = {233, DEFAULT_COLOUR},
    [HOLLOW] = {237, COLOR_YELLOW},
    [HOLLOW_SHADOW] = {236, COLOR_YELLOW},
    [HOLLOW_CHOSEN] = {23, COLOR_GREEN},
    [HOLLOW_TOUCHED] = {94, COLOR_CYAN},
    [HOLLOW_TAKEN] = {88, COLOR_RED},
    [FIRST_STONE] = {231, DEFAULT_COLOUR},
    {75, COLOR_CYAN},
    {114, COLOR_GREEN},
    {210, COLOR_RED},
    {222, DEFAULT_COLOUR},
    {177, COLOR_MAGENTA},
};

static SCREEN *terminal;
static bool coloured, painted, hung_up;
static short pairs[COLOURS][COLOURS], pair_count;

bool has_full_screen(void)
{
    int error;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    bool can_move_cursor = cursor_address != NULL;
    del_curterm(cur_term);
    return can_move_cursor;
}

/* What endwin() would send, for a signal handler, which may not call it. */
static phrase screen_reset(void)
{
    const char *parts[] = {exit_attribute_mode, keypad_local, cursor_normal, exit_ca_mode};
    phrase reset = {"\r"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            append(&reset, "%.*s", (int)strcspn(parts[i], "$"), parts[i]); /* "$<2>" is a delay */
    return reset;
}

bool open_terminal(void)
{
    struct termios shell_modes = {0};
    tcgetattr(STDIN_FILENO, &shell_modes);
    terminal = newterm(NULL, stdout, stdin);
    if (!terminal)
        return false;
    reset_screen_on_fault(screen_reset().text, &shell_modes);
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    coloured =
        may_use_colour() && has_colors() && start_color() == OK && use_default_colors() == OK;
    /* A direct-colour terminal reads the palette's numbers as shades of blue. */
    painted = coloured && COLORS == 256 && has_unicode();
    return true;
}

void close_terminal(void)
{
    flushinp();
    endwin();
    delscreen(terminal);
}

int screen_columns(void)
{
    return COLS;
}

int screen_rows(void)
{
    return LINES;
}

bool can_paint(void)
{
    return painted;
}

static short pair_for(ink with)
{
    colour back = painted ? with.back : BACKDROP;
    short *pair = &pairs[with.front][back];
    if (coloured && *pair == 0 && pair_count + 1 < COLOR_PAIRS) {
        *pair = ++pair_count;
        init_pair(*pair, palette[with.front][!painted], palette[back][!painted]);
    }
    return *pair;
}

void begin_frame(void)
{
    bkgdset(' ' | COLOR_PAIR(pair_for(INK(TEXT, BACKDROP, PLAIN))));
    erase();
}

void end_frame(void)
{
    refresh();
}

int put_at_most(int x, int y, int most, ink with, const char *text)
{
    attr_t style = (with.style & BOLD ? A_BOLD : 0) | (with.style & REVERSED ? A_REVERSE : 0);
    attr_set(style, pair_for(with), NULL);
    int end = x + most < COLS ? x + most : COLS;
    while (*text) {
        wchar_t character = next_character(&text);
        if (wcwidth(character) < 0)
            character = L'?';
        int width = wcwidth(character);
        if (x + width > end)
            break;
        if (x >= 0)
            mvaddnwstr(y, x, &character, 1);
        x += width;
    }
    return x;
}

int put(int x, int y, ink with, const char *text)
{
    return put_at_most(x, y, COLS - x, with, text);
}

void put_centred(int x, int y, int width, ink with, const char *text)
{
    put(x + (width - text_width(text)) / 2, y, with, text);
}

void put_repeated(int x, int y, int count, ink with, const char *glyph)
{
    for (int i = 0; i < count; i++)
        put(x + i, y, with, glyph);
}

void put_outline(int x, int y, int width, int height, ink with)
{
    for (int row = 0; row < height; row++) {
        bool top = row == 0, edge = top || row == height - 1;
        put(x, y + row, with, edge ? GLYPH(top ? "╭" : "╰", top ? "." : "'") : GLYPH("│", "|"));
        put_repeated(x + 1, y + row, width - 2, with, edge ? GLYPH("─", "-") : " ");
        put(x + width - 1, y + row, with,
            edge ? GLYPH(top ? "╮" : "╯", top ? "." : "'") : GLYPH("│", "|"));
    }
}

static int from_function_key(wint_t code)
{
    static const int keys[][2] = {{KEY_UP, UP_KEY},         {KEY_DOWN, DOWN_KEY},
                                  {KEY_LEFT, LEFT_KEY},     {KEY_RIGHT, RIGHT_KEY},
                                  {KEY_HOME, HOME_KEY},     {KEY_END, END_KEY},
                                  {KEY_ENTER, ENTER_KEY},   {KEY_BACKSPACE, ERASE_KEY},
                                  {KEY_RESIZE, RESIZE_KEY}, {KEY_F(1), '?'}};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if ((int)code == keys[i][0])
            return keys[i][1];
    return OTHER_KEY;
}

/* A key that terminfo lacks arrives as an escape sequence. It is consumed, so that its letters are
 * not read as commands. Arrows are recognised in either cursor mode. */
static int after_escape(void)
{
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR)
            ungetch(next);
        return ESCAPE_KEY;
    }
    while ((next = getch()) >= ' ' && next < '@')
        continue;
    static const int arrows[] = {UP_KEY, DOWN_KEY, RIGHT_KEY, LEFT_KEY};
    return next >= 'A' && next <= 'D' ? arrows[next - 'A'] : OTHER_KEY;
}

static int from_character(wint_t code)
{
    if (code == ESCAPE_KEY)
        return after_escape();
    if (code == '\f') { /* Ctrl-L */
        clearok(curscr, TRUE);
        return RESIZE_KEY;
    }
    return code == '\r' ? ENTER_KEY : code == '\b' || code == 0x7F ? ERASE_KEY : (int)code;
}

int read_key(int ms)
{
    for (double deadline = now_ms() + ms; !interrupted() && !hung_up;) {
        wint_t code;
        int got = get_wch(&code);
        if (got != ERR)
            return got == KEY_CODE_YES ? from_function_key(code) : from_character(code);

        double left = ms < 0 ? LONGEST_WAIT_MS : deadline - now_ms();
        if (left <= 0)
            return NO_KEY;
        /* After a hangup, the descriptor is always readable and is no longer a terminal. */
        hung_up = wait_for_input(STDIN_FILENO,
                                 left < LONGEST_WAIT_MS ? (int)left + 1 : LONGEST_WAIT_MS) &&
                  !isatty(STDIN_FILENO);
    }
    return QUIT_KEY;
}

int as_command(int key)
{
    key = on_us_keyboard(key);
    if (key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    switch (key) {
    case 'q':
        return UP_KEY;
    case 'a':
        return DOWN_KEY;
    case 'o':
        return LEFT_KEY;
    case 'p':
        return RIGHT_KEY;
    case ' ':
        return ENTER_KEY;
    default:
        return key;
    }
}
