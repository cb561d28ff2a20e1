#include "termarium/store/export/portraits.h"

#include "termarium/store/export/pictures.h"
#include "termarium/world/genetics/portrait.h"

#define CARD_ASPECT 1.5f
#define MOST_SHEET_PIXELS 16e6f

typedef struct {
    const World *world;
    const Theme *theme;
    Gradient backdrop;
    const Specimen *specimens;
    uint32_t count, columns;
    Point card, size;
} Album;

static Album lay_out(const World *world, const Theme *theme, const Specimen *specimens,
                     uint32_t count, uint32_t columns) {
    if (columns == 0)
        columns = (uint32_t)ceilf(sqrtf((float)count * (count > 2 ? CARD_ASPECT : 1)));
    const uint32_t rows = (count + columns - 1) / columns;
    const float widest = sqrtf(MOST_SHEET_PIXELS * CARD_ASPECT / (float)(columns * rows));
    const float width = 6 * floorf(min_f(max_f(1200 / (float)columns, 360), widest) / 6);
    const Point card = {width, width / CARD_ASPECT};
    return (Album){world,
                   theme,
                   portrait_backdrop(world, theme),
                   specimens,
                   count,
                   columns,
                   card,
                   {card.x * (float)columns, card.y * (float)rows}};
}

/* A place on a card, in shares of its width and height. */
static Point on_card(const Album *album, uint32_t index, float across, float down) {
    const uint32_t row = index / album->columns;
    return (Point){((float)(index % album->columns) + across) * album->card.x,
                   ((float)row + down) * album->card.y};
}

static Bounds frame_of(const Album *album, uint32_t index, float bottom) {
    return (Bounds){on_card(album, index, 0.07f, 0.07f), on_card(album, index, 0.93f, bottom)};
}

static bool write_png(const Album *album, FILE *stream, Error *error) {
    Canvas canvas = {.smooth = true};
    canvas_resize(&canvas, (int32_t)album->size.x, (int32_t)album->size.y);
    canvas_shade(&canvas, &album->backdrop);
    Genome fitted = genome_create(album->world);
    for (uint32_t index = 0; index < album->count; index++) {
        genome_fit_quietly(album->world, &album->specimens[index].genome, &fitted);
        portrait_paint(album->world, album->theme, fitted.values, frame_of(album, index, 0.93f),
                       &canvas);
    }
    genome_free(&fitted);
    const bool written = export_canvas(&canvas, stream, error);
    canvas_free(&canvas);
    return written;
}

static void write_backdrop(const Gradient *backdrop, FILE *stream) {
    fputs("<linearGradient id=\"backdrop\" x2=\"0\" y2=\"1\">", stream);
    for (uint32_t stop = 0; stop < backdrop->count; stop++)
        fprintf(stream, "<stop offset=\"%.3f\" stop-color=\"#%06x\"/>",
                (double)stop / (backdrop->count - 1), backdrop->stops[stop]);
    fputs("</linearGradient>\n<rect width=\"100%\" height=\"100%\" fill=\"url(#backdrop)\"/>\n",
          stream);
}

static void write_svg(const Album *album, FILE *stream) {
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" font-family=\"sans-serif\" "
            "font-size=\"%.1f\" text-anchor=\"middle\">\n",
            album->size.x, album->size.y, album->size.x, album->size.y, 0.06f * album->card.y);
    write_backdrop(&album->backdrop, stream);
    const Rgb ink = rgb_green(album->backdrop.stops[0]) > 128 ? 0x14202b : 0xdcebf5;
    Figure figure = {0};
    Genome fitted = genome_create(album->world);
    for (uint32_t index = 0; index < album->count && !ferror(stream); index++) {
        const Specimen *specimen = &album->specimens[index];
        genome_fit_quietly(album->world, &specimen->genome, &fitted);
        const Placement placement = portrait_frame(album->world, album->theme, fitted.values,
                                                   frame_of(album, index, 0.85f), &figure);
        const Point at = on_card(album, index, 0.5f, 0.95f);
        fputs("<g>\n", stream);
        figure_write_svg(&figure, placement, index, stream);
        fprintf(stream, "<text x=\"%.1f\" y=\"%.1f\" fill=\"#%06x\">", at.x, at.y, ink);
        text_print_xml(stream, specimen->name.text);
        fputs("</text>\n</g>\n", stream);
    }
    genome_free(&fitted);
    figure_free(&figure);
    fputs("</svg>\n", stream);
}

bool portraits_write(const World *world, const Theme *theme, const Specimen *specimens,
                     uint32_t count, uint32_t columns, PortraitFormat format, FILE *stream,
                     Error *error) {
    const Album album = lay_out(world, theme, specimens, count, columns);
    if (format == PORTRAIT_PNG)
        return write_png(&album, stream, error);
    write_svg(&album, stream);
    return true;
}
