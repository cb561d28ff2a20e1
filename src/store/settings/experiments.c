#include "termarium/store/settings/experiments.h"

#include "collection.h"

enum { MOST_BYTES = 1 << 20 };

static const char collection[] = "experiments";

NameList experiment_names(void) {
    return collection_names(collection);
}

bool experiment_open(const char *name, Document *document, Label *title, Error *error) {
    return collection_open(collection, "experiment", name, document, title, error);
}

bool experiment_copy(const char *name, FilePath *copy, Error *error) {
    const FilePath folder = path_config(collection);
    const FilePath own = path_format("%s/%s.json", folder.text, name);
    const char *stock = file_exists(own.text) ? NULL : collection_stock_text(collection, name);
    const char *mine = name_starts_with(name, "my-") ? "" : "my-";
    *copy = path_format("%s/%s%s.json", folder.text, mine, name);
    for (uint32_t number = 2; file_exists(copy->text); number++)
        *copy = path_format("%s/%s%s-%u.json", folder.text, mine, name, number);
    Buffer text = {0};
    buffer_add_text(&text, stock != NULL ? stock : "");
    const bool copied = (stock != NULL || file_read(own.text, MOST_BYTES, &text, error)) &&
                        folder_make(folder.text, error) &&
                        file_replace(copy->text, &text, NULL, error);
    if (copied)
        path_hand_over(copy->text);
    buffer_free(&text);
    return copied;
}
