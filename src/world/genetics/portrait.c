#include "termarium/world/genetics/portrait.h"

Placement portrait_frame(const World *world, const Theme *theme, const float *genes, Bounds frame,
                         Figure *figure) {
    /* Its size is known only once it has been built. */
    Placement placement = {.right = {1, 0}};
    for (uint32_t round = 0; round < 2; round++) {
        figure_restart(figure, max_f(placement.right.x, 0.01f));
        world->kind->portraits->build(world, theme, genes, figure);
        placement = placement_fitting(figure_bounds(figure), frame);
    }
    return placement;
}

void portrait_paint(const World *world, const Theme *theme, const float *genes, Bounds frame,
                    Canvas *canvas) {
    Figure figure = {0};
    const Placement placement = portrait_frame(world, theme, genes, frame, &figure);
    figure_paint(&figure, placement, canvas);
    figure_free(&figure);
}

Gradient portrait_backdrop(const World *world, const Theme *theme) {
    const Gradient *water = &theme->gradients[GRADIENT_FIELD];
    const Gradient own = world->kind->portraits->backdrop;
    return own.count > 0 ? own
                         : (Gradient){{rgb_from(gradient_at(water, 0.33f)), water->stops[0]}, 2};
}

Label portrait_describe(const World *world, const float *genes) {
    const PortraitAbility *portraits = world->kind->portraits;
    return portraits != NULL && portraits->describe != NULL ? portraits->describe(world, genes)
                                                            : (Label){{0}};
}
