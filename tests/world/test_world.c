/* The parts that every world shares. */
#include "support/support.h"

#include "termarium/run/pace.h"
#include "termarium/world/space/field.h"

TEST(history_stays_bounded_and_spans_the_run) {
    static const char *const names[] = {"sample"};
    History history = history_create(NAMES_OF(names));
    enum { SAMPLES = 200000 };
    for (uint64_t sample = 0; sample <= SAMPLES; sample++)
        history_add(&history, sample * HISTORY_INTERVAL, &(double){(double)sample});
    assert_between(history.count, HISTORY_CAPACITY / 2.0, HISTORY_CAPACITY);
    assert_int_equal(history.ticks[0], 0);
    assert_int_equal(history.ticks[history.count - 64], (SAMPLES - 63) * HISTORY_INTERVAL);
    float slices[10];
    history_resample(&history, 0, (TickSpan){0, 2.0 * SAMPLES * HISTORY_INTERVAL}, slices, 10);
    assert_between(slices[1], 0.27 * SAMPLES, 0.33 * SAMPLES);
    assert_true(isnan(slices[9]));
    history_free(&history);
}

TEST(every_step_of_every_parameter_reads_back_exactly) {
    const ParamTable table = catalogue.kinds[0]->params;
    for (const Param *param = table.rows; param < table.rows + table.count; param++) {
        assert_true(param_allows(param, param->initial));
        for (double value = param->low; value < param->high;) {
            const double next = param_nudge(param, value, 1);
            double parsed = -1;
            Error error;
            assert_true(next > value && param_nudge(param, next, -1) == value);
            assert_true(param_parse(param, param_spell(param, next).text, &parsed, &error) &&
                        parsed == next);
            value = next;
        }
    }
}

TEST(the_camera_finds_what_it_shows_across_the_wrap) {
    Rng rng = {1};
    for (uint32_t trial = 0; trial < 2000; trial++) {
        Camera camera = camera_fitted(
            (Point){1600, 1000}, (Point){rng_between(&rng, 2, 900), rng_between(&rng, 4, 600)});
        camera_pan(&camera, (Point){rng_between(&rng, -999, 999), rng_between(&rng, -999, 999)});
        const Point dot = {rng_unit(&rng) * camera.canvas.x, rng_unit(&rng) * camera.canvas.y};
        const Point place = camera_to_world(&camera, dot);
        camera_zoom(&camera, rng_between(&rng, 1, 12), dot);
        const Lens lens = camera_lens(&camera);
        const Sightings seen = lens_sight(&lens, place, 0.1f);
        float nearest = INFINITY;
        for (uint32_t copy = 0; copy < seen.count; copy++)
            nearest = min_f(nearest, hypotf(seen.at[copy].x - dot.x, seen.at[copy].y - dot.y));
        assert_between(nearest, 0, 0.05);
    }
}

TEST(a_field_is_averaged_over_each_pixel) {
    Field field = field_create(64, 64, 0);
    for (size_t cell = 0; cell < field_area(&field); cell += 4)
        field.cells[cell] = UINT16_MAX;
    Canvas canvas = {0};
    canvas_resize(&canvas, 32, 32);
    const Camera camera = camera_fitted((Point){320, 320}, (Point){32, 32});
    Ramp ramp;
    for (uint32_t entry = 0; entry < RAMP_SIZE; entry++)
        ramp.entries[entry] = (Tint){(float)entry};
    field_paint(&field, &canvas, &camera, &ramp, 1);
    for (uint32_t pixel = 0; pixel < 16 * 16; pixel++)
        assert_between(canvas.wash[pixel][0], 62, 65);
    canvas_free(&canvas);
    field_free(&field);
}

static uint32_t ticks_by(Pace *pace, double now) {
    uint32_t ticks = 0;
    for (pace_update(pace, now); pace_owes_tick(pace); ticks++)
        pace_count_tick(pace);
    return ticks;
}

TEST(the_pace_is_sixty_a_second_and_never_catches_up) {
    Pace pace = pace_start(2, 0);
    uint32_t ticks = 0;
    for (uint32_t frame = 1; frame <= 320; frame++)
        ticks += ticks_by(&pace, frame / 32.0);
    assert_int_equal(ticks, 1200);
    assert_false(pace_lagging(&pace));
    assert_int_equal(ticks_by(&pace, 3600), 0);
    for (uint32_t frame = 1; frame <= 64; frame++) {
        pace_update(&pace, 3600 + frame / 32.0);
        pace_count_tick(&pace);
    }
    assert_true(pace_lagging(&pace));
}
