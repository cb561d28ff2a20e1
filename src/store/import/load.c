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

bool world_is_at(const char *path, Catalogue catalogue) {
    if (save_is_at(path))
        return true;
    /* The other thing that it may be is a file of genomes, too large to parse whole. */
    LongList file;
    Error unused;
    const bool imports =
        genome_file_open(&file, path, &unused) && importer_of(&file.outer, catalogue) != NULL;
    long_list_close(&file);
    return imports;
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

World *world_load(const char *path, Catalogue catalogue, Engine engine, Remarks *remarks,
                  Error *error) {
    *remarks = (Remarks){{0}};
    if (save_is_at(path))
        return save_read(path, catalogue, engine, error);
    Document document;
    World *world = NULL;
    if (document_read(&document, path, error))
        world = import(&document, catalogue, engine, remarks, error);
    else if (!text_ends_with(path, ".json") && strchr(buffer_text(&document.text), '{') == NULL)
        world = save_read(path, catalogue, engine, error);
    document_close(&document);
    return world;
}
