/* Cards, the food web and the folded tree, in gardens whose history is laid down by hand. */
#include "support/arena.h"
#include "support/stage.h"

#include "termarium/store/saves/save.h"
#include "termarium/world/genetics/live_traits.h"
#include "termarium/world/guide/axis.h"
#include "termarium/world/guide/card.h"
#include "termarium/world/guide/changes.h"
#include "termarium/world/guide/food_web.h"
#include "termarium/world/guide/limbs.h"
#include "ui/viewer_state.h"
#include "worlds/garden/explain/field_notes.h"

#include <stdlib.h>
#include <string.h>

enum { FLOCK = 30 };

static World *empty_garden(uint64_t seed) {
    World *world = make_garden(seed, "size=800x500 founders=20 warm_up=0");
    world->kind->genomes->clear(world);
    return world;
}

/* Clones with blank brains, scattered over the top left of the world, or all of it. */
static uint64_t add_flock(World *world, float reach) {
    const Traits traits = world_traits(world);
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    for (uint32_t trait = 0; trait < traits.count; trait++)
        genes[trait] = trait_usual(&traits.rows[trait]);
    Rng rng = {world->seed + world->lineage.last_id};
    Point places[FLOCK];
    for (uint32_t one = 0; one < FLOCK; one++) {
        const Point anywhere = world_anywhere(world, &rng);
        places[one] = (Point){anywhere.x * reach, anywhere.y * reach};
    }
    const uint64_t species = world->kind->genomes->put(world, genes, places, FLOCK, &rng);
    free(genes);
    return species;
}

static void set_trait(World *world, uint32_t first, uint32_t count, BodyGene gene, float value) {
    for (uint32_t index = first; index < first + count; index++)
        garden_of(world)->creatures.gene[gene][index] = value;
}

/* Runs the instruments on without moving the creatures. */
static void watch(World *world, uint32_t ticks) {
    for (const uint64_t end = world->tick + ticks; world->tick < end;) {
        world->tick += PROFILE_INTERVAL;
        lineage_census(world);
        profiles_update(world);
        if (world->tick % SPREAD_INTERVAL == 0)
            spreads_sample(world);
    }
}

/* It lasts until the next call. */
static const SpeciesCard *card_of(const World *world, uint64_t species) {
    static SpeciesCard card;
    assert_true(species_card(world, species, &card));
    return &card;
}

static const char *note_of(const World *world, uint64_t species, const char *heading) {
    const SpeciesCard *card = card_of(world, species);
    for (const Note *note = card->notes; note < card->notes + card->note_count; note++) {
        if (strcmp(note->heading, heading) == 0)
            return note->text.text;
    }
    return "";
}

static Label name_of(const World *world, uint64_t species) {
    return species_name(lineage_find(&world->lineage, species));
}

TEST(a_change_is_told_in_words_that_fit_its_figures) {
    const Trait part = {"jaws", "jaws", 0, 1, .is_marker = false};
    const Trait size = {"size", "size", 2, 20, .is_marker = false};
    assert_string_equal(change_verb(&part, 0.02f, 0.6f).text, "appeared");
    assert_string_equal(change_verb(&part, 0.6f, 0.02f).text, "all but vanished");
    assert_string_equal(change_verb(&part, 0.01f, 0.04f).text, "");
    assert_string_equal(change_verb(&size, 2, 3).text, "grew by 50%");
    assert_string_equal(change_verb(&size, 15, 16).text, "");
    assert_string_equal(
        change_verb(&(Trait){"hue", "hue", 0, 360, .is_marker = true}, 10, 200).text, "");
    Rng rng = {5};
    for (uint32_t trial = 0; trial < 2000; trial++) {
        const float from = rng_between(&rng, 2, 20);
        const float to = rng_between(&rng, 2, 20);
        const Label verb = change_verb(&size, from, to);
        const double figure = strtod(verb.text + strcspn(verb.text, "0123456789"), NULL);
        const double said = strstr(verb.text, "halved")       ? 0.5
                            : strstr(verb.text, "doubled")    ? 2
                            : strstr(verb.text, "tripled")    ? 3
                            : strstr(verb.text, "quadrupled") ? 4
                            : strstr(verb.text, "-fold")      ? figure
                            : strstr(verb.text, "grew")       ? 1 + figure / 100
                                                              : 1 - figure / 100;
        const double slack = verb.text[0] != '\0' ? 1.09 : 1.41;
        assert_between(to / from, said / slack, said * slack);
    }
}

