/* A world as records: for saving, loading, copying and hashing. */
#include "world_private.h"

#include "world/story/story_private.h"

#include <string.h>

/* Whatever the save lacks keeps the value that it has. */
static void visit_values(Archive *archive, const char *section, ParamTable table, Values *values) {
    archive->section = section;
    for (uint32_t row = 0; row < table.count; row++) {
        const Param *param = &table.rows[row];
        const bool added = param->added.until != VERSION_0_1_0;
        const RecordSpec spec = {param->name, VALUE_F64, -1e300, 1e300};
        archive->unhashed = param->clusters_species;
        archive_optional(archive, spec,
                         (Fallback){added ? param->added.value : values->at[row], added},
                         &values->at[row], sizeof(double), 1);
        values->given[row] |= archive_reading(archive);
    }
    archive->unhashed = false;
}

static void read_retired(World *world, Archive *archive) {
    const ParamTable table = world->kind->params;
    for (uint32_t index = 0;
         archive->rules < world->kind->rules_version && index < table.retired_count; index++) {
        const RetiredParam *retired = &table.retired[index];
        double on = 0;
        archive_optional(archive, (RecordSpec){retired->name, VALUE_F64, 0, 1e300},
                         (Fallback){retired->when_absent, false}, &on, sizeof on, 1);
        archive_drop(archive, retired->name);
        param_heed_retired(table, retired, on != 0, &world->params);
    }
}

/* For a range that has narrowed. Returns the name of one that had to move, or NULL. */
static const char *bring_into_range(ParamTable table, Values *values) {
    const char *moved = NULL;
    for (uint32_t row = 0; row < table.count; row++) {
        if (!param_allows(&table.rows[row], values->at[row])) {
            values->at[row] = param_nearest(&table.rows[row], values->at[row]);
            moved = table.rows[row].name;
        }
    }
    return moved;
}

static void visit_recipe(World *world, Archive *archive) {
    archive->section = NULL;
    archive_u64(archive, "seed", &world->seed);
    archive_values(archive, (RecordSpec){"tick", VALUE_U64, 0, 0x1p53}, &world->tick, 1);
    archive_u64(archive, "commands", &world->commands);
    if (archive_reading(archive))
        world->dice = world->seed;
    if (archive_reading(archive) ? archive_has(archive, "dice") : world->diced_after > 0) {
        archive_u64(archive, "dice", &world->dice);
        archive_values(archive, (RecordSpec){"diced_after", VALUE_U64, 1, (double)world->commands},
                       &world->diced_after, 1);
    }
    archive_u32(archive, "width", &world->size.width, 0, UINT32_MAX);
    archive_u32(archive, "height", &world->size.height, 0, UINT32_MAX);
    Error unused;
    archive_check(archive, kind_allows_size(world->kind, world->size, &unused), "width",
                  "gives a size out of range");
    visit_values(archive, "param", world->kind->params, &world->params);
}

static void visit_own(World *world, Archive *archive) {
    archive->section = world->kind->name;
    if (!archive->failed)
        world->kind->visit(world, archive);
}

static void visit_rules(const World *world, const char *name, uint32_t *rules, Archive *archive) {
    archive_optional(archive, (RecordSpec){name, VALUE_U32, 0, UINT32_MAX}, (Fallback){1, false},
                     rules, sizeof *rules, 1);
    archive_check(archive, *rules <= world->kind->rules_version, name,
                  "names rules that only a newer termarium knows");
}

static void visit_provenance(World *world, Archive *archive) {
    visit_rules(world, "rules", &world->founding_rules, archive);
    archive->rules = world->kind->rules_version;
    visit_rules(world, "last_rules", &archive->rules, archive);
    archive_u64(archive, "origin", &world->origin);
    archive_text(archive, "preset", world->preset.text, sizeof world->preset.text);
    archive_buffer(archive, "log", &world->log);
}

static void visit_instruments(World *world, Archive *archive) {
    visit_values(archive, "founding", world->kind->params, &world->founding);
    visit_values(archive, "view", world->kind->view, &world->view);
    history_visit(&world->history, world->tick, archive);
    lineage_visit(&world->lineage, world->tick, archive);
    given_names_visit(world, archive);
    deaths_visit(&world->deaths, archive);
    abundance_visit(&world->abundance, world->tick, archive);
    chronicle_visit(&world->chronicle, world->tick, archive);
    story_visit(world, archive);
    if (world->kind->genomes != NULL)
        ancestors_visit(world, archive);
    if (world->kind->species != NULL) {
        designs_visit(world, archive);
        profiles_visit(world, archive);
        spreads_visit(world, archive);
        biometry_visit(world, archive);
    }
}

static uint64_t hash_of(const uint8_t *bytes, size_t length) {
    Rng hash = {length};
    uint64_t word = 0;
    for (; length >= sizeof word; length -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = rng_fork(hash, word);
    }
    if (length > 0)
        hash = rng_fork(hash, reader_integer(&(Reader){bytes, length, false}, length));
    return hash.state;
}

static uint64_t write_and_hash_state(World *world, Archive *archive) {
    const size_t start = archive->out->length;
    Buffer aside = {0};
    archive->aside = &aside;
    visit_recipe(world, archive);
    visit_own(world, archive);
    archive->aside = NULL;
    const uint64_t hash = hash_of(archive->out->bytes + start, archive->out->length - start);
    buffer_add(archive->out, buffer_text(&aside), aside.length);
    buffer_free(&aside);
    return hash;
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

static World *read_world(const WorldKind *kind, Engine engine, Archive *archive) {
    Recipe recipe = recipe_default(kind, 0);
    recipe_rewind(&recipe, VERSION_0_1_0);
    World *world = world_allocate(&recipe, engine);
    visit_provenance(world, archive);
    visit_recipe(world, archive);
    read_retired(world, archive);
    world_fit_params(world);
    const char *moved = bring_into_range(kind->params, &world->params);
    visit_own(world, archive);
    visit_instruments(world, archive);
    bring_into_range(kind->params, &world->founding);
    bring_into_range(kind->view, &world->view);
    if (moved != NULL && !archive->failed)
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s is brought into its range",
                      label_title(moved).text);
    return world;
}

World *world_restore(const uint8_t *bytes, size_t length, Catalogue catalogue, Engine engine,
                     Error *error) {
    Archive archive = archive_reader(bytes, length, error);
    Label name = {{0}};
    archive_text(&archive, "world", name.text, sizeof name.text);
    const WorldKind *kind = archive.failed ? NULL : catalogue_require(catalogue, name.text, error);
    World *world = kind != NULL ? read_world(kind, engine, &archive) : NULL;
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
    archive.only_hashing = true;
    const uint64_t hash = write_and_hash_state(world, &archive);
    buffer_free(&bytes);
    return hash;
}
