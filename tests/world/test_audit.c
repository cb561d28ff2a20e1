/* Short stories are true by a census of their own, and the same stories falsified are not. */
#include "support/audit.h"
#include "support/support.h"

#include "termarium/world/instruments/narration.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    World *world;
    Audit *audit;
    uint32_t numbers, names, pictures; /* falsified so far */
} Trial;

static Trial trial_of(const char *kind, uint64_t seed, const char *settings) {
    World *world = make_world(kind, seed, settings);
    return (Trial){world, .audit = audit_open(world)};
}

static void assert_caught(const Trial *trial, const Milestone *lie) {
    if (audit_try(trial->audit, trial->world, lie) == NULL)
        fail_msg("not caught: %s", lie->text);
}

static void try_with(const Trial *trial, const Milestone *told, const char *from, const char *to,
                     const char *words) {
    Milestone lie = *told;
    text_format(lie.text, sizeof lie.text, "%.*s%s%s", (int)(from - told->text), told->text, words,
                to);
    assert_caught(trial, &lie);
}

static void falsify_numbers(Trial *trial, const Milestone *told) {
    for (const char *at = told->text; *at != '\0'; at++) {
        if (!isdigit((uint8_t)*at) || at[-1] != ' ')
            continue;
        char *end = NULL;
        const uint64_t number = strtoull(at, &end, 10);
        try_with(trial, told, at, end, label_count(3 * number + 50).text);
        trial->numbers++;
    }
}

/* With the name of a species that has nothing to do with it. */
static void falsify_name(Trial *trial, const Milestone *told) {
    const Lineage *lineage = &trial->world->lineage;
    const Species *own = lineage_find(lineage, told->species);
    const Label name = own != NULL ? species_name(own) : (Label){"nobody"};
    const char *at = strstr(told->text, name.text);
    for (uint32_t row = 0; at != NULL && row < lineage->count; row++) {
        const Label other = species_name(&lineage->species[row]);
        if (strstr(told->text, other.text) == NULL && told->kind != MILESTONE_INVASION) {
            try_with(trial, told, at, at + strlen(name.text), other.text);
            trial->names++;
            return;
        }
    }
}

static void falsify_picture(Trial *trial, const Milestone *told) {
    if (told->pictures == 0 || strstr(told->text, "die out") != NULL ||
        (told->kind != MILESTONE_HUNTERS && told->kind != MILESTONE_BODY &&
         told->kind != MILESTONE_WAY_OF_LIFE))
        return;
    Milestone lie = *told;
    lie.traits[lie.pictures - 1][1] += 1;
    assert_caught(trial, &lie);
    trial->pictures++;
}

static void run(Trial *trial, uint64_t ticks) {
    for (; ticks > 0; ticks--) {
        world_step(trial->world);
        audit_look(trial->audit, trial->world);
        const Milestones all = story_milestones(trial->world);
        for (uint32_t row = all.count; row-- > 0 && all.items[row].tick == trial->world->tick;) {
            falsify_numbers(trial, &all.items[row]);
            falsify_name(trial, &all.items[row]);
            falsify_picture(trial, &all.items[row]);
        }
    }
}

static Verdict finish(const Trial *trial) {
    const Verdict verdict = audit_close(trial->audit, trial->world, false);
    world_destroy(trial->world);
    return verdict;
}

TEST(a_garden_is_told_truly_whatever_is_done_to_it) {
    for (uint32_t seed = 1; seed <= how_many(1, 6); seed++) {
        Trial trial = trial_of("garden", seed, "size=1200x750");
        run(&trial, 14 * MINUTE);
        const Species *leader = story_leader(trial.world);
        if (leader != NULL)
            assert_true(given_name_species(trial.world, leader->id, "Old Fang", &(Error){0}));
        apply_command(trial.world, "set predation_power 0");
        run(&trial, 4 * MINUTE);
        apply_command(trial.world, "cataclysm");
        run(&trial, 2 * MINUTE);
        assert_true(trial.numbers >= 10 && trial.names > 0 && trial.pictures > 0);
        const Verdict verdict = finish(&trial);
        assert_true(verdict.milestones >= 8);
        assert_int_equal(verdict.faults, 0);
    }
}

TEST(the_other_worlds_are_told_truly) {
    static const struct {
        const char *kind, *settings, *command;
        uint32_t minutes;
    } worlds[] = {{"soup", "size=400x320 organisms=200 food=100 food_rate=120", "cataclysm", 3},
                  {"slime", "size=128x80 agents=1600", "crumb 9 9", 1},
                  {"aquarium", "preset=wild", "catch", 15},
                  {"garden", "preset=predator-prey size=800x500", "rain", 3}};
    for (uint32_t row = 0; row < COUNT_OF(worlds); row++) {
        Trial trial = trial_of(worlds[row].kind, 1, worlds[row].settings);
        run(&trial, worlds[row].minutes * MINUTE);
        apply_command(trial.world, worlds[row].command);
        run(&trial, worlds[row].minutes * MINUTE);
        assert_true(trial.numbers >= 3);
        assert_int_equal(finish(&trial).faults, 0);
    }
}

TEST(a_false_first_date_or_era_is_caught) {
    Trial trial = trial_of("garden", 1, "size=1200x750");
    run(&trial, 9 * MINUTE);
    World *world = trial.world;
    Milestone lie = {.tick = world->tick, .from = world->tick};
    text_format(lie.text, sizeof lie.text,
                "The first grazers take hold: %.0f creatures graze the blooms",
                stat_of(world, "grazers"));
    assert_string_equal(audit_try(trial.audit, world, &lie), "they were not the first");
    lie.from = 0;
    text_format(lie.text, sizeof lie.text,
                "The first hunters take hold: %.0f creatures live by hunting",
                stat_of(world, "hunters"));
    assert_string_equal(audit_try(trial.audit, world, &lie), "they had not come by its date");

    const Species *dead = world->lineage.species;
    while (species_alive(dead))
        dead++;
    const Era era = {0, world->tick, label_format("The age of %s", species_name(dead).text), 1};
    assert_string_equal(audit_try_era(trial.audit, world, &era),
                        "its namesake was not alive throughout");
    assert_non_null(audit_try_era(trial.audit, world, &(Era){0, world->tick, {"The silence"}, 1}));
    assert_int_equal(finish(&trial).faults, 0);
}

TEST(a_milestone_that_nothing_checks_counts_against_the_story) {
    World *world = make_world("aquarium", 1, "fish=0");
    Audit *audit = audit_open(world);
    world_step(world);
    story_add(world, (News){MILESTONE_LIFE, .weight = 1}, "This is meant to be found false");
    audit_look(audit, world);
    assert_int_equal(audit_close(audit, world, false).faults, 1);
    world_destroy(world);
}
