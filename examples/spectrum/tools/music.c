/* music.txt. A note becomes its number, from 1 for C2, or 0 where the last one rings on. A tune is
 * its tempo and then three bar numbers at a time; an effect is its tempo and then notes; an
 * envelope is a volume for each frame, and then 0. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "pack.h"
#include "source.h"

#define NOTES 64
#define VOICES 3
#define BAR_STEPS 8
#define MOST_BARS 200
#define END_MARK 255

#define C2_HERTZ 65.40639
#define AY_HERTZ (1773400.0 / 16)
#define BEEPER_HERTZ (3500000.0 / 112) /* the loop in machine/beeper.s */

static struct {
    char name[LONGEST_NAME + 1];
    uint8_t notes[BAR_STEPS];
} bars[MOST_BARS];
static int bar_count;
static int bars_in_tune = -1; /* -1 outside a tune */

static unsigned note_from(const source *file, const char *word)
{
    static const char scale[] = "C D EF G A B";
    if (!strcmp(word, "."))
        return 0;
    const char *letter = strchr(scale, toupper((uint8_t)word[0]));
    bool sharp = word[1] == '#';
    const char *octave = word + 1 + sharp;
    int note = 0;
    if (letter && isdigit((uint8_t)octave[0]) && !octave[1])
        note = (*octave - '2') * 12 + (int)(letter - scale) + sharp + 1;
    if (note < 1 || note > NOTES)
        die(file, "\"%s\" is not a note from C2 to D#7", word);
    return (unsigned)note;
}

static int find_bar(const char *name)
{
    int index = 0;
    while (index < bar_count && strcmp(bars[index].name, name) != 0)
        index++;
    return index;
}

static void read_bar(source *file)
{
    const char *name = source_need_word(file, "the bar's name");
    if (find_bar(name) < bar_count)
        die(file, "two bars are named \"%s\"", name);
    if (bar_count == MOST_BARS)
        die(file, "more than %d bars", MOST_BARS);
    memcpy(bars[bar_count].name, name, strlen(name) + 1);
    for (int i = 0; i < BAR_STEPS; i++)
        bars[bar_count].notes[i] = (uint8_t)note_from(file, source_need_word(file, "a step"));
    bar_count++;
}

static void end_tune(const source *file)
{
    if (!bars_in_tune)
        die(file, "the tune above has no \"play\" line");
    if (bars_in_tune > 0)
        pack_byte(END_MARK);
    bars_in_tune = -1;
}

static void start_piece(source *file, const char *kind)
{
    end_tune(file);
    pack_pointer(kind, source_need_word(file, "the name"), "uint8_t");
    pack_byte((unsigned)source_number(file, "the number of frames", 1, 50));
}

static void read_envelope(source *file)
{
    end_tune(file);
    pack_pointer("envelope", source_need_word(file, "the voice"), "uint8_t");
    do {
        unsigned volume = (unsigned)source_number(file, "a volume", 1, 15);
        pack_byte(volume);
        pack_byte(volume);
    } while (*file->line);
    pack_byte(0);
}

static void read_play(source *file)
{
    if (bars_in_tune < 0)
        die(file, "\"play\" stands outside a tune");
    for (int voice = 0; voice < VOICES; voice++) {
        const char *name = source_need_word(file, "a bar for each of three voices");
        if (find_bar(name) == bar_count)
            die(file, "no bar above is named \"%s\"", name);
        pack_byte((unsigned)find_bar(name));
    }
    bars_in_tune++;
}

static void read_line(source *file)
{
    const char *command = source_need_word(file, "a command");
    if (!strcmp(command, "envelope")) {
        read_envelope(file);
    } else if (!strcmp(command, "bar")) {
        read_bar(file);
    } else if (!strcmp(command, "tune")) {
        start_piece(file, command);
        bars_in_tune = 0;
    } else if (!strcmp(command, "play")) {
        read_play(file);
    } else if (!strcmp(command, "effect")) {
        start_piece(file, command);
        for (const char *word; (word = source_word(file));)
            pack_byte(note_from(file, word));
        pack_byte(END_MARK);
    } else {
        die(file, "\"%s\" is not envelope, bar, tune, play or effect", command);
    }
    source_end_of_line(file);
}

static double hertz_of(int note)
{
    return C2_HERTZ * pow(2, (note - 1) / 12.0);
}

void pack_music(const char *path)
{
    source file;
    for (source_open(&file, path); source_next_line(&file);)
        read_line(&file);
    end_tune(&file);

    pack_pointer("all", "bars", "uint8_t");
    for (int i = 0; i < bar_count; i++)
        pack_bytes(bars[i].notes, BAR_STEPS);
    pack_pointer("ay", "periods", "uint16_t");
    for (int note = 0; note <= NOTES; note++)
        pack_word((unsigned)lround(AY_HERTZ / hertz_of(note)));
    pack_pointer("beeper", "pitches", "uint16_t");
    for (int note = 0; note <= NOTES; note++)
        pack_word((unsigned)lround(hertz_of(note) * 65536 / BEEPER_HERTZ));
    pack_number("bar", "steps", BAR_STEPS);
    pack_number("end", "mark", END_MARK);
}
