/* Walls and light. */
#include "slime.h"

#include <string.h>

/* A stroke is wider than the usual sensors reach, and always covers the middle of a patch. */
enum { BRUSH_RADIUS = 5, CLEAR_OF_CRUMB = 5 };

static void paint_disc(Slime *slime, Point place, int32_t radius, SlimeTool brush) {
    for (Disc disc = field_disc(&slime->walls, cell_under(&slime->walls, place), radius);
         disc_next(&disc);) {
        slime->walls.cells[disc.cell] = brush == TOOL_WALL ? UINT16_MAX : 0;
        slime->light.cells[disc.cell] = brush == TOOL_LIGHT ? UINT16_MAX : 0;
    }
}

void slime_paint(World *world, SlimeTool brush, Point place) {
    paint_disc(slime_of(world), place, BRUSH_RADIUS + (brush == TOOL_WALL ? 0 : 2), brush);
    slime_settle_ground(world);
}

void slime_set_rim(World *world, bool walled) {
    Field *walls = &slime_of(world)->walls;
    uint16_t *cell = walls->cells;
    for (int32_t y = 0; y < walls->height; y++) {
        for (int32_t x = 0; x < walls->width; x++, cell++) {
            if (min_i32(x, y) < RIM || min_i32(walls->width - x, walls->height - y) <= RIM)
                *cell = walled ? UINT16_MAX : 0;
        }
    }
}

void slime_wipe(World *world) {
    Slime *slime = slime_of(world);
    memset(slime->walls.cells, 0, field_area(&slime->walls) * sizeof *slime->walls.cells);
    memset(slime->light.cells, 0, field_area(&slime->light) * sizeof *slime->light.cells);
    slime_settle_ground(world);
}

void slime_survey_ground(Slime *slime) {
    Patches *patches = &slime->patches;
    const Field *walls = &slime->walls;
    slime->has_walls = field_summarise(walls, 0).cover > 0;
    slime->has_light = field_summarise(&slime->light, 0).cover > 0;
    for (int32_t y = 0; y < patches->height; y++) {
        for (int32_t x = 0; x < patches->width; x++) {
            const Square middle = {min_i32(x * PATCH_SIDE + PATCH_SIDE / 2, walls->width - 1),
                                   min_i32(y * PATCH_SIDE + PATCH_SIDE / 2, walls->height - 1)};
            const uint32_t cell = square_cell(walls, middle);
            patches->open[patch_at(patches, x, y)] = walls->cells[cell] == 0;
            patches->lit[patch_at(patches, x, y)] = slime->light.cells[cell] != 0;
        }
    }
}

void slime_settle_ground(World *world) {
    Slime *slime = slime_of(world);
    Filaments *all = &slime->filaments;
    for (uint32_t crumb = 0; crumb < slime->crumb_count; crumb++)
        paint_disc(slime, crumb_place(&slime->crumbs[crumb]), CLEAR_OF_CRUMB, TOOL_ERASE);
    if (world_walled(world))
        slime_set_rim(world, true);
    for (uint32_t index = all->count; index-- > 0;) {
        if (slime->walls
                .cells[square_cell(&slime->walls, filament_square(all, index, &slime->walls))])
            filaments_remove(all, index);
    }
    slime_survey_ground(slime);
}
