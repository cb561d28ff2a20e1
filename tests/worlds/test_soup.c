#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/world/genetics/release.h"
#include "ui/viewer_state.h"
#include "worlds/soup/soup.h"

#include <stdlib.h>
#include <string.h>

#define SMALL "size=401x333 organisms=400 food=200 food_rate=150 "

static Point pull_of_nearest_pellet(const World *world, uint32_t index) {
    const Soup *soup = soup_seen(world);
    const Organisms *all = &soup->organisms;
    float least = 40 + 80 * all->gene[GENE_PERCEPTION][index];
    Point pull = {0, 0};
    for (uint32_t pellet = 0; pellet < soup->pellets.count; pellet++) {
        const float dx = ring_offset(all->x[index], soup->pellets.x[pellet], world_span(world).x);
        const float dy = ring_offset(all->y[index], soup->pellets.y[pellet], world_span(world).y);
        const float distance = hypotf(dx, dy);
        const float strength =
            distance + 0.1f < all->size[index] + 3 ? 0 : 0.3f * 1.2f / (distance + 0.1f);
        pull = distance < least ? (Point){dx * strength, dy * strength} : pull;
        least = min_f(least, distance);
    }
    return pull;
}

static bool eats(const World *world, uint32_t hunter, uint32_t prey) {
    const Organisms *all = &soup_seen(world)->organisms;
    if (world->params.at[P_FOOD_CHAIN] != 0)
        return (all->kind[hunter] + 1) % (int32_t)soup_species(world) == all->kind[prey];
    return all->kind[hunter] != all->kind[prey] &&
           all->size[hunter] > all->size[prey] * world_param(world, P_EAT_RATIO);
}

static void brute_force(const World *world, uint32_t index, Point pulls[DRIVE_COUNT]) {
    const Organisms *all = &soup_seen(world)->organisms;
    float kin = 0;
    for (uint32_t other = 0; other < all->count; other++) {
        const float dx = ring_offset(all->x[index], all->x[other], world_span(world).x);
        const float dy = ring_offset(all->y[index], all->y[other], world_span(world).y);
        const float distance = hypotf(dx, dy);
        const bool noticed = distance < 40 * (0.5f + 1.5f * all->gene[GENE_PERCEPTION][index]);
        const bool prey = noticed && eats(world, index, other);
        const float falloff = 1 / (distance * distance + 16);
        const float weights[DRIVE_COUNT] = {
            [DRIVE_HUNT] =
                prey ? 0.8f * 0.5f * (0.5f + all->gene[GENE_AGGRESSION][index]) * falloff : 0,
            [DRIVE_FLEE] = noticed && eats(world, other, index) ? -1.5f * 1.2f * falloff : 0,
            [DRIVE_FLOCK] = all->kind[other] == all->kind[index] && distance < 60 ? 1.0f : 0,
            [DRIVE_SEPARATE] =
                !prey && distance < all->size[index] + all->size[other] ? -0.6f * 2 * falloff : 0};
        kin += weights[DRIVE_FLOCK];
        for (Drive drive = 0; drive < DRIVE_COUNT; drive++)
            pulls[drive] =
                (Point){pulls[drive].x + dx * weights[drive], pulls[drive].y + dy * weights[drive]};
    }
    const Point sum = pulls[DRIVE_FLOCK];
    const float cohesion = 2 * 0.15f / (hypotf(sum.x, sum.y) + 0.1f * kin + 0.01f);
    pulls[DRIVE_FLOCK] = (Point){sum.x * cohesion, sum.y * cohesion};
    pulls[DRIVE_FEED] = pull_of_nearest_pellet(world, index);
}

static void assert_drives_match(World *world, float felt[DRIVE_COUNT]) {
    for (uint32_t index = 0; index < world->kind->population(world); index++) {
        Point expected[DRIVE_COUNT] = {{0, 0}};
        brute_force(world, index, expected);
        world->engine.isa = isa_available(index % ISA_COUNT) ? index % ISA_COUNT : ISA_BASELINE;
        for (Drive drive = 0; drive < DRIVE_COUNT; drive++) {
            const Point pull = soup_drive(world, index, drive);
            assert_between(hypotf(pull.x - expected[drive].x, pull.y - expected[drive].y), 0, 1e-4);
            felt[drive] += hypotf(pull.x, pull.y);
        }
    }
}

