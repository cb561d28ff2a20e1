#include "termarium/store/import/load.h"

#include "store/genome_json.h"

#include "termarium/store/saves/save.h"

#include <string.h>

static const Import *importer_of(const Document *document, Catalogue catalogue) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        const Import *offer = catalogue.kinds[index]->import;
        if (offer != NULL && cJSON_HasObjectItem(document->root, offer->key))
            return offer;
    }
    return NULL;
}

static World *import(const Document *document, Catalogue catalogue, Engine engine, Remarks *remarks,
                     Error *error) {
    const Import *offer = importer_of(document, catalogue);
    if (offer != NULL)
        return offer->read(document, engine, remarks->text, sizeof remarks->text, error);
    error_fail(error, "%s is JSON, but neither a save nor a file that a world can import",
               document->source.text);
    return NULL;
}

static World *load_save(const char *path, Catalogue catalogue, Engine engine, Remarks *remarks,
                        Error *error) {
    Error setback;
    World *world = save_recover(path, catalogue, engine, &setback, error);
    if (setback.kind != ERROR_NONE)
        text_format(remarks->text, sizeof remarks->text,
                    " This may not be the world that was left: %s.", setback.message);
    return world;
}

World *world_load(const char *path, Catalogue catalogue, Engine engine, Remarks *remarks,
                  Error *error) {
    *remarks = (Remarks){{0}};
    if (save_is_at(path))
        return load_save(path, catalogue, engine, remarks, error);
    Document document;
    World *world = NULL;
    if (document_read(&document, path, error))
        world = import(&document, catalogue, engine, remarks, error);
    else if (!text_ends_with(path, ".json") && strchr(buffer_text(&document.text), '{') == NULL)
        world = save_read(path, catalogue, engine, error);
    document_close(&document);
    return world;
}

bool world_or_specimens_read(const char *path, Catalogue catalogue, World **world, Remarks *remarks,
                             Specimens *specimens, Error *error) {
    *remarks = (Remarks){{0}};
    *world = NULL;
    if (save_is_at(path)) {
        *world = load_save(path, catalogue, engine_best(), remarks, error);
        return *world != NULL;
    }
    /* A file of genomes may be too large to parse whole. */
    LongList file;
    bool read = genome_file_open(&file, path, error);
    if (read && importer_of(&file.outer, catalogue) != NULL) {
        *world = import(&file.outer, catalogue, engine_best(), remarks, error);
        read = *world != NULL;
    } else {
        read = read && genome_file_read(&file, specimens, error);
    }
    long_list_close(&file);
    return read;
}
