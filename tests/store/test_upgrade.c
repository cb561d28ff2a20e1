/* What a release stored must open, whole, in every later one. Never replace tests/samples/. */
#include "support/support.h"

#include "termarium/run/replay.h"
#include "termarium/store/saves/save.h"
#include "termarium/store/settings/presets.h"
#include "termarium/world/command.h"
#include "termarium/world/settings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const sampled[] = {"garden", "garden-extended", "soup", "slime", "aquarium"};

/* The scratch folder holds the XDG folders, so the samples become the user's own. */
static void take_samples(const char *release) {
    FilePath top;
    assert_non_null(getcwd(top.text, sizeof top.text));
    assert_int_equal(shell("cp -R '%s'/tests/samples/%s/* .", top.text, release)->status, 0);
}

static Label hash_from(const Outcome *outcome) {
    if (outcome->status != 0)
        fail_msg("%s", outcome->err);
    return json_value(outcome->out, "hash");
}

static cJSON *parsed(const Outcome *outcome) {
    if (outcome->status != 0)
        fail_msg("%s", outcome->err);
    cJSON *root = cJSON_Parse(outcome->out);
    assert_non_null(root);
    return root;
}

static const WorldKind *kind_in(const cJSON *info) {
    return catalogue_require(catalogue, json_scalar(cJSON_GetObjectItem(info, "world")).text,
                             &(Error){0});
}

/*
 * Every sample is from a world's first rules. `spared` lists, between spaces, what may differ.
 * A figure with ~ before it there must still be close.
 */
static void assert_members_kept(const WorldKind *kind, const cJSON *then, const cJSON *now,
                                const char *spared) {
    for (const cJSON *member = then->child; member != NULL; member = member->next) {
        const bool renamed =
            strcmp(member->string, "species") == 0 && cJSON_HasObjectItem(now, "hue_bands");
        const cJSON *kept = cJSON_GetObjectItem(now, renamed ? "hue_bands" : member->string);
        if ((kind->rules_version > 1 && strcmp(member->string, "hash") == 0) ||
            param_retired(kind->params, member->string) != NULL ||
            strstr(spared, label_format(" %s ", member->string).text) != NULL)
            continue;
        if (kept != NULL && cJSON_IsObject(member))
            assert_members_kept(kind, member, kept, spared);
        else if (strstr(spared, label_format(" ~%s ", member->string).text) != NULL)
            assert_between(cJSON_GetNumberValue(kept) - member->valuedouble, -0.02, 0.02);
        else if (!cJSON_Compare(member, kept, true))
            fail_msg("%s has changed", member->string);
    }
}

/* A count that went by the world's size is now given as it came out. */
#define FITTED " founders agents "
/* These now follow from the segments that each creature was given. */
#define REBUILT " ~size_mean ~jaws_mean ~max_speed_mean "

static void check_save(const char *name, const char *spared) {
    cJSON *then = parsed(shell("cat %s.info.json", name));
    cJSON *now = parsed(shell("$TERMARIUM info %s.save --json", name));
    assert_members_kept(kind_in(then), then, now, spared);
    const Label later = hash_from(
        shell("$TERMARIUM run --load %s.save --save %s.save --ticks 150 --json", name, name));
    const Outcome *again = shell(
        "$TERMARIUM export script %s.save -o new.txt && $TERMARIUM run --script new.txt --json",
        name);
    const Label reached = hash_from(again);
    if (kind_in(then)->rules_version == 1)
        assert_string_equal(reached.text, later.text);
    else
        assert_contains(again->err, "rules have changed");
    cJSON_Delete(then);
    cJSON_Delete(now);
}

/* Under new rules its hash is another, but a world whose behaviour was kept still ends as it did.
 */
static void check_script(const char *name, bool ends_alike) {
    cJSON *then = parsed(shell("cat %s.info.json", name));
    const Outcome *outcome = shell("$TERMARIUM run --script %s.txt --json", name);
    cJSON *now = parsed(outcome);
    const WorldKind *kind = kind_in(then);
    assert_int_equal(strstr(outcome->err, "rules have changed") != NULL, kind->rules_version > 1);
    assert_true(kind->rules_version > 1 || cJSON_Compare(cJSON_GetObjectItem(then, "hash"),
                                                         cJSON_GetObjectItem(now, "hash"), true));
    if (ends_alike)
        assert_members_kept(kind, cJSON_GetObjectItem(then, "stats"),
                            cJSON_GetObjectItem(now, "stats"), " lineages ");
    cJSON_Delete(then);
    cJSON_Delete(now);
}

