#include "support/support.h"

#include "termarium/store/saves/save.h"
#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"

#include <string.h>

static World *small_garden(void) {
    World *world = make_garden(1, "size=160x160 founders=12 warm_up=0 pheromones=on");
    step_world(world, 120);
    apply_command(world, "rain");
    return world;
}

static Buffer small_save(void) {
    World *world = small_garden();
    Snapshot snapshot = snapshot_take(world);
    Buffer bytes = {0};
    snapshot_pack(&snapshot, &bytes);
    snapshot_free(&snapshot);
    world_destroy(world);
    return bytes;
}

static const char *refusal(Buffer bytes) {
    static Error error;
    assert_null(save_unpack(&bytes, catalogue, engine_best(), &error));
    return error.message;
}

TEST(bad_saves_are_refused_with_the_cause) {
    Buffer save = small_save();
    assert_contains(refusal((Buffer){0}), "empty");
    for (size_t length = 1; length < save.length; length += 1 + length / 8)
        assert_contains(refusal((Buffer){save.bytes, length, 0}), "cut short");
    for (size_t at = 0; at < save.length; at += 1 + at / 40) {
        save.bytes[at] ^= 0x10;
        const char *message = refusal(save);
        save.bytes[at] ^= 0x10;
        assert_contains(message, at < 8    ? "not a termarium save"
                                 : at < 12 ? "newer"
                                           : "the save is");
    }
    buffer_free(&save);
}

static World *restore_renamed(World *source, const char *name, bool drop, Error *error) {
    Buffer records = {0};
    world_snapshot(source, &records);
    size_t at = 0;
    while (memcmp(records.bytes + at, name, strlen(name)) != 0)
        at++;
    const size_t size = drop ? 1 + strlen(name) + 1 + 4 + sizeof(double) : 0;
    memmove(records.bytes + at - 1, records.bytes + at - 1 + size, records.length - at + 1 - size);
    records.bytes[at + strlen(name) - 1] ^= !drop;
    World *world =
        world_restore(records.bytes, records.length - size, catalogue, source->engine, error);
    buffer_free(&records);
    return world;
}

TEST(a_missing_parameter_takes_its_default_and_an_unknown_one_is_refused) {
    World *source = small_garden();
    const uint64_t hash = world_hash(source);
    Error error;
    World *older = restore_renamed(source, "param.fertility", true, &error);
    assert_non_null(older);
    assert_int_equal(world_hash(older), hash);
    assert_null(restore_renamed(source, "param.fertility", false, &error));
    assert_contains(error.message, "newer termarium");
    world_destroy(older);
    world_destroy(source);
}

/* Every released format must open, whole, in every later version: never replace these files. */
TEST(the_sample_saves_open_and_go_on) {
    NameList names = {0};
    folder_list("tests/samples", ".save", &names);
    assert_true(names.count >= catalogue.count);
    for (uint32_t index = 0; index < names.count; index++) {
        const FilePath path = path_format("tests/samples/%s.save", names.items[index]);
        SaveSummary summary = {0};
        Error error;
        assert_true(save_peek(path.text, &summary, &error));
        World *world = save_read(path.text, catalogue, engine_best(), &error);
        if (world == NULL) {
            fail_msg("%s", error.message);
            break;
        }
        assert_true(world->tick == 2150 && world->commands == 1 && world->history.count == 44);
        assert_contains(buffer_text(&world->log), "2100 set ");
        assert_true(summary.population > 0 && stat_of(world, "population") == summary.population);
        assert_true(summary.generation ==
                    (world->kind->genomes != NULL ? stat_of(world, "generation_max") : 0));
        step_world(world, 100);
        assert_true(stat_of(world, "population") > 0);
        world_destroy(world);
    }
    name_list_free(&names);
}

static uint64_t tick_in(const char *path) {
    SaveSummary summary;
    Error error;
    assert_true(save_peek(path, &summary, &error));
    return summary.tick;
}

TEST(the_previous_good_save_is_kept) {
    World *world = small_garden();
    const FilePath path = scratch("world.save");
    Error error;
    assert_true(save_world(path.text, world, &error));
    step_world(world, 1);
    assert_true(save_world(path.text, world, &error));
    assert_int_equal(tick_in(save_previous_path(path.text).text), 120);

    assert_int_equal(shell("truncate -s -9 world.save")->status, 0);
    assert_null(save_read(path.text, catalogue, world->engine, &error));
    assert_contains(error.message, "world.save.prev");
    step_world(world, 1);
    assert_true(save_world(path.text, world, &error));
    assert_int_equal(tick_in(path.text), 122);
    assert_int_equal(tick_in(save_previous_path(path.text).text), 120);
    world_destroy(world);
}

