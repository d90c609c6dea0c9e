#include "player_stderr.h"

#include "common/signals.h"

#include <stdlib.h>
#include <unistd.h>

/* Chatter would bury the referee's own messages on a terminal, and a flood would fill a disk. */
#define MAX_TERMINAL_LINES 100
#define MAX_LOGGED_LINES 100000

#define LAST_LINES 10

/* Enough to empty a pipe, yet a program that never stops writing cannot hold up the match. */
#define MAX_READS 16

typedef struct error_stream {
    bool is_open;
    line_reader in;
    uint64_t lines, hidden; /* in all; and not shown, since its last game ended */
    phrase last[LAST_LINES];
} error_stream;

int open_relay(relay *self, roster *players)
{
    *self = (relay){players, calloc((size_t)players->count, sizeof(error_stream)),
                    isatty(STDERR_FILENO) ? MAX_TERMINAL_LINES : MAX_LOGGED_LINES};
    if (!self->streams)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    for (int i = 0; i < players->count; i++) {
        int ends[2];
        if (!players->entry[i].protocol)
            continue;
        const int error = open_pipe(ends);
        if (error)
            return fail(FAILED, _("cannot start a process for the games: %s"),
                        _(errno_message(error)));
        self->streams[i].is_open = true;
        self->streams[i].in.descriptor = ends[0];
        players->entry[i].errors = ends[1];
    }
    return DONE;
}

static void print_for(const relay *self, int entry, const char *text)
{
    print_note(phrase_of("[%s] ", self->players->entry[entry].name.text).text, text);
}

static void take_stream_line(relay *self, int entry)
{
    error_stream *stream = &self->streams[entry];
    char safe[MAX_LINE_BYTES + 1], *to = safe;
    for (const char *at = stream->in.line; *at;) {
        const char *start = at;
        if (next_character(&at) == L'?')
            *to++ = *start == '\t' ? '\t' : '?';
        else
            while (start < at)
                *to++ = *start++;
    }
    *to = '\0';
    if (stream->lines == self->most_lines)
        print_for(self, entry, _("(from here on, only its last lines before a forfeit are shown)"));
    if (stream->lines++ < self->most_lines)
        print_for(self, entry, safe);
    else
        stream->last[stream->hidden++ % LAST_LINES] = phrase_of("%s", safe);
}

static void read_stream(relay *self, int entry)
{
    line_reader *in = &self->streams[entry].in;
    for (int reads = 0; reads < MAX_READS && wait_for_input(in->descriptor, 0); reads++)
        for (set_deadline(in, 0); read_line(in);)
            take_stream_line(self, entry);
}

void watch_relay(const relay *self, fd_set *watched)
{
    for (int i = 0; i < self->players->count; i++)
        if (self->streams[i].is_open)
            FD_SET(self->streams[i].in.descriptor, watched);
}

void relay_lines(relay *self, const fd_set *ready)
{
    for (int i = 0; i < self->players->count; i++)
        if (self->streams[i].is_open && FD_ISSET(self->streams[i].in.descriptor, ready))
            read_stream(self, i);
}

void relay_game_end(relay *self, int entry, bool has_forfeited)
{
    error_stream *stream = &self->streams[entry];
    if (stream->is_open)
        read_stream(self, entry);
    for (uint64_t i = stream->hidden > LAST_LINES ? stream->hidden - LAST_LINES : 0;
         has_forfeited && i < stream->hidden; i++)
        print_for(self, entry, stream->last[i % LAST_LINES].text);
    stream->hidden = 0;
}

void close_relay(relay *self)
{
    for (int i = 0; self->streams && i < self->players->count; i++) {
        const line_reader *in = &self->streams[i].in;
        if (!self->streams[i].is_open)
            continue;
        read_stream(self, i);
        if (in->late && in->length > 0) /* a last line with no end */
            take_stream_line(self, i);
        close(in->descriptor);
        close(self->players->entry[i].errors);
    }
    free(self->streams);
}
