#include "support/stage.h"
#include "support/support.h"

#include "termarium/world/command.h"
#include "worlds/slime/slime.h"

#include <string.h>

static const char bare_rule[] = "preset=classic crumbs=0 size=101x67";

static World *make_slime(uint64_t seed, const char *settings) {
    return make_world("slime", seed, settings);
}

static bool all_joined(const World *world) {
    return stat_of(world, "crumbs_connected") == stat_of(world, "crumbs");
}

static void step_until_joined(World *world, uint32_t most_ticks) {
    const uint64_t end = world->tick + most_ticks;
    do
        step_world(world, 50);
    while (!all_joined(world) && world->tick < end);
    assert_true(all_joined(world));
}

static uint32_t filaments_near(const World *world, Point place, float radius) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < world->kind->population(world); index++) {
        const Point at = world->kind->individual(world, index).place;
        count += hypotf(at.x - place.x, at.y - place.y) < radius;
    }
    return count;
}

/* Two crumbs with a settled vein between them. */
static World *make_pair(uint64_t seed) {
    World *world = make_slime(seed, "size=160x128 agents=3000 crumbs=0 walled=on");
    apply_command(world, "crumb 30 90");
    apply_command(world, "crumb 130 90");
    step_world(world, 2000);
    assert_true(all_joined(world));
    return world;
}

static void paint_line(World *world, const char *tool, int32_t x, int32_t top, int32_t bottom) {
    for (int32_t y = top; y <= bottom; y += 4)
        apply_command(world, label_format("%s %d %d", tool, x, y).text);
}

TEST(the_trail_is_blurred_and_fades_as_documented) {
    for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++) {
        World *world = make_slime(1, label_format("%s agents=0", bare_rule).text);
        Field *trail = &slime_of(world)->trail;
        Field before = field_create(trail->width, trail->height, 0);
        Rng rng = {isa};
        for (size_t cell = 0; cell < field_area(trail); cell++)
            trail->cells[cell] = before.cells[cell] = (uint16_t)rng_next(&rng);
        world->engine.isa = isa;
        world_step(world);
        for (int32_t cell = 0; cell < (int32_t)field_area(trail); cell++) {
            double sum = 0;
            for (int32_t near = 0; near < 9; near++)
                sum += before.cells[wrap_i32(cell / 101 + near / 3 - 1, 67) * 101 +
                                    wrap_i32(cell % 101 + near % 3 - 1, 101)];
            assert_between(trail->cells[cell], sum / 10 - 7, sum / 10 + 3);
        }
        field_free(&before);
        world_destroy(world);
    }
}

/* Or -1 if the sensor is so near the edge of a cell that rounding decides. */
static int32_t taste(const Field *trail, Point from, float angle) {
    const Point at = {wrap_f(from.x + 7 * cosf(angle), 101), wrap_f(from.y + 7 * sinf(angle), 67)};
    const bool clear =
        fabsf(wrap_f(at.x, 1) - 0.5f) < 0.47f && fabsf(wrap_f(at.y, 1) - 0.5f) < 0.47f;
    return clear ? trail->cells[cell_under(trail, at)] : -1;
}

TEST(a_filament_turns_towards_its_richest_sensor_and_steps) {
    World *world = make_slime(2, bare_rule);
    step_world(world, 10);
    World *next = copy_through_save(world);
    world_step(next);
    const Slime *before = slime_seen(world);
    const Filaments *after = &slime_seen(next)->filaments;
    uint32_t checked = 0;
    for (uint32_t index = 0; index < after->count; index++) {
        const Point from = filament_place(&before->filaments, index, &before->trail);
        const Point to = filament_place(after, index, &before->trail);
        const float angle = TAU * (float)before->filaments.heading[index] / 65536;
        const int32_t left = taste(&before->trail, from, angle - TAU / 8);
        const int32_t middle = taste(&before->trail, from, angle);
        const int32_t right = taste(&before->trail, from, angle + TAU / 8);
        if (left < 0 || middle < 0 || right < 0 || left == right)
            continue;
        const int32_t way = middle > left && middle > right ? 0 : left > right ? -1 : 1;
        assert_int_equal(after->heading[index],
                         (uint16_t)(before->filaments.heading[index] + way * 8192));
        const float heading = angle + (float)way * TAU / 8;
        assert_between(ring_offset(from.x, to.x, 101) - cosf(heading), -0.01, 0.01);
        assert_between(ring_offset(from.y, to.y, 67) - sinf(heading), -0.01, 0.01);
        checked++;
    }
    assert_true(checked > after->count / 2);
    world_destroy(world);
    world_destroy(next);
}

