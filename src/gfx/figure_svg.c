#include "termarium/gfx/figure.h"

static void write_gradient(const Paint *paint, const Placement *placement, uint32_t number,
                           uint32_t shape, FILE *stream) {
    const Point from = placement_apply(placement, paint->from.at);
    const Point to = placement_apply(placement, paint->to.at);
    fprintf(stream,
            "<linearGradient id=\"g%u-%u\" gradientUnits=\"userSpaceOnUse\" x1=\"%.1f\" "
            "y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\">",
            number, shape, from.x, from.y, to.x, to.y);
    for (int32_t offset = 0; offset < 2; offset++) {
        const PaintEnd *stop = offset == 0 ? &paint->from : &paint->to;
        fprintf(stream, "<stop offset=\"%d\" stop-color=\"#%06x\" stop-opacity=\"%.2f\"/>", offset,
                stop->colour, stop->opacity);
    }
    fputs("</linearGradient>\n", stream);
}

void figure_write_svg(const Figure *figure, Placement placement, uint32_t number, FILE *stream) {
    for (uint32_t index = 0; index < figure->shape_count; index++) {
        const Shape *shape = &figure->shapes[index];
        const Paint *paint = &shape->paint;
        if (paint->from.at.x == paint->to.at.x && paint->from.at.y == paint->to.at.y) {
            fprintf(stream, "<polygon fill=\"#%06x\" fill-opacity=\"%.2f\"", paint->from.colour,
                    paint->from.opacity);
        } else {
            write_gradient(paint, &placement, number, index, stream);
            fprintf(stream, "<polygon fill=\"url(#g%u-%u)\"", number, index);
        }
        for (uint32_t corner = 0; corner < shape->count; corner++) {
            const Point at = placement_apply(&placement, figure->points[shape->first + corner]);
            fprintf(stream, "%s%.1f,%.1f", corner == 0 ? " points=\"" : " ", at.x, at.y);
        }
        fputs("\"/>\n", stream);
    }
}
