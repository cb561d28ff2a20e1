#include "garden.h"

#include "events.h"

#include "field_notes.h"

#include "termarium/worlds/garden.h"

enum { STARTING_DISCS = 28, ALARM_CELL_SIZE = 200 };

static int32_t cells_along(uint32_t side) {
    return (int32_t)(side / CELL_SIZE);
}

static int32_t alarm_cells_along(uint32_t side) {
    return max_i32((int32_t)(side / ALARM_CELL_SIZE), 1);
}

static void match_scent_to_switch(World *world) {
    Garden *garden = garden_of(world);
    if (!garden_switch(world, P_PHEROMONES))
        field_free(&garden->scent);
    else if (garden->scent.cells == NULL)
        garden->scent = garden_clear_field(garden);
}

static void prepare_creatures(World *world) {
    Garden *garden = garden_of(world);
    brain_shape_init(&garden->shape,
                     (BrainPlan){.pain = garden_switch(world, P_PAIN_SENSE),
                                 .corpses = garden_switch(world, P_CORPSE_SENSE),
                                 .weed = garden_switch(world, P_SECOND_NUTRIENT),
                                 .neighbours = (uint32_t)world->params.at[P_NEIGHBOURS],
                                 .memory = garden_switch(world, P_MEMORY),
                                 .bodies = garden_switch(world, P_BODIES),
                                 .grows = garden_switch(world, P_GROWING_BRAINS),
                                 .crowds = garden_switch(world, P_CROWD_SENSE),
                                 .lanterns = garden_switch(world, P_LANTERNS),
                                 .trails = garden_switch(world, P_TRAILS),
                                 .prey_kin = garden_switch(world, P_CHILDHOOD) &&
                                             garden_switch(world, P_BODIES)});
    garden->body_plan = body_plan_make(garden->shape.plan.bodies, garden_switch(world, P_POISON));
    creatures_init(&garden->creatures, &garden->shape);
}

static Water inoculated_water(const World *world, Rng *rng) {
    Water water = water_create(cells_along(world->size.width), cells_along(world->size.height));
    const uint32_t discs = max_u32((uint32_t)(STARTING_DISCS * world_roominess(world)), 1);
    for (uint32_t disc = 0; disc < discs; disc++) {
        const uint32_t cell = water_any_cell(&water, rng);
        water_inoculate(&water, cell, 4 + (int32_t)rng_below(rng, 7));
    }
    return water;
}

static void found(World *world) {
    Garden *garden = garden_of(world);
    Rng rng = world_rng(world, PURPOSE_FOUNDING, 0);
    garden->climate = climate_now(world);
    garden->water = inoculated_water(world, &rng);
    if (garden_switch(world, P_BODIES))
        garden->alarm = field_create(alarm_cells_along(world->size.width),
                                     alarm_cells_along(world->size.height), 0);
    if (garden_switch(world, P_HABITATS))
        garden->terrain =
            terrain_create(garden->water.nutrient.width, garden->water.nutrient.height, &rng);
    if (garden_switch(world, P_SECOND_NUTRIENT))
        garden->weed = inoculated_water(world, &rng);
    if (garden_switch(world, P_OASES))
        garden_lay_oases(world, &rng);
    if (garden_switch(world, P_CORPSE_SENSE))
        garden->carrion = garden_clear_field(garden);
    for (uint32_t tick = 0; tick < world->params.at[P_WARM_UP]; tick++)
        garden_flow(world, &rng);
    match_scent_to_switch(world);
    prepare_creatures(world);
    garden_populate(world, &rng);
}

static void visit(World *world, Archive *archive) {
    Garden *garden = garden_of(world);
    const int32_t width = cells_along(world->size.width);
    const int32_t height = cells_along(world->size.height);
    archive_values(archive, (RecordSpec){"last_id", VALUE_U64, 0, 0x1p62}, &garden->last_id, 1);
    archive_u64(archive, "births", &garden->births);
    archive_u64(archive, "deaths", &garden->deaths);
    archive_u64(archive, "reseeds", &garden->reseeds);
    archive_u64(archive, "cap_refusals", &garden->cap_refusals);
    water_visit(&garden->water, width, height, archive);
    if (garden_switch(world, P_PHEROMONES))
        field_visit(&garden->scent, width, height, "scent", archive);
    if (garden_switch(world, P_CORPSE_SENSE))
        field_visit(&garden->carrion, width, height, "carrion", archive);
    terrain_visit(&garden->terrain, width, height, archive);
    if (garden_switch(world, P_BODIES))
        field_visit(&garden->alarm, alarm_cells_along(world->size.width),
                    alarm_cells_along(world->size.height), "alarm", archive);
    archive->section = "weed";
    if (garden_switch(world, P_SECOND_NUTRIENT))
        water_visit(&garden->weed, width, height, archive);
    if (archive_reading(archive)) {
        garden->climate = climate_now(world);
        prepare_creatures(world);
    }
    creatures_visit(&garden->creatures, &garden->shape, world_span(world), archive);
    silences_visit(&garden->silences, &garden->shape, archive);
    for (uint32_t index = 0;
         archive_reading(archive) && !archive->failed && index < garden->creatures.count; index++)
        garden_build_body(world, index);
}

