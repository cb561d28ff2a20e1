#include "blockwork.h"

enum { SIZES_A_DOT = 4, HEADINGS = 8, RADIAL_HEADINGS = 4 };

typedef struct {
    Likeness likeness;
    Imprint imprint;
    uint64_t emblem; /* 0 for a whole figure */
    Canvas *canvas;
    Stamps *stamps;
    Figure *figure;
} Press;

float blockwork_detail(const Canvas *canvas, float radius) {
    return radius * sqrtf((float)(canvas->grain.across * canvas->grain.down) / 8);
}

static Point ahead_of(const Imprint *imprint) {
    return point_along((Point){0, 0}, point_heading(imprint->heading), imprint->radius);
}

/*
 * An emblem comes in few sizes and headings, so most have been cut already. Along the grid its two
 * sides also come out alike, which is much of what makes a few blocks look like an animal.
 */
static void make_emblem(Press *press) {
    Imprint *imprint = &press->imprint;
    const int32_t size = (int32_t)(imprint->radius * SIZES_A_DOT);
    imprint->radius = (float)size / SIZES_A_DOT;
    const uint64_t look =
        likeness_simplify(&press->likeness, blockwork_detail(press->canvas, imprint->radius));
    const int32_t headings = press->likeness.body.symmetry > 1 ? RADIAL_HEADINGS : HEADINGS;
    const int32_t heading = (int32_t)(imprint->heading * (float)headings + 0.5f) % headings;
    imprint->heading = (float)heading / (float)headings;
    press->emblem = (look + (uint64_t)(size << 16 | heading << 8)) | 1;
}

static void build(Press *press) {
    figure_restart(press->figure, blockwork_detail(press->canvas, press->imprint.radius));
    likeness_build(&press->likeness, press->figure);
}

static const StampCut *stamp_for(Press *press, Weave weave) {
    const Grain grain = press->canvas->grain;
    const uint64_t key =
        press->emblem + 2 * (weave + 3 * (uint64_t)(grain.across + 2 * grain.down));
    const StampCut *stamp = stamps_find(press->stamps, key);
    if (stamp != NULL)
        return stamp;
    press->likeness.weave = weave;
    build(press);
    return stamps_cut(press->stamps, key, press->figure, ahead_of(&press->imprint), press->canvas);
}

static void draw_weave(Press *press, Weave weave, uint32_t ink) {
    if (press->emblem != 0) {
        stamps_press(press->stamps, stamp_for(press, weave), press->imprint.at, ink, press->canvas);
        return;
    }
    const Point ahead = ahead_of(&press->imprint);
    press->likeness.weave = weave;
    build(press);
    figure_stamp(
        press->figure,
        (Placement){.origin = press->imprint.at, .right = ahead, .down = {-ahead.y, ahead.x}}, ink,
        press->canvas);
}

void blockwork_draw(Likeness likeness, Imprint imprint, Canvas *canvas, Stamps *stamps,
                    Figure *figure) {
    /* On the grid, a body keeps its shape as it moves. */
    const Point block = canvas_block_size(canvas);
    imprint.at = (Point){(floorf(imprint.at.x / block.x) + 0.5f) * block.x,
                         (floorf(imprint.at.y / block.y) + 0.5f) * block.y};
    Press press = {likeness, imprint, 0, canvas, stamps, figure};
    const float detail = blockwork_detail(canvas, imprint.radius);
    if (likeness_is_emblem(&likeness, detail))
        make_emblem(&press);
    if (likeness.body.count == 0 || canvas->coarse || detail < SEGMENTS_FROM) {
        draw_weave(&press, WEAVE_WHOLE, imprint.ink);
        return;
    }
    /* A rim of water parts it from those that it covers. */
    if (press.emblem != 0)
        stamps_clear_round(stamps, stamp_for(&press, WEAVE_SOLID), imprint.at, canvas);
    const Grain grain = canvas->grain;
    canvas->grain = (Grain){2, 4};
    draw_weave(&press, WEAVE_LACE, INK_FINE);
    canvas->grain = grain;
    draw_weave(&press, WEAVE_SOLID, imprint.ink);
}
