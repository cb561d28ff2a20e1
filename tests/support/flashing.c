#include "flashing.h"

#include "stage.h"
#include "support.h"

#include "ui/picture/picture.h"

#include <stdlib.h>

enum { FIELD_COLUMNS = 42, FIELD_HALF_ROWS = 32 };

/* The luminance of each half of a cell, in each frame. */
typedef struct {
    Rect area;
    uint32_t frames, patches;
    float *lights;
} Film;

static Film film_open(Rect area, uint32_t frames) {
    const uint32_t patches = 2 * (uint32_t)(area.width * area.height);
    return (Film){area, frames, patches, memory_zeroed((size_t)frames * patches, sizeof(float))};
}

static float light_of_half(const Screen *screen, int32_t x, int32_t y, int32_t half) {
    const Cell *cell = screen_cell(screen, x, y);
    if (cell->flags & CELL_PIXELS) {
        const CellSize size = screen->image.graphics.cell;
        const int32_t count = size.width * size.height / 2;
        float sum = 0;
        for (int32_t at = half * count; at < (half + 1) * count; at++)
            sum += rgb_luminance(pixel_from(image_cell(
                &screen->image, x, y)[at / size.width * screen->image.stride + at % size.width]));
        return sum / (float)count;
    }
    const bool fine = cell->glyph < 0x7f || (cell->glyph >= 0x2800 && cell->glyph <= 0x28ff);
    const float cover = (float)dot_count(cell->dots & (half ? DOTS_LOWER : DOTS_UPPER)) / 4;
    return lerp(rgb_luminance(cell->back), rgb_luminance(cell->fore), fine ? cover / 2 : cover);
}

static void film_add(const Film *film, uint32_t frame, const Screen *screen) {
    const Rect area = film->area;
    for (int32_t patch = 0; patch < (int32_t)film->patches; patch++) {
        const int32_t row = patch / area.width;
        film->lights[(size_t)patch * film->frames + frame] =
            light_of_half(screen, area.x + patch % area.width, area.y + row / 2, row % 2);
    }
}

/* Replaces one patch's lights by how many opposing changes it has made so far. */
static void count_changes(float *lights, uint32_t frames) {
    float low = lights[0];
    float high = lights[0];
    int32_t last = 0;
    float changes = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        const float light = lights[frame];
        const bool rises = last != 1 && light >= low + 0.1f && low < 0.8f;
        const bool falls = last != -1 && light <= high - 0.1f && light < 0.8f;
        low = rises || falls ? light : min_f(low, light);
        high = rises || falls ? light : max_f(high, light);
        last = rises ? 1 : falls ? -1 : last;
        lights[frame] = changes += rises || falls ? 1.0f : 0.0f;
    }
}

static uint32_t worst_field(const Film *film, const bool *flashing) {
    const int32_t width = film->area.width;
    const int32_t height = 2 * film->area.height;
    uint32_t most = 0;
    for (int32_t top = 0; top <= max_i32(height - FIELD_HALF_ROWS, 0); top++) {
        uint32_t count = 0;
        for (int32_t x = 0; x < width; x++) {
            for (int32_t y = top; y < min_i32(top + FIELD_HALF_ROWS, height); y++) {
                count += flashing[y * width + x];
                count -= x >= FIELD_COLUMNS && flashing[y * width + x - FIELD_COLUMNS];
            }
            most = max_u32(most, count);
        }
    }
    return most;
}

static double film_close(Film film) {
    bool *flashing = memory_zeroed(film.patches, sizeof *flashing);
    for (size_t patch = 0; patch < film.patches; patch++)
        count_changes(film.lights + patch * film.frames, film.frames);
    uint32_t most = 0;
    for (uint32_t frame = FLASH_FPS; frame < film.frames; frame++) {
        for (size_t patch = 0; patch < film.patches; patch++) {
            const float *changes = film.lights + patch * film.frames;
            flashing[patch] = changes[frame] - changes[frame - FLASH_FPS] > 6;
        }
        most = max_u32(most, worst_field(&film, flashing));
    }
    free(flashing);
    free(film.lights);
    return (double)most / (FIELD_COLUMNS * FIELD_HALF_ROWS);
}

Flashing flashing_measure(const FlashTrial *trial, int32_t columns, int32_t rows,
                          uint32_t seconds) {
    Stage *stage = stage_open(make_world(trial->kind, 1, trial->settings), columns, rows);
    Viewer *viewer = stage->viewer;
    viewer_set_look(viewer, trial->look);
    if (trial->pixels) {
        stage_type(stage, ":set glyphs pixels\r");
        viewer_set_graphics(viewer, (Graphics){PROTOCOL_KITTY, {4, 8}, true, 0});
        assert_true(viewer_shows_pixels(viewer));
    }
    viewer->ui.pace.speed = trial->speed;
    session_step_to(stage->session, stage_world(stage)->tick + 300);
    viewer_render(viewer);
    const uint32_t frames = seconds * FLASH_FPS;
    const Film shown = film_open(viewer->ui.layout.world, frames);
    const Film drawn = film_open(viewer->ui.layout.world, frames);
    uint32_t pictures = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        viewer_advance(viewer, (double)(frame + 1) / FLASH_FPS, INFINITY);
        film_add(&shown, frame, viewer_render(viewer));
        pictures += !viewer->ui.stale.picture;
        /* On a screen of its own, so that the guard's is left as it was. */
        const Screen own = viewer->screen;
        viewer->screen = (Screen){0};
        screen_resize(&viewer->screen, columns, rows);
        picture_draw(viewer);
        film_add(&drawn, frame, &viewer->screen);
        screen_free(&viewer->screen);
        viewer->screen = own;
    }
    stage_close(stage);
    return (Flashing){film_close(shown), film_close(drawn), (double)pictures / seconds};
}
