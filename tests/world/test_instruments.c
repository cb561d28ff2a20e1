#include "support/stage.h"
#include "support/support.h"

#include "support/garden.h"
#include "termarium/store/export/phylogeny.h"
#include "termarium/world/instruments/story.h"
#include "ui/viewer_state.h"

#include <stdlib.h>
#include <string.h>

/* Sixty clones of one species that neither breed nor die, with the instruments free to look. */
static World *clones(void) {
    World *world = make_garden(
        1,
        "preset=classic size=800x500 founders=60 population_cap=60 predation_power=0 warm_up=1500 "
        "base_metabolism=0.3 movement_cost=0.2 species_distance=0.8");
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 1; index < all->count; index++) {
        bank_copy_row(all->weights, index, all->weights, 0);
        all->species[index] = all->species[0];
        for (uint32_t gene = GENE_SIZE; gene < BODY_GENE_COUNT; gene++)
            all->gene[gene][index] = all->gene[gene][0];
    }
    return world;
}

/* Runs the instruments up to a tick without moving the creatures. */
static void observe_until(World *world, uint64_t tick) {
    while (world->tick < tick) {
        world->tick += CENSUS_INTERVAL;
        lineage_census(world);
        abundance_add(&world->abundance, world->tick, &world->lineage);
        chronicle_watch_population(world);
    }
}

static void give_new_brain(World *world, uint32_t first, uint32_t count) {
    Garden *garden = garden_of(world);
    for (uint32_t index = first; index < first + count; index++)
        brain_randomise(&garden->shape, garden->creatures.weights, index, &(Rng){first + 99});
}

static const char *last_event(const World *world) {
    assert_true(world->chronicle.count > 0);
    return world->chronicle.events[world->chronicle.count - 1].text;
}

TEST(hue_and_scatter_split_nothing_but_a_genetic_cluster_does) {
    World *world = clones();
    Garden *garden = garden_of(world);
    Rng rng = {4};
    for (uint32_t index = 0; index < 60; index++)
        brain_mutate(&garden->shape, garden->creatures.weights, index, 0.5f, 0.5f, &rng);
    observe_until(world, 1000);
    assert_int_equal(world->lineage.count, 1);

    give_new_brain(world, 40, 20);
    observe_until(world, 1500);
    assert_int_equal(world->lineage.count, 2);
    const Species child = world->lineage.species[1];
    assert_true(child.parent == garden->creatures.species[0] && child.members == 20 &&
                child.born == 1500);
    assert_int_equal(garden->creatures.species[59], child.id);
    assert_contains(last_event(world), "splits from");

    observe_until(world, 6400);
    assert_true(stat_of(world, "lineages") == 1);
    observe_until(world, 6500);
    assert_true(stat_of(world, "lineages") == 2);
    while (garden->creatures.count > 40)
        garden_bury(world, 40, DEATH_STARVED);
    observe_until(world, 6600);
    assert_contains(last_event(world), label_format("%s dies out", species_name(&child).text).text);
    world_destroy(world);
}

/* In the exported table, of a tree in which some species have outlasted their recorded parent. */
static void check_no_branch_floats(const World *world) {
    const Lineage *lineage = &world->lineage;
    uint32_t orphans = 0;
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *parent = lineage_find(lineage, lineage->species[row].parent);
        orphans +=
            parent != NULL && !species_alive(parent) && parent->died < lineage->species[row].born;
    }
    assert_true(orphans > 0);
    FILE *table = fopen(scratch("tree.csv").text, "we");
    export_phylogeny(world, table);
    fclose(table);
    assert_string_equal(
        shell("awk -F, '{ up = substr($2, 2) + 0; from[$1] = $3; to[$1] = $4 } up > 0 && "
              "($3 < from[up] || (to[up] != \"inf\" && $3 >= to[up]))' tree.csv && echo read")
            ->out,
        "read\n");
}

TEST(the_record_of_species_stays_bounded_and_a_tree) {
    World *world = clones();
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t round = 1; round <= 700; round++) {
        /* Some are replaced by kin of the rest, and then change. */
        const uint32_t first = round % 3 * 20;
        for (uint32_t index = first; index < first + 20; index++) {
            all->species[index] = all->species[(first + 20) % 60];
            brain_randomise(&garden_of(world)->shape, all->weights, index,
                            &(Rng){round * UINT64_C(77777)});
        }
        observe_until(world, 500 * (uint64_t)round);
    }
    assert_between((double)world->chronicle.totals[EVENT_SPECIES_BORN], 600, 700);
    assert_between(world->lineage.count, 100, 200);
    uint32_t rows = 0;
    TreeRow *tree = lineage_tree(&world->lineage, &rows);
    assert_int_equal(rows, world->lineage.count);
    for (uint32_t row = 1; row < rows; row++) {
        assert_between(tree[row].parent_row, 0, row - 1);
        assert_int_equal(tree[tree[row].parent_row].species->id, tree[row].species->parent);
        assert_true(tree[row].depth <= tree[row - 1].depth + 1);
    }
    free(tree);
    check_no_branch_floats(world);
    World *copy = copy_through_save(world);
    assert_memory_equal(copy->lineage.species, world->lineage.species, rows * sizeof(Species));
    world_destroy(copy);
    world_destroy(world);
}

