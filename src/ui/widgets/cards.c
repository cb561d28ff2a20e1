#include "cards.h"

/* In fewer rows, soft edges would be most of a portrait. */
enum { SOFT_FROM_ROWS = 12 };

static void paint_softly(const World *world, Pane pane, const float *genes, CardLook look,
                         Canvas *canvas) {
    const Point size = {(float)canvas->width, (float)canvas->height};
    const float margin = 0.04f * min_f(size.x, size.y);
    Figure figure = {0};
    Placement placement =
        portrait_frame(world, pane.theme, genes,
                       (Bounds){{margin, margin}, {size.x - margin, size.y - margin}}, &figure);
    /* One that is coloured for its own dark water would be lost on a light panel. */
    const bool on_panel =
        world->kind->portraits->backdrop.count > 0 && (look == CARD_ASIDE || canvas->few_colours);
    placement.haziness = on_panel && rgb_green(pane.back) > 128 ? 0.4f : 0;
    figure_paint(&figure, placement, canvas);
    figure_free(&figure);
}

Canvas *card_canvas(const World *world, Pane pane, CardLook look) {
    Gradient backdrop = portrait_backdrop(world, pane.theme);
    for (uint32_t stop = 0; look != CARD_PLAIN && stop < backdrop.count; stop++) {
        backdrop.stops[stop] = look == CARD_ASIDE ? pane.back
                                                  : rgb_mix(backdrop.stops[stop],
                                                            pane_colour(pane, ROLE_ACCENT), 0.2f);
    }
    Canvas *canvas = pane_canvas(pane);
    if (!canvas->few_colours)
        canvas_shade(canvas, &backdrop);
    else if (!canvas->plain && look != CARD_ASIDE)
        canvas_fill(canvas, rgb_mix(pane.back, pane_colour(pane, ROLE_TEXT),
                                    look == CARD_CHOSEN ? 0.3f : 0.08f));
    return canvas;
}

void card_portrait(const World *world, Pane pane, const float *genes, CardLook look) {
    if (world->kind->portraits == NULL || rect_empty(pane.clip))
        return;
    Canvas *canvas = card_canvas(world, pane, look);
    if (world->kind->portraits->stamp != NULL && pane.height < SOFT_FROM_ROWS && !canvas->coarse)
        world->kind->portraits->stamp(world, pane.theme, genes, canvas);
    else
        paint_softly(world, pane, genes, look, canvas);
    pane_show_canvas(pane);
}

void card_draw(const World *world, Pane pane, const float *genes, const char *name,
               const char *note, CardLook look) {
    card_portrait(world, pane_part(pane, 0, 0, pane.width, pane.height - 1), genes, look);
    const Pane line = widget_list_row(pane, pane.height - 1, look == CARD_CHOSEN);
    const int32_t start = line.width - text_width(note);
    pane_text(pane_part(line, 0, 0, *note != '\0' ? start - 1 : start, 1), 0, 0,
              look == CARD_CHOSEN ? ROLE_ACCENT : ROLE_TEXT, "%s", name);
    pane_text(line, start, 0, look == CARD_ASIDE ? ROLE_MUTED : ROLE_POSITIVE, "%s", note);
}