TEST(the_first_saves_open_with_every_figure_and_its_scripts_end_as_they_did) {
    take_samples("0.1.0");
    for (uint32_t index = 0; index < COUNT_OF(sampled); index++) {
        check_script(sampled[index], true);
        check_save(sampled[index], FITTED);
    }
    /* Without the line that promises a hash, it is still known by its list of parameters. */
    shell("tail -n +2 garden.txt >bare && mv bare garden.txt");
    check_script("garden", true);
}

TEST(the_saves_scripts_journal_and_sweep_of_the_second_release_open) {
    take_samples("0.2.0");
    for (uint32_t index = 0; index < COUNT_OF(sampled); index++) {
        /* Its gardens' founders now get other bodies. */
        const bool garden = strstr(sampled[index], "garden") != NULL;
        check_script(sampled[index], !garden);
        check_save(sampled[index], garden ? FITTED REBUILT : FITTED);
    }
    /* Its viewer was killed, with the latest whole save at tick 121. */
    const Outcome *outcome = shell("$TERMARIUM run --name kept --ticks 0 --json");
    assert_string_equal(json_value(outcome->out, "tick").text, "183");
    /* A garden of that size had about 60 founders, though the row says 800. They became 118. */
    outcome = shell("$TERMARIUM run --row sweep.csv:1 --json");
    assert_contains(outcome->err, "rules have changed");
    assert_between(strtod(json_value(outcome->out, "population").text, NULL), 110, 126);
}

TEST(saves_that_mixed_the_two_gardens_open_with_every_link) {
    take_samples("0.2.0");
    /* A weight of zero now counts as no link. */
    assert_between(strtod(json_value(shell("$TERMARIUM info garden-fixed-brains.save --json")->out,
                                     "links_mean")
                              .text,
                          NULL),
                   382, 383);
    check_save("garden-fixed-brains", REBUILT "links_mean ");
    check_save("garden-simple-bodies", " bodies max_speed_mean ecotypes ");
}

TEST(a_script_that_misses_its_hash_says_why) {
    take_samples("0.1.0");
    const Outcome *outcome =
        shell("sed 's/^seed .*/seed 99/' soup.txt >s; $TERMARIUM run --script s");
    assert_contains(outcome->err, "whose hash is ");
    outcome = shell("echo 'rules 99' >>s; $TERMARIUM run --script s");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "rules have changed since s was written");
    assert_contains(shell("echo 'version 99.0' >s; $TERMARIUM run --script s --ticks 1")->err,
                    "s:1: this is termarium");
}

TEST(a_released_run_zoo_tank_preset_and_config_open) {
    take_samples("0.1.0");
    Replay replay;
    Error error;
    assert_true(replay_open(&replay, "kept", (Moment){800, 0}, catalogue, engine_best(), &error));
    assert_int_equal(replay_advance(&replay, INFINITY, &error), REPLAY_FINISHED);
    assert_true(replay.result->tick == 800);
    replay_close(&replay);
    assert_false(replay_open(&replay, "kept", (Moment){1100, 0}, catalogue, engine_best(), &error));
    assert_contains(error.message, "older rules");
    assert_contains(shell("$TERMARIUM run --name kept --ticks 10 --json")->out, "\"tick\":1210");

    const Outcome *outcome = shell("$TERMARIUM run --load garden.save --release Pet --ticks 0");
    assert_contains(outcome->err, "Released 10 from Pet.\n");
    assert_int_equal(
        shell(
            "$TERMARIUM export tank tank.json -o again.json && "
            "$TERMARIUM export genomes again.json >a && $TERMARIUM export genomes tank.json >b && "
            "cmp a b && grep -q Nemo a && test $(grep -c generation a) = 12")
            ->status,
        0);
    assert_contains(shell("$TERMARIUM run --preset mine --seed 4 --ticks 600 --json")->out,
                    "\"population\":30,\"births\":168,\"deaths\":228");
    shell("$TERMARIUM run --size 200x200 --ticks 0 --save new.save");
    assert_contains(shell("$TERMARIUM info new.save --json")->out, "\"pheromones\":\"on\"");
}

