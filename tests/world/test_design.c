/* A design is an ordinary genome, its figures and its trial are true, and its line is marked. */
#include "support/audit.h"
#include "support/designs.h"
#include "support/garden.h"
#include "support/support.h"

#include "termarium/base/ticks.h"
#include "termarium/store/saves/code.h"
#include "termarium/world/guide/card.h"
#include "worlds/garden/study/trial.h"

#include <stdlib.h>
#include <string.h>

#define SMALL "size=400x300 warm_up=500 "

/* Returns the index of the last of them. */
static uint32_t release(World *world, Specimen *design, Release how) {
    Sentence report;
    assert_true(world_release(world, &(Specimens){design, 1, 1}, how, report.text,
                              sizeof report.text, &(Error){0}));
    return world->kind->population(world) - 1;
}

static uint32_t count_designed(const World *world) {
    uint32_t count = 0;
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Species *species =
            lineage_find(&world->lineage, world->kind->individual(world, index).species);
        count += species != NULL && species->design != NOBODY;
    }
    return count;
}

static Appraisal appraisal_of(const World *world, const Specimen *design) {
    Appraisal appraisal;
    world->kind->design->appraise(world, design->genome.values, &appraisal);
    return appraisal;
}

static void assert_is_born_and_sent_unchanged(World *world, Specimen *design) {
    const size_t size = design->genome.count * sizeof(float);
    apply_command(world, "clear");
    const uint32_t index = release(world, design, (Release){.copies = 1});
    float *born = genes_of(world, index);
    assert_memory_equal(born, design->genome.values, size);
    const Body body = body_of(&garden_of(world)->creatures, index);
    assert_between(body_size(&body), 0.99 * LEAST_SIZE, 1.01 * LARGEST_SIZE);
    Buffer code = {0};
    Specimens sent = {0};
    assert_true(code_write(design, catalogue, &code, &(Error){0}));
    assert_true(code_read(&code, catalogue, &sent, &(Error){0}));
    Genome fitted = genome_fitted(world, &sent.items[0].genome);
    assert_memory_equal(fitted.values, born, size);
    genome_free(&fitted);
    specimens_free(&sent);
    buffer_free(&code);
    free(born);
}

TEST(any_edits_give_a_genome_that_birth_and_a_code_leave_alone) {
    World *world = make_garden(1, SMALL);
    const DesignAbility *ability = world->kind->design;
    Specimen design = design_blank(world);
    Genome before = genome_create(world);
    const size_t size = before.count * sizeof(float);
    Rng rng = {1};
    uint32_t refusals = 0;
    Edit favourite = EDIT_GROW; /* so that runs of one edit reach the limits */
    for (uint32_t round = 1; round <= how_many(6000, 60000); round++) {
        Dials dials;
        ability->read_dials(world, design.genome.values, &dials);
        uint32_t dial = rng_below(&rng, dials.count);
        const Edit any = (Edit)rng_below(&rng, EDIT_REMOVE + 1);
        favourite = round % 300 == 0 ? any : favourite;
        memcpy(before.values, design.genome.values, size);
        if (!ability->edit(world, design.genome.values, &dial,
                           rng_chance(&rng, 0.8f) ? favourite : any, &(Error){0})) {
            assert_memory_equal(before.values, design.genome.values, size);
            refusals++;
        }
        if (round % 50 == 0)
            assert_is_born_and_sent_unchanged(world, &design);
    }
    assert_true(refusals > 100);
    genome_free(&before);
    genome_free(&design.genome);
    world_destroy(world);
}

TEST(the_mark_changes_no_life) {
    World *worlds[] = {make_garden(2, SMALL), make_garden(2, SMALL)};
    Specimen design = design_blank(worlds[0]);
    for (uint32_t arm = 0; arm < 2; arm++) {
        design.designed = arm == 0;
        release(worlds[arm], &design, DESIGN_RELEASE);
        step_world(worlds[arm], 2000);
        assert_int_equal(count_designed(worlds[arm]) > 0, design.designed);
    }
    assert_int_equal(world_hash(worlds[0]), world_hash(worlds[1]));
    genome_free(&design.genome);
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}

TEST(the_upkeep_shown_is_how_long_a_fasting_animal_lives) {
    World *world = make_garden(3, SMALL "reseed=off");
    Specimen design = design_blank(world);
    design_turn(world, &design, "Head", EDIT_ON, "plate");
    design_turn(world, &design, "keep still", EDIT_ON, NULL);
    apply_command(world, "clear");
    const Appraisal appraisal = appraisal_of(world, &design);
    assert_contains(appraisal.lines[2].text.text, "no organ to feed with");
    const char *upkeep = appraisal.lines[1].text.text;
    const double promised = strtod(strpbrk(upkeep, "123456789"), NULL);
    const Creatures *all = &garden_of(world)->creatures;
    release(world, &design, (Release){.copies = 1});
    assert_between(strtod(appraisal.lines[0].text.text, NULL) - all->top_speed[0], -0.006, 0.006);
    all->energy[0] = STEADY_ENERGY;
    step_world(world, 600);
    assert_int_equal(all->count, 1);
    const double lasts = ENERGY_LIMIT / (STEADY_ENERGY - all->energy[0]) * 600 / TICKS_PER_SECOND;
    assert_between(lasts / promised, 0.95, 1.05);
    genome_free(&design.genome);
    world_destroy(world);
}

