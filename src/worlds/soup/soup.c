#include "soup.h"

#include "termarium/world/removal.h"
#include "termarium/worlds/soup.h"

#include <stdlib.h>

enum { DROPPED = 60 };

#define DROP_RADIUS 45.0f
#define CATACLYSM_TOLL 0.9f

static void stock(World *world, Rng *rng) {
    Soup *soup = soup_of(world);
    const uint32_t wanted = (uint32_t)world->params.at[P_ORGANISMS];
    for (uint32_t number = soup->stocked; number < wanted; number++)
        soup_add_founder(world, (int32_t)(number % soup_species(world)), world_anywhere(world, rng),
                         rng);
    soup->stocked = wanted;
    soup_arrange(world);
}

static void found(World *world) {
    Rng rng = world_rng(world, PURPOSE_FOUNDING, 0);
    for (uint32_t pellet = 0; pellet < world->params.at[P_FOOD]; pellet++)
        soup_add_pellet(world, world_anywhere(world, &rng));
    stock(world, &rng);
}

static void visit(World *world, Archive *archive) {
    Soup *soup = soup_of(world);
    archive_values(archive, (RecordSpec){"last_id", VALUE_U64, 0, 0x1p62}, &soup->last_id, 1);
    archive_u64(archive, "births", &soup->births);
    archive_u64(archive, "deaths", &soup->deaths);
    archive_u64(archive, "kills", &soup->kills);
    archive_u32(archive, "stocked", &soup->stocked, 0, SOUP_MAX_POPULATION);
    archive_values(archive, (RecordSpec){"lineage", VALUE_U64, 0, 0x1p52}, soup->lineage,
                   soup_species(world));
    pellets_visit(&soup->pellets, world_span(world), archive);
    organisms_visit(&soup->organisms, world_span(world), soup_species(world), archive);
    if (archive_reading(archive) && !archive->failed)
        soup_arrange(world);
}

static void destroy(World *world) {
    Soup *soup = soup_of(world);
    organisms_free(&soup->organisms);
    pellets_free(&soup->pellets);
    grid_free(&soup->grid);
    free(soup->sample);
    free(soup->sketches.x);
}

static void param_changed(World *world, uint32_t param) {
    Rng rng = world_rng(world, PURPOSE_STOCKING, world->commands);
    if (param == P_ORGANISMS)
        stock(world, &rng);
}

static void take_out(World *world, uint32_t index) {
    deaths_note(world, index, DEATH_REMOVED);
    soup_bury(world, index);
}

static bool use_tool(World *world, ToolUse use, Error *error) {
    if (use.tool == TOOL_REMOVE) {
        if (!removal_apply(world, use.text, (Names){0}, NULL, take_out, error))
            return false;
        soup_arrange(world);
        return true;
    }
    const uint32_t tool = use.tool;
    const Oasis disc = {use.place, DROP_RADIUS};
    Rng rng = use.rng;
    chronicle_note_tool(world, tool);
    const Bands bands = soup_bands(world);
    const int32_t kind = soup_rarest_kind(&bands);
    for (uint32_t count = 0; tool == TOOL_FOOD && count < DROPPED; count++)
        soup_add_pellet(world, soup_within(world, disc, &rng));
    for (uint32_t count = 0; tool == TOOL_GROUP && count < DROPPED; count++)
        soup_add_founder(world, kind, soup_within(world, disc, &rng), &rng);
    for (uint32_t index = soup_of(world)->organisms.count; tool == TOOL_CATACLYSM && index-- > 0;) {
        if (rng_chance(&rng, CATACLYSM_TOLL)) {
            deaths_note(world, index, DEATH_CATACLYSM);
            soup_bury(world, index);
        }
    }
    soup_arrange(world);
    return true;
}

static void clear(World *world) {
    soup_of(world)->organisms.count = 0;
    soup_arrange(world);
}

static uint32_t population(const World *world) {
    return soup_seen(world)->organisms.count;
}

static double bytes_needed(Extent size, const Values *params) {
    (void)size;
    return params->at[P_ORGANISMS] * ORGANISM_BYTES + params->at[P_FOOD] * 60;
}

/* The food supply decides how many live on, so it is scaled with the count. */
static void fit_to_machine(Values *params, double affordable) {
    const double count = clamp_d(1000 * floor(affordable / 1000), 2000, 8000);
    params->at[P_FOOD_RATE] = fmin(round(params->at[P_FOOD_RATE] * count / params->at[P_ORGANISMS]),
                                   soup_params[P_FOOD_RATE].high);
    params->at[P_ORGANISMS] = count;
}

static uint32_t gene_count(const World *world) {
    (void)world;
    return SOUP_GENE_COUNT;
}

static Label gene_name(const World *world, uint32_t gene) {
    (void)world;
    return label_format("%s", soup_traits[gene].name);
}

static void read_genome(const World *world, uint32_t index, float *genes) {
    for (SoupGene gene = 0; gene < SOUP_GENE_COUNT; gene++)
        genes[gene] = soup_seen(world)->organisms.gene[gene][index];
}

static Traits traits(const World *world) {
    (void)world;
    return (Traits){soup_traits, SOUP_GENE_COUNT};
}

static const GenomeAbility genome_ability = {
    .traits = traits,
    .gene_count = gene_count,
    .gene_name = gene_name,
    .read = read_genome,
    .put = soup_put_genome,
    .settle = soup_settle,
    .clear = clear,
    .inspect = soup_inspect,
};

static const SpeciesAbility species_ability = {
    .bands = soup_bands,
    .read_traits = read_genome,
};

static const SizingAbility sizing_ability = {
    .fit = fit_to_machine,
    .param = P_ORGANISMS,
};

/* Swarms fight over the oases, most thickly at the smallest, and open water is often empty. */
static Point opening_place(const World *world) {
    Oasis smallest = {{world_span(world).x / 2, world_span(world).y / 2}, INFINITY};
    for (uint32_t index = 0; index < soup_oasis_count(world); index++) {
        const Oasis oasis = soup_oasis(world, index);
        smallest = oasis.radius < smallest.radius ? oasis : smallest;
    }
    return smallest.centre;
}

const WorldKind soup_kind = {
    .name = "soup",
    .summary = "thousands of organisms hunt, flee and flock",
    .rules_version = 1,
    .usual_size = {1920, 1080},
    .least_side = 320,
    .most_side = 200000,
    .most_area = 10000000000,
    .legible_scale = 0.6f,
    .usual_fps = 15,
    .params = {soup_params, SOUP_PARAM_COUNT},
    .view = {soup_view, SOUP_VIEW_COUNT},
    .stats = soup_stats,
    .stat_count = SOUP_STAT_COUNT,
    .tools = soup_tools,
    .tool_count = SOUP_TOOL_COUNT,
    .state_size = sizeof(Soup),
    .bytes_needed = bytes_needed,
    .found = found,
    .visit = visit,
    .destroy = destroy,
    .step = soup_step,
    .param_changed = param_changed,
    .use_tool = use_tool,
    .population = population,
    .measure = soup_measure,
    .draw = soup_draw,
    .legend = soup_legend,
    .opening_place = opening_place,
    .individual = soup_individual,
    .genomes = &genome_ability,
    .species = &species_ability,
    .narration = &soup_narration,
    .sizing = &sizing_ability,
};
