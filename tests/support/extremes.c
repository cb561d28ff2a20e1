#include "extremes.h"

#include "support.h"

#include "termarium/store/settings/themes.h"
#include "termarium/world/command.h"

void check_sound(World *world, const char *what) {
    Theme theme;
    Error error;
    Wakes wakes = {0};
    Canvas canvas = {0};
    const Camera camera = world_camera(world, (Point){64, 48});
    assert_true(theme_load(DEFAULT_THEME, &theme, &error));
    canvas_resize(&canvas, 64, 48);
    world->kind->draw(world, &(Scene){.canvas = &canvas,
                                      .camera = &camera,
                                      .theme = &theme,
                                      .view = &world->view,
                                      .wakes = &wakes});
    bool finite = true;
    for (int32_t pixel = 0; pixel < canvas.width * canvas.height / 4; pixel++)
        finite &= isfinite(canvas.wash[pixel][0]) != 0;
    const Stats stats = world_measure(world);
    for (uint32_t stat = 0; stat < world->kind->stat_count; stat++)
        finite &= isfinite(stats.at[stat]) != 0;
    World *copy = world_copy(world, &error);
    if (copy == NULL || !finite)
        fail_msg("%s with %s: %s", world->kind->name, what,
                 finite ? error.message : "not a number");
    world_destroy(copy);
    canvas_free(&canvas);
    wakes_free(&wakes);
}

static bool check_end(Recipe recipe, uint32_t row, double value, uint32_t ticks,
                      double most_bytes) {
    const WorldKind *kind = recipe.kind;
    const bool is_view = row >= kind->params.count;
    row -= is_view ? kind->params.count : 0;
    (is_view ? &recipe.view : &recipe.params)->at[row] = value;
    if (kind->bytes_needed(recipe.size, &recipe.params) > most_bytes)
        return false;
    World *world = world_create(&recipe, engine_best());
    step_world(world, ticks);
    const char *name = (is_view ? kind->view : kind->params).rows[row].name;
    check_sound(world, label_format("%s=%g", name, value).text);
    world_destroy(world);
    return true;
}

uint32_t check_extremes(const WorldKind *kind, uint32_t ticks, double most_bytes) {
    Recipe recipe = recipe_default(kind, 31);
    recipe_scale(&recipe, 0.05);
    uint32_t left_out = 0;
    for (uint32_t row = 0; row < kind->params.count + kind->view.count; row++) {
        const Param *param = row < kind->params.count ? &kind->params.rows[row]
                                                      : &kind->view.rows[row - kind->params.count];
        left_out += !check_end(recipe, row, param->low, ticks, most_bytes);
        left_out += !check_end(recipe, row, param->high, ticks, most_bytes);
    }
    return left_out;
}