TEST(prey_and_hunters_are_two_views_of_one_rule) {
    World *world = make_garden(4, SMALL "reseed=off");
    Specimen grazer = design_blank(world);
    Specimen hunter = design_blank(world);
    hunter.name = label_format("Fang");
    design_turn(world, &hunter, "Head", EDIT_ON, "jaw");
    apply_command(world, "clear");
    release(world, &grazer, (Release){.copies = 7});
    assert_contains(appraisal_of(world, &hunter).lines[2].text.text, "nothing that lives here");
    for (uint32_t step = 0; step < 6; step++)
        design_turn(world, &hunter, "Size", EDIT_GROW, NULL);
    assert_contains(appraisal_of(world, &hunter).lines[2].text.text, "7 here: Nipper");
    assert_contains(appraisal_of(world, &grazer).lines[3].text.text, "nothing that lives here");
    release(world, &hunter, (Release){.copies = 3});
    assert_contains(appraisal_of(world, &grazer).lines[3].text.text, "3 here: Fang");
    genome_free(&grazer.genome);
    genome_free(&hunter.genome);
    world_destroy(world);
}

TEST(a_trial_foretells_a_release_and_touches_nothing) {
    World *world = make_garden(5, SMALL);
    Specimen design = design_blank(world);
    const uint64_t hash = world_hash(world);
    const TryoutReport report = design_try(world, &design);
    assert_int_equal(world_hash(world), hash);
    release(world, &design, DESIGN_RELEASE);
    step_world(world, TRYOUT_TICKS);
    assert_true(report.alive > 0);
    assert_int_equal(report.alive, count_designed(world));
    genome_free(&design.genome);
    world_destroy(world);
}

TEST(a_trial_says_why_a_design_failed) {
    World *world = make_garden(6, SMALL "reseed=off");
    Specimen prey = design_blank(world);
    design_turn(world, &prey, "Head", EDIT_ON, "eye");
    apply_command(world, "clear");
    TryoutReport report = design_try(world, &prey);
    assert_contains(report.text.text, "It died out");
    assert_contains(report.text.text, " starved. It has no organ to feed with");

    Specimen hunter = design_blank(world);
    hunter.name = label_format("Fang");
    design_turn(world, &hunter, "Head", EDIT_ON, "claw");
    design_turn(world, &hunter, "turn towards prey", EDIT_ON, NULL);
    design_turn(world, &hunter, "rush at prey", EDIT_ON, NULL);
    release(world, &hunter, (Release){.copies = 30});
    design_turn(world, &prey, "Head", EDIT_ON, "plate");
    apply_command(world, "set base_metabolism 0.3");
    report = design_try(world, &prey);
    assert_contains(report.text.text, "were crushed by Fang");
    assert_contains(report.text.text, "Claws grip only");
    genome_free(&prey.genome);
    genome_free(&hunter.genome);
    world_destroy(world);
}

TEST(a_trial_says_at_whose_expense_a_design_lived) {
    World *world = make_garden(8, "size=800x500 reseed=off mutation_rate=0");
    Specimen native = design_blank(world);
    native.name = label_format("Local");
    native.designed = false;
    release(world, &native, (Release){.founding = true});
    step_world(world, 3000);
    Specimen design = design_blank(world);
    design_turn(world, &design, "keep clear of others", EDIT_ON, NULL);
    const TryoutReport report = design_try(world, &design);
    assert_true(report.fared > FARED_BADLY);
    assert_contains(report.text.text, "Its rival Local ended with");
    genome_free(&native.genome);
    genome_free(&design.genome);
    world_destroy(world);
}

TEST(the_story_and_the_guide_mark_a_designed_line_and_a_save_keeps_that) {
    World *world = make_garden(7, "size=800x500 founders=10");
    Audit *audit = audit_open(world);
    Specimen design = design_blank(world);
    const uint64_t id =
        world->kind->individual(world, release(world, &design, DESIGN_RELEASE)).species;
    for (uint64_t tick = 0; tick < TRYOUT_TICKS; tick++) {
        world_step(world);
        audit_look(audit, world);
    }
    assert_int_equal(audit_close(audit, world, false).faults, 0);
    World *loaded = copy_through_save(world);
    const Milestones told = story_milestones(loaded);
    uint32_t mentions = 0;
    for (uint32_t row = 0; row < told.count; row++) {
        if (strstr(told.items[row].text, "Nipper") == NULL)
            continue;
        assert_contains(told.items[row].text, "Nipper (designed)");
        mentions++;
    }
    assert_true(mentions >= 2);
    SpeciesCard card;
    assert_true(species_card(loaded, id, &card));
    assert_string_equal(card.name.text, "Nipper (designed)");
    assert_true(card.pose_count >= 2);
    assert_string_equal(card.poses[0].title.text, "As designed");
    const size_t size = world_traits(world).count * sizeof(float);
    assert_memory_equal(card.poses[0].traits, design.genome.values, size);
    assert_memory_not_equal(card.poses[card.pose_count - 1].traits, design.genome.values, size);
    genome_free(&design.genome);
    world_destroy(loaded);
    world_destroy(world);
}
