/* An ability is enough by itself: here a garden, with its brains and species, gains portraits. */
#include "support/stage.h"
#include "support/support.h"

#include "termarium/worlds/aquarium.h"

static uint32_t portraits_built;

/* Any figure will do, so it is a fish of the usual genes. */
static void build(const World *world, const Theme *theme, const float *genes, Figure *figure) {
    const uint32_t count = world->kind->genomes->gene_count(world);
    assert_true(count > MAX_TRAITS && isfinite(genes[count - 1]));
    const Traits traits = aquarium_kind.genomes->traits(NULL);
    float fish[MAX_TRAITS];
    for (uint32_t gene = 0; gene < traits.count; gene++)
        fish[gene] = trait_usual(&traits.rows[gene]);
    aquarium_kind.portraits->build(NULL, theme, fish, figure);
    portraits_built++;
}

static Label name_of(const World *world, uint32_t index) {
    (void)world;
    (void)index;
    return label_format("Ada");
}

static const char *type_and_see_portrait(Stage *stage, const char *keys) {
    portraits_built = 0;
    const char *screen = stage_type(stage, keys);
    assert_true(portraits_built > 0);
    return screen;
}

TEST(a_creature_can_have_a_portrait_a_name_a_brain_and_a_species) {
    static const PortraitAbility portraits = {.build = build, .backdrop = {{0, 0}, 2}};
    static const NameAbility names = {name_of};
    static WorldKind kind;
    World *world = make_garden(1, "size=800x500 warm_up=500");
    kind = *world->kind;
    kind.portraits = &portraits;
    kind.names = &names;
    world->kind = &kind;
    Stage *stage = stage_open(world, 160, 70);
    const char *screen = type_and_see_portrait(stage, "n");
    assert_contains(screen, "Ada");
    assert_contains(screen, "Senses");
    assert_contains(type_and_see_portrait(stage, "I"), kind.genomes->traits(world).rows[0].name);
    assert_contains(stage_type(stage, "i"), "[Traits]");
    assert_contains(type_and_see_portrait(stage, "yY"), "Ada");
    stage_type(stage, sentence_format(":snapshot %s\r", scratch("ada.svg").text).text);
    assert_contains(buffer_text(read_whole(scratch("ada.svg").text)), ">Ada</text>");

    /* The zoo does not go back to the disk to redraw. */
    shell("rm data/termarium/zoo/Ada.json");
    portraits_built = 0;
    stage_play(stage, 32);
    assert_true(portraits_built > 0);
    stage_close(stage);
}
