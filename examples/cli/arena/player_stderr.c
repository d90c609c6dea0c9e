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
    line_reader in;
    int entry;
    uint64_t hidden; /* lines not shown, since its last game ended */
    phrase last[LAST_LINES];
} error_stream;

int open_stderr(player_stderr *self, const roster *players, const worker *workers, int count)
{
    self->players = players;
    self->most_lines = isatty(STDERR_FILENO) ? MAX_TERMINAL_LINES : MAX_LOGGED_LINES;
    if (!(self->streams = calloc((size_t)count, 2 * sizeof(error_stream))))
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    self->stream_count = 2 * count;
    for (int i = 0; i < self->stream_count; i++)
        self->streams[i].in.descriptor = workers[i / 2].errors[i % 2];
    return DONE;
}

static void print_for(const player_stderr *self, int entry, const char *text)
{
    print_note(phrase_of("[%s] ", self->players->entry[entry].name.text).text, text);
}

static void take_stream_line(player_stderr *self, error_stream *stream)
{
    const int entry = stream->entry;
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
    if (self->lines[entry] == self->most_lines)
        print_for(self, entry, _("(from here on, only its last lines before a forfeit are shown)"));
    if (self->lines[entry]++ < self->most_lines)
        print_for(self, entry, safe);
    else
        stream->last[stream->hidden++ % LAST_LINES] = phrase_of("%s", safe);
}

static void read_stream(player_stderr *self, error_stream *stream)
{
    line_reader *in = &stream->in;
    for (int reads = 0; reads < MAX_READS && wait_for_input(in->descriptor, 0); reads++)
        for (set_deadline(in, 0); read_line(in);)
            take_stream_line(self, stream);
}

/* For a program that has ended: its last line may have no end. */
static void drain_stream(player_stderr *self, error_stream *stream)
{
    read_stream(self, stream);
    if (!stream->in.late || stream->in.length == 0)
        return;
    take_stream_line(self, stream);
    stream->in = (line_reader){.descriptor = stream->in.descriptor};
}

void watch_stderr(const player_stderr *self, fd_set *watched)
{
    for (int i = 0; i < self->stream_count; i++)
        FD_SET(self->streams[i].in.descriptor, watched);
}

void pass_on_stderr(player_stderr *self, const fd_set *ready)
{
    for (int i = 0; i < self->stream_count; i++)
        if (FD_ISSET(self->streams[i].in.descriptor, ready))
            read_stream(self, &self->streams[i]);
}

void reseat_stderr(player_stderr *self, int table, const int entry[2])
{
    for (int seat = 0; seat < 2; seat++) {
        error_stream *stream = &self->streams[2 * table + seat];
        if (stream->entry == entry[seat])
            continue;
        drain_stream(self, stream);
        stream->entry = entry[seat];
        stream->hidden = 0;
    }
}

static void print_last_lines(const player_stderr *self, const error_stream *stream)
{
    for (uint64_t i = stream->hidden > LAST_LINES ? stream->hidden - LAST_LINES : 0;
         i < stream->hidden; i++)
        print_for(self, stream->entry, stream->last[i % LAST_LINES].text);
}

void end_game_stderr(player_stderr *self, int table, int forfeiter)
{
    for (int seat = 0; seat < 2; seat++) {
        error_stream *stream = &self->streams[2 * table + seat];
        if (stream->entry == forfeiter) {
            drain_stream(self, stream);
            print_last_lines(self, stream);
        } else {
            read_stream(self, stream);
        }
        stream->hidden = 0;
    }
}

void close_stderr(player_stderr *self)
{
    for (int i = 0; i < self->stream_count; i++) {
        drain_stream(self, &self->streams[i]);
        close(self->streams[i].in.descriptor);
    }
    free(self->streams);
}