TEST(a_tree_pruned_by_the_first_release_is_joined_up) {
    Error error;
    World *world =
        save_read("tests/samples/0.1.0/garden-pruned.save", catalogue, engine_best(), &error);
    assert_non_null(world);
    check_no_branch_floats(world);
    world_destroy(world);
}

TEST(an_extinct_species_has_the_diet_of_its_whole_life) {
    World *world = clones();
    Creatures *all = &garden_of(world)->creatures;
    const uint64_t id = all->species[0];
    for (uint32_t index = 0; index < all->count; index++)
        all->diet[index] = index == 0 ? 1 : 0.1f;
    observe_until(world, 1000);
    World *later = copy_through_save(world);
    while (garden_of(later)->creatures.count > 1)
        garden_bury(later, 1, DEATH_STARVED);
    observe_until(later, 1200);
    assert_between(lineage_find(&later->lineage, id)->diet, 1, 1);
    garden_bury(later, 0, DEATH_STARVED);
    observe_until(later, 1300);
    /* Ten censuses of sixty, and two of the one hunter. */
    assert_float_equal(lineage_find(&later->lineage, id)->diet, (10 * 6.9 + 2) / 602, 1e-5);
    world_destroy(later);
    world_destroy(world);
}

TEST(crashes_recoveries_and_predators_are_told_in_words) {
    World *world = clones();
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++)
        all->diet[index] = 0.9f;
    observe_until(world, 2000);
    assert_contains(last_event(world), "The first predators");
    apply_command(world, "cataclysm");
    observe_until(world, 2100);
    assert_contains(last_event(world), "crashes from about 60");
    for (uint32_t round = 0; round < 3; round++)
        apply_command(world, "spawn");
    observe_until(world, 2200);
    assert_contains(last_event(world), "recovers to 60");
    world_destroy(world);
}

TEST(ancestors_span_the_run_in_fixed_room) {
    World *world = clones();
    for (world->tick = ANCESTOR_INTERVAL; world->tick <= 2000000;
         world->tick += ANCESTOR_INTERVAL) {
        garden_of(world)->creatures.gene[GENE_HUE][7] = (float)world->tick / 10000;
        ancestors_sample(world);
    }
    World *copy = copy_through_save(world);
    const Ancestors *ancestors = &copy->ancestors;
    assert_true(ancestors->ticks[0] == 0 && ancestors->ticks[ancestors->count - 1] == 2000000);
    for (uint32_t moment = 1; moment < ancestors->count; moment++)
        assert_true(ancestors_genome(ancestors, moment, 0)[GENE_HUE] ==
                    (float)ancestors->ticks[moment] / 10000);
    world_destroy(copy);
    world_destroy(world);
}

static void set_gene(World *world, const char *name, float value) {
    Garden *garden = garden_of(world);
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++) {
        if (strcmp(world->kind->genomes
                       ->gene_name(world, world->kind->genomes->gene_count(world) -
                                              garden->shape.synapse_count + gene)
                       .text,
                   name) == 0)
            *bank_at(garden->creatures.weights, 0, garden->shape.synapses[gene].weight) =
                brain_weight(value);
    }
}

static const char *habits(const World *world) {
    static char text[256];
    static Inspection inspection;
    inspection = (Inspection){0};
    world->kind->genomes->inspect(world, 0, &inspection);
    text[0] = '\0';
    for (uint32_t habit = 0; habit < inspection.habit_count; habit++)
        text_append(text, sizeof text, "%s;", inspection.habits[habit]);
    return text;
}

TEST(probing_finds_what_a_brain_was_wired_to_do) {
    World *world = clones();
    bank_clear_row(garden_of(world)->creatures.weights, 0);
    assert_string_equal(habits(world), "will not breed;");
    apply_command(world, "set predation_power 0.35");
    assert_string_equal(habits(world), "never bites;will not breed;");
    set_gene(world, "breed.bias", 2);
    set_gene(world, "h1.food_right", 2);
    set_gene(world, "h1.food_left", -2);
    set_gene(world, "turn.h1", 2);
    set_gene(world, "h2.kin", -4);
    set_gene(world, "h2.bias", 2.6f);
    set_gene(world, "hunt.h2", 4);
    assert_string_equal(habits(world), "turns towards food;spares its kin;");
    set_gene(world, "turn.h1", -2);
    assert_contains(habits(world), "turns away from food");
    world_destroy(world);
}

