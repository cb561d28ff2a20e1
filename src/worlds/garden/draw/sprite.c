/* One creature's body: a speck, a mark for its way of life, an emblem or its whole figure. */
#include "sprite.h"

#include "blockwork.h"
#include "linework.h"

/* Radii in dots. */
#define BLOCK_FROM 0.82f
#define STOUT_FROM 1.05f
/* The detail from which a body has room for its own hue beside that of its jaws or sucker. */
#define TWO_COLOURS_FROM 1.25f
#define HUNTERS_JAWS 0.7f
#define GRAZERS_JAWS 0.45f

/* About two dots high, and two wide if it is `stout`. */
static void draw_blocks(Canvas *canvas, Point at, bool stout, Rgb colour) {
    const Point block = canvas_block_size(canvas);
    const int32_t x = floor_i32(at.x / block.x);
    const int32_t y = floor_i32(at.y / block.y);
    for (int32_t down = 0; down <= (canvas->grain.down == 4); down++) {
        const RowRange rows = canvas_block_rows(canvas, y ^ down);
        for (int32_t across = 0; across <= (stout && canvas->grain.across == 2); across++)
            canvas_block(canvas, x ^ across, rows, INK_SOLID | colour);
    }
}

/* Too small for a figure. The least are two dots along their heading, which keep to one cell. */
static void draw_speck(const Creatures *all, const Sprite *sprite, float crowding, Canvas *canvas) {
    const Rgb colour = sprite->colours->speck;
    /* Each has a threshold of its own, or a shoal of one size would flicker as one. */
    const float shyness = 1.5f + (float)(all->id[sprite->index] % 8) / 8;
    const float block_from = sprite->riding ? 0 : BLOCK_FROM + shyness * crowding;
    if (canvas->crisp && !canvas->lettered && sprite->radius >= block_from) {
        draw_blocks(canvas, sprite->at, sprite->radius >= STOUT_FROM, colour);
        return;
    }
    canvas_dot(canvas, sprite->at, colour);
    if (canvas->coarse)
        return;
    const Point way = point_heading(sprite->pose->heading);
    const int32_t x = floor_i32(sprite->at.x);
    const int32_t y = floor_i32(sprite->at.y);
    canvas_dot(canvas,
               (Point){(float)(x ^ (fabsf(way.x) > 0.38f)), (float)(y ^ (fabsf(way.y) > 0.38f))},
               colour);
}

/* Without colours to go by, only hunters are solid; without blocks either, they are letters. */
static uint32_t ink_for(const Canvas *canvas, bool hunter) {
    if (!canvas->lettered)
        return INK_SOLID;
    return !hunter ? INK_FINE : canvas->coarse ? INK_LETTER('#') : INK_SOLID;
}

Likeness sprite_likeness(const World *world, const Sprite *sprite) {
    const Creatures *all = &garden_of(world)->creatures;
    Likeness likeness = {.beat = sprite->pose->beat,
                         .gape = sprite->pose->gape,
                         .way = sprite->way,
                         .coat = sprite->colours->coat,
                         .belly = roundf(3 * all->energy[sprite->index] / ENERGY_LIMIT) / 3};
    float traits[BODY_GENE_COUNT];
    creature_read_traits(all, sprite->index, traits);
    likeness_take_traits(&likeness, world, traits);
    if (sprite->way == WAY_PLANT)
        likeness.beat = likeness.gape = likeness.belly = 0;
    /* A fish's role decides its outline, since the meadow's hunters need no gene for it. */
    likeness.jaws =
        sprite->hunter ? max_f(likeness.jaws, HUNTERS_JAWS) : min_f(likeness.jaws, GRAZERS_JAWS);
    if (sprite->flushed)
        likeness.coat.skin = rgb_mix(likeness.coat.skin, likeness.coat.light, 0.6f);
    return likeness;
}

static void stamp_body(const Sprite *sprite, Likeness likeness, const Scene *scene,
                       Figure *figure) {
    Canvas *canvas = scene->canvas;
    if (likeness.body.count > 0 && blockwork_detail(canvas, sprite->radius) < TWO_COLOURS_FROM)
        likeness.coat.skin = sprite->colours->speck;
    const Imprint imprint = {sprite->at, sprite->radius, sprite->heading,
                             ink_for(canvas, sprite->hunter)};
    blockwork_draw(likeness, imprint, canvas, &scene->wakes->stamps, figure);
    if (sprite->hunter && canvas->lettered)
        canvas_letter(canvas, point_along(sprite->at, sprite_placement(sprite).right, 1.3f),
                      ">v<^"[wrap_i32(floor_i32(4 * sprite->heading + 0.5f), 4)],
                      likeness.coat.fang);
}

void sprite_draw(const World *world, const Sprite *sprite, const Scene *scene, float crowding,
                 Figure *figure) {
    Canvas *canvas = scene->canvas;
    const bool marked = canvas->crisp && blockwork_detail(canvas, sprite->radius) < SEGMENTS_FROM;
    if (marked && sprite->way == WAY_PLANT) {
        linework_star(sprite, canvas);
    } else if (marked && sprite->way == WAY_FILTER && sprite->radius >= BODY_FROM) {
        linework_hoop(sprite, canvas);
    } else if (sprite->radius < BODY_FROM) {
        draw_speck(&garden_of(world)->creatures, sprite, crowding, canvas);
    } else if (canvas->crisp) {
        stamp_body(sprite, sprite_likeness(world, sprite), scene, figure);
    } else {
        const Likeness likeness = sprite_likeness(world, sprite);
        figure_restart(figure, sprite->radius);
        likeness_build(&likeness, figure);
        figure_paint(figure, sprite_placement(sprite), canvas);
    }
}