TEST(a_card_tells_what_changed_since_the_founder_and_no_more) {
    World *world = empty_garden(1);
    const uint64_t changing = add_flock(world, 1);
    const uint64_t steady = add_flock(world, 1);
    set_trait(world, 0, FLOCK, GENE_JAWS, 0.2f);
    set_trait(world, 0, FLOCK, GENE_SENSE_DIST, 60);
    watch(world, 500);
    set_trait(world, 0, FLOCK, GENE_JAWS, 0.8f);
    set_trait(world, 0, FLOCK, GENE_SENSE_DIST, 30);
    /* Colour drifts, and its mean lies across the end of its range. */
    set_trait(world, 0, FLOCK / 2, GENE_HUE, 350);
    set_trait(world, FLOCK / 2, FLOCK / 2, GENE_HUE, 20);
    watch(world, 36000);
    assert_string_equal(
        note_of(world, changing, "Changes"),
        "Over 10 min, jaws quadrupled (0.20 to 0.80) and antennae halved (60 to 30).");
    assert_string_equal(note_of(world, steady, "Changes"), "No trait changed much over 10 min.");
    const SpeciesCard *card = card_of(world, changing);
    assert_int_equal(card->pose_count, 2);
    assert_between(card->poses[0].traits[GENE_SENSE_DIST], 59.9, 60.1);
    assert_between(card->poses[1].traits[GENE_HUE], 4, 6);
    world_destroy(world);
}

TEST(a_child_stands_beside_its_parent_and_outlives_it_in_the_record) {
    World *world = empty_garden(2);
    const uint64_t parent = add_flock(world, 1);
    add_flock(world, 1);
    for (uint32_t index = FLOCK; index < 2 * FLOCK; index++)
        world->kind->species->assign(world, index, parent);
    set_trait(world, 0, 2 * FLOCK, GENE_SIZE, 3);
    watch(world, 1000);
    set_trait(world, 0, 2 * FLOCK, GENE_SIZE, 6);
    watch(world, 1000);
    set_trait(world, 0, 20, GENE_POWER(ORGAN_SIEVE), 1);
    set_trait(world, 0, 20, GENE_JAWS, 0.9f);
    for (uint32_t index = 0; index < 20; index++)
        garden_of(world)->creatures.eaten[WAY_FILTER][index] = 1;
    watch(world, 9000);
    const uint64_t child = world->kind->individual(world, 0).species;
    assert_int_not_equal(child, parent);
    assert_contains(card_of(world, child)->life.text,
                    sentence_format("Split from %s", name_of(world, parent).text).text);
    assert_int_equal(card_of(world, child)->pose_count, 3);
    assert_string_equal(note_of(world, child, "From its parent"),
                        "Sieves appeared and jaws appeared.");
    assert_contains(note_of(world, child, "Changes"), "size doubled (3.0 to 6.0)");
    assert_lacks(note_of(world, parent, "Changes"), "sieves");

    /* A last odd straggler is not how it is remembered. */
    garden_of(world)->creatures.count = 21;
    set_trait(world, 20, 1, GENE_SIZE, 19);
    watch(world, 500);
    garden_of(world)->creatures.count = 20;
    watch(world, 500);
    World *copy = copy_through_save(world);
    assert_contains(card_of(copy, parent)->life.text, "Died out at 3 min 20 s");
    assert_contains(note_of(copy, parent, "Changes"), "size doubled (3.0 to 6.0).");
    assert_memory_equal(copy->profiles.rows[0].range, world->profiles.rows[0].range,
                        sizeof(uint16_t) * RANGE_CELLS);
    const GuideIndex index = guide_index(copy);
    assert_true(index.count == 2 && index.living == 1 && index.species[0]->id == child);
    world_destroy(copy);
    world_destroy(world);
}