TEST(every_drive_matches_brute_force_across_the_seams) {
    static const char *const settings[] = {SMALL, SMALL "food_chain=on species=3 food=3000",
                                           "size=320x900 organisms=40 food=9"};
    for (uint32_t trial = 0; trial < COUNT_OF(settings); trial++) {
        World *world = make_world("soup", trial, settings[trial]);
        step_world(world, 20);
        float felt[DRIVE_COUNT] = {0};
        assert_drives_match(world, felt);
        for (Drive drive = 0; trial < 2 && drive < DRIVE_COUNT; drive++)
            assert_true(felt[drive] > 0.1f);
        world_destroy(world);
    }
}

/* Sketches are bytes, whose places wrap every 256 units and whose sizes stop at 16. */
TEST(nobody_is_missed_at_any_size_or_keenness) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        World *world = make_world("soup", seed,
                                  seed % 2 ? "size=777x321 organisms=300 food=50 eat_ratio=1.05"
                                           : "size=1300x700 organisms=300 food=50 eat_ratio=2");
        Organisms *all = &soup_of(world)->organisms;
        Rng rng = {seed};
        for (uint32_t index = 0; index < all->count; index++) {
            all->size[index] = rng_between(&rng, 0.1f, seed > 2 ? 40 : 5);
            all->gene[GENE_PERCEPTION][index] = rng_between(&rng, GENE_LOW, GENE_HIGH);
        }
        soup_arrange(world);
        float felt[DRIVE_COUNT] = {0};
        assert_drives_match(world, felt);
        assert_true(felt[DRIVE_HUNT] > 0.1f && felt[DRIVE_SEPARATE] > 0.1f);
        world_destroy(world);
    }
}

static void herd_to_one_spot(World *world, float spread) {
    Organisms *all = &soup_of(world)->organisms;
    Rng rng = {1};
    for (uint32_t index = 0; index < all->count; index++) {
        all->x[index] = wrap_f(rng_between(&rng, -spread, spread), world_span(world).x);
        all->y[index] = wrap_f(rng_between(&rng, -spread, spread), world_span(world).y);
    }
    soup_arrange(world);
}

static double total_energy(const World *world) {
    const Organisms *all = &soup_seen(world)->organisms;
    double total = 0;
    for (uint32_t index = 0; index < all->count; index++)
        total += all->energy[index];
    return total;
}

TEST(nothing_is_eaten_twice) {
    static const char still[] =
        "size=400x400 organisms=60 food=0 food_rate=0 metabolism=0 crowding=0 breed_size=30 ";
    World *world = make_world("soup", 1, path_format("%s eat_ratio=2", still).text);
    soup_add_pellet(world, (Point){0, 0});
    herd_to_one_spot(world, 1);
    const double before = total_energy(world);
    step_world(world, 1);
    assert_between(total_energy(world) - before, 2.99, 3.01);
    assert_true(stat_of(world, "food") == 0);
    world_destroy(world);

    world = make_world("soup", 1, path_format("%s food_chain=on species=3", still).text);
    herd_to_one_spot(world, 1);
    step_world(world, 1);
    assert_true(stat_of(world, "kills") > 0 &&
                stat_of(world, "kills") == 60 - stat_of(world, "population"));
    world_destroy(world);
}

TEST(a_crowd_in_one_spot_is_sampled_without_bias) {
    World *world = make_world("soup", 1, "organisms=20000 food=0 eat_ratio=2");
    herd_to_one_spot(world, 2);
    const Soup *soup = soup_seen(world);
    const size_t cells = (size_t)soup->grid.columns * (size_t)soup->grid.rows;
    assert_between(soup->crowd.starts[cells], 100, 1000);
    double stood_for = 0;
    enum { TICKS = 200 };
    for (world->tick = 0; world->tick < TICKS; world->tick++) {
        soup_arrange(world);
        for (uint32_t one = 0; one < soup->crowd.starts[cells]; one++)
            stood_for += soup->crowd.kind[one] == 0 ? soup->crowd.weight[one] / TICKS : 0;
    }
    assert_between(stood_for, 3900, 4100);
    World *other = copy_through_save(world);
    other->engine = (Engine){ISA_BASELINE, 2};
    soup_arrange(world);
    step_world(world, 2);
    step_world(other, 2);
    assert_int_equal(world_hash(world), world_hash(other));
    world_destroy(world);
    world_destroy(other);
}

