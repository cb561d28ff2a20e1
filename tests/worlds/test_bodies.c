/* The default garden's rules: parts, swallowing, habitats, brains that grow, and ecotypes. */
#include "support/arena.h"

#include "termarium/run/session.h"

#include <stdlib.h>
#include <string.h>

#define EMPTY "size=800x600 founders=0 warm_up=0 reseed=off habitats=off fertility=0 "

/* A brainless creature, which swims straight ahead at half effort and strikes at what it meets. */
static uint32_t put(World *world, Point place, float heading, const char *genes) {
    apply_command(world, path_format("release 1 anywhere hue 0 size 3 fins 0.5 %s", genes).text);
    Creatures *all = &garden_of(world)->creatures;
    const uint32_t index = all->count - 1;
    all->x[index] = place.x;
    all->y[index] = place.y;
    all->heading[index] = heading;
    all->energy[index] = 1.5f;
    return index;
}

typedef struct {
    float distance, spent;
} Swim;

/* `spent` is in all, not for each unit of mass. */
static Swim swim_alone(const char *genes) {
    World *world = make_garden(1, EMPTY "root_reserve=0.4 grazing_rate=0.2 food_energy=0.1");
    const Creatures *all = &garden_of(world)->creatures;
    put(world, (Point){10, 300}, 0, genes);
    step_world(world, 200);
    const Swim swim = {all->x[0] - 10, (1.5f - all->energy[0]) * all->mass[0]};
    world_destroy(world);
    return swim;
}

TEST(every_part_has_a_cost) {
    const Swim plain = swim_alone("");
    static const char *const dearer[] = {"fins 1",        "shell 1",
                                         "spines 1",      "size 12",
                                         "sense_dist 80", "scent.clock 1 scent.energy 1"};
    for (uint32_t part = 0; part < COUNT_OF(dearer); part++)
        assert_true(swim_alone(dearer[part]).spent > plain.spent);
    assert_true(swim_alone("fins 1").distance > 1.4f * plain.distance);
    assert_true(swim_alone("shell 1").distance < 0.7f * plain.distance);
    assert_true(swim_alone("size 16").distance > 1.15f * plain.distance);
}

/* Of 200 strikes at a still victim, in water that `calm` says has seen no kill. */
static uint32_t kills_of(const char *hunter, const char *victim, bool calm) {
    World *world = make_garden(2, EMPTY "predation_power=0.025");
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    put(world, (Point){100, 100}, 0, hunter);
    put(world, (Point){108, 100}, 0, victim);
    give_practice(world, 0, 1);
    uint32_t kills = 0;
    for (uint32_t strike = 0; strike < 200; strike++) {
        all->x[0] = 100;
        all->x[1] = 108;
        all->vx[0] = 1;
        all->digesting[0] = 0;
        all->energy[0] = all->energy[1] = 1;
        garden->alarms[WEAPON_JAW].cells[0] = calm ? 0 : field_level(0.6f);
        world->tick += garden_stride(world);
        garden_forage(world, (Point){0, 0});
        garden_settle_intents(world);
        kills += all->energy[1] <= 0;
        assert_true(all->energy[1] > 0 || (all->energy[0] > 1 && all->diet[0] > 0 &&
                                           garden->alarms[WEAPON_JAW].cells[0] > 0));
    }
    world_destroy(world);
    return kills;
}

TEST(what_is_swallowed_depends_on_size_jaws_armour_and_alarm) {
    static const char hunter[] = "size 12 jaws 1";
    const uint32_t usual = kills_of(hunter, "", true);
    assert_between(usual, 100, 200);
    assert_int_equal(kills_of("size 12 jaws 0", "", true), 0);
    assert_int_equal(kills_of("size 12 jaws 1 hunt.bias -4", "", true), 0);
    assert_int_equal(kills_of(hunter, "size 9", true), 0);
    assert_between(kills_of(hunter, "shell 1", true), 1, 0.7 * usual);
    assert_between(kills_of(hunter, "spines 1", true), 1, 0.8 * usual);
    assert_between(kills_of(hunter, "", false), 1, 0.2 * usual);
}

