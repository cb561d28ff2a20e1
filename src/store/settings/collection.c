#include "collection.h"

#include "stock.h"

#include <string.h>

static const char ending[] = ".json";

NameList collection_names(const char *collection) {
    NameList names = {0};
    const FilePath prefix = path_format("%s/", collection);
    for (uint32_t file = 0; file < stock_file_count; file++) {
        if (strncmp(stock_files[file].path, prefix.text, strlen(prefix.text)) == 0)
            name_list_add(&names, path_title(stock_files[file].path, ending).text);
    }
    folder_list(path_config(collection).text, ending, &names);
    name_list_sort(&names);
    return names;
}

const char *collection_stock_text(const char *collection, const char *name) {
    const FilePath path = path_format("%s/%s%s", collection, name, ending);
    for (uint32_t file = 0; file < stock_file_count; file++) {
        if (strcmp(stock_files[file].path, path.text) == 0)
            return (const char *)stock_files[file].text;
    }
    return NULL;
}

bool collection_open_stock(const char *collection, const char *name, Document *document,
                           Error *error) {
    *document = (Document){.source = path_format("%s/%s%s", collection, name, ending)};
    const char *text = collection_stock_text(collection, name);
    if (text == NULL)
        return error_fail(error, "cannot open %s", path_config(document->source.text).text);
    buffer_add_text(&document->text, text);
    return document_parse(document, error);
}

bool collection_open(const char *collection, const char *what, const char *name, Document *document,
                     Label *title, Error *error) {
    *document = (Document){0};
    *title = path_title(name, ending);
    if (strchr(name, '/') != NULL || text_ends_with(name, ending))
        return document_read(document, path_typed(name).text, error);
    NameList names = collection_names(collection);
    uint32_t index = 0;
    bool opened = names_require(name_list_names(&names), what, name, &index, error);
    if (opened) {
        *title = label_format("%s", names.items[index]);
        const FilePath own =
            path_config(path_format("%s/%s%s", collection, names.items[index], ending).text);
        opened = file_exists(own.text)
                     ? document_read(document, own.text, error)
                     : collection_open_stock(collection, names.items[index], document, error);
    }
    name_list_free(&names);
    return opened;
}