TEST(the_hash_is_the_same_for_any_instruction_set_thread_count_or_resume) {
    static const char large[] = "size=3001x2003 organisms=13000 food=9000 food_rate=9000";
    World *straight = make_world("soup", 3, large);
    step_world(straight, 20);
    for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++) {
        World *first_half = make_world("soup", 3, large);
        first_half->engine = (Engine){isa, 2 + isa};
        step_world(first_half, 10);
        World *resumed = copy_through_save(first_half);
        step_world(resumed, 10);
        assert_int_equal(world_hash(resumed), world_hash(straight));
        world_destroy(first_half);
        world_destroy(resumed);
    }
    world_destroy(straight);
    static const char options[] = "run soup --seed 9 --size 400x330 --set organisms=200 --set "
                                  "food_rate=200 --ticks 300 --json";
    const Label hash = json_value(shell("$TERMARIUM %s", options)->out, "hash");
    assert_string_equal(json_value(shell("$TERMARIUM_PLAIN %s", options)->out, "hash").text,
                        hash.text);
}

TEST(tools_and_the_count_add_what_they_say) {
    World *world = make_world("soup", 1, SMALL);
    apply_command(world, "set organisms 650");
    apply_command(world, "set organisms 10");
    assert_true(stat_of(world, "population") == 650);
    apply_command(world, "food 0 0");
    apply_command(world, "group 400 333");
    assert_true(stat_of(world, "food") == 260 && stat_of(world, "species_1") == 190);
    apply_command(world, "cataclysm");
    assert_between(stat_of(world, "population"), 40, 110);
    apply_command(world, "clear");
    apply_command(world, "release 7 anywhere speed 0.75");
    step_world(world, 1);
    assert_true(stat_of(world, "population") == 7 && stat_of(world, "speed_mean") == 0.75);
    world_destroy(world);
}

/* The log has a command for each genome, and the soup is sorted after each as it is replayed. */
TEST(many_releases_at_once_end_as_their_log_does) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        const char *settings = seed % 3 ? SMALL : SMALL "organisms=0";
        World *source = make_world("soup", 0, SMALL);
        Specimens specimens = {0};
        for (uint32_t index = 0; index < 60 * seed; index++)
            specimens_add(&specimens, specimen_of(source, index));
        World *world = make_world("soup", seed, settings);
        World *replayed = make_world("soup", seed, settings);
        const Release release = {.founding = seed % 2, .placed = seed > 4, .place = {3, 330}};
        Sentence report;
        assert_true(world_release(world, &specimens, release, report.text, sizeof report.text,
                                  &(Error){0}));
        char *log = strndup((const char *)world->log.bytes, world->log.length);
        for (char *line = strtok(log, "\n"); line != NULL; line = strtok(NULL, "\n"))
            apply_command(replayed, strchr(line, ' ') + 1);
        assert_int_equal(world_hash(world), world_hash(replayed));
        free(log);
        specimens_free(&specimens);
        world_destroy(source);
        world_destroy(world);
        world_destroy(replayed);
    }
}

TEST(a_gene_that_is_switched_off_does_not_mutate) {
    World *world =
        make_world("soup", 1, SMALL "mutation_rate=0.5 mutation_strength=0.25 evolve_speed=off");
    step_world(world, 900);
    const Organisms *all = &soup_seen(world)->organisms;
    uint32_t strayed[SOUP_GENE_COUNT] = {0};
    for (uint32_t index = 0; index < all->count * SOUP_GENE_COUNT; index++)
        strayed[index % SOUP_GENE_COUNT] +=
            fabsf(all->gene[index % SOUP_GENE_COUNT][index / SOUP_GENE_COUNT] - 0.5f) > 0.1001f;
    assert_true(strayed[GENE_SPEED] == 0 && strayed[GENE_AGGRESSION] > 10 &&
                strayed[GENE_EFFICIENCY] > 10);
    world_destroy(world);
}

