#include "board.h"

#include "views/answer.h"
#include "views/diagram.h"
#include "views/names.h"

#define WIDEST_STEP 10
#define NARROWEST_STEP 4
#define RIM 2 /* columns of wood beside a kalah */

typedef struct box {
    int x, y, width, height;
} box;

/*    6   5   4        the pits' numbers
 *  ▗▄▄▄▄▄▄▄▄▄▄▄▄▄▖    hints
 *   K  o   o   o  K   North's pits, `pit_rows` high
 *   K  4   4   4  K   their counts
 *   K             K   the hand
 *                     and the same for South, mirrored */
typedef struct layout {
    box wood;
    int pits, step, pit_rows, kalah_columns;
} layout;

colour side_colour(int side)
{
    return side == KALAH_NORTH ? NORTH_COLOUR : SOUTH_COLOUR;
}

static int wood_columns(int pits, int step, int kalah_columns)
{
    return 2 * (RIM + kalah_columns) + pits * step + 1;
}

int min_board_columns(int pits)
{
    return wood_columns(pits, NARROWEST_STEP, 5);
}

static layout lay_out(int pits, int top, int rows)
{
    layout made = {.pits = pits, .pit_rows = (rows - 7) / 2, .step = WIDEST_STEP};
    made.kalah_columns = screen_columns() >= wood_columns(pits, WIDEST_STEP, 9) + 2 ? 9
                         : screen_columns() >= wood_columns(pits, 5, 7)             ? 7
                                                                                    : 5;
    while (wood_columns(pits, made.step, made.kalah_columns) > screen_columns())
        made.step--;
    int width = wood_columns(pits, made.step, made.kalah_columns);
    made.wood = (box){(screen_columns() - width) / 2, top + 1, width, rows - 2};
    return made;
}

static box box_of(const layout *at, place where)
{
    const box *wood = &at->wood;
    bool north = where.side == KALAH_NORTH;
    if (where.pit == 0)
        return (box){north ? wood->x + RIM : wood->x + wood->width - RIM - at->kalah_columns,
                     wood->y + (north ? 1 : 2), at->kalah_columns, wood->height - 3};
    int column = column_of_pit(at->pits, where.side, where.pit);
    return (box){wood->x + RIM + at->kalah_columns + 1 + column * at->step,
                 north ? wood->y + 1 : wood->y + wood->height - 1 - at->pit_rows, at->step - 1,
                 at->pit_rows};
}

static bool same_place(place one, place other)
{
    return one.side == other.side && one.pit == other.pit;
}

static void draw_wood(const layout *at)
{
    const box *wood = &at->wood;
    int last = wood->y + wood->height - 1;
    if (!can_paint()) {
        put_outline(wood->x, wood->y, wood->width, wood->height, INK(WOOD, BACKDROP, PLAIN));
        return;
    }
    for (int row = wood->y + 1; row < last; row++)
        put_repeated(wood->x, row, wood->width, INK(WOOD, WOOD, PLAIN), " ");
    for (int column = 0; column < wood->width; column++) {
        bool corner = column == 0 || column == wood->width - 1;
        put(wood->x + column, wood->y, INK(WOOD, BACKDROP, PLAIN), corner ? "▂" : "▄");
        put(wood->x + column, last,
            corner ? INK(BACKDROP, WOOD_EDGE, PLAIN) : INK(WOOD_EDGE, WOOD, PLAIN),
            corner ? "▂" : "▆");
    }
    put_repeated(box_of(at, (place){KALAH_SOUTH, 1}).x + 1, wood->y + wood->height / 2,
                 at->pits * at->step - 3, INK(WOOD_EDGE, WOOD, PLAIN), "─");
}

/* A hollow's rounded top is drawn with lower-block characters. Unicode has no matching upper
 * blocks, so its bottom uses the same characters with the colours swapped. */
static void draw_hollow(const box *hollow, colour shade, bool marked)
{
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const int curve[] = {0, 3, 5, 6, 6};
    if (!can_paint()) {
        put_outline(hollow->x, hollow->y, hollow->width, hollow->height,
                    INK(shade, BACKDROP, marked ? BOLD : PLAIN));
        return;
    }
    for (int row = 1; row < hollow->height - 1; row++)
        put_repeated(hollow->x, hollow->y + row, hollow->width, INK(shade, shade, PLAIN), " ");
    for (int column = 0; column < hollow->width; column++) {
        int inward = 2 * column < hollow->width ? column : hollow->width - 1 - column;
        int depth = curve[inward + (hollow->width < 7)];
        put(hollow->x + column, hollow->y,
            INK(shade == HOLLOW ? HOLLOW_SHADOW : shade, WOOD, PLAIN), eighths[depth]);
        put(hollow->x + column, hollow->y + hollow->height - 1, INK(WOOD, shade, PLAIN),
            eighths[8 - depth]);
    }
}

/* Stones fill a hollow from the middle outwards: first every other cell, and then the gaps, with a
 * smaller glyph. The order is fixed, so adding a stone does not move the others. */
static bool is_gap(const box *floor, int cell)
{
    int parity = cell % floor->width + cell / floor->width + floor->width / 2 + floor->height / 2;
    return parity % 2 == (floor->height == 1);
}

