#include "support/arena.h"

#include "termarium/store/export/phylogeny.h"
#include "termarium/world/genetics/release.h"
#include "termarium/world/instruments/story.h"
#include "world/instruments/speciation.h"

#include <stdlib.h>
#include <string.h>

static void join(World *world, uint32_t first, uint32_t end, uint64_t species) {
    for (uint32_t index = first; index < end; index++)
        garden_of(world)->creatures.species[index] = species;
}

/* Returns what the user was told, if anything. */
static const char *take_census(World *world) {
    const uint64_t told = world->given_names.told;
    world->tick += 600;
    lineage_census(world);
    fates_watch(world);
    return world->given_names.told > told ? world->given_names.news.text : "";
}

TEST(a_named_line_flourishes_splits_lives_on_and_ends) {
    World *world = arena(50, "");
    Error error;
    join(world, 0, 10, 1);
    join(world, 10, 50, 2);
    assert_true(given_name_species(world, 1, "Fang", &error));
    assert_string_equal(take_census(world), "");
    join(world, 0, 29, 1);
    assert_string_equal(take_census(world), "");
    join(world, 0, 40, 1);
    assert_string_equal(take_census(world),
                        "The line of Fang flourishes: from 10 to 40, 80% of all alive");
    /* Another's offshoot is no news. */
    join(world, 45, 50, lineage_add(world, 2)->id);
    assert_string_equal(take_census(world), "");

    const Species child = *lineage_add(world, 1);
    const Label name = species_name(&child);
    join(world, 20, 40, child.id);
    assert_string_equal(
        take_census(world),
        sentence_format("The line of Fang splits: with %s it has 2 living species", name.text)
            .text);
    World *later = copy_through_save(world);
    assert_string_equal(take_census(later), "");
    join(later, 0, 20, 2);
    assert_string_equal(
        take_census(later),
        sentence_format("Fang dies out after 1 min 10 s, but its line lives on in %s", name.text)
            .text);
    for (uint32_t index = 20; index < 40; index++)
        index < 35 ? deaths_note_kill(later, index, 0) : deaths_note(later, index, DEATH_STARVED);
    join(later, 20, 40, 2);
    const Sentence end = sentence_format(
        "The line of Fang ends with %s, after 1 min 20 s; towards the end most were eaten by %s",
        name.text, species_name(lineage_find(&later->lineage, 2)).text);
    assert_string_equal(take_census(later), end.text);
    assert_string_equal(take_census(later), "");
    const Milestones milestones = story_milestones(later);
    assert_string_equal(milestones.items[milestones.count - 1].text, end.text);
    world_destroy(later);
    world_destroy(world);
}

static void release(World *world, const char *name) {
    Specimens specimens = {0};
    Sentence report;
    specimens_add(&specimens, specimen_of(world, 0))->name = label_format("%s", name);
    assert_true(world_release(world, &specimens, (Release){.copies = 3}, report.text,
                              sizeof report.text, &(Error){0}));
    specimens_free(&specimens);
}

static uint32_t count_called(const World *world, const char *name) {
    uint32_t count = 0;
    for (uint32_t index = world_creatures(world); index-- > 0;)
        count += strcmp(world_name_at(world, index).text, name) == 0;
    return count;
}

static Label newest_name(const World *world) {
    return species_name(&world->lineage.species[world->lineage.count - 1]);
}

TEST(the_released_keep_their_name_and_it_is_in_no_hash) {
    World *world = arena(2, "");
    World *twin = arena(2, "");
    release(world, "Fang");
    release(twin, "17");
    assert_string_equal(newest_name(world).text, "Fang");
    assert_string_not_equal(newest_name(twin).text, "17");
    assert_int_equal(world_hash(world), world_hash(twin));
    release(world, "Fang");
    assert_string_equal(newest_name(world).text, "Fang 2");
    release(world, "a\033[2J\nb");
    World *copy = copy_through_save(world);
    assert_string_equal(newest_name(copy).text, "a?[2J?b");
    assert_int_equal(count_called(copy, "Fang"), 3);

    /* In the soup they join a species, which is not theirs to rename. */
    World *soup = make_world("soup", 1, "size=480x320 organisms=100");
    release(soup, "Fang");
    step_world(soup, 2);
    assert_int_equal(count_called(soup, "Fang"), 3);
    for (uint32_t row = 0; row < soup->lineage.count; row++)
        assert_false(species_is_named(&soup->lineage.species[row]));
    World *const worlds[] = {world, twin, copy, soup};
    for (uint32_t row = 0; row < COUNT_OF(worlds); row++)
        world_destroy(worlds[row]);
}

TEST(bad_names_are_refused_and_a_full_list_forgets_only_the_extinct) {
    World *world = arena(1, "");
    Error error;
    static const char *const bad[] = {"", "a\033b", "\xff",
                                      "0123456789012345678901234567890123456789012345678"};
    for (uint32_t row = 0; row < COUNT_OF(bad); row++)
        assert_false(given_name_species(world, 1, bad[row], &error));
    for (uint32_t count = 0; count < MOST_GIVEN_NAMES; count++)
        assert_true(
            given_name_species(world, lineage_found(world), label_count(count).text, &error));
    assert_false(given_name_species(world, 1, "7", &error));
    assert_contains(error.message, "Another species");
    assert_false(given_name_species(world, 1, "Fang", &error));
    assert_contains(error.message, "At most 128");
    take_census(world);
    assert_true(given_name_species(world, 1, "Fang", &error));
    world_destroy(world);
}

static char *exported(const World *world, void (*write)(const World *, FILE *)) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    write(world, stream);
    fclose(stream);
    return text;
}

TEST(a_name_stays_text_in_csv_and_newick) {
    World *world = arena(2, "");
    assert_true(given_name_species(world, 1, "=it's (a,\"b\");", &(Error){0}));
    char *newick = exported(world, export_newick);
    char *csv = exported(world, export_phylogeny);
    assert_contains(newick, "'=it''s (a,\"b\");-1':");
    assert_contains(csv, ",\"'=it's (a,\"\"b\"\");\",");
    free(newick);
    free(csv);
    world_destroy(world);
}
