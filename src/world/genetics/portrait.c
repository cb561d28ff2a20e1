#include "termarium/world/genetics/portrait.h"

Placement husbandry_frame(const Husbandry *husbandry, const float *genes, Bounds frame,
                          Figure *figure) {
    /* Its size is known only once it has been built. */
    Placement placement = {.right = {1, 0}};
    for (uint32_t round = 0; round < 2; round++) {
        figure_restart(figure, max_f(placement.right.x, 0.01f));
        husbandry->portray(genes, figure);
        placement = placement_fitting(figure_bounds(figure), frame);
    }
    return placement;
}

void husbandry_paint(const Husbandry *husbandry, const float *genes, Bounds frame, Canvas *canvas) {
    Figure figure = {0};
    const Placement placement = husbandry_frame(husbandry, genes, frame, &figure);
    figure_paint(&figure, placement, canvas);
    figure_free(&figure);
}
