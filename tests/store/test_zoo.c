#include "support/arena.h"
#include "support/stage.h"

#include "termarium/store/saves/zoo.h"
#include "termarium/world/genetics/release.h"
#include "ui/viewer_state.h"

#include <stdlib.h>
#include <string.h>

#define SMALL "size=400x300 founders=30 warm_up=0 "

static uint32_t count_carriers(const World *world, const Genome *genome) {
    Genome other = genome_create(world);
    uint32_t carriers = 0;
    for (uint32_t index = 0; index < world->kind->population(world); index++) {
        world->kind->genomes->read(world, index, other.values);
        carriers += memcmp(other.values, genome->values, genome->count * sizeof(float)) == 0;
    }
    genome_free(&other);
    return carriers;
}

TEST(a_kept_creature_comes_back_gene_for_gene) {
    Stage *stage = stage_open(make_garden(1, SMALL), 100, 30);
    assert_contains(stage_type(stage, " y"), "Select a creature first");
    assert_contains(stage_type(stage, "n:keep Émile <\"1\">\r"), "as 'Émile <\"1\">'");
    assert_contains(stage_type(stage, ":keep Émile <\"1\">\r"), "as 'Émile <\"1\">.2'");
    Specimen original = specimen_of(stage_world(stage), stage->viewer->ui.selection.index);

    assert_contains(stage_type(stage, "Y\r"), "Released 10");
    assert_int_equal(count_carriers(stage_world(stage), &original.genome), 11);
    /* The log holds the genome itself, so replay needs no zoo. */
    step_world(stage_world(stage), 20);
    stage_type(stage, "Yjdd\033:rewind 10\r");
    while (session_replaying(stage->session))
        stage_play(stage, 1);
    assert_int_equal(stage_world(stage)->tick, 10);

    stage_type(stage, "YF");
    assert_true(stat_of(stage_world(stage), "population") == 30 && stage_world(stage)->tick == 0);
    assert_int_equal(count_carriers(stage_world(stage), &original.genome), 30);
    genome_free(&original.genome);
    stage_close(stage);
}

static float gene_of(const Genome *genome, const char *name) {
    uint32_t gene = 0;
    while (gene + 1 < genome->count && strcmp(genome->names[gene].text, name) != 0)
        gene++;
    assert_string_equal(genome->names[gene].text, name);
    return genome->values[gene];
}

/* Returns the newcomer as its new world has it. */
static Specimen move_between(World *from, World *to, char *report, size_t size) {
    Specimens specimens = {0};
    Error error;
    specimens_add(&specimens, specimen_of(from, 0));
    assert_true(world_release(to, &specimens, (Release){.copies = 1}, report, size, &error));
    const Specimen moved = specimen_of(to, to->kind->population(to) - 1);
    assert_true(gene_of(&moved.genome, "h7.smell") ==
                gene_of(&specimens.items[0].genome, "h7.smell"));
    assert_true(gene_of(&moved.genome, "hunt.h14") ==
                gene_of(&specimens.items[0].genome, "hunt.h14"));
    specimens_free(&specimens);
    return moved;
}

TEST(genomes_move_between_shapes_of_brain) {
    World *plain = make_meadow(1, SMALL);
    World *feeling = make_meadow(2, SMALL "pain_sense=on");
    char report[512];
    Specimen moved = move_between(plain, feeling, report, sizeof report);
    assert_true(gene_of(&moved.genome, "h3.pain") == 0);
    assert_contains(report, "Not in the genome, so given a default: pain.");
    genome_free(&moved.genome);
    moved = move_between(feeling, plain, report, sizeof report);
    assert_contains(report, "Dropped, as this world lacks them: pain.");
    genome_free(&moved.genome);
    world_destroy(plain);
    world_destroy(feeling);
}

