#include "aquarium.h"
#include "worlds/aquarium/tank_file/tank_file.h"

#include "termarium/worlds/aquarium.h"

#include <stdlib.h>

static void stock(World *world, Rng *rng) {
    Tank *tank = tank_of(world);
    const uint32_t wanted = (uint32_t)world->params.at[P_FISH];
    tank_add_wild_fish(world, wanted - min_u32(tank->stocked, wanted), rng);
    tank->stocked = wanted;
}

static void found(World *world) {
    Rng rng = world_rng(world, PURPOSE_FOUNDING, 0);
    tank_of(world)->fish = memory_zeroed(0, sizeof(Fish));
    tank_decorate(world, &rng);
    rng = world_rng(world, PURPOSE_STOCKING, 0);
    stock(world, &rng);
}

static void destroy(World *world) {
    free(tank_of(world)->fish);
    free(tank_of(world)->shoals);
    grid_free(&tank_of(world)->grid);
}

static void param_changed(World *world, uint32_t param) {
    Tank *tank = tank_of(world);
    Rng rng = world_rng(world, PURPOSE_STOCKING, world->commands);
    if (param == P_FISH)
        stock(world, &rng);
    for (uint32_t index = 0; (param == P_WILD || param == P_BROODS) && index < tank->count; index++)
        tank->fish[index].mate = NOBODY;
}

static uint64_t put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                           Rng *rng) {
    Pedigree pedigree = {0};
    for (FishGene gene = 0; gene < GENE_COUNT; gene++)
        pedigree.genes[gene] = genes[gene];
    for (uint32_t copy = 0; copy < count; copy++) {
        Fish *fish = tank_add_fish(world, &pedigree, rng);
        if (fish == NULL)
            break;
        fish->x = places[copy].x;
        fish->y = places[copy].y;
    }
    return NOBODY;
}

static void clear(World *world) {
    tank_of(world)->count = 0;
}

static uint32_t population(const World *world) {
    return tank_seen(world)->count;
}

static double bytes_needed(Extent size, const Values *params) {
    return 3 * params->at[P_FISH] * sizeof(Fish) + (double)size.width * size.height / 80;
}

static bool is_walled(const World *world) {
    (void)world;
    return true;
}

static bool site(const World *world, uint32_t index, Site *out) {
    const Tank *tank = tank_seen(world);
    if (index >= tank->decoration_count)
        return false;
    const Decoration *one = &tank->decorations[index];
    *out = (Site){{one->x, one->y}, label_format("%s", decor_names[one->kind])};
    return true;
}

static uint32_t gene_count(const World *world) {
    (void)world;
    return GENE_COUNT;
}

static Label gene_name(const World *world, uint32_t gene) {
    (void)world;
    return label_format("%s", fish_traits[gene].name);
}

static const Pedigree *pedigree(const World *world, uint32_t index) {
    return &tank_seen(world)->fish[index].pedigree;
}

static void read_genome(const World *world, uint32_t index, float *genes) {
    for (FishGene gene = 0; gene < GENE_COUNT; gene++)
        genes[gene] = pedigree(world, index)->genes[gene];
}

static void portray(const World *world, const Theme *theme, const float *genes, Figure *figure) {
    (void)world;
    fish_build(genes, (Pose){0.02f, 0.1f}, figure);
    figure_recolour(figure, theme);
}

static Label describe(const World *world, const float *genes) {
    (void)world;
    return fish_describe(genes);
}

static Label name_of(const World *world, uint32_t index) {
    return pedigree(world, index)->name;
}

static const PortraitAbility portrait_ability = {
    .build = portray, .backdrop = {{0x0d3350, 0x071a2e}, 2}, .describe = describe};
static const NameAbility name_ability = {name_of};
static const BreedingAbility breeding_ability = {
    .pedigree = pedigree, .preview = breed_preview, .adopt = tank_adopt, .keep_tool = TOOL_CHERISH};

static const Export exports[] = {
    {"tank", "an aquarium's fish and decorations as JSON, for --load", {"json"}, tank_export}};
static const Import import = {"fishes", tank_import};

static Traits traits(const World *world) {
    (void)world;
    return (Traits){fish_traits, GENE_COUNT};
}

static const GenomeAbility genome_ability = {
    .traits = traits,
    .gene_count = gene_count,
    .gene_name = gene_name,
    .read = read_genome,
    .put = put_genome,
    .clear = clear,
    .inspect = tank_inspect,
};

static const PlaceAbility place_ability = {
    .name = "decorations",
    .site = site,
};

const WorldKind aquarium_kind = {
    .name = "aquarium",
    .summary = "catch, breed and keep fish",
    .rules_version = 1,
    .usual_size = {800, 500},
    .least_side = 300,
    .most_side = 16000,
    .most_area = 64000000,
    .legible_scale = 0.185f,
    .picture_scale = 2,
    .marks_selection = true,
    .params = {aquarium_params, AQUARIUM_PARAM_COUNT},
    .view = {aquarium_view, AQUARIUM_VIEW_COUNT},
    .stats = aquarium_stats,
    .stat_count = AQUARIUM_STAT_COUNT,
    .tools = aquarium_tools,
    .tool_count = AQUARIUM_TOOL_COUNT,
    .exports = exports,
    .export_count = COUNT_OF(exports),
    .import = &import,
    .state_size = sizeof(Tank),
    .bytes_needed = bytes_needed,
    .found = found,
    .visit = tank_visit,
    .destroy = destroy,
    .step = tank_step,
    .param_changed = param_changed,
    .use_tool = tank_use_tool,
    .reverse_tool = tank_reverse_tool,
    .population = population,
    .measure = tank_measure,
    .draw = tank_draw,
    .legend = tank_legend,
    .is_walled = is_walled,
    .individual = tank_individual,
    .portraits = &portrait_ability,
    .names = &name_ability,
    .breeding = &breeding_ability,
    .genomes = &genome_ability,
    .places = &place_ability,
    .narration = &tank_narration,
};
