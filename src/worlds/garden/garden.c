/* The garden as the rest of the program sees it. */
#include "termarium/worlds/garden.h"

#include "upgrade.h"
#include "worlds/garden/creature/vocabulary.h"
#include "worlds/garden/design/design.h"
#include "worlds/garden/draw/draw.h"
#include "worlds/garden/draw/portrait.h"
#include "worlds/garden/draw/view.h"
#include "worlds/garden/explain/events.h"
#include "worlds/garden/explain/field_notes.h"
#include "worlds/garden/explain/inspect.h"
#include "worlds/garden/meadow/meadow.h"
#include "worlds/garden/rules/fauna.h"
#include "worlds/garden/rules/founding.h"
#include "worlds/garden/rules/life.h"
#include "worlds/garden/rules/step.h"
#include "worlds/garden/rules/tools.h"
#include "worlds/garden/study/assay.h"
#include "worlds/garden/study/habits.h"
#include "worlds/garden/study/measure.h"

static const RetiredParam retired[] = {{.name = "hashed_species"},
                                       {.name = "growing_brains"},
                                       {.name = "filter_feeding"},
                                       {.name = "confusion"},
                                       {"founders_fit_world", .fitted = true}};

static void choose_fauna(World *world) {
    garden_of(world)->fauna = garden_switch(world, P_BODIES) ? &bodied_fauna : &meadow_fauna;
}

static void found(World *world) {
    choose_fauna(world);
    garden_found(world);
}

static void visit(World *world, Archive *archive) {
    const bool old = archive_reading(archive) && archive->rules < world->kind->rules_version;
    if (old)
        upgrade_params(world, archive);
    choose_fauna(world);
    garden_visit(world, archive);
    if (old)
        upgrade_creatures(world, archive);
}

static double bytes_needed(Extent size, const Values *params) {
    enum { CELL_BYTES = 24, CREATURE_BYTES = 7000 };
    return (double)size.width * size.height / (CELL_SIZE * CELL_SIZE) * CELL_BYTES +
           fmin(params->at[P_FOUNDERS], params->at[P_POPULATION_CAP]) * CREATURE_BYTES;
}

static uint32_t population(const World *world) {
    return garden_of(world)->creatures.count;
}

static void clear(World *world) {
    garden_of(world)->creatures.count = 0;
}

static float species_distance(const World *world) {
    return world_param(world, P_SPECIES_DISTANCE);
}

static void set_species(World *world, uint32_t index, uint64_t species) {
    garden_of(world)->creatures.species[index] = species;
}

static Traits traits(const World *world) {
    const Genes *genes = &garden_of(world)->genes;
    return (Traits){genes->traits, genes->count};
}

static bool is_dormant(const World *world, uint32_t trait) {
    const GeneRow *row = garden_of(world)->genes.rows[trait];
    return !gene_is_read(row, &world->params);
}

static bool is_sparse(const World *world) {
    return garden_of(world)->shape.grows;
}

static const GenomeAbility genome_ability = {
    .traits = traits,
    .gene_count = garden_gene_count,
    .gene_name = garden_gene_name,
    .weight_limit = WEIGHT_LIMIT,
    .is_sparse = is_sparse,
    .is_dormant = is_dormant,
    .develop = garden_develop,
    .retired_gene = "arms",
    .vocabulary = &garden_vocabulary,
    .read = garden_read_genome,
    .put = garden_put_genome,
    .clear = clear,
    .inspect = garden_inspect,
};

static const SpeciesAbility species_ability = {
    .bands = garden_bands,
    .distance = species_distance,
    .assign = set_species,
    .measures_diet = true,
    .livelihoods = garden_livelihoods,
    .try_habits = garden_try_habits,
    .kills_by = garden_kills_by,
    .form = garden_form,
    .read_traits = garden_read_traits,
    .habitat_at = garden_habitat_at,
    .habitat_phrases = garden_habitat_phrases,
};

const WorldKind garden_kind = {
    .name = "garden",
    .summary = "creatures with evolving brains graze a living field",
    .rules_version = 2,
    .rules_since = VERSION_0_3_0,
    .usual_size = {1600, 1000},
    .least_side = WATER_LEAST_SIDE * CELL_SIZE,
    .most_side = 100000,
    .most_area = 2500000000,
    .opening_scale = garden_opening_scale,
    .legible_scale = GARDEN_LEGIBLE_SCALE,
    .opening_ticks = 60 * 60 * (uint32_t)TICKS_PER_SECOND,
    .params = {garden_params, GARDEN_PARAM_COUNT, retired, COUNT_OF(retired)},
    .view = {garden_view, GARDEN_VIEW_COUNT},
    .stats = garden_stats,
    .stat_count = GARDEN_STAT_COUNT,
    .tools = garden_tools,
    .tool_count = GARDEN_TOOL_COUNT,
    .state_size = sizeof(Garden),
    .bytes_needed = bytes_needed,
    .found = found,
    .visit = visit,
    .destroy = garden_destroy,
    .step = garden_step,
    .param_changed = garden_param_changed,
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
    .design = &garden_design,
    .narration = &garden_narration,
};
