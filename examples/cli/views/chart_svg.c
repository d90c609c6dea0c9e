#include "chart.h"

#include "names.h"
#include "review_text.h"

enum { WIDTH = 880, LEFT = 64, RIGHT = 848, TOP = 84, BOTTOM = 350 };

/* Under the plot, each side has a summary and its worst moves. */
enum { LINE = 24, SIDE_HEIGHT = (1 + KALAH_WORST_MOVES) * LINE + 10, NOTES = BOTTOM + 62 };
enum { HEIGHT = NOTES + 2 * SIDE_HEIGHT - 10 };

static const char *const line_colours[2] = {"#b8690f", "#1f6f9c"};
static const char *const area_colours[2] = {"#f2c27b", "#9ccbe6"};
#define PAPER "#fdfaf4"
#define INK "#33291d"
#define FAINT_INK "#7d7264"

typedef struct canvas {
    FILE *file;
    const game_review *review;
    int low, high, stride; /* the scale, in stones */
} canvas;

static double x_of(const canvas *page, int played)
{
    return LEFT + (double)(RIGHT - LEFT) * played / page->review->count;
}

static double y_of(const canvas *page, double margin)
{
    return TOP + (BOTTOM - TOP) * (page->high - margin) / (page->high - page->low);
}

static void put_escaped(FILE *file, const char *text)
{
    while (*text) {
        unsigned long code = (unsigned long)next_character(&text);
        if (code == 0xFFFE || code == 0xFFFF) /* XML has no way to write these */
            code = '?';
        if (code > 0x7E || code == '<' || code == '>' || code == '&')
            fprintf(file, "&#%lu;", code);
        else
            fputc((int)code, file);
    }
}

static void put_text(const canvas *page, double x, double y, const char *colour, const char *style,
                     const char *text)
{
    fprintf(page->file, "<text x='%.1f' y='%.1f' fill='%s' %s>", x, y, colour, style);
    put_escaped(page->file, text);
    fputs("</text>\n", page->file);
}

static void put_grid(const canvas *page)
{
    for (int margin = page->low; margin <= page->high; margin += page->stride) {
        double y = y_of(page, margin);
        fprintf(page->file, "<path d='M%d %.1fH%d' stroke='%s'/>\n", LEFT, y, RIGHT,
                margin == 0 ? FAINT_INK : "#e8e0d2");
        put_text(page, LEFT - 10, y + 4, FAINT_INK, "text-anchor='end'",
                 margin_phrase(margin, true).text);
    }
    int stride = page->review->count > 16 ? 5 : 1;
    while (page->review->count / stride > 16)
        stride *= 2;
    for (int played = 0; played <= page->review->count; played += stride)
        put_text(page, x_of(page, played), BOTTOM + 20, FAINT_INK, "text-anchor='middle'",
                 phrase_of("%d", played).text);
}

/* The same curve is drawn twice, clipped to each side's half in that side's colours. */
static void put_curve(const canvas *page, int side)
{
    FILE *file = page->file;
    const game_review *review = page->review;
    double zero = y_of(page, 0);
    fprintf(file, "<clipPath id='half%d'><rect y='%.1f' width='%d' height='%.1f'/></clipPath>\n",
            side, side == KALAH_SOUTH ? 0 : zero, WIDTH,
            side == KALAH_SOUTH ? zero : HEIGHT - zero);
    fprintf(file, "<g clip-path='url(#half%d)'>\n<path fill='%s' opacity='.55' d='M%d %.1f", side,
            area_colours[side], LEFT, zero);
    for (int played = 0; played <= review->count; played++)
        fprintf(file, "L%.1f %.1f", x_of(page, played), y_of(page, margin_after(review, played)));
    fprintf(file, "V%.1fz'/>\n", zero);

    for (int played = 0; played < review->count;) {
        bool exact = exact_after(review, played);
        fprintf(file, "<path fill='none' stroke='%s' stroke-width='2.5' stroke-linejoin='round'%s",
                line_colours[side], exact ? "" : " stroke-dasharray='5 4'");
        fprintf(file, " d='M%.1f %.1f", x_of(page, played),
                y_of(page, margin_after(review, played)));
        while (played < review->count && exact_after(review, played) == exact) {
            played++;
            fprintf(file, "L%.1f %.1f", x_of(page, played),
                    y_of(page, margin_after(review, played)));
        }
        fputs("'/>\n", file);
    }
    fputs("</g>\n", file);
}

