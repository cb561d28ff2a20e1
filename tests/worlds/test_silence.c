/* Silencing senses and links: what it changes, and all that it must not. */
#include "support/wired.h"

#include "termarium/world/command.h"
#include "termarium/world/genetics/genome.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static World *fleeing_pair(void) {
    World *world = wired_arena(3, "");
    for (uint32_t index = 0; index < 2; index++)
        wire(world, index, "turn.threat_right -2 h1.threat_right 2 move.h1 1 breed.energy 1");
    return world;
}

static void assert_acts(World *world, bool turns, bool speeds) {
    wired_meet(world, 5, 30);
    assert_int_equal(arena_signal(world, 0, "turn") != 0, turns);
    assert_int_equal(arena_signal(world, 0, "move") != 0, speeds);
    assert_between(arena_signal(world, 0, "threat_right") / arena_signal(world, 0, "threat"), 0.5,
                   1);
}

TEST(a_sense_a_unit_or_a_link_goes_quiet_and_comes_back) {
    World *world = fleeing_pair();
    apply_command(world, "silence #2 threat_right");
    assert_acts(world, true, true);
    apply_command(world, "silence #1 turn.threat_right");
    assert_acts(world, false, true);
    apply_command(world, "silence #1 threat_right h1");
    assert_acts(world, false, false);
    apply_command(world, "unsilence #1 turn.threat_right threat_right");
    assert_acts(world, true, false);
    apply_command(world, "unsilence #1 h1");
    assert_acts(world, true, true);
    world_destroy(world);
}

TEST(the_genome_and_the_young_know_nothing_of_it) {
    World *world = fleeing_pair();
    float *before = genes_of(world, 0);
    const size_t traits = world_traits(world).count;
    const size_t size = (world->kind->genomes->gene_count(world) - traits) * sizeof(float);
    apply_command(world, "set mutation_rate 0");
    apply_command(world, "silence #1 threat_right turn.threat_right");
    garden_of(world)->creatures.energy[0] = ENERGY_LIMIT;
    garden_of(world)->creatures.rest[0] = 0;
    step_world(world, 4);
    assert_int_equal(world_creatures(world), 4);
    for (uint32_t index = 0; index < 4; index += 3) {
        float *after = genes_of(world, index);
        assert_memory_equal(after + traits, before + traits, size);
        free(after);
    }
    /* The child takes its parent's row, and flees. */
    garden_bury(world, 0, DEATH_STARVED);
    wired_meet(world, 5, 30);
    assert_between(arena_signal(world, 0, "turn"), -1, -0.5);
    assert_int_equal(garden_of(world)->silences.count, 0);
    free(before);
    world_destroy(world);
}

TEST(a_refusal_says_why_and_changes_nothing) {
    static const char *const cases[][2] = {{"silence", "such as #3"},
                                           {"silence #1", "name a sense"},
                                           {"silence #99 h1", "no creature #99"},
                                           {"silence #1 threat_rihgt", "threat_right"},
                                           {"silence #1 bias", "sense or unit"},
                                           {"silence #1 turn", "sense or unit"},
                                           {"silence #1 near.turn", "act or unit"},
                                           {"silence #1 turn.", "sense or unit"},
                                           {"silence #1 energy kin", "no link from kin"},
                                           {"silence #1 hunt.h1", "no link hunt.h1"},
                                           {"silence #1 energy h1", "already silenced"},
                                           {"unsilence #1 h1 energy", "not silenced"}};
    World *world = fleeing_pair();
    apply_command(world, "silence #1 h1");
    const uint64_t hash = world_hash(world);
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        Error error;
        assert_false(command_run(world, cases[row][0], &error));
        assert_contains(error.message, cases[row][1]);
        assert_true(world_hash(world) == hash);
    }
    assert_int_equal(world->chronicle.totals[EVENT_INTERVENTION], 1);
    world_destroy(world);
}

static bool silence_someone(World *world, Rng *rng, Error *error) {
    const Garden *garden = garden_of(world);
    const Synapse link = garden->shape.synapses[rng_below(rng, garden->shape.synapse_count)];
    const Label name = rng_chance(rng, 0.7f) ? brain_signal_name(&garden->shape, link.from)
                                             : brain_synapse_name(&garden->shape, link);
    const uint64_t id = garden->creatures.id[rng_below(rng, garden->creatures.count)];
    return command_run(world, sentence_format("silence #%" PRIu64 " %s", id, name.text).text,
                       error);
}

TEST(the_limit_is_stated) {
    World *world = make_meadow(1, "size=400x300 warm_up=0");
    Rng rng = {1};
    Error error;
    for (uint32_t tries = 0; tries < 3 * MAX_SILENCES; tries++)
        silence_someone(world, &rng, &error);
    assert_false(command_run(world, "silence #1 turn.h1 turn.h2 turn.h3", &error));
    assert_contains(error.message, "at most 64");
    world_destroy(world);
}

static void replay(World *world, const World *original) {
    for (const char *line = buffer_text(&original->log); *line != '\0';) {
        const Sentence whole = sentence_format("%.*s", (int)strcspn(line, "\n"), line);
        const char *text = whole.text;
        uint64_t tick = 0;
        assert_true(text_to_u64(text_next_word(&text).text, &tick));
        step_world(world, (uint32_t)(tick - world->tick));
        apply_command(world, text);
        line += text_line_length(line);
    }
    step_world(world, (uint32_t)(original->tick - world->tick));
}

TEST(it_survives_a_save_and_replays_from_the_log) {
    static const char *const settings = "size=400x300 warm_up=300 founders=80";
    for (uint64_t seed = 1; seed <= 4; seed++) {
        World *(*make)(uint64_t, const char *) = seed % 2 ? make_garden : make_meadow;
        World *world = make(seed, settings);
        Rng rng = {seed};
        Error error;
        for (uint32_t round = 0; round < 60; round++) {
            silence_someone(world, &rng, &error);
            step_world(world, 3);
        }
        World *loaded = copy_through_save(world);
        World *unsilenced = copy_through_save(world);
        World *replayed = make(seed, settings);
        assert_true(garden_of(loaded)->silences.count > 0);
        garden_of(unsilenced)->silences.count = 0;
        step_world(world, 100);
        step_world(loaded, 100);
        step_world(unsilenced, 100);
        replay(replayed, world);
        assert_true(world_hash(loaded) == world_hash(world));
        assert_true(world_hash(replayed) == world_hash(world));
        garden_of(world)->silences.count = 0;
        assert_true(world_hash(unsilenced) != world_hash(world));
        world_destroy(world);
        world_destroy(loaded);
        world_destroy(unsilenced);
        world_destroy(replayed);
    }
}
