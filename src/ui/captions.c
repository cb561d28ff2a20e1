/* Sets a world's captions into its picture, each where it covers no other. */
#include "captions.h"

#include "selection.h"

/* So that a small picture is not buried. */
enum { CELLS_FOR_EACH_LETTER = 20, LEAST_LETTERS = 30 };

static bool is_free(const Viewer *viewer, Rect spot) {
    const Ui *ui = &viewer->ui;
    const Rect area = ui->layout.world;
    for (int32_t x = spot.x - 1; x <= spot.x + spot.width; x++) {
        const bool margin = x < spot.x || x == spot.x + spot.width;
        if (rect_holds(area, x, spot.y) ? screen_cell(&viewer->screen, x, spot.y)->flags & CELL_TEXT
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
        const wchar_t letter = text_next_printable(&text);
        for (int32_t half = 0; half < wcwidth(letter); half++, cell++) {
            *cell = (Cell){half == 0 ? (uint32_t)letter : GLYPH_WIDE_TAIL, caption->colour, back,
                           .flags = CELL_TEXT};
            cell_fit_text(cell, viewer->look, ground);
            cell->glyph = half > 0 && cell[-1].glyph == '?' ? ' ' : cell->glyph;
        }
    }
}

/* Returns the columns that it took. */
static int32_t place_caption(Viewer *viewer, const Caption *caption) {
    const Rect area = viewer->ui.layout.world;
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
    while (spot < COUNT_OF(spots) && !is_free(viewer, spots[spot]))
        spot++;
    if (spot == COUNT_OF(spots) || width <= 0 || !rect_holds(area, x, y))
        return 0;
    set_caption(viewer, caption, spots[spot]);
    return width;
}

static void name_individual(Viewer *viewer, const Individual *one, Role role, Label text) {
    const Ui *ui = &viewer->ui;
    const Lens lens = camera_lens(&ui->camera);
    const Sightings seen = lens_sight(&lens, one->place, 0);
    const float stretch = ui->camera.canvas.y / lens.camera.canvas.y;
    if (seen.count > 0)
        place_caption(viewer, &(Caption){{seen.at[0].x, seen.at[0].y * stretch},
                                         (5 + 2.6f * one->radius * lens.scale) * stretch,
                                         ui->theme.colours[role],
                                         text});
}

/* The selection, and for a moment the one that it took over from, with the killer. */
static void name_the_followed(Viewer *viewer) {
    const Ui *ui = &viewer->ui;
    const World *world = ui->world;
    const Passing *passing = selection_mourning(ui);
    uint32_t index = 0;
    if (passing != NULL)
        name_individual(viewer, &passing->death.victim, ROLE_MUTED,
                        label_format("† %s", passing->name.text));
    if (passing != NULL && world_find(world, passing->death.killer.id, &index)) {
        const Individual killer = world->kind->individual(world, index);
        if (killer.id != ui->selection.id)
            name_individual(viewer, &killer, ROLE_WARNING, world_name_at(world, index));
    }
    if (ui->selection.id != NOBODY) {
        const Individual one = selection_individual(ui);
        name_individual(viewer, &one, ROLE_MARKER, world_name_at(world, ui->selection.index));
    }
}

void captions_draw(Viewer *viewer, const Captions *captions) {
    const Ui *ui = &viewer->ui;
    const Rect area = ui->layout.world;
    int32_t room = max_i32(area.width * area.height / CELLS_FOR_EACH_LETTER, LEAST_LETTERS);
    /* A world with names of its own shows them itself. */
    if (ui->world->kind->names == NULL)
        name_the_followed(viewer);
    for (uint32_t index = 0; index < captions->count && room > 0; index++)
        room -= place_caption(viewer, &captions->items[index]);
}