TEST(a_card_tells_where_a_species_lives) {
    World *world = empty_garden(3);
    Field *terrain = &garden_of(world)->terrain;
    for (size_t cell = 0; cell < field_area(terrain); cell++)
        terrain->cells[cell] = cell < field_area(terrain) / 4 ? HABITAT_CORAL : HABITAT_OPEN;
    const uint64_t local = add_flock(world, 0.12f);
    const uint64_t wide = add_flock(world, 1);
    watch(world, 1000);
    assert_contains(note_of(world, local, "Range"),
                    "In the coral (100%). Nine in ten were seen within 2%");
    assert_contains(note_of(world, wide, "Range"), "In open water (");
    for (uint32_t cell = 0; cell < RANGE_CELLS; cell++) {
        if (cell % RANGE_COLUMNS > 1 || cell / RANGE_COLUMNS > 1)
            assert_true(card_of(world, local)->range[cell] == 0);
    }
    world_destroy(world);
}

static void live_as(World *world, uint32_t first, uint32_t count, WayOfLife way, Body body) {
    for (uint32_t index = first; index < first + count; index++) {
        give_body(world, index, body);
        garden_of(world)->creatures.eaten[way][index] = 1;
    }
}

static void feed(World *world, uint32_t victim, uint32_t killer, uint32_t times) {
    for (uint32_t time = 0; time < times; time++)
        deaths_note_kill(world, victim, killer);
}

/* Hunters (1) that take three of one grazer (2) for each of another (3), and none of a third. */
static World *hunted_garden(uint64_t species[4]) {
    World *world = empty_garden(4);
    for (uint32_t flock = 0; flock < 4; flock++)
        species[flock] = add_flock(world, 1);
    for (uint32_t index = 0; index < FLOCK; index++)
        garden_of(world)->creatures.diet[index] = 0.8f;
    live_as(world, 0, FLOCK, WAY_HUNTER, CHAIN({ORGAN_JAW, 9}));
    set_trait(world, 0, FLOCK, GENE_FINS, 0.5f);
    feed(world, FLOCK, 0, 30);
    feed(world, 2 * FLOCK, 0, 10);
    for (uint32_t death = 0; death < 30; death++)
        deaths_note(world, 2 * FLOCK + 1, DEATH_STARVED);
    watch(world, 2000);
    return world;
}

TEST(a_species_that_kills_in_two_ways_is_named_once) {
    uint64_t species[4];
    World *world = hunted_garden(species);
    give_body(world, 1, CHAIN({ORGAN_CLAW, 9}));
    feed(world, 2 * FLOCK, 1, 10);
    watch(world, PROFILE_INTERVAL);
    const char *enemies = note_of(world, species[2], "Eaten by");
    assert_contains(enemies, label_format("%s (100%%).", name_of(world, species[0]).text).text);
    assert_contains(enemies, "swallowed and 20% crushed");
    world_destroy(world);
}

TEST(cards_and_the_food_web_agree_with_the_kills) {
    uint64_t species[4];
    World *world = hunted_garden(species);
    assert_string_equal(note_of(world, species[0], "Food"),
                        sentence_format("It swallows smaller animals whole. Prey is 80%% of its "
                                        "food. Its kills: %s (75%%) and %s (25%%).",
                                        name_of(world, species[1]).text,
                                        name_of(world, species[2]).text)
                            .text);
    assert_string_equal(note_of(world, species[2], "Eaten by"),
                        sentence_format("%s (100%%). Deaths: 75%% starved and 25%% swallowed.",
                                        name_of(world, species[0]).text)
                            .text);
    assert_string_equal(note_of(world, species[3], "Food"), "It grazes the blooms.");
    assert_string_equal(note_of(world, species[3], "Eaten by"), "");
    const FoodWeb web = food_web(world, WEB_MOST_EACH_SIDE);
    assert_true(web.counts[WEB_EATERS] == 1 && web.counts[WEB_EATEN] == 3);
    for (uint32_t node = 0; node < 3; node++)
        assert_int_equal(web.nodes[WEB_EATEN][node].species->id, species[node + 1]);
    const float *links = web.links[WEB_EATERS][0];
    assert_true(links[0] == 0.75f && links[1] == 0.25f && links[2] == 0);
    assert_int_equal(food_web(world, 1).nodes[WEB_EATEN][0].species->id, species[1]);
    world_destroy(world);
}