static bool is_nearest(const Creatures *all, uint32_t seeker, int32_t found, int32_t kind,
                       Point world) {
    float least = (kind < 0 ? all->lookout : all->antenna)[seeker] * NOTICE_IN_REACHES;
    least = kind == 0 ? min_f(least, FURTHEST_PEER) : least;
    int32_t nearest = GRID_NOBODY;
    for (uint32_t other = 0; other < all->count; other++) {
        bool threat = false;
        bool prey = false;
        for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            threat |=
                weapon != WEAPON_SUCKER && all->girth[weapon][seeker] < all->gape[weapon][other];
            prey |= all->girth[weapon][other] < all->gape[weapon][seeker];
        }
        const bool related = kind < 0 ? threat : kind > 0 ? prey : !threat && !prey;
        const float distance = hypotf(ring_offset(all->x[seeker], all->x[other], world.x),
                                      ring_offset(all->y[seeker], all->y[other], world.y));
        if (other != seeker && related && distance < least) {
            least = distance;
            nearest = (int32_t)other;
        }
    }
    return nearest == found;
}

TEST(each_creature_finds_its_nearest_peer_threat_and_prey) {
    World *world = make_garden(3, "size=700x500 founders=301 warm_up=0");
    World *before = copy_through_save(world);
    garden_forage(world, (Point){0, 0});
    const Creatures *found = &garden_of(world)->creatures;
    const Creatures *all = &garden_of(before)->creatures;
    uint32_t threatened = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        assert_true(is_nearest(all, index, found->nearest[0][index], 0, world_span(world)));
        assert_true(is_nearest(all, index, found->threat[index], -1, world_span(world)));
        assert_true(is_nearest(all, index, found->prey[index], 1, world_span(world)));
        threatened += found->threat[index] != GRID_NOBODY;
    }
    assert_true(threatened > 20);
    world_destroy(before);
    world_destroy(world);
}

static float meal_in(const char *habitat, const char *genes) {
    World *world = make_garden(4, EMPTY "climate_drift=0 base_metabolism=0.3");
    Garden *garden = garden_of(world);
    apply_command(world, label_format("habitat 400 300 %s", habitat).text);
    for (size_t cell = 0; cell < field_area(&garden->water.nutrient); cell++)
        garden->water.nutrient.cells[cell] = field_level(0.36f);
    put(world, (Point){400, 300}, 0, genes);
    step_world(world, 4);
    const float meal = (garden->creatures.energy[0] - 1.5f) * garden->creatures.mass[0];
    world_destroy(world);
    return meal;
}

TEST(coral_favours_shells_and_worms_favour_size_but_jaws_graze_badly) {
    assert_true(meal_in("coral", "shell 1") > 2 * meal_in("coral", ""));
    assert_true(meal_in("worms", "size 7") > 2 * meal_in("worms", ""));
    assert_true(meal_in("plain", "shell 1") < meal_in("plain", ""));
    /* In plain water it has only its larger mouthful, of 1.37 times. */
    assert_true(meal_in("plain", "size 7") < 1.4f * meal_in("plain", ""));
    assert_true(meal_in("plain", "jaws 0.8") < 0.2f * meal_in("plain", ""));
}

TEST(a_painted_barrier_stops_a_swimmer_and_a_stroke_is_undone_whole) {
    static const char *const gardens[] = {EMPTY, "preset=meadow " EMPTY};
    for (uint32_t kind = 0; kind < COUNT_OF(gardens); kind++) {
        Session *session = session_create_unkept(catalogue, make_garden(5, gardens[kind]));
        World *world = session_mutable_world(session);
        Error error;
        for (uint32_t y = 0; y < 600; y += 15) {
            const Command dab = command_tool(TOOL_BARRIER, (Point){200, (float)y});
            assert_true(session_use_tool(session, &dab, &error));
        }
        const Creatures *all = &garden_of(world)->creatures;
        for (uint32_t undone = 0; undone < 2; undone++) {
            put(world, (Point){150, 300}, 0, "move.bias 4 breed.bias -4 turn.bias 0");
            float furthest = 0;
            for (uint32_t tick = 0; tick < 120; tick++) {
                world_step(world);
                furthest = max_f(furthest, all->x[0]);
            }
            assert_true(undone ? furthest > 220 : furthest > 175 && furthest < 200);
            apply_command(world, "clear");
            assert_int_equal(session_undo(session, &error), !undone);
        }
        const Field *terrain = &garden_of(world)->terrain;
        assert_true(field_summarise(terrain, 0).cover == 0);
        session_destroy(session);
    }
}