TEST(genomes_travel_through_the_command_line) {
    assert_int_equal(shell("$TERMARIUM run --size 400x300 --set founders=3 --set reseed=off "
                           "--ticks 0 --save a --dump d.json && "
                           "$TERMARIUM export genomes a -o g.json && $TERMARIUM zoo import g.json "
                           "&& $TERMARIUM zoo import d.json")
                         ->status,
                     0);
    assert_string_equal(shell("$TERMARIUM zoo | wc -l")->out, "7\n");
    assert_int_equal(shell("$TERMARIUM zoo rename 2 two && $TERMARIUM zoo export two >two.json && "
                           "$TERMARIUM zoo remove two")
                         ->status,
                     0);
    assert_contains(
        shell("$TERMARIUM run --size 400x300 --set founders=90 --found two.json --release g.json "
              "--copies 4 --ticks 0 --json")
            ->out,
        "\"population\":102");
    assert_contains(shell("$TERMARIUM export ancestors a")->out, "\"name\":\"ancestor-0-4\"");
    assert_contains(shell("$TERMARIUM run --release tw --ticks 0")->err, "unknown creature 'tw'");

    static const char *const faults[][2] = {
        {"{\"genome\":{\n\"size\":\"big\"}}", "bad.json:2:1: the gene size takes a number"},
        {"{\"genom\":{}}", "the nearest is 'genome'"},
        {"{\"world\":\"pond\",\"genome\":{\"size\":3}}", "from the world 'pond'"},
        {"{\"genome\":{\"wings\":3}}", "none of the garden's genes"},
        {"{\"genome\":{\"segments\":[\n{\"organ\":\"wing\",\"radius\":2}]}}",
         "bad.json:2:2: unknown organ 'wing'"},
        {"{\"genome\":{\"segments\":[{\"organ\":\"jaw\",\"radius\":0}]}}",
         "the radius of segment 1"},
        {"{\"genome\":{\"segments\":[{\"organ\":\"jaw\"}]}}", "segment 1 needs"},
        {"{\"genome\":{\"segments\":[1,2,3,4,5,6,7,8,9]}}", "a list of 1 to 8"},
        {"{\"genome\":{\"segments.1.organ\":3}}", "belongs in the list"},
        {"{\"genome\":{\"symmetry\":2}}", "3 to 6 arms, not '2'"},
        {"{\"genome\":{\"symmetry\":7}}", "3 to 6 arms, not '7'"},
        {"{\"genome\":{\"size\":9,\"segments\":[{\"organ\":\"jaw\",\"radius\":3}]}}",
         "Changed, to fit the body: size."},
        {"{\"genome\":{\"size\":99}}", "Brought into range: size"}};
    for (uint32_t index = 0; index < COUNT_OF(faults); index++) {
        scratch_write("bad.json", faults[index][0]);
        assert_contains(shell("$TERMARIUM run --size 200x200 --release bad.json --ticks 0")->err,
                        faults[index][1]);
    }
}

TEST(every_organ_is_written_by_its_word_and_read_back_exactly) {
    World *world = make_garden(1, SMALL);
    for (Organ organ = ORGAN_MOUTH; organ < ORGAN_END; organ++) {
        Body body = {.symmetry = FEWEST_ARMS + organ % (MOST_ARMS - FEWEST_ARMS + 1),
                     .count = MOST_SEGMENTS};
        for (uint32_t place = 0; place < MOST_SEGMENTS; place++)
            body.segments[place] =
                (Segment){place == 0 ? organ : ORGAN_FIN, 7.0f / (float)(3 + place)};
        give_body(world, 0, body);
        Specimen kept = specimen_of(world, 0);
        FILE *stream = fopen(scratch("one.json").text, "w");
        specimen_print(&kept, 0, 1, stream);
        fclose(stream);
        const char *text = (const char *)read_whole(scratch("one.json").text)->bytes;
        assert_string_equal(json_value(text, "organ").text, organ_words[organ]);
        Specimens read = {0};
        Error error;
        char report[512];
        assert_true(specimens_read(scratch("one.json").text, &read, &error));
        assert_true(
            world_release(world, &read, (Release){.copies = 1}, report, sizeof report, &error));
        assert_string_equal(strchr(report, '.'), ".");
        assert_int_equal(count_carriers(world, &kept.genome), 2);
        specimens_free(&read);
        genome_free(&kept.genome);
    }
    world_destroy(world);
}

TEST(a_genome_from_before_segments_is_given_a_body_without_remark) {
    scratch_write("old.json",
                  "{\"genome\":{\"hue\":9,\"size\":12,\"sense_dist\":30,\"sense_spread\":0.5,"
                  "\"freq\":0.1,\"arms\":4,\"longevity\":1,\"palate\":0,\"jaws\":1,\"fins\":0.7,"
                  "\"shell\":0,\"spines\":0,\"turn\":{\"prey_right\":2}}}");
    assert_string_equal(shell("$TERMARIUM run --size 200x200 --set founders=1 --found old.json "
                              "--ticks 0 --dump d.json")
                            ->err,
                        "termarium: Released 1 from old.\n");
    const char *dump = (const char *)read_whole(scratch("d.json").text)->bytes;
    assert_string_equal(json_value(dump, "organ").text, "jaw");
    assert_contains(dump, "\"way\":");
    assert_between(strtod(json_value(dump, "size").text, NULL), 11.99, 12.01);
    assert_between(strtod(json_value(dump, "fins").text, NULL), 0.69, 0.71);
}

TEST(the_ancestors_and_the_guide_of_an_older_garden_have_bodies_too) {
    FilePath save = {""};
    assert_non_null(realpath("tests/samples/0.2.0/garden.save", save.text));
    assert_contains(shell("$TERMARIUM export ancestors '%s' | sed -n 2p", save.text)->out,
                    "\"organ\":");
    assert_int_equal(shell("$TERMARIUM export guide '%s' -o g.html", save.text)->status, 0);
    assert_string_equal(shell("grep -ciE 'mouth (appeared|began)|segments\\.' g.html")->out, "0\n");
}
