/* Walls and light. */
#include "worlds/slime/slime.h"

#include <string.h>

/* A stroke is wider than the usual sensors reach, and always covers the middle of a patch. */
enum { WALL_RADIUS = 5, BROAD_RADIUS = 7, CLEAR_OF_CRUMB = 5 };

/* Whether a cell is in the rim of the plate, or beyond it. */
static bool in_rim(const Field *plate, int32_t x, int32_t y) {
    return min_i32(x, y) < RIM || min_i32(plate->width - x, plate->height - y) <= RIM;
}

/* False if it changed nothing. */
static bool paint_disc(World *world, Point place, int32_t radius, SlimeTool brush) {
    Field *walls = &slime_of(world)->walls;
    Field *light = &slime_of(world)->light;
    const uint16_t wall = brush == TOOL_WALL ? UINT16_MAX : 0;
    const uint16_t lit = brush == TOOL_LIGHT ? UINT16_MAX : 0;
    bool changed = false;
    for (Disc disc = field_disc(walls, cell_under(walls, place), radius); disc_next(&disc);) {
        if (world_walled(world) && in_rim(walls, disc.x + disc.dx, disc.y + disc.dy))
            continue;
        changed |= walls->cells[disc.cell] != wall || light->cells[disc.cell] != lit;
        walls->cells[disc.cell] = wall;
        light->cells[disc.cell] = lit;
    }
    return changed;
}

void slime_paint(World *world, SlimeTool brush, Point place) {
    if (paint_disc(world, place, brush == TOOL_WALL ? WALL_RADIUS : BROAD_RADIUS, brush))
        slime_settle_ground(world);
}

/* A cell is written as a digit: the sum of these. */
enum { DIGIT_WALL = 1, DIGIT_LIGHT = 2 };

static Disc broad_brush(const World *world, Point place) {
    const Field *walls = &slime_seen(world)->walls;
    return field_disc(walls, cell_under(walls, place), BROAD_RADIUS);
}

void slime_note_ground(const World *world, Point place, Buffer *line) {
    const Slime *slime = slime_seen(world);
    buffer_format(line, "%s %.9g %.9g ", slime_tools[TOOL_GROUND].name, place.x, place.y);
    for (Disc disc = broad_brush(world, place); disc_next(&disc);)
        buffer_format(line, "%d",
                      (slime->walls.cells[disc.cell] != 0 ? DIGIT_WALL : 0) +
                          (slime->light.cells[disc.cell] != 0 ? DIGIT_LIGHT : 0));
}

bool slime_restore_ground(World *world, ToolUse use, Error *error) {
    Slime *slime = slime_of(world);
    size_t cells = 0;
    for (Disc disc = broad_brush(world, use.place); disc_next(&disc);)
        cells++;
    if (strspn(use.text, "0123") != cells || use.text[cells] != '\0')
        return error_usage(error, "ground takes a digit from 0 to 3 for each of %zu cells", cells);
    const char *digit = use.text;
    for (Disc disc = broad_brush(world, use.place); disc_next(&disc); digit++) {
        slime->walls.cells[disc.cell] = (*digit - '0') & DIGIT_WALL ? UINT16_MAX : 0;
        slime->light.cells[disc.cell] = (*digit - '0') & DIGIT_LIGHT ? UINT16_MAX : 0;
    }
    slime_settle_ground(world);
    return true;
}

void slime_clear_ground(World *world, Point crumb) {
    if (paint_disc(world, crumb, CLEAR_OF_CRUMB, TOOL_ERASE))
        slime_survey_ground(slime_of(world));
}

void slime_set_rim(World *world, bool walled) {
    Field *walls = &slime_of(world)->walls;
    uint16_t *cell = walls->cells;
    for (int32_t y = 0; y < walls->height; y++) {
        for (int32_t x = 0; x < walls->width; x++, cell++) {
            if (in_rim(walls, x, y))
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
            patches->open[patch_at(patches, x, y)] = walls->cells[cell] == 0 ? 1.0f : 0.0f;
            patches->lit[patch_at(patches, x, y)] = slime->light.cells[cell] != 0 ? 1.0f : 0.0f;
        }
    }
}

void slime_settle_ground(World *world) {
    Slime *slime = slime_of(world);
    Filaments *all = &slime->filaments;
    for (uint32_t crumb = 0; crumb < slime->crumb_count; crumb++)
        paint_disc(world, crumb_place(&slime->crumbs[crumb]), CLEAR_OF_CRUMB, TOOL_ERASE);
    if (world_walled(world))
        slime_set_rim(world, true);
    for (uint32_t index = all->count; index-- > 0;) {
        if (slime->walls
                .cells[square_cell(&slime->walls, filament_square(all, index, &slime->walls))])
            filaments_remove(all, index);
    }
    slime_survey_ground(slime);
}