static int fill_order(const box *floor, int cell)
{
    int x = cell % floor->width, y = cell / floor->width;
    int across = 2 * x - (floor->width - 1), down = 2 * y - (floor->height - 1);

    int distance = across * across + (floor->height > 3 ? 1 : 4) * down * down;
    return ((is_gap(floor, cell) * 1000 + distance) * 64 + (floor->height - y)) * 16 + x;
}

static ink stone_ink(int kind, colour shade)
{
    return INK((colour)(FIRST_STONE + kind % (COLOURS - FIRST_STONE)), shade, PLAIN);
}

static void draw_stones(const box *hollow, place where, int stones, colour shade)
{
    int margin = can_paint() && hollow->width < 7 ? 0 : 1;
    box floor = {hollow->x + margin, hollow->y + 1, hollow->width - 2 * margin, hollow->height - 2};
    int cells = floor.width * floor.height, first_kind = 3 * where.side + where.pit * where.pit;
    if (stones == 1) {
        put(floor.x + floor.width / 2, floor.y + floor.height / 2, stone_ink(first_kind, shade),
            GLYPH("●", "o"));
        return;
    }
    for (int cell = 0; cell < cells; cell++) {
        int earlier = 0;
        for (int other = 0; other < cells; other++)
            earlier += fill_order(&floor, other) < fill_order(&floor, cell);
        if (earlier >= stones)
            continue;

        put(floor.x + cell % floor.width, floor.y + cell / floor.width,
            stone_ink(first_kind + earlier, shade), GLYPH(is_gap(&floor, cell) ? "•" : "●", "o"));
    }
}

static void draw_place(const board_view *view, const layout *at, place where)
{
    const kalah_position *position = &view->position;
    int stones = where.pit ? position->pit[where.side][where.pit - 1] : position->kalah[where.side];
    bool chosen = same_place(where, view->cursor),
         highlighted = same_place(where, view->highlighted);
    colour shade = highlighted ? view->highlight_colour : chosen ? HOLLOW_CHOSEN : HOLLOW;
    box hollow = box_of(at, where);
    draw_hollow(&hollow, shade, chosen || highlighted);
    draw_stones(&hollow, where, stones, shade);

    int count_row = where.side == KALAH_NORTH ? hollow.y + hollow.height : hollow.y - 1;
    ink count_ink = INK(ENGRAVING, WOOD, stones > 0 ? BOLD : PLAIN);
    if (where.pit == 0 && can_paint())
        count_ink = INK(side_colour(where.side), ENGRAVING, BOLD);
    put_repeated(hollow.x, count_row, hollow.width, INK(ENGRAVING, WOOD, PLAIN), " ");
    put_centred(hollow.x, count_row, hollow.width, count_ink,
                phrase_of(where.pit ? "%d" : " %d ", stones).text);
}

static void draw_label(const board_view *view, const layout *at, place where)
{
    box hollow = box_of(at, where);
    bool north = where.side == KALAH_NORTH, moving = where.side == view->position.to_move;
    int edge = north ? at->wood.y : at->wood.y + at->wood.height - 1;
    bool chosen = same_place(where, view->cursor);
    put_centred(hollow.x, edge + (north ? -1 : 1), hollow.width,
                INK(moving || chosen ? side_colour(where.side) : FAINT, BACKDROP,
                    chosen ? BOLD | REVERSED : PLAIN),
                phrase_of(chosen ? GLYPH(" %d ", "[%d]") : "%d", where.pit).text);

    if (!view->hint || !moving || view->position.pit[where.side][where.pit - 1] == 0)
        return;
    double score = view->hint->pit_score[where.pit - 1];
    bool best = where.pit == view->hint->move;
    bool exact = is_exact_pit(view->hint, where.pit);
    phrase whole = margin_phrase((int)(score + (score < 0 ? -0.5 : 0.5)), true);
    bool marked = !exact && text_width(whole.text) < hollow.width;
    phrase value = hollow.width >= 8 ? phrase_of(" %s ", margin_phrase(score, exact).text)
                                     : phrase_of("%s%s", marked ? "~" : "", whole.text);
    if (!can_paint()) /* clear the outline, which would look like a minus sign */
        put_repeated(hollow.x - 1, edge, hollow.width + 2, INK(TEXT, BACKDROP, PLAIN), " ");
    put_centred(hollow.x, edge, hollow.width,
                best ? INK(GOOD, BACKDROP, BOLD | REVERSED) : INK(TEXT, PANEL, PLAIN), value.text);
}

static void draw_hand(const board_view *view, const layout *at)
{
    box first = box_of(at, (place){KALAH_SOUTH, 1}), over = box_of(at, view->highlighted);
    int row = at->wood.y + at->wood.height / 2;
    int lane_end = first.x + at->pits * at->step - 1;
    phrase hand = phrase_of(" %s %d ", GLYPH("●", "o"), view->hand);
    int width = text_width(hand.text), x = over.x + (over.width - width) / 2;
    x = x + width > lane_end ? lane_end - width : x;
    put(x < first.x ? first.x : x, row,
        INK(side_colour(view->position.to_move), ENGRAVING, can_paint() ? BOLD : REVERSED),
        hand.text);
}

void draw_board(const board_view *view, int top, int rows)
{
    layout at = lay_out(view->position.pits, top, rows);
    draw_wood(&at);
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit <= at.pits; pit++)
            draw_place(view, &at, (place){side, pit});
        for (int pit = 1; pit <= at.pits; pit++)
            draw_label(view, &at, (place){side, pit});
    }
    if (view->hand > 0)
        draw_hand(view, &at);
}