static uint32_t most_in_one_cell(const char *settings) {
    World *world = make_slime(3, settings);
    step_world(world, 400);
    const Slime *slime = slime_seen(world);
    Field counts = field_create(slime->trail.width, slime->trail.height, 0);
    uint32_t most = 0;
    for (uint32_t index = 0; index < slime->filaments.count; index++)
        most = max_u32(most, ++counts.cells[square_cell(
                                 &counts, filament_square(&slime->filaments, index, &counts))]);
    field_free(&counts);
    world_destroy(world);
    return most;
}

TEST(crowding_keeps_one_filament_to_a_cell) {
    assert_int_equal(most_in_one_cell("size=96x64 agents=1500 growth=0"), 1);
    assert_true(most_in_one_cell("size=96x64 agents=1500 growth=0 crowding=off") > 3);
}

TEST(three_crumbs_are_soon_joined_and_the_network_becomes_lean) {
    World *world = make_slime(4, "");
    assert_true(stat_of(world, "crumbs") == 3);
    step_until_joined(world, 600);
    step_world(world, world->kind->settling_ticks);
    assert_true(all_joined(world));
    assert_between(stat_of(world, "length_over_mst"), 0.85, 1.15);
    assert_between(stat_of(world, "vein_share"), 0.01, 0.08);
    world_destroy(world);
}

TEST(a_later_crumb_is_reached_and_the_vein_to_a_removed_one_withers) {
    World *world = make_pair(5);
    apply_command(world, "crumb 80 20");
    assert_false(all_joined(world));
    step_until_joined(world, 1500);
    apply_command(world, "remove 82 22");
    step_world(world, 3000);
    assert_int_equal(filaments_near(world, (Point){80, 20}, 45), 0);
    assert_between(stat_of(world, "length_over_mst"), 0.95, 1.1);
    assert_true(all_joined(world));
    world_destroy(world);
}

TEST(a_vein_cut_by_a_wall_or_by_light_finds_the_way_round) {
    static const char *const tools[] = {"wall", "light"};
    for (uint32_t tool = 0; tool < COUNT_OF(tools); tool++) {
        World *world = make_pair(6);
        paint_line(world, tools[tool], 80, 56, 124);
        step_world(world, 100);
        assert_false(all_joined(world));
        step_until_joined(world, 5000);
        assert_in_range(filaments_near(world, (Point){80, 90}, 4), 0, tool == 0 ? 0 : 5);
        assert_true(stat_of(world, "distance_over_mst") > 1.2);
        paint_line(world, "erase", 80, 56, 124);
        assert_false(slime_seen(world)->has_light);
        apply_command(world, "crumb 80 90");
        world_destroy(world);
    }
}

TEST(the_crosshair_coaxes_a_tendril_that_does_not_last) {
    World *world = make_pair(7);
    const Point aside = {80, 55};
    assert_int_equal(filaments_near(world, aside, 12), 0);
    for (uint32_t touch = 0; touch < 4; touch++) {
        apply_command(world, "coax 80 55");
        step_world(world, 100);
    }
    assert_true(filaments_near(world, aside, 12) > 10);
    step_world(world, 2000);
    assert_int_equal(filaments_near(world, aside, 12), 0);
    world_destroy(world);
}

