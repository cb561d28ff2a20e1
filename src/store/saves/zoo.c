#include "termarium/store/saves/zoo.h"

#include "store/genome_json.h"

#include "termarium/store/import/load.h"
#include "termarium/store/saves/code.h"
#include "termarium/store/saves/runs.h"

#include <string.h>

enum { MOST_IMPORTED = 1000 };

FilePath zoo_folder(void) {
    return path_data("zoo");
}

FilePath zoo_former_folder(void) {
    return path_state("zoo");
}

FilePath zoo_path(const char *name) {
    const FilePath path = path_format("%s/%s.json", zoo_folder().text, name);
    const FilePath former = path_format("%s/%s.json", zoo_former_folder().text, name);
    return !file_exists(path.text) && file_exists(former.text) ? former : path;
}

NameList zoo_names(void) {
    NameList names = {0};
    folder_list(zoo_folder().text, ".json", &names);
    folder_list(zoo_former_folder().text, ".json", &names);
    name_list_sort(&names);
    return names;
}

bool zoo_require(const char *name, Error *error) {
    if (strchr(name, '/') == NULL && file_exists(zoo_path(name).text))
        return true;
    NameList names = zoo_names();
    names_refuse(name_list_names(&names), "creature", name, error);
    text_append(error->message, sizeof error->message, "%s", names.count == 0 ? " in the zoo" : "");
    name_list_free(&names);
    return false;
}

bool zoo_fetch(const char *name, Specimens *specimens, Error *error) {
    if (!file_exists(zoo_path(name).text) &&
        (strchr(name, '/') != NULL || text_ends_with(name, ".json")))
        return specimens_read(path_typed(name).text, specimens, error);
    const uint32_t first = specimens->count;
    if (!zoo_require(name, error) || !specimens_read(zoo_path(name).text, specimens, error))
        return false;
    /* The file's name rules, so renaming need not rewrite it. */
    specimens->items[first].name = label_format("%s", name);
    return true;
}

bool creatures_fetch(const char *name, Catalogue catalogue, Specimens *specimens, Error *error) {
    return code_is_meant(name) ? code_fetch(name, catalogue, specimens, error)
                               : zoo_fetch(name, specimens, error);
}

bool zoo_keep(Specimen *specimen, Error *error) {
    const Label wanted = specimen->name;
    if (!kept_name_check("creature", wanted.text, error) || !folder_make(zoo_folder().text, error))
        return false;
    for (uint32_t number = 2; file_exists(zoo_path(specimen->name.text).text); number++)
        specimen->name = label_format("%s.%u", wanted.text, number);
    return json_save(specimen_to_json(specimen), zoo_path(specimen->name.text).text, error);
}

FilePath zoo_draft_path(void) {
    return path_state("design.json");
}

bool zoo_save_draft(const Specimen *specimen, Error *error) {
    const FilePath path = zoo_draft_path();
    return folder_make(path_folder(path.text).text, error) &&
           json_save(specimen_to_json(specimen), path.text, error);
}

bool specimens_take_living(const World *world, Specimens *specimens, Error *error) {
    const uint64_t alive = world_creatures(world);
    const uint32_t count = min_u32((uint32_t)alive, MOST_SPECIMENS);
    for (uint32_t index = 0; index < count; index++) {
        const Genome room = index == 0 ? genome_create(world) : genome_unnamed(world);
        specimens_add(specimens, specimen_in(room, world, (uint32_t)(index * alive / count)));
    }
    return kind_require_genomes(world->kind, error) &&
           (count > 0 || error_fail(error, "nothing is alive in it"));
}

static bool read_any(const char *path, Catalogue catalogue, Specimens *specimens, Error *error) {
    if (code_is_meant(path))
        return code_fetch(path, catalogue, specimens, error);
    Remarks remarks;
    World *world = NULL;
    const bool taken =
        world_or_specimens_read(path, catalogue, &world, &remarks, specimens, error) &&
        (world == NULL || specimens_take_living(world, specimens, error) ||
         error_locate(error, "%s", path));
    world_destroy(world);
    return taken;
}

bool zoo_import(const char *path, Catalogue catalogue, Label *added, Error *error) {
    Specimens specimens = {0};
    bool imported = read_any(path, catalogue, &specimens, error);
    if (imported && specimens.count > MOST_IMPORTED)
        imported = error_usage(error,
                               "%s holds %u genomes, and the zoo takes %d at a time; release or "
                               "found from the file itself",
                               path, specimens.count, MOST_IMPORTED);
    for (uint32_t index = 0; imported && index < specimens.count; index++) {
        Specimen *specimen = &specimens.items[index];
        if (!kept_name_check("creature", specimen->name.text, error))
            specimen->name = label_format("imported-%u", index + 1);
        imported = zoo_keep(specimen, error);
        *added = specimens.count == 1 ? label_format("'%s'", specimen->name.text)
                                      : label_format("%u", specimens.count);
    }
    specimens_free(&specimens);
    return imported;
}

ZooInfo zoo_describe(const char *name) {
    ZooInfo info = {.name = label_format("%s", name),
                    .world = {"damaged"},
                    .kept = file_modified(zoo_path(name).text)};
    Specimens specimens = {0};
    Error unused;
    if (zoo_fetch(name, &specimens, &unused)) {
        info.world = specimens.items[0].world;
        info.generation = specimens.items[0].generation;
        info.tick = specimens.items[0].tick;
        info.genes = specimens.items[0].genome.count;
    }
    specimens_free(&specimens);
    return info;
}

bool zoo_rename(const char *name, const char *new_name, Error *error) {
    if (!zoo_require(name, error) || !kept_name_check("creature", new_name, error))
        return false;
    if (file_exists(zoo_path(new_name).text))
        return error_usage(error, "the zoo already has a '%s'", new_name);
    /* It stays in its folder, as the other may be on another disk. */
    const FilePath path = zoo_path(name);
    const FilePath renamed = path_format("%s/%s.json", path_folder(path.text).text, new_name);
    return rename(path.text, renamed.text) == 0 || error_system(error, "rename", path.text);
}