TEST(every_parameter_is_safe_at_both_ends) {
    for (uint32_t setting = 0; setting < 2 * SOUP_PARAM_COUNT; setting++) {
        const Param *param = &soup_params[setting / 2];
        const double value = setting % 2 ? fmin(param->high, 3000) : param->low;
        World *world = make_world(
            "soup", 1,
            path_format(SMALL "organisms=100 %s=%s", param->name, param_spell(param, value).text)
                .text);
        step_world(world, 30);
        /* Loading checks every number against its range. */
        world_destroy(copy_through_save(world));
        world_destroy(world);
    }
}

TEST(too_many_for_memory_are_refused_and_only_the_viewer_adapts) {
    assert_contains(
        shell("ulimit -v 2000000; $TERMARIUM_PLAIN run soup --set organisms=20000000 --ticks 1")
            ->err,
        "need about 7,200 MB of memory");
    assert_contains(shell("$TERMARIUM run soup --ticks 0 --json")->out, "\"population\":5000,");
    for (uint32_t chosen = 0; chosen < 2; chosen++) {
        Pty *pty =
            pty_start((PtyOptions){0}, chosen ? "exec $TERMARIUM soup --name b --set organisms=5000"
                                              : "exec $TERMARIUM soup --name a");
        const uint64_t shown = pty_number_after(pty, "Population ");
        pty_type(pty, "q");
        assert_int_equal(pty_await_exit(pty), 0);
        pty_close(pty);
        const double stored = strtod(
            json_value(shell("$TERMARIUM info %s --json", chosen ? "b" : "a")->out, "organisms")
                .text,
            NULL);
        assert_between(stored, chosen ? 5000 : 2000, chosen ? 5000 : 8000);
        assert_between((double)shown, stored / 2, stored * 2);
    }
}

/* The mean cosine between the headings of kin within 40 units, over every seventh organism. */
static double agreement(uint64_t seed, const char *settings) {
    World *world = make_world("soup", seed, settings);
    step_world(world, 400);
    const Organisms *all = &soup_seen(world)->organisms;
    double total = 0;
    double pairs = 0;
    for (uint32_t a = 0; a < all->count; a += 7) {
        for (uint32_t b = 0; b < all->count; b++) {
            if (a == b || all->kind[a] != all->kind[b] ||
                hypotf(all->x[a] - all->x[b], all->y[a] - all->y[b]) > 40)
                continue;
            total += cosf(atan2f(all->vy[a], all->vx[a]) - atan2f(all->vy[b], all->vx[b]));
            pairs++;
        }
    }
    world_destroy(world);
    return total / pairs;
}

#define QUARTER "size=960x540 organisms=1250 food=500 food_rate=600 "

TEST(kin_that_align_stream_the_same_way) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const double without = agreement(seed, QUARTER "align=0");
        const double with = agreement(seed, QUARTER);
        print_message("agreement is %.2f without and %.2f with\n", without, with);
        assert_between(with, without + 0.2, 1);
    }
}

TEST(the_ui_shows_an_organisms_drives_and_undoes_a_cataclysm) {
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 120, 40);
    assert_contains(stage_type(stage, ":world soup\ra"), "Species 5");
    stage_play(stage, 3);
    const char *text = stage_type(stage, "z");
    static const char *const parts[] = {"Drives now", "hunt",     "flee",  "flock",
                                        "feed",       "separate", "kills", "efficiency"};
    for (uint32_t part = 0; part < COUNT_OF(parts); part++)
        assert_contains(text, parts[part]);
    assert_contains(stage_type(stage, "g"), "Species 12");
    const uint64_t before = world_hash(stage_world(stage));
    stage_type(stage, "\033ccu");
    assert_int_equal(world_hash(stage_world(stage)), before);
    stage_close(stage);
}