TEST(a_dead_plate_starts_again_from_a_crumb) {
    World *world = make_slime(8, "size=96x64 agents=0 crumbs=2");
    step_until_joined(world, 1500);
    world_destroy(world);
}

TEST(a_refused_tool_changes_nothing) {
    World *world = make_slime(9, "size=96x64 crumbs=0 walled=on");
    static const char *const refusals[][2] = {
        {"shift 9 9", "no crumbs"}, {"crumb 1 30", "in a wall"}, {"remove 90 60", "no crumb near"}};
    for (uint32_t index = 0; index < COUNT_OF(refusals); index++) {
        const uint64_t hash = world_hash(world);
        Error error;
        assert_false(command_run(world, refusals[index][0], &error));
        assert_contains(error.message, refusals[index][1]);
        assert_int_equal(world_hash(world), hash);
        apply_command(world, "crumb 20 20 Home");
    }
    apply_command(world, "shift 50 40");
    Site site;
    assert_true(world->kind->places->site(world, 0, &site) && site.place.x == 50);
    assert_string_equal(site.name.text, "Home");
    world_destroy(world);
}

static uint64_t eventful_hash(const char *settings, Engine engine, uint32_t ticks, bool resumed) {
    static const char *const lines[] = {"crumb 9 60 Far away", "light 40 30",   "wall 60 20",
                                        "coax 20 20",          "set walled on", "set agents 900"};
    World *world = make_slime(10, settings);
    for (uint32_t line = 0; line < COUNT_OF(lines); line++) {
        world->engine = engine;
        step_world(world, ticks);
        apply_command(world, lines[line]);
        if (resumed) {
            World *copy = copy_through_save(world);
            world_destroy(world);
            world = copy;
        }
    }
    step_world(world, ticks);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(instruction_sets_and_resuming_do_not_change_the_hash) {
    static const char *const settings[] = {"size=131x77 agents=1500", "preset=classic size=131x77"};
    for (uint32_t index = 0; index < COUNT_OF(settings); index++) {
        const uint64_t hash = eventful_hash(settings[index], (Engine){ISA_BASELINE, 1}, 45, false);
        for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++)
            assert_int_equal(hash, eventful_hash(settings[index], (Engine){isa, 1}, 45, true));
    }
}

TEST(threads_do_not_change_the_hash) {
    static const char large[] = "preset=classic size=1501x1013 agents=70000 crumbs=0";
    const Isa isa = engine_best().isa;
    assert_int_equal(eventful_hash(large, (Engine){isa, 1}, 3, false),
                     eventful_hash(large, (Engine){isa, 3}, 3, false));
}

TEST(an_unoptimised_build_with_plain_vectors_gives_the_same_hash) {
    static const char options[] =
        "run slime --preset tokyo --seed 9 --size 99x81 --set agents=700 --ticks 120 --json";
    const Label hash = json_value(shell("$TERMARIUM %s", options)->out, "hash");
    assert_int_equal(strlen(hash.text), 16);
    assert_string_equal(json_value(shell("$TERMARIUM_PLAIN %s", options)->out, "hash").text,
                        hash.text);
}

TEST(any_settings_keep_filaments_out_of_walls_and_can_be_saved) {
    for (uint64_t seed = 0; seed < 30; seed++) {
        World *world = make_slime(seed, "preset=maze size=70x97 agents=400");
        Rng rng = {seed};
        for (uint32_t param = P_AGENTS + 1; param < P_LAYOUT; param++) {
            const Param *row = &slime_params[param];
            const Command command =
                command_set(param, rng_chance(&rng, 0.5f) ? row->low : row->high);
            if (rng_chance(&rng, 0.6f))
                command_apply(world, &command);
        }
        step_world(world, 60);
        const Slime *slime = slime_seen(world);
        for (uint32_t index = 0; index < slime->filaments.count; index++) {
            const Square square = filament_square(&slime->filaments, index, &slime->walls);
            assert_int_equal(slime->walls.cells[square_cell(&slime->walls, square)], 0);
        }
        world_destroy(copy_through_save(world));
        world_destroy(world);
    }
}

