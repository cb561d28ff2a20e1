#include "support/support.h"

#include "termarium/store/export/pictures.h"
#include "termarium/store/settings/themes.h"

#include <stdlib.h>
#include <string.h>

static const char lively[] = "size=803x511 pheromones=on predation_power=0.8 warm_up=500";

static uint64_t hash_after(uint64_t seed, const char *settings, Engine engine, uint32_t ticks) {
    World *world = make_garden(seed, settings);
    world->engine = engine;
    step_world(world, ticks);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(every_instruction_set_gives_one_hash) {
    const uint64_t baseline = hash_after(1, lively, (Engine){ISA_BASELINE, 1}, 600);
    assert_int_not_equal(baseline, hash_after(2, lively, (Engine){ISA_BASELINE, 1}, 600));
    for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++)
        assert_int_equal(baseline, hash_after(1, lively, (Engine){isa, 1}, 600));
}

TEST(threads_do_not_change_the_hash) {
    static const char large[] = "size=6505x4705 founders=9500 warm_up=0 pheromones=on";
    const Isa isa = engine_best().isa;
    const uint64_t single = hash_after(4, large, (Engine){isa, 1}, 40);
    assert_int_equal(single, hash_after(4, large, (Engine){isa, 2}, 40));
    assert_int_equal(single, hash_after(4, large, (Engine){isa, 3}, 40));
}

TEST(an_unoptimised_build_with_plain_vectors_gives_the_same_hash) {
    static const char options[] =
        "run --seed 9 --size 403x307 --set warm_up=300 --set pheromones=on --ticks 500 --json";
    const Outcome *outcome = shell("$TERMARIUM %s", options);
    const Label hash = json_value(outcome->out, "hash");
    assert_string_not_equal(json_value(outcome->out, "births").text, "0");
    assert_string_equal(json_value(shell("$TERMARIUM_PLAIN %s", options)->out, "hash").text,
                        hash.text);
}

TEST(drawing_and_inspecting_change_nothing) {
    World *world = make_garden(1, lively);
    Theme theme;
    Error error;
    Wakes wakes = {0};
    assert_true(theme_load(DEFAULT_THEME, &theme, &error));
    const Shot shot = shot_of_world(world, &theme);
    for (uint32_t tick = 0; tick < 200; tick++) {
        world_step(world);
        export_lay_wakes(world, &shot, &wakes);
        world->kind->genomes->inspect(world, 0, &(Inspection){0});
    }
    assert_true(wakes.count > 0);
    assert_int_equal(world_hash(world), hash_after(1, lively, world->engine, 200));
    wakes_free(&wakes);
    world_destroy(world);
}

TEST(saving_half_way_changes_nothing) {
    World *straight = make_garden(7, lively);
    step_world(straight, 333);
    apply_command(straight, "rain");
    World *resumed = copy_through_save(straight);
    Buffer ends[2] = {{0}};
    World *worlds[] = {straight, resumed};
    for (uint32_t index = 0; index < 2; index++) {
        apply_command(worlds[index], "spawn");
        step_world(worlds[index], 333);
        world_snapshot(worlds[index], &ends[index]);
        world_destroy(worlds[index]);
    }
    assert_int_equal(ends[0].length, ends[1].length);
    assert_memory_equal(ends[0].bytes, ends[1].bytes, ends[0].length);
    buffer_free(&ends[0]);
    buffer_free(&ends[1]);
}

TEST(a_run_is_its_seed_plus_its_log) {
    static const char *const lines[] = {"paint 0.1234567 510.99",
                                        "set fertility 0.123456789012",
                                        "cataclysm",
                                        "set pheromones off",
                                        "spawn",
                                        "rain"};
    World *original = make_garden(8, lively);
    for (uint32_t line = 0; line < COUNT_OF(lines); line++) {
        step_world(original, 17 * (line % 3));
        apply_command(original, lines[line]);
    }
    World *replay = make_garden(8, lively);
    char *log = strdup(buffer_text(&original->log));
    for (char *line = strtok(log, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        step_world(replay, (uint32_t)(strtoull(line, &line, 10) - replay->tick));
        apply_command(replay, line);
    }
    assert_int_equal(world_hash(replay), world_hash(original));
    free(log);
    world_destroy(original);
    world_destroy(replay);
}
