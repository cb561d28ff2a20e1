#include "frame.h"

#include "termarium/base/ticks.h"

#include <inttypes.h>
#include <string.h>

#define MARGIN 36.0f
#define MARK_LENGTH 6.0f
#define KEY_GAP 24.0f
#define SAMPLE_WIDTH 24.0f
#define WIDEST_KEY_TEXT 290.0f

Rgb series_colour(uint32_t index) {
    /* Okabe and Ito's, less the yellow, and then some of Tol's. */
    static const Rgb colours[] = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9,
                                  0x332288, 0x999933, 0x882255, 0x44aa99, 0x7a5230, 0xaa4499};
    return colours[index % COUNT_OF(colours)];
}

Scale scale_exact(double low, double high, uint32_t most) {
    if (!(high - low > 1e-6 * fabs(high))) {
        high = high > 0 ? 1.5 * high : 1;
        low = 0;
    }
    const double least = (high - low) / most;
    const double decade = pow(10, floor(log10(least)));
    const double digit = least / decade - 1e-9;
    return (Scale){low, high, decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10)};
}

Scale scale_round(double low, double high, uint32_t most) {
    const Scale exact = scale_exact(low, high, most);
    return (Scale){floor(exact.low / exact.step + 1e-4) * exact.step,
                   ceil(exact.high / exact.step - 1e-4) * exact.step, exact.step};
}

static float share_of(Scale scale, double value) {
    return (float)((value - scale.low) / (scale.high - scale.low));
}

Point frame_place(const Frame *frame, double x, double y) {
    return (Point){lerp(frame->box.least.x, frame->box.most.x, share_of(frame->x, x)),
                   lerp(frame->box.most.y, frame->box.least.y, share_of(frame->y, y))};
}

Bounds draw_heading(Paper *paper, const World *world, Point size, const char *title) {
    Sentence source = sentence_format("termarium %s, ", world->kind->name);
    if (strcmp(world->preset.text, "default") != 0)
        text_append(source.text, sizeof source.text, "preset %s, ", world->preset.text);
    text_append(source.text, sizeof source.text, "seed %" PRIu64 ", ", world->seed);
    if (world->dice != world->seed)
        text_append(source.text, sizeof source.text, "dice %" PRIu64 ", ", world->dice);
    text_append(source.text, sizeof source.text, "at %s", label_time_and_tick(world->tick).text);
    const float room = size.x - 2 * MARGIN;
    paper_begin(paper, size, title);
    paper_text(paper, (Point){MARGIN, 42},
               paper_fitted(paper, (Type){.size = 28, INK}, title, room), title);
    paper_text(paper, (Point){MARGIN, 74},
               paper_fitted(paper, (Type){.size = SMALL_TYPE, FAINT_INK}, source.text, room),
               source.text);
    return (Bounds){{MARGIN, 134}, {size.x - MARGIN, size.y - 24}};
}

Bounds room_within_axes(Bounds room) {
    return (Bounds){{room.least.x + 96, room.least.y}, {room.most.x, room.most.y - 64}};
}

static Label mark_text(Scale scale, double value) {
    const int32_t decimals = (int32_t)clamp_d(ceil(-log10(scale.step) - 1e-9), 0, 9);
    if (value == 0 || (decimals == 0 && value > 0 && value < 1e5))
        return label_count((uint64_t)llround(value));
    return value >= 1e5 && scale.step >= 1e3 ? label_format(scale.high < 1e6 ? "%gk" : "%gM",
                                                            value / (scale.high < 1e6 ? 1e3 : 1e6))
                                             : label_format("%.*f", decimals, value);
}

/* Each mark of a scale, as `value`. */
#define FOR_MARKS(value, scale)                                                                    \
    for (int64_t mark = (int64_t)ceil((scale).low / (scale).step - 1e-4);                          \
         ((value) = (double)mark * (scale).step) <= (scale).high + 1e-4 * (scale).step; mark++)

