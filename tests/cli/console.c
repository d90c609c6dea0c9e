#include "console.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <vterm.h>

#define PATIENCE_S 120

static struct {
    VTerm *emulator;
    pid_t child;
    int master, slave;
    struct termios modes;
    bool cursor_hidden, alternate_screen;
    time_t deadline;
    size_t length;
    char written[1 << 22];
} console;

static int on_property(VTermProp property, VTermValue *value, void *context)
{
    (void)context;
    if (property == VTERM_PROP_CURSORVISIBLE)
        console.cursor_hidden = !value->boolean;
    if (property == VTERM_PROP_ALTSCREEN)
        console.alternate_screen = value->boolean;
    return 1;
}

void close_window(void)
{
    close(console.master);
    close(console.slave);
    console.master = console.slave = -1;
}

static void shut_down(void)
{
    if (console.child > 0) {
        kill(console.child, SIGKILL);
        waitpid(console.child, NULL, 0);
    }
    if (console.emulator) {
        close_window();
        vterm_free(console.emulator);
    }
    memset(&console, 0, sizeof console);
}

int leave_console(void **state)
{
    shut_down();
    return leave_scratch(state);
}

void start(const char *command)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    shut_down();
    console.deadline = time(NULL) + PATIENCE_S;
    console.emulator = vterm_new(24, 80);
    vterm_set_utf8(console.emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(console.emulator);
    vterm_screen_set_callbacks(screen, &callbacks, NULL);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);

    console.master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(grantpt(console.master) | unlockpt(console.master), 0);
    console.slave = open(ptsname(console.master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(console.slave, &console.modes), 0);
    resize(80, 24);
    console.child = fork();
    if (console.child == 0) {
        setsid();
        ioctl(console.slave, TIOCSCTTY, 0);
        for (int stream = 0; stream < 3; stream++)
            dup2(console.slave, stream);
        close_window();
        become_shell(command);
    }
    assert_true(console.child > 0);
}

void press(const char *keys)
{
    assert_int_equal(write(console.master, keys, strlen(keys)), strlen(keys));
}

void resize(int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    vterm_set_size(console.emulator, rows, columns);
    assert_int_equal(ioctl(console.master, TIOCSWINSZ, &size), 0);
}

void send_signal(int number)
{
    assert_int_equal(kill(console.child, number), 0);
}

/* libvterm wants whole characters and sequences, so a burst is gathered before it is fed. */
void watch(const char *awaited)
{
    struct pollfd output = {.fd = console.master, .events = POLLIN};
    size_t first = console.length;
    for (int reads = 0; poll(&output, 1, reads < 50 ? 10 : 0) > 0; reads++) {
        ssize_t got = read(console.master, console.written + console.length,
                           sizeof console.written - 1 - console.length);
        assert_true(got > 0);
        console.length += (size_t)got;
    }
    vterm_input_write(console.emulator, console.written + first, console.length - first);
    if (time(NULL) > console.deadline) {
        fputs(screen_text(), stderr);
        fail_msg("still waiting for %s", awaited);
    }
}

void await(const char *text)
{
    while (!strstr(screen_text(), text))
        watch(text);
}

void await_absence(const char *text)
{
    while (strstr(screen_text(), text))
        watch("some text to go");
}

int await_exit(void)
{
    int status;
    while (waitpid(console.child, &status, WNOHANG) == 0)
        watch("the program to end");
    console.child = 0;
    watch("its last words");
    return status_from(status);
}

static const char *text_of_rows(int first, int end)
{
    static char text[65536];
    int rows, columns;
    vterm_get_size(console.emulator, &rows, &columns);
    VTermRect area = {.start_row = first, .end_row = end < rows ? end : rows, .end_col = columns};
    text[vterm_screen_get_text(vterm_obtain_screen(console.emulator), text, sizeof text - 1,
                               area)] = '\0';
    return text;
}

const char *screen_text(void)
{
    return text_of_rows(0, 1000);
}

const char *screen_row(int row)
{
    return text_of_rows(row, row + 1);
}

const char *transcript(void)
{
    return console.written;
}

bool any_colour(void)
{
    VTermScreenCell cell;
    const VTermScreen *screen = vterm_obtain_screen(console.emulator);
    for (int i = 0; i < 80 * 24; i++) {
        vterm_screen_get_cell(screen, (VTermPos){i / 80, i % 80}, &cell);
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
            return true;
    }
    return false;
}

void assert_terminal_restored(void)
{
    struct termios modes;
    assert_int_equal(tcgetattr(console.slave, &modes), 0);
    assert_int_equal(modes.c_lflag, console.modes.c_lflag);
    assert_int_equal(modes.c_iflag, console.modes.c_iflag);
    assert_int_equal(modes.c_oflag, console.modes.c_oflag);
    assert_false(console.cursor_hidden);
    assert_false(console.alternate_screen);
}

/* Where the counts stand on 80x24. */
enum { SOUTH_KALAH_ROW = 4, NORTH_ROW = 9, SOUTH_ROW = 11, NORTH_KALAH_ROW = 16 };

static bool row_reads(int row, const kalah_count *counts, int count, int step)
{
    const char *text = screen_row(row);
    for (char *end; (text = strpbrk(text, "0123456789")) != NULL; text = end, counts += step)
        if (count-- == 0 || strtol(text, &end, 10) != *counts)
            return false;
    return count == 0;
}

bool board_shows(const kalah_position *position)
{
    int pits = position->pits;
    return row_reads(NORTH_ROW, &position->pit[KALAH_NORTH][pits - 1], pits, -1) &&
           row_reads(SOUTH_ROW, position->pit[KALAH_SOUTH], pits, 1) &&
           row_reads(NORTH_KALAH_ROW, &position->kalah[KALAH_NORTH], 1, 1) &&
           row_reads(SOUTH_KALAH_ROW, &position->kalah[KALAH_SOUTH], 1, 1);
}

void await_board(const char *text)
{
    kalah_position position = position_from("standard", text);
    while (!board_shows(&position) || !strstr(screen_text(), "your move"))
        watch(text);
}