/* Fills from one cell through everything but rock. */
static size_t reachable_cells(const Field *terrain) {
    bool *seen = memory_zeroed(field_area(terrain), sizeof *seen);
    uint32_t *queue = memory_zeroed(field_area(terrain), sizeof *queue);
    size_t count = 1;
    while (terrain->cells[queue[0]] == HABITAT_ROCK)
        queue[0]++;
    seen[queue[0]] = true;
    for (size_t next = 0; next < count; next++) {
        for (Disc disc = field_disc(terrain, queue[next], 1); disc_next(&disc);) {
            if (!seen[disc.cell] && terrain->cells[disc.cell] != HABITAT_ROCK)
                queue[count++] = (uint32_t)disc.cell;
            seen[disc.cell] = true;
        }
    }
    free(seen);
    free(queue);
    return count;
}

TEST(every_terrain_has_four_habitats_and_a_roomy_one_has_ridges_with_straits) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rng rng = {seed};
        Field terrain = terrain_create(100 + (int32_t)rng_below(&rng, 300),
                                       80 + (int32_t)rng_below(&rng, 200), &rng);
        double cells[HABITAT_COUNT] = {0};
        for (size_t cell = 0; cell < field_area(&terrain); cell++)
            cells[terrain.cells[cell]]++;
        const double area = (double)field_area(&terrain);
        const bool roomy = area >= 3 * 104 * 104;
        const Habitat dealt[] = {HABITAT_SPOTS, HABITAT_WORMS, HABITAT_OPEN,
                                 roomy ? HABITAT_CORAL : HABITAT_PLAIN};
        for (uint32_t index = 0; index < COUNT_OF(dealt); index++)
            assert_between(cells[dealt[index]] / area, 0.05, 0.5);
        assert_between(cells[HABITAT_ROCK] / area, roomy ? 0.01 : 0, roomy ? 0.2 : 0);
        assert_between((double)reachable_cells(&terrain) / (area - cells[HABITAT_ROCK]), 0.99, 1);
        field_free(&terrain);
    }
}

TEST(seasons_come_round_and_the_climate_wanders_unless_both_are_off) {
    World *world = make_garden(6, EMPTY "climate_drift=0");
    world->tick = 9000;
    const float summer = climate_now(world).in[HABITAT_OPEN].plenty;
    world->tick = 27000;
    assert_true(summer > 1.05f && climate_now(world).in[HABITAT_OPEN].plenty < 0.95f);
    apply_command(world, "set seasons 0");
    assert_true(garden_of(world)->climate.in[HABITAT_OPEN].plenty == 1);
    apply_command(world, "set climate_drift 1");
    float least = INFINITY;
    float most = 0;
    for (world->tick = 0; world->tick < 5000000; world->tick += 10000) {
        least = min_f(least, climate_now(world).in[HABITAT_OPEN].plenty);
        most = max_f(most, climate_now(world).in[HABITAT_OPEN].plenty);
    }
    assert_true(least >= 0.5f && least < 0.8f && most > 1.2f && most <= 1.5f);
    world_destroy(world);
}

TEST(founders_have_a_dozen_links_and_a_line_gains_and_loses_links_and_units) {
    World *world = make_garden(7, EMPTY "founders=20 new_links=19");
    assert_true(stat_of(world, "links_mean") == 12);
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const BrainShape *shape = &garden->shape;
    Rng rng = {7};
    uint32_t changes[2][2] = {{0}}; /* of links and of units; lost and gained */
    uint32_t units = 0;
    bool recurrent = false;
    for (uint32_t birth = 0; birth < 3000; birth++) {
        const uint32_t parent = birth % 2;
        const uint32_t child = 1 - parent;
        garden_inherit(world, child, parent, parent, &rng);
        static Inspection seen;
        seen = (Inspection){0};
        garden_inspect(world, child, &seen);
        changes[0][all->links[child] > all->links[parent]] +=
            all->links[child] != all->links[parent];
        changes[1][seen.network.hidden > units] += seen.network.hidden != units;
        units = seen.network.hidden;
        for (uint32_t unit = shape->hidden.first_unit; unit < shape->output.first_unit; unit++)
            recurrent |= *bank_at(all->weights, child, brain_weight_slot(shape, unit, unit)) != 0;
    }
    assert_true(changes[0][0] > 100 && changes[0][1] > 100 && changes[1][0] > 3 &&
                changes[1][1] > 3);
    assert_true(recurrent);
    world_destroy(world);
}