void draw_x_axis(Paper *paper, const Frame *frame, float size, const char *title) {
    const Bounds box = frame->box;
    double value = 0;
    paper_rule(paper, (Point){box.least.x, box.most.y}, box.most, INK, 1.2f);
    FOR_MARKS(value, frame->x) {
        const float x = frame_place(frame, value, 0).x;
        paper_rule(paper, (Point){x, box.most.y}, (Point){x, box.most.y + MARK_LENGTH}, INK, 1.2f);
        paper_text(paper, (Point){x, box.most.y + MARK_LENGTH + 0.85f * size},
                   (Type){.size = size, INK, ALIGN_MIDDLE}, mark_text(frame->x, value).text);
    }
    if (title != NULL)
        paper_text(paper, (Point){(box.least.x + box.most.x) / 2, box.most.y + 2.9f * size},
                   paper_fitted(paper, (Type){.size = size, INK, ALIGN_MIDDLE}, title,
                                box.most.x - box.least.x),
                   title);
}

/* One that is too long for the axis takes two lines, parted at a comma or near its middle. */
static void draw_y_title(Paper *paper, Bounds box, float size, const char *title) {
    const float room = box.most.y - box.least.y;
    const float middle = (box.least.y + box.most.y) / 2;
    const char *comma = strstr(title, ", ");
    const char *gap = comma != NULL ? comma + 1 : strchr(title + strlen(title) / 3, ' ');
    Type type = {size, INK, ALIGN_MIDDLE, true};
    if (gap == NULL || paper_text_width(paper, size, title) <= room) {
        paper_text(paper, (Point){MARGIN + size / 2, middle},
                   paper_fitted(paper, type, title, room), title);
        return;
    }
    const Sentence first = sentence_format("%.*s", (int)(gap - title), title);
    type.size = SMALL_TYPE;
    type = paper_fitted(paper, paper_fitted(paper, type, first.text, room), gap + 1, room);
    paper_text(paper, (Point){MARGIN, middle}, type, first.text);
    paper_text(paper, (Point){MARGIN + 1.25f * type.size, middle}, type, gap + 1);
}

void draw_y_axis(Paper *paper, const Frame *frame, float size, const char *title) {
    const Bounds box = frame->box;
    double value = 0;
    FOR_MARKS(value, frame->y) {
        const float y = frame_place(frame, 0, value).y;
        paper_rule(paper, (Point){box.least.x, y}, (Point){box.most.x, y}, GRID_INK, 1);
        paper_rule(paper, (Point){box.least.x - MARK_LENGTH, y}, (Point){box.least.x, y}, INK,
                   1.2f);
        paper_text(paper, (Point){box.least.x - MARK_LENGTH - 5, y},
                   (Type){.size = size, INK, ALIGN_END}, mark_text(frame->y, value).text);
    }
    paper_rule(paper, box.least, (Point){box.least.x, box.most.y}, INK, 1.2f);
    if (title != NULL)
        draw_y_title(paper, box, size, title);
}

Clock clock_for(TickSpan span) {
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 1}};
    uint32_t row = 0;
    while (row + 1 < COUNT_OF(units) && span.to < 3 * units[row].seconds * TICKS_PER_SECOND)
        row++;
    const double ticks = units[row].seconds * TICKS_PER_SECOND;
    return (Clock){scale_exact(span.from / ticks, span.to / ticks, 10), ticks,
                   label_format("Time in %s (%s ticks each)", units[row].name,
                                label_count((uint64_t)ticks).text)};
}

typedef struct {
    uint64_t tick;
    Label text;
} Intervention;

enum { MOST_INTERVENTIONS = 6 };