static Stage *two_species(void) {
    World *world = clones();
    give_new_brain(world, 40, 20);
    observe_until(world, 3000);
    return stage_open(world, 100, 30);
}

TEST(routine_splits_do_not_push_news_out_of_the_events_pane) {
    World *world = clones();
    chronicle_add(world, EVENT_MILESTONE, NOBODY, "Great news");
    for (uint32_t split = 1; split <= 20; split++)
        chronicle_add(world, EVENT_SPECIES_BORN, 1, "Split %u.", split);
    Stage *stage = stage_open(world, 160, 48);
    const char *text = stage_type(stage, " ");
    assert_contains(text, "Great news");
    assert_contains(text, "Split 20.");
    assert_lacks(text, "Split 1.");
    stage_close(stage);
}

TEST(the_news_pane_gives_the_latest_events_whole) {
    World *world = clones();
    for (uint32_t news = 1; news <= 20; news++)
        chronicle_add(world, EVENT_MILESTONE, NOBODY,
                      "Start%u. The grazers change: in 40 min, fins doubled while spines shrank by "
                      "more than half and antennae by a fifth. End%u.",
                      news, news);
    Stage *stage = stage_open(world, 160, 48);
    const char *text = stage_type(stage, " ");
    assert_contains(text, "Start20.");
    for (uint32_t news = 1; news <= 20; news++)
        assert_int_equal(strstr(text, label_format("Start%u.", news).text) != NULL,
                         strstr(text, label_format("End%u.", news).text) != NULL);
    assert_lacks(text, "Start1.");
    stage_close(stage);
}

TEST(the_story_lists_each_event_once_and_its_time_whole) {
    World *world = clones();
    world->tick = UINT64_C(60) * 60 * (23 * 60 + 56);
    chronicle_add(world, EVENT_CRASH, NOBODY, "A mishap");
    story_add(world, (News){.kind = MILESTONE_TREND, .weight = WEIGHT_SLIGHT}, "A wonder");
    world->tick += UINT64_C(60) * 60 * 4;
    Stage *stage = stage_open(world, 160, 48);
    assert_contains(stage_type(stage, " "), "23 h 56 min ↓ A mishap");
    const char *text = stage_type(stage, "E");
    assert_contains(text, "23 h 56 min ~ A wonder");
    assert_lacks(text, "A mishap");
    text = stage_type(stage, "\033:events\r");
    assert_contains(text, "[Story]");
    assert_contains(text, "23 h 56 min ↓ A mishap");
    assert_lacks(strstr(text, "A wonder") + 1, "A wonder");
    stage_close(stage);
}

TEST(a_species_picked_in_the_tree_is_highlighted_and_visited) {
    Stage *stage = two_species();
    const Species child = stage_world(stage)->lineage.species[1];
    const char *text = stage_type(stage, "tjj");
    assert_contains(text, label_format("▸%s", species_name(&child).text).text);
    assert_contains(text, "20 alive");
    assert_contains(text, "┬");
    assert_contains(stage_type(stage, "\t"), "[Muller]");
    assert_contains(stage_type(stage, "\t"), "Antennae");
    assert_contains(stage_type(stage, "\t++"), "└tick 2,");
    assert_lacks(stage_type(stage, "\t"), "splits from");
    assert_contains(stage_type(stage, "a"), "splits from");
    stage_type(stage, "\r");
    assert_int_equal(stage->viewer->ui.selection.species, child.id);
    assert_true(stage->viewer->ui.selection.index >= 40);
    stage_close(stage);
}

TEST(the_famous_are_found_and_the_tour_visits_them) {
    Stage *stage = two_species();
    Creatures *all = &garden_of(stage_world(stage))->creatures;
    all->age[3] = 900;
    all->children[4] = 50;
    all->kills[5] = 7;
    assert_contains(stage_type(stage, "O"), "#4 ");
    assert_contains(stage_type(stage, "P"), "#5 ");
    assert_contains(stage_type(stage, "X"), "#6 ");
    assert_contains(stage_type(stage, "T"), "Tour: #4, the oldest");
    stage->now += 15;
    assert_contains(stage_play(stage, 1), "Tour: #5, the most prolific");
    assert_true(stage->viewer->ui.selection.following);
    stage_type(stage, "h");
    assert_false(stage->viewer->ui.tour.running);
    stage_close(stage);
}

TEST(coming_back_brings_a_summary) {
    Stage *stage = two_species();
    stage_play(stage, 2);
    assert_lacks(stage_type(stage, "l"), "While you were away");
    give_new_brain(stage_world(stage), 0, 15);
    step_world(stage_world(stage), 500);
    stage->now += 7200;
    stage_play(stage, 1);
    const char *text = stage_type(stage, "l");
    assert_contains(text, "While you were away (2 h, 500 ticks)");
    assert_contains(stage->viewer->ui.absence.summary, "1 species arose");
    stage_close(stage);
}
