#include "termarium/world/world.h"

#include <stdlib.h>
#include <string.h>

static World *allocate(const Recipe *recipe, Engine engine) {
    const WorldKind *kind = recipe->kind;
    World *world = memory_zeroed(1, sizeof *world);
    *world = (World){.kind = kind,
                     .engine = engine,
                     .seed = recipe->seed,
                     .size = recipe->size,
                     .params = recipe->params,
                     .view = recipe->view,
                     .preset = recipe->preset,
                     .state = memory_zeroed(1, kind->state_size),
                     .founding_rules = kind->rules_version,
                     .history = history_create(NAMES(kind->stats, kind->stat_count))};
    return world;
}

static void observe(World *world) {
    const bool evolves = kind_has_genomes(world->kind);
    if (evolves && world->tick % CENSUS_INTERVAL == 0) {
        lineage_census(world);
        abundance_add(&world->abundance, world->tick, &world->lineage);
        chronicle_watch_population(world);
    }
    if (evolves && world->tick % ANCESTOR_INTERVAL == 0)
        ancestors_sample(world);
    if (world->tick % HISTORY_INTERVAL == 0)
        history_add(&world->history, world->tick, world_measure(world).at);
}

World *world_create(const Recipe *recipe, Engine engine) {
    World *world = allocate(recipe, engine);
    world->founding = recipe->params;
    world->knows_founding = true;
    /* Even an empty list has an address, so that loops may add zero to it. */
    world->lineage.species = memory_zeroed(0, sizeof(Species));
    world->kind->found(world);
    world->origin = world_hash(world);
    observe(world);
    return world;
}

void world_destroy(World *world) {
    if (world == NULL)
        return;
    world->kind->destroy(world);
    free(world->state);
    buffer_free(&world->log);
    history_free(&world->history);
    lineage_free(&world->lineage);
    ancestors_free(&world->ancestors);
    free(world);
}

Recipe world_recipe(const World *world) {
    return (Recipe){world->kind,   world->seed, world->size,
                    world->params, world->view, world->preset};
}

void world_step(World *world) {
    world->tick++;
    world->kind->step(world);
    observe(world);
}

Rng world_rng(const World *world, uint32_t purpose, uint64_t id) {
    return rng_fork(rng_fork(rng_fork((Rng){world->seed}, world->tick), purpose), id);
}

Stats world_measure(const World *world) {
    Stats stats = {{0}};
    world->kind->measure(world, stats.at);
    return stats;
}

/* A parameter newer than the save keeps its default. */
static void visit_values(Archive *archive, const char *section, ParamTable table, Values *values) {
    archive->section = section;
    for (uint32_t row = 0; row < table.count; row++) {
        const Param *param = &table.rows[row];
        if (!archive_has(archive, param->name))
            continue;
        archive_values(archive, (RecordSpec){param->name, VALUE_F64, param->low, param->high},
                       &values->at[row], 1);
        archive_check(archive, param_allows(param, values->at[row]), param->name, "is not whole");
    }
}

static void visit_state(World *world, Archive *archive) {
    archive->section = NULL;
    archive_u64(archive, "seed", &world->seed);
    archive_values(archive, (RecordSpec){"tick", VALUE_U64, 0, 0x1p53}, &world->tick, 1);
    archive_u64(archive, "commands", &world->commands);
    archive_u32(archive, "width", &world->size.width, 0, UINT32_MAX);
    archive_u32(archive, "height", &world->size.height, 0, UINT32_MAX);
    Error unused;
    archive_check(archive, kind_allows_size(world->kind, world->size, &unused), "width",
                  "gives a size out of range");
    visit_values(archive, "param", world->kind->params, &world->params);
    archive->section = world->kind->name;
    if (!archive->failed)
        world->kind->visit(world, archive);
}

static void visit_provenance(World *world, Archive *archive) {
    archive_u32(archive, "rules", &world->founding_rules, 0, UINT32_MAX);
    archive_check(archive, world->founding_rules <= world->kind->rules_version, "rules",
                  "names rules that only a newer termarium knows");
    archive_u64(archive, "origin", &world->origin);
    archive_text(archive, "preset", world->preset.text, sizeof world->preset.text);
    archive_buffer(archive, "log", &world->log);
}

static void visit_founding(World *world, Archive *archive) {
    const ParamTable table = world->kind->params;
    archive->section = "founding";
    if (archive_reading(archive)) {
        world->founding = param_defaults(table);
        for (uint32_t row = 0; row < table.count; row++)
            world->knows_founding |= archive_has(archive, table.rows[row].name);
    }
    if (world->knows_founding)
        visit_values(archive, "founding", table, &world->founding);
}

static void visit_instruments(World *world, Archive *archive) {
    visit_founding(world, archive);
    visit_values(archive, "view", world->kind->view, &world->view);
    history_visit(&world->history, world->tick, archive);
    lineage_visit(&world->lineage, world->tick, archive);
    abundance_visit(&world->abundance, world->tick, archive);
    chronicle_visit(&world->chronicle, world->tick, archive);
    if (kind_has_genomes(world->kind))
        ancestors_visit(world, archive);
}

static uint64_t write_and_hash_state(World *world, Archive *archive) {
    const size_t start = archive->out->length;
    visit_state(world, archive);
    Reader reader = {archive->out->bytes + start, archive->out->length - start, false};
    Rng hash = {reader.left};
    while (reader.left > 0)
        hash = rng_fork(hash, reader_integer(&reader, reader.left < 8 ? reader.left : 8));
    return hash.state;
}

uint64_t world_snapshot(World *world, Buffer *out) {
    Archive archive = archive_writer(out);
    Label name = label_format("%s", world->kind->name);
    archive_text(&archive, "world", name.text, sizeof name.text);
    visit_provenance(world, &archive);
    const uint64_t hash = write_and_hash_state(world, &archive);
    visit_instruments(world, &archive);
    return hash;
}

World *world_restore(const uint8_t *bytes, size_t length, Catalogue catalogue, Engine engine,
                     Error *error) {
    Archive archive = archive_reader(bytes, length, error);
    Label name = {{0}};
    archive_text(&archive, "world", name.text, sizeof name.text);
    const WorldKind *kind = archive.failed ? NULL : catalogue_require(catalogue, name.text, error);
    World *world = NULL;
    if (kind != NULL) {
        const Recipe recipe = recipe_default(kind, 0);
        world = allocate(&recipe, engine);
        visit_provenance(world, &archive);
        visit_state(world, &archive);
        visit_instruments(world, &archive);
    }
    if (archive_close(&archive, kind != NULL) && kind != NULL)
        return world;
    world_destroy(world);
    error->kind = ERROR_FAILURE;
    return NULL;
}

World *world_copy(World *world, Error *error) {
    Buffer records = {0};
    world_snapshot(world, &records);
    World *copy = world_restore(records.bytes, records.length, (Catalogue){&world->kind, 1},
                                world->engine, error);
    buffer_free(&records);
    return copy;
}

uint64_t world_hash(World *world) {
    Buffer bytes = {0};
    Archive archive = archive_writer(&bytes);
    const uint64_t hash = write_and_hash_state(world, &archive);
    buffer_free(&bytes);
    return hash;
}