static void put_badge(const canvas *page, double x, double y, int side, int number)
{
    fprintf(page->file,
            "<circle cx='%.1f' cy='%.1f' r='10' fill='%s' stroke='" PAPER
            "' stroke-width='1.5'/>\n",
            x, y, line_colours[side]);
    put_text(page, x, y + 3.5, "#fff", "text-anchor='middle' font-size='10' font-weight='bold'",
             phrase_of("%d", number).text);
}

static void put_worst(const canvas *page, int side)
{
    const kalah_totals *totals = &page->review->totals[side];
    int y = NOTES + side * SIDE_HEIGHT;
    put_text(page, LEFT, y + 4, line_colours[side], "font-weight='bold'",
             side_summary(page->review, side).text);
    for (int i = 0; i < (int)totals->worst_count; i++) {
        int index = (int)totals->worst[i], number = index + 1;
        const kalah_verdict *verdict = &page->review->verdicts[index];
        const kalah_lesson *lesson = &page->review->lessons[index];
        y += LINE;
        put_badge(page, x_of(page, number), y_of(page, margin_after(page->review, number)), side,
                  number);
        put_badge(page, LEFT + 10, y, side, number);
        const char *grade = grade_name(kalah_verdict_grade(verdict));
        phrase note = verdict->move == KALAH_SWAP
                          ? phrase_of(_("%s: the swap cost %s"), grade, loss_phrase(verdict).text)
                          : phrase_of(_("%s: pit %d cost %s"), grade, verdict->move,
                                      loss_phrase(verdict).text);
        phrase reason = brief_reason(lesson, "; ");
        if (*reason.text)
            append(&note, "; %s", reason.text);
        append(&note, ". ");
        append(&note, _("Better was %s."), turn_text(&lesson->better).text);
        put_text(page, LEFT + 28, y + 4, INK, "", note.text);
    }
}

void write_chart_svg(FILE *file, const game_review *review, const char *title, const char *subject)
{
    double low, high;
    margin_range(review, &low, &high);
    canvas page = {.file = file, .review = review, .stride = 2};
    while ((high - low) / page.stride > 7)
        page.stride *= 2;
    page.low = ((int)(low / page.stride) - 1) * page.stride;
    page.high = ((int)(high / page.stride) + 1) * page.stride;

    fprintf(file,
            CHART_SVG_OPENING "%s' width='%d' height='%d' viewBox='0 0 %d %d' "
                              "font-family='sans-serif' font-size='13' role='img'>\n<title>",
            subject, WIDTH, HEIGHT, WIDTH, HEIGHT);
    put_escaped(file, title);
    fputs("</title>\n<rect width='100%' height='100%' rx='10' fill='" PAPER "'/>\n", file);
    put_text(&page, LEFT, 38, INK, "font-size='19' font-weight='bold'", title);
    put_text(&page, LEFT, 60, FAINT_INK, "",
             has_estimates(review)
                 ? _("South's final margin with best play, after each move; dashed where estimated")
                 : _("South's final margin with best play, after each move"));
    if (has_swap(review))
        put_text(&page, LEFT, TOP - 8, FAINT_INK, "font-size='11'", describe_swap(review).text);

    put_grid(&page);
    for (int side = 0; side < 2; side++) {
        put_curve(&page, side);
        put_text(
            &page, RIGHT, side == KALAH_SOUTH ? TOP - 8 : BOTTOM + 38, line_colours[side],
            "text-anchor='end'",
            phrase_of(_("%s %s ahead"), side == KALAH_SOUTH ? "↑" : "↓", side_name(side)).text);
    }
    for (int side = 0; side < 2; side++)
        put_worst(&page, side);
    fputs("</svg>\n", file);
}
