/* music.txt, laid out for machine/music.s. A note is its number, from 1 for C2, or 0 where the last
 * one rings on. Tunes and effects are numbered from 1, in a table of their addresses.
 *
 * A 128K's bank gets the parts and tunes that follow the line "bank", and a table of all the bars.
 * The table that every model has stops at that line. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "pack.h"
#include "source.h"

#define NOTES 64
#define BAR_STEPS 8
#define PART_LINES 8
#define MELODIC_VOICES 3
#define MOST_NAMES 255
#define MOST_BEND 31
#define STAGE_FRAMES 8 /* at most */
#define END_OF_EFFECT 255

#define C2_HERTZ 65.40639
#define AY_HERTZ (1773400.0 / 16)
#define BEEPER_HERTZ (3500000.0 / 112) /* the loop in machine/beeper.s */

/* The flags of an instrument's stage, above its volume. */
enum { SAWTOOTH = 0x10, NO_TONE = 0x20, NOISE = 0x40, VIBRATO = 0x80 };

typedef struct span {
    int lowest, highest; /* both 0 if there are no notes */
} span;

typedef struct named {
    char name[LONGEST_NAME + 1];
    unsigned place;             /* its number or address on the Spectrum */
    span notes[MELODIC_VOICES]; /* [0] alone for a bar, or an instrument's bends */
} named;

typedef struct names {
    const char *kind;
    named all[MOST_NAMES];
    int count;
} names;

static names instruments = {.kind = "instrument"}, bars = {.kind = "bar"}, beats = {.kind = "beat"},
             parts = {.kind = "part"}, pieces = {.kind = "piece"};
static uint8_t stages[512] = {0}, steps[256][BAR_STEPS];
static unsigned stage_bytes = 2, bar_count; /* no instrument is number 0, which is a rest */
static unsigned common_bars;                /* those above the line "bank"; 0 until it is read */
static int lines_wanted;                    /* by the part being read */
static int parts_in_tune = -1;              /* -1 outside a tune */

static named *lookup(names *list, const char *name)
{
    for (named *item = list->all; item < list->all + list->count; item++)
        if (!strcmp(item->name, name))
            return item;
    return NULL;
}

static const named *find(const source *file, names *list, const char *name)
{
    const named *item = lookup(list, name);
    if (!item)
        die(file, "no %s above is named \"%s\"", list->kind, name);
    return item;
}

static const named *read_named(source *file, names *list)
{
    return find(file, list, source_need_word(file, "a name"));
}

static named *define(source *file, names *list, unsigned place)
{
    const char *name = source_need_word(file, "the name");
    if (lookup(list, name))
        die(file, "two %ss are named \"%s\"", list->kind, name);
    if (list->count == MOST_NAMES)
        die(file, "more than %d %ss", MOST_NAMES, list->kind);
    named *item = &list->all[list->count++];
    memcpy(item->name, name, strlen(name) + 1);
    item->place = place;
    return item;
}

static void widen(span *range, span by, int shift)
{
    if (!by.highest)
        return;
    if (!range->highest || by.lowest + shift < range->lowest)
        range->lowest = by.lowest + shift;
    if (by.highest + shift > range->highest)
        range->highest = by.highest + shift;
}

static void check_range(const source *file, span notes, int shift, const named *instrument)
{
    if (notes.highest &&
        (notes.lowest + shift < 1 || notes.highest + shift + instrument->notes[0].highest > NOTES))
        die(file, "on \"%s\", this leaves the notes from C2 to D#7", instrument->name);
}

/* Semitones above C, or -1. Moves `*word` past them. */
static int read_letter(const char **word)
{
    static const char scale[] = "C D EF G A B";
    const char *letter = strchr(scale, toupper((uint8_t) * (*word)++));
    bool sharp = **word == '#';
    *word += sharp;
    return letter ? (int)(letter - scale) + sharp : -1;
}

static int note_from(const source *file, const char *word)
{
    if (!strcmp(word, "."))
        return 0;
    const char *octave = word;
    int semitones = read_letter(&octave), note = 0;
    if (semitones >= 0 && isdigit((uint8_t)octave[0]) && !octave[1])
        note = (*octave - '2') * 12 + semitones + 1;
    if (note < 1 || note > NOTES)
        die(file, "\"%s\" is not a note from C2 to D#7", word);
    return note;
}

static void read_stage(const source *file, named *instrument, char *word)
{
    static const char letters[] = "vsnd";
    static const int flags[] = {VIBRATO, SAWTOOTH | NO_TONE, NOISE | NO_TONE, NOISE};
    char *at = word;
    long volume = strtol(at, &at, 10), bend = *at == '+' ? strtol(at, &at, 10) : 0;
    const char *letter = *at ? strchr(letters, *at) : NULL;
    at += letter != NULL;
    long frames = *at == '*' ? strtol(at + 1, &at, 10) : 1;
    if (*at || volume < 1 || volume > 15 || bend > MOST_BEND || frames < 1 || frames > STAGE_FRAMES)
        die(file, "\"%s\" is not a stage such as 12, 12v*8 or 9+31n", word);
    if (stage_bytes + 4 > sizeof stages)
        die(file, "the instruments have more than %zu stages", sizeof stages / 2);
    stages[stage_bytes++] = (uint8_t)(volume | (letter ? flags[letter - letters] : 0));
    stages[stage_bytes++] = (uint8_t)((frames - 1) << 5 | bend);
    widen(instrument->notes, (span){0, (int)bend}, 0);
}

static void read_instrument(source *file)
{
    named *instrument = define(file, &instruments, stage_bytes / 2);
    do
        read_stage(file, instrument, source_need_word(file, "a stage"));
    while (*file->line);
    stage_bytes += 2;
}