TEST(every_released_setting_is_still_taken_and_its_old_default_is_known) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        Recipe rewound = recipe_default(catalogue.kinds[index], 0);
        recipe_rewind(&rewound, VERSION_0_1_0);
        const FilePath path = path_format("tests/samples/0.1.0/%s.defaults", rewound.kind->name);
        for (const char *line = buffer_text(read_whole(path.text)); *line != '\0';
             line += text_line_length(line)) {
            Label setting = label_format("%.*s", (int)strcspn(line, "\n"), line);
            const char *value = setting.text;
            const Label name = text_next_word(&value);
            Recipe told = rewound;
            Error error;
            assert_true(recipe_set(&told, name.text, value, &error));
            for (uint32_t row = 0; row < MAX_PARAMS; row++) {
                const bool added = row < told.kind->params.count &&
                                   told.kind->params.rows[row].added.until != VERSION_0_1_0;
                assert_true(added || told.params.at[row] == rewound.params.at[row]);
                assert_true(told.view.at[row] == rewound.view.at[row]);
            }
        }
    }
}

/* A garden as some later release might have it. */
typedef struct {
    WorldKind kind;
    Param rows[MAX_PARAMS];
} Later;

static Param *later_garden(Later *later, const char *name) {
    later->kind = *catalogue.kinds[0];
    memcpy(later->rows, later->kind.params.rows, later->kind.params.count * sizeof(Param));
    later->kind.params.rows = later->rows;
    uint32_t row = 0;
    return &later->rows[names_find(param_names(later->kind.params), name, &row)
                            ? row
                            : later->kind.params.count++];
}

static World *open_sample(const Later *later) {
    const WorldKind *kind = &later->kind;
    Error error;
    World *world =
        save_read("tests/samples/0.1.0/garden.save", (Catalogue){&kind, 1}, engine_best(), &error);
    if (world == NULL)
        fail_msg("%s", error.message);
    return world;
}

TEST(an_added_parameter_changes_a_hash_only_when_it_is_used) {
    static Later later;
    later_garden(&later, "fertility");
    World *before = open_sample(&later);
    const uint64_t sample_hash = world_hash(before);
    world_destroy(before);
    *later_garden(&later, "tides") =
        (Param){"tides", "Water", PARAM_RANGE(0, 1, 0.1, 0.5), .added = {VERSION_CURRENT, 0.1}};
    World *world = open_sample(&later);
    assert_true(world->params.at[later.kind.params.count - 1] == 0.1);
    assert_int_equal(world_hash(world), sample_hash);
    world->params.at[later.kind.params.count - 1] = 0.5;
    assert_int_not_equal(world_hash(world), sample_hash);
    world_destroy(world);
}

TEST(a_value_outside_a_narrowed_range_is_brought_in_and_reported) {
    static Later later;
    Param *param = later_garden(&later, "fertility");
    param->high = 0.35;
    World *world = open_sample(&later);
    assert_true(world->params.at[param - later.rows] == 0.35);
    assert_contains(world->chronicle.events[world->chronicle.count - 1].text, "Fertility");
    world_destroy(world);
}

TEST(a_world_last_written_under_newer_rules_is_refused) {
    static Later later;
    later_garden(&later, "fertility");
    later.kind.rules_version++;
    World *world = open_sample(&later);
    Recipe founding;
    Error error;
    assert_true(script_recover_founding(world, &founding, &error));
    assert_true(save_world(scratch("w").text, world, &error));
    assert_null(save_read(scratch("w").text, catalogue, engine_best(), &error));
    assert_contains(error.message, "only a newer termarium");
    world_destroy(world);
}

TEST(a_reader_takes_as_many_records_as_a_writer_gives) {
    enum { RECORDS = 20000 };
    Buffer bytes = {0};
    Archive archive = archive_writer(&bytes);
    for (uint64_t record = 0; record < RECORDS; record++)
        archive_u64(&archive, label_count(record).text, &record);
    Error error;
    archive = archive_reader(bytes.bytes, bytes.length, &error);
    for (uint64_t record = 0, value = 0; record < RECORDS; record++) {
        archive_u64(&archive, label_count(record).text, &value);
        assert_int_equal(value, record);
    }
    assert_true(archive_close(&archive, true));
    buffer_free(&bytes);
}
