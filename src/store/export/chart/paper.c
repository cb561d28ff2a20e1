#include "paper.h"

#include "termarium/store/export/pictures.h"

#define PIXELS_A_UNIT 2.0f
/* From the middle of the figures down to their feet, in ems. */
#define HALF_HEIGHT 0.36f

static const Placement sheet = {.right = {PIXELS_A_UNIT, 0}, .down = {0, PIXELS_A_UNIT}};

bool paper_open(Paper *paper, ChartFormat format, FILE *stream, Error *error) {
    *paper = (Paper){.format = format,
                     .stream = stream,
                     .lettering = lettering_open(error),
                     .canvas.smooth = true};
    figure_restart(&paper->figure, PIXELS_A_UNIT);
    return paper->lettering != NULL;
}

void paper_begin(Paper *paper, Point size, const char *title) {
    paper->size = size;
    if (paper->format == CHART_PNG) {
        canvas_resize(&paper->canvas, (int32_t)(size.x * PIXELS_A_UNIT),
                      (int32_t)(size.y * PIXELS_A_UNIT));
        canvas_fill(&paper->canvas, 0xffffff);
        return;
    }
    fprintf(paper->stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" "
            "font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linejoin=\"round\">\n<title>",
            size.x, size.y, size.x, size.y);
    text_print_xml(paper->stream, title);
    fprintf(paper->stream, "</title>\n<rect width=\"%.0f\" height=\"%.0f\" fill=\"#ffffff\"/>\n",
            size.x, size.y);
}

bool paper_finish(Paper *paper, Error *error) {
    const bool written =
        paper->format == CHART_SVG || export_canvas(&paper->canvas, paper->stream, error);
    if (paper->format == CHART_SVG)
        fputs("</svg>\n", paper->stream);
    lettering_close(paper->lettering);
    canvas_free(&paper->canvas);
    figure_free(&paper->figure);
    return written;
}

static void flush(Paper *paper, Placement placement) {
    if (paper->format == CHART_PNG)
        figure_paint(&paper->figure, placement, &paper->canvas);
    else
        figure_write_svg(&paper->figure, (Placement){.right = {1, 0}, .down = {0, 1}}, 0,
                         paper->stream);
    figure_restart(&paper->figure, PIXELS_A_UNIT);
}

void paper_fill(Paper *paper, const Point *corners, uint32_t count, Rgb colour, float opacity) {
    figure_polygon(&paper->figure, paint_flat(colour, opacity), corners, count);
    flush(paper, sheet);
}

void paper_box(Paper *paper, Bounds box, Rgb colour, float opacity) {
    const Point corners[] = {
        box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
    paper_fill(paper, corners, COUNT_OF(corners), colour, opacity);
}

static void add_disc(Paper *paper, Point centre, float radius, Rgb colour) {
    const uint32_t count = radius < 3 ? 10 : 24;
    Point *corners = figure_shape(&paper->figure, paint_flat(colour, 1), count);
    for (uint32_t corner = 0; corner < count; corner++)
        corners[corner] = point_along(centre, point_heading((float)corner / (float)count), radius);
}

void paper_dot(Paper *paper, Point centre, float radius, Rgb colour) {
    add_disc(paper, centre, radius, colour);
    flush(paper, sheet);
}

static void paint_run(Paper *paper, const Point *points, uint32_t count, Rgb colour, float width) {
    for (uint32_t index = 1; index < count; index++) {
        const Point from = points[index - 1];
        const Point to = points[index];
        const float length = max_f(hypotf(to.x - from.x, to.y - from.y), 1e-6f);
        const Point side = {(from.y - to.y) / length, (to.x - from.x) / length};
        const Point corners[] = {
            point_along(from, side, width / 2), point_along(to, side, width / 2),
            point_along(to, side, -width / 2), point_along(from, side, -width / 2)};
        figure_polygon(&paper->figure, paint_flat(colour, 1), corners, COUNT_OF(corners));
        if (index + 1 < count)
            add_disc(paper, to, width / 2, colour);
    }
    flush(paper, sheet);
}

static void write_run(const Paper *paper, const Point *points, uint32_t count, Rgb colour,
                      float width) {
    fprintf(paper->stream,
            "<polyline fill=\"none\" stroke=\"#%06x\" stroke-width=\"%.1f\" points=\"", colour,
            width);
    for (uint32_t index = 0; index < count; index++)
        fprintf(paper->stream, "%s%.1f,%.1f", index > 0 ? " " : "", points[index].x,
                points[index].y);
    fputs("\"/>\n", paper->stream);
}

void paper_line(Paper *paper, const Point *points, uint32_t count, Rgb colour, float width) {
    for (uint32_t first = 0, end = 0; first < count; first = end + 1) {
        for (end = first; end < count && !isnan(points[end].y);)
            end++;
        if (end == first + 1)
            paper_dot(paper, points[first], width, colour);
        else if (end > first && paper->format == CHART_PNG)
            paint_run(paper, points + first, end - first, colour, width);
        else if (end > first)
            write_run(paper, points + first, end - first, colour, width);
    }
}

void paper_rule(Paper *paper, Point from, Point to, Rgb colour, float width) {
    paper_line(paper, (Point[]){from, to}, 2, colour, width);
}

float paper_text_width(const Paper *paper, float size, const char *text) {
    return size * lettering_width(paper->lettering, text);
}

Type paper_fitted(const Paper *paper, Type type, const char *text, float room) {
    type.size = min_f(type.size, room / max_f(paper_text_width(paper, 1, text), 1));
    return type;
}

void paper_text(Paper *paper, Point at, Type type, const char *text) {
    static const char *const anchors[] = {"start", "middle", "end"};
    const Point right = type.climbs ? (Point){0, -1} : (Point){1, 0};
    const Point down = {-right.y, right.x};
    at = point_along(at, down, HALF_HEIGHT * type.size);
    if (paper->format == CHART_SVG) {
        fprintf(paper->stream,
                "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" fill=\"#%06x\" text-anchor=\"%s\"",
                at.x, at.y, type.size, type.colour, anchors[type.align]);
        if (type.climbs)
            fprintf(paper->stream, " transform=\"rotate(-90 %.1f %.1f)\"", at.x, at.y);
        fputc('>', paper->stream);
        text_print_xml(paper->stream, text);
        fputs("</text>\n", paper->stream);
        return;
    }
    const float em = type.size * PIXELS_A_UNIT;
    at = point_along(at, right, -paper_text_width(paper, type.size, text) * (float)type.align / 2);
    lettering_add(paper->lettering, text, paint_flat(type.colour, 1), &paper->figure);
    flush(paper, (Placement){.origin = placement_apply(&sheet, at),
                             .right = {right.x * em, right.y * em},
                             .down = {down.x * em, down.y * em}});
}