static void destroy(World *world) {
    Garden *garden = garden_of(world);
    water_free(&garden->water);
    field_free(&garden->scent);
    water_free(&garden->weed);
    field_free(&garden->carrion);
    field_free(&garden->terrain);
    field_free(&garden->alarm);
    creatures_free(&garden->creatures);
    grid_free(&garden->grid);
}

static void param_changed(World *world, uint32_t param) {
    garden_of(world)->climate = climate_now(world);
    if (param == P_PHEROMONES)
        match_scent_to_switch(world);
}

static double bytes_needed(Extent size, const Values *params) {
    enum { CELL_BYTES = 24, CREATURE_BYTES = 7000 };
    return (double)size.width * size.height / (CELL_SIZE * CELL_SIZE) * CELL_BYTES +
           fmin(params->at[P_FOUNDERS], params->at[P_POPULATION_CAP]) * CREATURE_BYTES;
}

static uint32_t population(const World *world) {
    return garden_seen(world)->creatures.count;
}

static void clear(World *world) {
    garden_of(world)->creatures.count = 0;
}

static float species_distance(const World *world) {
    /* Most of a growing brain's genes are absent links, which are alike in everyone. */
    enum { GENES_IN_USE = 240 };
    const float share =
        garden_seen(world)->shape.plan.grows ? GENES_IN_USE / (float)garden_gene_count(world) : 1;
    return world_param(world, P_SPECIES_DISTANCE) * sqrtf(share);
}

static bool hashes_species(const World *world) {
    return garden_switch(world, P_HASHED_SPECIES);
}

static void set_species(World *world, uint32_t index, uint64_t species) {
    garden_of(world)->creatures.species[index] = species;
}

static Traits traits(const World *world) {
    const BodyPlan *body = &garden_seen(world)->body_plan;
    return (Traits){body->traits, body->count};
}

static bool is_sparse(const World *world) {
    return garden_seen(world)->shape.plan.grows;
}

static const GenomeAbility genome_ability = {
    .traits = traits,
    .gene_count = garden_gene_count,
    .gene_name = garden_gene_name,
    .weight_limit = WEIGHT_LIMIT,
    .is_sparse = is_sparse,
    .is_dormant = garden_trait_is_dormant,
    .read = garden_read_genome,
    .put = garden_put_genome,
    .clear = clear,
    .inspect = garden_inspect,
};

static const SpeciesAbility species_ability = {
    .bands = garden_bands,
    .distance = species_distance,
    .is_hashed = hashes_species,
    .assign = set_species,
    .measures_diet = true,
    .read_traits = garden_read_traits,
    .trait_phrase = garden_trait_phrase,
    .habitat_at = garden_habitat_at,
    .habitat_phrases = garden_habitat_phrases,
};

const WorldKind garden_kind = {
    .name = "garden",
    .summary = "creatures with evolving brains graze a living field",
    .rules_version = 1,
    .usual_size = {1600, 1000},
    .least_side = WATER_LEAST_SIDE * CELL_SIZE,
    .most_side = 100000,
    .most_area = 2500000000,
    .legible_scale = GARDEN_LEGIBLE_SCALE,
    .params = {garden_params, GARDEN_PARAM_COUNT},
    .view = {garden_view, GARDEN_VIEW_COUNT},
    .stats = garden_stats,
    .stat_count = GARDEN_STAT_COUNT,
    .tools = garden_tools,
    .tool_count = GARDEN_TOOL_COUNT,
    .state_size = sizeof(Garden),
    .bytes_needed = bytes_needed,
    .found = found,
    .visit = visit,
    .destroy = destroy,
    .step = garden_step,
    .param_changed = param_changed,
    .use_tool = garden_use_tool,
    .reverse_tool = garden_reverse_tool,
    .population = population,
    .measure = garden_measure,
    .draw = garden_draw,
    .legend = garden_legend,
    .individual = garden_individual,
    .assay = garden_assay,
    .genomes = &genome_ability,
    .species = &species_ability,
    .portraits = &garden_portraits,
    .brains = &garden_brains,
    .narration = &garden_narration,
};