TEST(the_network_is_exported_as_svg_and_graphml) {
    scratch_write("food.csv", "x,y,name\n20,20,<a> & \"b\"\n70,40,Ōme\n70,40,\n");
    assert_int_equal(
        shell("$TERMARIUM run slime --seed 1 --size 128x96 --set agents=2000 --food food.csv "
              "--ticks 2000 --save a.save && $TERMARIUM export network a.save -o a.svg "
              "&& $TERMARIUM export network a.save -o a.graphml")
            ->status,
        0);
    assert_string_equal(shell("xmllint --xpath 'string(//*[@id=\"names\"]/*)' a.svg")->out,
                        "<a> & \"b\"\n");
    assert_string_equal(shell("xmllint --xpath 'count(//*[.=\"crumb\"])' a.graphml")->out, "3\n");
    assert_string_equal(shell("xmllint --xpath 'count(//*[@source and not(@source=//@id and "
                              "@target=//@id)])' a.graphml")
                            ->out,
                        "0\n");
    double length = 0;
    text_to_double(
        shell("printf %%s $(xmllint --xpath 'sum(//*[@key=\"length\"])' a.graphml)")->out, &length);
    assert_between(length, 50, 62);
}

TEST(the_viewer_drops_labels_and_counts_crumbs) {
    Stage *stage = stage_open(make_slime(11, ""), 160, 48);
    assert_contains(stage_play(stage, 1), "Filaments");
    stage_type(stage, "p\r");
    assert_true(stat_of(stage_world(stage), "crumbs") == 4);
    stage_type(stage, "l");
    assert_true(slime_seen(stage_world(stage))->lure.ticks > 0);
    assert_contains(stage_type(stage, "Z:crumb 40 40 Oatfield\r"), "Oatfield");
    assert_lacks(stage_type(stage, "n"), "Oatfield");
    stage_close(stage);
}

/* Of the dots that are painted or lie on a vein, the share that are both. */
static double paint_on_veins(const World *world, const Camera *camera, const Theme *theme) {
    const Field *trail = &slime_seen(world)->trail;
    Canvas canvas = {0};
    canvas_resize(&canvas, (int32_t)camera->canvas.x, (int32_t)camera->canvas.y);
    const Scene scene = {.canvas = &canvas, .camera = camera, .theme = theme, .view = &world->view};
    slime_draw_veins(world, &scene);
    double both = 0;
    double either = 0;
    for (int32_t y = 0; y < canvas.height; y++) {
        for (int32_t x = 0; x < canvas.width; x++) {
            const Point place = camera_to_world(camera, (Point){(float)x + 0.5f, (float)y + 0.5f});
            const bool vein = trail->cells[(int32_t)place.y * trail->width + (int32_t)place.x] >=
                              slime_level(world, P_VEIN_LEVEL);
            const bool painted = canvas.ink[y * canvas.width + x] != 0;
            both += vein && painted;
            either += vein || painted;
        }
    }
    canvas_free(&canvas);
    return both / either;
}

TEST(veins_are_painted_where_they_lie_at_any_zoom_and_across_the_seams) {
    const Theme theme = {.gradients[GRADIENT_MOULD] = {{0, 0xffffff}, 2}};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = make_world("slime", seed, "");
        step_world(world, 60);
        Camera camera = camera_fitted(world_span(world), (Point){248, 156});
        camera.centre = (Point){3, 2};
        for (uint32_t zoom = 1; zoom <= 4; zoom *= 2) {
            camera.zoom = (float)zoom;
            assert_between(paint_on_veins(world, &camera, &theme), 0.85, 1);
        }
        world_destroy(world);
    }
}