TEST(the_web_and_the_cards_tell_who_crushes_who_rides_and_what_feeds_the_rest) {
    enum { CRUSHERS, PARASITES, FILTERS, PLANTS, FLOCKS };
    World *world = empty_garden(4);
    uint64_t species[FLOCKS];
    for (uint32_t flock = 0; flock < FLOCKS; flock++)
        species[flock] = add_flock(world, 1);
    live_as(world, CRUSHERS * FLOCK, FLOCK, WAY_CRUSHER, CHAIN({ORGAN_CLAW, 9}));
    live_as(world, PARASITES * FLOCK, FLOCK, WAY_PARASITE, CHAIN({ORGAN_SUCKER, 2}));
    live_as(world, FILTERS * FLOCK, FLOCK, WAY_FILTER, CHAIN({ORGAN_SIEVE, 8}));
    live_as(world, PLANTS * FLOCK, FLOCK, WAY_PLANT,
            RADIAL(5, {ORGAN_LEAF, 4}, {ORGAN_SPINE, 2}, {ORGAN_SPINE, 1}));
    const Creatures *all = &garden_of(world)->creatures;
    for (int32_t rider = PARASITES * FLOCK; rider < PARASITES * FLOCK + 7; rider++) {
        all->host[rider] = rider + FLOCK + 1;
        all->rider[rider + FLOCK] = rider + 1;
    }
    feed(world, PLANTS * FLOCK, CRUSHERS, 30);
    feed(world, PLANTS * FLOCK, PARASITES * FLOCK, 10);
    watch(world, 1000);
    assert_string_equal(card_of(world, species[FILTERS])->role, "filter feeder");
    assert_contains(note_of(world, species[PLANTS], "Eaten by"), "75% crushed and 25% drained");
    assert_contains(
        note_of(world, species[PARASITES], "Food"),
        label_format("Its hosts: %s (100%%)", name_of(world, species[FILTERS]).text).text);

    const FoodWeb web = food_web(world, WEB_MOST_EACH_SIDE);
    assert_string_equal(food_web_caption(&web, WEB_EATERS, 0).text, "crushes 75%");
    assert_string_equal(food_web_caption(&web, WEB_EATERS, 1).text, "rides 7 hosts");
    assert_string_equal(food_web_caption(&web, WEB_EATEN, 0).text, "7 ridden");
    assert_true(web.links[WEB_EATERS][0][0] == 0 && web.links[WEB_EATERS][1][0] > 0);
    assert_int_equal(web.counts[WEB_FOODS], 2);
    assert_string_equal(web.nodes[WEB_FOODS][1].way->food, "light");
    assert_true(web.links[WEB_EATEN][1][1] == 0.25f && web.links[WEB_EATEN][1][0] == 0);

    static Inspection seen[3];
    garden_inspect(world, PARASITES * FLOCK, &seen[0]);
    garden_inspect(world, FILTERS * FLOCK, &seen[1]);
    garden_inspect(world, PLANTS * FLOCK, &seen[2]);
    assert_contains(seen[0].company.text, "Rides #");
    assert_contains(seen[1].company.text, "Ridden by #");
    assert_string_equal(seen[2].role.text, "plant");
    assert_string_equal(seen[2].body.text, "Body: leaf, and 5 arms of spine ×2");
    assert_string_equal(garden_in_own_terms(world, PLANTS * FLOCK, (Label){"food ahead"}).text,
                        "light ahead");
    world_destroy(world);
}