static uint32_t ecotypes_among(uint32_t first, uint32_t second, Form a, Form b, uint32_t smear) {
    Form forms[600];
    Rng rng = {first + smear};
    for (uint32_t index = 0; index < first + second; index++) {
        forms[index] = index < first ? a : b;
        for (FormAxis axis = 0; axis < FORM_AXES; axis++)
            forms[index].step[axis] += (uint8_t)rng_below(&rng, smear);
        forms[index].habitat =
            smear > 10 ? (uint8_t)rng_below(&rng, HABITAT_COUNT) : forms[index].habitat;
    }
    return ecotypes_find(forms, first + second).count;
}

TEST(ecotypes_need_a_gap_and_ten_members_and_a_smear_is_one) {
    const Form small = {.habitat = HABITAT_SPOTS};
    for (uint32_t members = 100; members <= 600; members += 10)
        assert_int_equal(ecotypes_among(members, 0, small, small, FORM_STEPS), 1);
    assert_int_equal(ecotypes_among(300, 300, small, (Form){.habitat = HABITAT_OPEN}, 4), 1);
    assert_int_equal(
        ecotypes_among(300, 300, small, (Form){.step[FORM_SIZE] = 4, .habitat = HABITAT_SPOTS}, 4),
        1);
    assert_int_equal(
        ecotypes_among(300, 300, small, (Form){.step[FORM_SIZE] = 5, .habitat = HABITAT_SPOTS}, 4),
        1);
    assert_int_equal(
        ecotypes_among(300, 300, small, (Form){.step[FORM_SIZE] = 5, .habitat = HABITAT_OPEN}, 4),
        2);
    for (FormAxis axis = 0; axis < FORM_AXES; axis++) {
        Form other = small;
        other.step[axis] = 9;
        assert_int_equal(ecotypes_among(300, 10, small, other, 4), 2);
        assert_int_equal(ecotypes_among(300, 9, small, other, 4), 1);
    }
    assert_int_equal(ecotypes_among(9, 0, small, small, 1), 0);
}

TEST(genomes_move_between_old_and_new_gardens_and_say_what_does_not_fit) {
    static const char small[] = "$TERMARIUM run --size 400x300 --set warm_up=0 --seed 8 --ticks 0";
    shell("%s --set founders=60 --dump new.json && %s --preset meadow --dump old.json", small,
          small);
    const char *said = shell("%s --found new.json", small)->err;
    assert_true(strstr(said, "Dropped") == NULL && strstr(said, "default") == NULL);
    assert_true(read_whole(scratch("new.json").text)->length < 60 * (size_t)1500);
    said = shell("%s --found old.json --json", small)->err;
    assert_contains(said, "Dropped, as this world lacks them: max_speed.");
    said = shell("%s --preset meadow --found new.json", small)->err;
    assert_contains(said, "lacks them: segment_count, mouth, sieves");
    assert_contains(said, "Brought into range: size");
}

TEST(a_link_matters_only_if_cutting_it_costs) {
    static const char *const brains[] = {"turn.food_left -3 turn.food_right 3",
                                         "scent.food_left -3 scent.food_right 3"};
    for (uint32_t idle = 0; idle < 2; idle++) {
        World *world = make_garden(9, "size=400x300 founders=0");
        apply_command(
            world,
            path_format("release 30 anywhere size 2 fins 0.7 sense_dist 20 %s", brains[idle]).text);
        assert_between(garden_links_that_matter(world), idle ? 0 : 1, idle ? 0 : 2);
        world_destroy(world);
    }
}

TEST(a_slight_link_matters_beside_vital_ones) {
    World *world = make_garden(9, "size=400x300 founders=0");
    apply_command(world, "release 60 anywhere size 2 fins 0.7 sense_dist 20 turn.food_left -3 "
                         "turn.food_right 3 move.bias 0.3 scent.bias 1");
    assert_between(garden_links_that_matter(world), 3, 3);
    world_destroy(world);
}
