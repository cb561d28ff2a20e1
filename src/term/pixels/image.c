/* The part of a screen that is real pixels. */
#include "termarium/term/screen.h"

bool graphics_equal(Graphics a, Graphics b) {
    return a.protocol == b.protocol && a.cell.width == b.cell.width &&
           a.cell.height == b.cell.height && a.overlays == b.overlays && a.registers == b.registers;
}

void image_fill_cell(const Image *image, int32_t x, int32_t y, uint32_t pixel) {
    const CellSize cell = image->graphics.cell;
    uint32_t *row = image_cell(image, x, y);
    for (int32_t down = 0; down < cell.height; down++, row += image->stride) {
        for (int32_t across = 0; across < cell.width; across++)
            row[across] = pixel;
    }
}

void screen_put_image(Screen *screen, Rect area, const Canvas *canvas, Graphics graphics, Isa isa,
                      Cell blank) {
    const size_t count = (size_t)canvas->width * (size_t)canvas->height + MAX_LANES;
    Image *image = &screen->image;
    *image = (Image){area, graphics, canvas->width,
                     memory_grown(image->pixels, count * sizeof *image->pixels)};
    canvas_compose(canvas, isa, image->pixels);
    /* A sixel picture that reached the last row would scroll the screen. */
    if (graphics.protocol == PROTOCOL_SIXEL)
        image->area.height = min_i32(area.height, screen->rows - 1 - area.y);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        blank.flags = rect_holds(image->area, area.x, y) ? CELL_TEXT | CELL_PIXELS : CELL_TEXT;
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *screen_cell(screen, x, y) = blank;
    }
}
