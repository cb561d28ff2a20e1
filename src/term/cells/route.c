#include "route.h"

#include "pen.h"

#include <stdlib.h>

/* About the bytes of each. A colour that is only close to the pen's may or may not be sent. */
enum { FORE_BYTES = 18, BACK_BYTES = 14, JUMP_BYTES = 9, SLIDE_BYTES = 5 };

/* The next stroke is the cheapest of so many. A cost and a slot fit in 16 bits together. */
enum { WINDOW = 128, EMPTY_COST = 255 };

/* Neighbours in a row that share their colours. */
typedef struct {
    uint32_t order;
    uint32_t first, length;
    Rgb fore, back;
    bool inked; /* blanks alone have no foreground */
} Stroke;

/* A colour as a hash, and as five bits a channel. */
typedef struct {
    uint16_t exact, rough;
} Key;

/* In arrays of one width, so that the search is done in vectors. */
typedef struct {
    uint16_t x[WINDOW], y[WINDOW];
    uint16_t fore[WINDOW], rough_fore[WINDOW], back[WINDOW], rough_back[WINDOW];
    int16_t half_fore_cost[WINDOW];
    int16_t floor[WINDOW]; /* the slot's number, with a prohibitive cost while it is empty */
    const Stroke *strokes[WINDOW];
} Window;

typedef struct {
    uint16_t x, y;
    Key fore, back;
} Nib;

static Key key_of(Rgb colour) {
    return (Key){(uint16_t)(colour * 2654435761u >> 16),
                 (uint16_t)(rgb_green(colour) >> 3 << 10 | rgb_blue(colour) >> 3 << 5 |
                            rgb_red(colour) >> 3)};
}

static uint32_t find_strokes(const Screen *frame, const uint32_t *cells, uint32_t count,
                             Stroke *strokes) {
    uint32_t found = 0;
    Stroke *last = NULL;
    for (const uint32_t *index = cells; index < cells + count; index++) {
        const Cell *cell = &frame->cells[*index];
        const bool inked = cell->glyph != ' ';
        if (last == NULL || *index != last->first + last->length || cell->back != last->back ||
            (inked && last->inked && cell->fore != last->fore) ||
            *index % (uint32_t)frame->columns == 0) {
            last = &strokes[found++];
            *last = (Stroke){.first = *index, .back = cell->back};
        }
        last->length++;
        last->fore = inked ? cell->fore : last->fore;
        last->inked |= inked;
        last->order = (uint32_t)key_of(last->back).rough << 16 | key_of(last->fore).rough;
    }
    return found;
}

static int compare_strokes(const void *a, const void *b) {
    const Stroke *one = a;
    const Stroke *other = b;
    return one->order != other->order ? (one->order > other->order ? 1 : -1)
                                      : (int)one->first - (int)other->first;
}

static void admit(Window *window, uint32_t slot, const Stroke *stroke, uint32_t columns) {
    window->strokes[slot] = stroke;
    window->floor[slot] = (int16_t)(slot + (stroke == NULL ? EMPTY_COST * WINDOW : 0));
    if (stroke == NULL)
        return;
    window->x[slot] = (uint16_t)(stroke->first % columns);
    window->y[slot] = (uint16_t)(stroke->first / columns);
    window->fore[slot] = key_of(stroke->fore).exact;
    window->rough_fore[slot] = key_of(stroke->fore).rough;
    window->back[slot] = key_of(stroke->back).exact;
    window->rough_back[slot] = key_of(stroke->back).rough;
    window->half_fore_cost[slot] = stroke->inked ? FORE_BYTES / 2 : 0;
}

static inline int16_t cost_if(bool condition, int16_t cost) {
    return (int16_t)(-(int16_t)condition & cost);
}

static uint32_t cheapest(const Window *window, Nib nib) {
    int16_t least = INT16_MAX;
    for (uint32_t slot = 0; slot < WINDOW; slot++) {
        const int16_t cost =
            (int16_t)(cost_if(window->x[slot] != nib.x, SLIDE_BYTES) +
                      cost_if(window->y[slot] != nib.y, JUMP_BYTES - SLIDE_BYTES) +
                      cost_if(window->fore[slot] != nib.fore.exact, window->half_fore_cost[slot]) +
                      cost_if(window->rough_fore[slot] != nib.fore.rough,
                              window->half_fore_cost[slot]) +
                      cost_if(window->back[slot] != nib.back.exact, BACK_BYTES / 2) +
                      cost_if(window->rough_back[slot] != nib.back.rough, BACK_BYTES / 2));
        const int16_t offer = (int16_t)(cost * WINDOW | window->floor[slot]);
        least = (int16_t)(offer < least ? offer : least);
    }
    return (uint32_t)least % WINDOW;
}

/* Pieces that would spill into each other go from right to left, since a step back is cheaper than
 * the pen's erase. Returns the column that it ends on, from the stroke's first. */
static uint32_t lay_stroke(const Screen *frame, const Stroke *stroke, uint32_t *cells) {
    const Cell *row = &frame->cells[stroke->first];
    uint32_t end = stroke->length;
    for (uint32_t start = end; start-- > 0;) {
        if (start > 0 && !pen_would_spill(&row[start - 1], &row[start]))
            continue;
        for (uint32_t along = start; along < end; along++)
            *cells++ = stroke->first + along;
        end = start > 0 ? start : end;
    }
    return end;
}

void route_cells(const Screen *frame, uint32_t *cells, uint32_t count) {
    const uint32_t columns = (uint32_t)frame->columns;
    Stroke *strokes = memory_zeroed(count, sizeof *strokes);
    const uint32_t total = find_strokes(frame, cells, count, strokes);
    /* So that strokes of like colours are in the window together. */
    if (total > WINDOW)
        qsort(strokes, total, sizeof *strokes, compare_strokes);
    Window window = {0};
    for (uint32_t slot = 0; slot < WINDOW; slot++)
        admit(&window, slot, slot < total ? &strokes[slot] : NULL, columns);
    Nib nib = {0};
    for (uint32_t next = WINDOW; next < WINDOW + total; next++) {
        const uint32_t slot = cheapest(&window, nib);
        const Stroke *stroke = window.strokes[slot];
        const uint32_t end = lay_stroke(frame, stroke, cells);
        cells += stroke->length;
        nib = (Nib){(uint16_t)(window.x[slot] + end), window.y[slot],
                    stroke->inked ? key_of(stroke->fore) : nib.fore, key_of(stroke->back)};
        admit(&window, slot, next < total ? &strokes[next] : NULL, columns);
    }
    free(strokes);
}