TEST(a_species_is_pictured_as_a_typical_member_and_lists_only_its_own_organs) {
    World *world = empty_garden(6);
    const uint64_t species = add_flock(world, 1);
    live_as(world, 0, FLOCK, WAY_GRAZER, CHAIN({ORGAN_MOUTH, 4}, {ORGAN_FIN, 2}));
    live_as(world, 0, 4, WAY_GRAZER, RADIAL(6, {ORGAN_EYE, 2}, {ORGAN_MOUTH, 5}));
    live_as(world, FLOCK - 4, 4, WAY_GRAZER, CHAIN({ORGAN_MOUTH, 9}));
    watch(world, 500);
    const float *form = profile_form(world, species, FORM_LATEST);
    float genes[BODY_GENE_COUNT];
    genes_unpack(&garden_of(world)->genes, form, genes);
    const Body shown = body_from_genes(genes);
    const Body typical = body_of(&garden_of(world)->creatures, FLOCK / 2);
    assert_memory_equal(&shown, &typical, sizeof shown);

    creature_read_traits(&garden_of(world)->creatures, FLOCK / 2, genes);
    const LiveTraits live = live_traits_of(world, genes);
    Sentence names = {""};
    for (uint32_t place = 0; place < live.count; place++)
        text_append(names.text, sizeof names.text, " %s", live.all.rows[live.genes[place]].name);
    assert_string_equal(names.text,
                        " hue size sense_dist sense_spread freq segment_count mouth fins");
    world_destroy(world);
}

TEST(a_soup_that_kills_is_not_said_to_graze) {
    World *world = make_world("soup", 1, "size=480x320 organisms=400");
    step_world(world, 300);
    const uint64_t killer = food_web(world, 1).nodes[WEB_EATERS][0].species->id;
    assert_contains(note_of(world, killer, "Food"), "Its kills: ");
    assert_lacks(note_of(world, killer, "Food"), "graz");
    assert_string_equal(card_of(world, killer)->role, "");
    world_destroy(world);
}

TEST(the_records_stay_bounded_and_keep_the_first_moment) {
    World *world = empty_garden(6);
    world->spreads.count = 0;
    watch(world, 5000);
    for (uint32_t round = 0; round < 250; round++) {
        world->kind->genomes->clear(world);
        add_flock(world, 1);
        watch(world, 500);
    }
    assert_between(world->profiles.count, 100, 170);
    assert_between(world->spreads.count, SPREAD_MOMENTS / 2.0, SPREAD_MOMENTS);
    assert_int_equal(world->spreads.ticks[0], 6000);
    world_destroy(world);
}

static void grow_random_tree(World *world, Rng *rng) {
    Lineage *lineage = &world->lineage;
    world->tick = 10000;
    for (uint32_t row = 0; row < lineage->count; row++) {
        Species *species = &lineage->species[row];
        species->parent = row > 2 ? lineage->species[rng_below(rng, row)].id : NOBODY;
        species->born = species->branched = 100 * (uint64_t)row;
        species->died = row > 0 && rng_chance(rng, 0.75f) ? 9000 : 0;
        species->peak = ESTABLISHED_MEMBERS;
    }
}

static const Limb *limb_of(const Limbs *limbs, uint64_t species) {
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++) {
        if (limb->species->id == species)
            return limb;
    }
    return NULL;
}

