#include "chart_file.h"

#include "chart.h"
#include "common/failure.h"
#include "common/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define KIND "an SVG picture"

static bool is_svg_file(const char *path)
{
    char start[1024] = "";
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);
    return strncmp(start, "<svg", 4) == 0 ||
           (strncmp(start, "<?xml", 5) == 0 && strstr(start, "<svg"));
}

static bool is_open_as(const char *path, int descriptor)
{
    struct stat named, open;
    return stat(path, &named) == 0 && fstat(descriptor, &open) == 0 && is_same_file(&named, &open);
}

bool is_standard_output(const char *path)
{
    return is_open_as(path, STDOUT_FILENO);
}

/* These are written to, and not replaced. */
static bool is_stream(const char *path)
{
    struct stat file;
    return is_standard_output(path) || is_open_as(path, STDERR_FILENO) ||
           (stat(path, &file) == 0 && (S_ISCHR(file.st_mode) || S_ISFIFO(file.st_mode)));
}

int check_chart_file(const char *path)
{
    int error = is_stream(path) ? 0 : check_output(path, (replaceable){.is_own_kind = is_svg_file});
    return error ? refuse_output(path, error, KIND) : DONE;
}

static int write_stream(const char *path, const char *text)
{
    bool standard = is_standard_output(path) || is_open_as(path, STDERR_FILENO);
    FILE *stream = !standard ? fopen(path, "w") : is_standard_output(path) ? stdout : stderr;
    if (!stream)
        return errno;
    int error = fputs(text, stream) < 0 ? errno : 0;
    return !standard && fclose(stream) != 0 ? errno : error;
}

int save_chart(const char *path, const study *game, const char *title)
{
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (!memory)
        return fail_with(KALAH_ERROR_MEMORY, NULL);
    write_chart_svg(memory, game, title);
    bool whole = !ferror(memory);
    int error = fclose(memory) != 0 || !whole ? ENOMEM
                : is_stream(path)
                    ? write_stream(path, text)
                    : replace_file(path, (replaceable){.is_own_kind = is_svg_file}, text);
    free(text);
    return error ? refuse_output(path, error, KIND) : DONE;
}
