#include "chart_file.h"

#include "chart.h"
#include "common/failure.h"
#include "common/files.h"
#include "names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct subject {
    char text[sizeof(phrase) + sizeof(moves_text)];
} subject;

/* The rules, the start, any pie rule and the moves. */
static subject subject_of(const kalah_game *record)
{
    subject made;
    const char *pie = kalah_game_tag(record, "Pie");
    snprintf(made.text, sizeof made.text, "%s %s %s%s%s", kalah_game_tag(record, "Rules"),
             kalah_game_tag(record, "Position"), pie ? pie : "", pie ? " " : "",
             game_moves(record).text);
    return made;
}

/* Only a chart of the same game may be replaced, though the game may have gone on since. */
static kalah_status may_replace_chart(const char *path, const void *record)
{
    char start[sizeof CHART_SVG_OPENING + sizeof(subject)] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return KALAH_ERROR_IO;
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    const char *old = start + strlen(CHART_SVG_OPENING);
    if (strncmp(start, CHART_SVG_OPENING, strlen(CHART_SVG_OPENING)) != 0)
        return KALAH_ERROR_FILE_KIND;
    const subject now = subject_of(record);
    const size_t length = strcspn(old, "'");
    return strncmp(old, now.text, length) == 0 && strchr(" -", now.text[length])
               ? KALAH_OK
               : KALAH_ERROR_FILE_OTHER_WORK;
}

static int save_text(const options *given, const kalah_game *record, const char *text,
                     bool check_only)
{
    const kalah_save_options saving = {.overwrite = given->overwrite, .check_only = check_only};
    const kalah_status status =
        kalah_file_save(given->svg, text, strlen(text), may_replace_chart, record, &saving);
    return status == KALAH_OK ? DONE : refuse_output(given->svg, status, CHART_FILE);
}

static bool is_open_as(const char *path, int descriptor)
{
    struct stat named, open;
    return stat(path, &named) == 0 && fstat(descriptor, &open) == 0 && same_inode(&named, &open);
}

bool is_standard_output(const char *path)
{
    return is_open_as(path, STDOUT_FILENO);
}

/* Streams are written to, and not replaced as files are. */
static bool is_stream(const char *path)
{
    struct stat file;
    return is_standard_output(path) || is_open_as(path, STDERR_FILENO) ||
           (stat(path, &file) == 0 && (S_ISCHR(file.st_mode) || S_ISFIFO(file.st_mode)));
}

int check_chart_file(const options *given, const kalah_game *record)
{
    return is_stream(given->svg) ? DONE : save_text(given, record, CHART_SVG_OPENING, true);
}

static int write_stream(const char *path, const char *text)
{
    bool standard = is_standard_output(path) || is_open_as(path, STDERR_FILENO);
    FILE *stream = !standard ? fopen(path, "w") : is_standard_output(path) ? stdout : stderr;
    bool written = stream && fputs(text, stream) >= 0;
    if (stream && !standard)
        written &= fclose(stream) == 0;
    return written ? DONE : fail_with(KALAH_ERROR_IO, path);
}

int save_chart(const options *given, const kalah_game *record, const game_review *review,
               const char *title)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (!memory)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    write_chart_svg(memory, review, title, subject_of(record).text);
    bool whole = !ferror(memory);
    int status = fclose(memory) != 0 || !whole ? fail_with(KALAH_ERROR_MEMORY, NULL)
                 : is_stream(given->svg)       ? write_stream(given->svg, text)
                                               : save_text(given, record, text, false);
    free(text);
    return status;
}