TEST(the_folded_tree_has_a_line_for_each_living_species_and_loses_nobody) {
    World *world = empty_garden(7);
    for (uint64_t seed = 0; seed < 200; seed++) {
        grow_random_tree(world, &(Rng){seed});
        Limbs limbs = limbs_lay_out(world, true);
        uint32_t accounted = limbs.limb_count + limbs_folded_into(&limbs, -1);
        int32_t living = 0;
        for (uint32_t row = 0; row < world->lineage.count; row++)
            living += species_alive(&world->lineage.species[row]);
        for (const Limb *limb = limbs.limbs; limb < limbs.limbs + limbs.limb_count; limb++) {
            const Limb *parent = limb_of(&limbs, limb->species->parent);
            assert_int_equal(limb->last, species_alive(limb->species));
            accounted += limb->last ? limbs_folded_into(&limbs, limb->line) : 0;
            assert_int_equal(parent == NULL, limb->species->parent == NOBODY);
            if (parent != NULL)
                assert_true(limb->parent_line == parent->line &&
                            limb->species->branched <= parent->end);
        }
        assert_int_equal(limbs.lines, living);
        assert_int_equal(accounted, world->lineage.count);
        limbs_free(&limbs);
    }
    world_destroy(world);
}

TEST(no_two_marks_on_an_axis_read_alike) {
    Rng rng = {8};
    for (uint32_t trial = 0; trial < 2000; trial++) {
        const double from = floor(pow(10, rng_between(&rng, 0, 9)));
        const TickSpan span = {from, from + pow(10, rng_between(&rng, 2.7f, 9))};
        const uint64_t step = axis_step(span, 8);
        const uint64_t last = (uint64_t)span.to / step * step;
        assert_between((span.to - span.from) / (double)step, 2, 8);
        assert_string_not_equal(axis_label(last, step, span).text,
                                axis_label(last - step, step, span).text);
    }
}

TEST(a_run_from_the_first_release_has_cards_at_once_and_invents_no_past) {
    static const char *const samples[] = {"garden-pruned", "soup"};
    for (uint32_t sample = 0; sample < COUNT_OF(samples); sample++) {
        Error error;
        World *world = save_read(path_format("tests/samples/0.1.0/%s.save", samples[sample]).text,
                                 catalogue, engine_best(), &error);
        assert_non_null(world);
        const GuideIndex index = guide_index(world);
        assert_true(index.living > 0 && index.count == index.living);
        const uint64_t species = index.species[0]->id;
        assert_int_equal(card_of(world, species)->pose_count, 1);
        assert_string_equal(note_of(world, species, "Changes"), "");
        step_world(world, 60);
        assert_contains(note_of(world, species, "Changes"), "ver 1 s");
        world_destroy(world);
    }
}

TEST(the_pages_show_the_card_the_web_the_living_and_the_past) {
    uint64_t species[4];
    World *world = hunted_garden(species);
    garden_of(world)->creatures.count = 3 * FLOCK;
    set_trait(world, 0, 3 * FLOCK, GENE_FINS, 1);
    watch(world, 500);
    const Label hunter = name_of(world, species[0]);
    const Label extinct = name_of(world, species[3]);
    Stage *stage = stage_open(world, 160, 48);
    stage_type(stage, " ");
    assert_contains(stage_type(stage, "G"), "Prey is 80% of its food");
    assert_contains(stage_type(stage, "j"), "It grazes the blooms");
    assert_contains(stage_type(stage, "\t"), "75% of prey");
    const char *screen = stage_type(stage, "\t");
    assert_contains(screen, hunter.text);
    assert_lacks(screen, extinct.text);
    assert_contains(stage_type(stage, "x"), extinct.text);
    assert_contains(stage_type(stage, "jjG"), "Died out at 41 s");
    assert_lacks(stage_type(stage, "i"), "0.50 → 1.00");
    assert_contains(stage_type(stage, "l"), "doubled, 0.50 → 1.00");
    static const int32_t sizes[][2] = {{80, 24}, {50, 40}, {160, 12}, {24, 6}, {3, 2}};
    for (uint32_t size = 0; size < COUNT_OF(sizes); size++) {
        stage_resize(stage, sizes[size][0], sizes[size][1]);
        screen = stage_type(stage, "G\033[H");
        if (size < 3)
            assert_contains(screen, "It swallows");
        stage_type(stage, "\tk");
        stage_type(stage, "\tk");
    }
    stage_close(stage);
}