static double fertility_from(const char *json, Error *error) {
    Recipe recipe = recipe_default(catalogue.kinds[0], 0);
    uint32_t row = 0;
    assert_true(names_find(param_names(recipe.kind->params), "fertility", &row));
    return preset_apply(scratch_write("p.json", json).text, &recipe, NULL, error)
               ? recipe.params.at[row]
               : -1;
}

TEST(presets_are_read_as_people_write_them) {
    static const char *const spellings[] = {
        "{\"params\":{\"fertility\":0.5}}",
        "\xef\xbb\xbf\r\n{\r\n\"params\": {\"fertility\": \"0.5\"}\r\n}\r\n",
        "// mine\n{\"Params\":{/* a: \"b\" */\"Fertility\":5e-1, \"color-drift\": 3,},} # end",
        "{\"description\":\"not // a comment\",\"params\":{\"fertility\":0.5,\"reseed\":false}}"};
    Error error;
    for (uint32_t index = 0; index < COUNT_OF(spellings); index++)
        assert_true(fertility_from(spellings[index], &error) == 0.5);
}

TEST(preset_errors_name_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"{\"description\":\"a: b\",\n \"params\": {\n  \"fertilty\": 1}}",
         "p.json:3:3: unknown parameter 'fertilty'; the nearest is 'fertility'"},
        {"{\"params\":{\"fertility\":7}}", "p.json:1:12: fertility takes 0 to 1"},
        {"{\"params\":{\"fertility\":1e999}}", "fertility takes 0 to 1"},
        {"{\"params\":{\"fertility\":1,\"fertility\":0}}",
         "p.json:1:26: 'fertility' is given twice"},
        {"{\n\"params\": {\"fertility\" 1}}", "p.json:2:24: not valid JSON"},
        {"{\"params\":{}} x", "not valid JSON"},
        {"{\"params\":{", "ends too soon"},
        {"{\"world\":\"ocean\"}", "is for the world 'ocean'"},
        {"", "the file is empty"},
        {"[]", "expected an object"}};
    Error error;
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        assert_true(fertility_from(cases[index][0], &error) == -1);
        assert_contains(error.message, cases[index][1]);
    }
}

TEST(every_stock_preset_loads_and_is_described) {
    NameList names = preset_names(catalogue.kinds[0]);
    assert_true(names.count >= 2);
    for (uint32_t index = 0; index < names.count; index++) {
        Recipe recipe = recipe_default(catalogue.kinds[0], 0);
        Description description;
        Error error;
        assert_true(preset_apply(names.items[index], &recipe, &description, &error));
        assert_true(strlen(description.text) > 10);
    }
    name_list_free(&names);
}

TEST(a_users_theme_needs_only_what_it_changes) {
    Theme stock;
    Theme own = {0};
    Error error;
    scratch_write("config/termarium/themes/mine.json", "{\"colors\":{\"accent\":\"#FF0080\"}}");
    assert_true(theme_load(DEFAULT_THEME, &stock, &error) && theme_load("mine", &own, &error));
    assert_int_equal(own.colours[ROLE_ACCENT], 0xff0080);
    assert_int_equal(own.colours[ROLE_TEXT], stock.colours[ROLE_TEXT]);
    assert_false(theme_load(scratch_write("bad.json", "{\"colours\":{\"text\":\"red\"}}").text,
                            &own, &error));
    assert_contains(error.message, "bad.json:1:13: a colour is written");
}

TEST(a_draft_read_early_counts_only_if_it_is_whole_and_becomes_the_save) {
    const FilePath path = scratch("w");
    World *world = make_garden(1, "size=400x300 warm_up=0");
    EarlyRead early = {0};
    Error error;
    assert_true(save_world(scratch("first").text, world, &error));
    /* The same hash, and yet another save. */
    world->preset = label_format("other");
    assert_true(save_world(scratch("second").text, world, &error));
    shell("head -c -1 first >w.termarium.tmp");
    save_read_early(path.text, catalogue, world->engine, &early);
    assert_null(early.world);
    static const char *const endings[] = {"cp second w", "cp first w; : >w.journal",
                                          "rm w.journal"};
    for (uint32_t index = 0; index < COUNT_OF(endings); index++) {
        shell("cp first w.termarium.tmp");
        save_read_early(path.text, catalogue, world->engine, &early);
        assert_int_equal(world_hash(early.world), world_hash(world));
        shell("%s", endings[index]);
        save_confirm_early(path.text, &early);
        assert_int_equal(early.world != NULL, index == 2);
    }
    world_destroy(early.world);
    world_destroy(world);
}