/* The first command of each moment, new dice aside. Returns 0 if there are too many to show. */
static uint32_t list_interventions(const World *world, double from, Intervention *found) {
    uint32_t count = 0;
    for (const char *line = buffer_text(&world->log); *line != '\0';
         line += text_line_length(line)) {
        const char *rest = line;
        uint64_t tick = 0;
        text_to_u64(text_next_word(&rest).text, &tick);
        if (tick == 0 || (double)tick < from || name_starts_with(rest, "dice ") ||
            (count > 0 && found[count - 1].tick == tick))
            continue;
        if (count == MOST_INTERVENTIONS)
            return 0;
        /* A setting is told whole, and anything else by its name. */
        const size_t length = strcspn(rest, name_starts_with(rest, "set ") ? "\n" : " \n");
        found[count++] = (Intervention){tick, label_format("%.*s", (int)length, rest)};
    }
    return count;
}

/* With white in its gaps, so that it shows on any colour. */
static void draw_dashes(Paper *paper, float x, float top, float bottom) {
    paper_rule(paper, (Point){x, top}, (Point){x, bottom}, 0xffffff, 1.2f);
    for (int32_t y = (int32_t)top; (float)y < bottom; y += 10)
        paper_rule(paper, (Point){x, (float)y}, (Point){x, min_f((float)y + 5, bottom)}, FAINT_INK,
                   1.2f);
}

void draw_interventions(Paper *paper, const World *world, const Frame *frame, const Clock *clock) {
    Intervention found[MOST_INTERVENTIONS];
    const uint32_t count = list_interventions(world, clock->scale.low * clock->ticks - 0.5, found);
    float taken[2] = {0}; /* how far each row of labels reaches */
    for (const Intervention *each = found; each < found + count; each++) {
        const float x = frame_place(frame, (double)each->tick / clock->ticks, 0).x;
        const float half = paper_text_width(paper, SMALL_TYPE, each->text.text) / 2;
        const float middle = clamp_f(x, MARGIN + half, paper->size.x - MARGIN - half);
        const uint32_t row = middle - half < taken[0];
        draw_dashes(paper, x, frame->box.least.y - 6, frame->box.most.y);
        if (middle - half < taken[row])
            continue;
        paper_text(paper, (Point){middle, frame->box.least.y - 17 - 19 * (float)row},
                   (Type){.size = SMALL_TYPE, INK, ALIGN_MIDDLE}, each->text.text);
        taken[row] = middle + half + SMALL_TYPE;
    }
}

void key_add(Key *key, KeyEntry entry) {
    if (key->count < MOST_KEY_ENTRIES)
        key->entries[key->count++] = entry;
}

float key_width(const Paper *paper, const Key *key) {
    float widest = 0;
    for (const KeyEntry *entry = key->entries; entry < key->entries + key->count; entry++)
        widest = max_f(widest, paper_text_width(paper, USUAL_TYPE, entry->text.text));
    return KEY_GAP + SAMPLE_WIDTH + 8 + min_f(widest, WIDEST_KEY_TEXT);
}

void draw_key(Paper *paper, const Key *key, Bounds beside) {
    const float pitch =
        min_f(30, (beside.most.y - beside.least.y + 16) / (float)max_u32(key->count, 1));
    Point at = {beside.most.x + KEY_GAP, beside.least.y + 8};
    for (const KeyEntry *entry = key->entries; entry < key->entries + key->count; entry++) {
        const float end = at.x + SAMPLE_WIDTH;
        const Type type = {.size = min_f(USUAL_TYPE, 0.9f * pitch), INK};
        if (entry->sample == SAMPLE_LINE)
            paper_rule(paper, at, (Point){end, at.y}, entry->colour, 4);
        else if (entry->sample == SAMPLE_DOT)
            paper_dot(paper, (Point){at.x + SAMPLE_WIDTH / 2, at.y}, 6, entry->colour);
        else
            paper_box(paper, (Bounds){{at.x, at.y - 8}, {end, at.y + 8}}, entry->colour, 1);
        paper_text(paper, (Point){end + 8, at.y},
                   paper_fitted(paper, type, entry->text.text, WIDEST_KEY_TEXT), entry->text.text);
        at.y += pitch;
    }
}