static void read_bar(source *file, names *list)
{
    if (bar_count == sizeof steps / sizeof *steps)
        die(file, "more than %u bars and beats", bar_count);
    named *bar = define(file, list, bar_count);
    for (uint8_t *step = steps[bar_count++], *end = step + BAR_STEPS; step < end; step++) {
        const char *word = source_need_word(file, "a step");
        if (list == &bars)
            *step = (uint8_t)note_from(file, word);
        else if (strcmp(word, ".") != 0)
            *step = (uint8_t)find(file, &instruments, word)->place;
        widen(bar->notes, (span){*step, *step}, 0);
    }
}

static void read_line_of_part(source *file)
{
    if (!lines_wanted--)
        die(file, "a part has just %d lines", PART_LINES);
    named *part = &parts.all[parts.count - 1];
    int root = 0;
    for (int voice = 0; voice < MELODIC_VOICES; voice++) {
        const named *bar = read_named(file, &bars);
        pack_byte(bar->place);
        widen(&part->notes[voice], bar->notes[0], root);
        if (voice)
            continue;
        const char *word = source_need_word(file, "the root"), *end = word;
        root = read_letter(&end);
        if (root < 0 || *end)
            die(file, "\"%s\" is not a root such as D or A#", word);
        root -= root > 6 ? 12 : 0;
        pack_byte((unsigned)root);
    }
    pack_byte(read_named(file, &beats)->place);
}

static void read_play(source *file)
{
    if (parts_in_tune < 0)
        die(file, "\"play\" stands outside a tune");
    const named *part = read_named(file, &parts);
    int shift = source_number(file, "the transposition", 0, 11);
    pack_word(part->place);
    pack_byte((unsigned)shift);
    for (int voice = 0; voice < MELODIC_VOICES; voice++) {
        const named *instrument = read_named(file, &instruments);
        check_range(file, part->notes[voice], shift, instrument);
        pack_byte(instrument->place);
    }
    parts_in_tune++;
}

static void start_piece(source *file, const char *kind)
{
    const named *piece = define(file, &pieces, pack_address());
    pack_number(kind, piece->name, (unsigned)pieces.count);
    pack_byte((unsigned)source_number(file, "the number of frames", 1, 50));
}

static void read_effect(source *file)
{
    if (common_bars)
        die(file, "every model plays the effects, so they stand above \"bank\"");
    start_piece(file, "effect");
    const named *instrument = read_named(file, &instruments);
    pack_byte(instrument->place);
    for (const char *word; (word = source_word(file));) {
        int note = note_from(file, word);
        check_range(file, (span){note, note}, 0, instrument);
        pack_byte((unsigned)note);
    }
    pack_byte(END_OF_EFFECT);
}

static void end_part_or_tune(const source *file)
{
    if (lines_wanted)
        die(file, "the part above has fewer than %d lines", PART_LINES);
    if (!parts_in_tune)
        die(file, "the tune above has no \"play\" line");
    if (parts_in_tune > 0)
        pack_word(0);
    parts_in_tune = -1;
}

static void read_definition(source *file, const char *command)
{
    end_part_or_tune(file);
    if (!strcmp(command, "instrument")) {
        read_instrument(file);
    } else if (!strcmp(command, "bar")) {
        read_bar(file, &bars);
    } else if (!strcmp(command, "beat")) {
        read_bar(file, &beats);
    } else if (!strcmp(command, "part")) {
        define(file, &parts, pack_address());
        lines_wanted = PART_LINES;
    } else if (!strcmp(command, "tune")) {
        start_piece(file, command);
        parts_in_tune = 0;
    } else if (!strcmp(command, "effect")) {
        read_effect(file);
    } else if (!strcmp(command, "bank")) {
        if (common_bars || !bar_count)
            die(file, "\"bank\" stands once, below the first bar");
        common_bars = bar_count;
        pack_into_bank(true);
    } else {
        die(file, "\"%s\" is not instrument, bar, beat, part, line, tune, play, effect or bank",
            command);
    }
}

static void write_bars(const char *where, unsigned count)
{
    pack_pointer(where, "bars", "uint8_t");
    for (unsigned i = 0; i < count; i++)
        pack_bytes(steps[i], BAR_STEPS);
}

static double hertz_of(int note)
{
    return C2_HERTZ * pow(2, (note - 1) / 12.0);
}

void pack_music(const char *path)
{
    source file;
    for (source_open(&file, path); source_next_line(&file); source_end_of_line(&file)) {
        const char *command = source_need_word(&file, "a command");
        if (!strcmp(command, "line"))
            read_line_of_part(&file);
        else if (!strcmp(command, "play"))
            read_play(&file);
        else
            read_definition(&file, command);
    }
    end_part_or_tune(&file);

    pack_into_bank(true);
    write_bars("bank", bar_count);
    pack_into_bank(false);
    write_bars("common", common_bars ? common_bars : bar_count);
    pack_pointer("all", "pieces", "uint16_t");
    pack_word(0);
    for (int i = 0; i < pieces.count; i++)
        pack_word(pieces.all[i].place);
    pack_pointer("all", "instruments", "uint8_t");
    pack_bytes(stages, stage_bytes);
    pack_pointer("ay", "periods", "uint16_t");
    for (int note = 0; note <= NOTES; note++)
        pack_word((unsigned)lround(AY_HERTZ / hertz_of(note)));
    pack_pointer("beeper", "pitches", "uint16_t");
    for (int note = 0; note <= NOTES; note++)
        pack_word((unsigned)lround(hertz_of(note) * 65536 / BEEPER_HERTZ));
}
