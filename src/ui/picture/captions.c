/* Sets a world's captions into its picture, each where it covers no other. */
#include "picture.h"

#include "termarium/term/clusters.h"

/* So that a small picture is not buried. */
enum { CELLS_FOR_EACH_LETTER = 20, LEAST_LETTERS = 30 };

static bool holds_text(const Cell *cell) {
    return (cell->flags & (CELL_TEXT | CELL_PIXELS)) == CELL_TEXT;
}

static bool is_free(const Viewer *viewer, Rect area, Rect spot) {
    for (int32_t x = spot.x - 1; x <= spot.x + spot.width; x++) {
        const bool margin = x < spot.x || x == spot.x + spot.width;
        if (rect_holds(area, x, spot.y) ? holds_text(screen_cell(&viewer->screen, x, spot.y))
                                        : !margin)
            return false;
    }
    return true;
}

static void set_caption(Viewer *viewer, const Caption *caption, Rect spot) {
    const Ui *ui = &viewer->ui;
    const Rgb ground = ui->theme.gradients[GRADIENT_FIELD].stops[0];
    Cell *cell = screen_cell(&viewer->screen, spot.x, spot.y);
    const Rgb back = ui->theme.colours[ROLE_PANEL];
    for (const char *text = caption->text.text; *text != '\0';) {
        const Cluster cluster = text_next_cluster(&text);
        const int32_t width = cluster_width(&cluster);
        if (width > 0) {
            *cell = (Cell){.fore = caption->colour, .back = back, .flags = CELL_TEXT};
            cell_set_text(cell, &cluster, viewer->look, ground);
        }
        if (width == 2)
            cell[1] = cell_wide_tail(*cell);
        cell += width;
    }
}

void captions_draw(Viewer *viewer, const Captions *captions, Rect area) {
    int32_t room = max_i32(area.width * area.height / CELLS_FOR_EACH_LETTER, LEAST_LETTERS);
    for (const Caption *caption = captions->items; caption < captions->items + captions->count;
         caption++) {
        const int32_t width = text_width(caption->text.text);
        const int32_t x = area.x + floor_i32(caption->at.x / 2);
        const int32_t y = area.y + floor_i32(caption->at.y / 4);
        const int32_t across = 1 + floor_i32(caption->clearance / 2);
        const int32_t down = 1 + floor_i32(caption->clearance / 4);
        const Rect spots[] = {{x - width / 2, y - down, width, 1},
                              {x - width / 2, y + down, width, 1},
                              {x + across, y, width, 1},
                              {x - across - width + 1, y, width, 1}};
        uint32_t spot = 0;
        while (spot < COUNT_OF(spots) && !is_free(viewer, area, spots[spot]))
            spot++;
        if (spot < COUNT_OF(spots) && width > 0 && room > 0 && rect_holds(area, x, y)) {
            set_caption(viewer, caption, spots[spot]);
            room -= width;
        }
    }
}
