#include "json.h"

#include "termarium/store/homes.h"

enum { MOST_JSON_BYTES = 64 << 20 };

bool document_read(Document *document, const char *path, Error *error) {
    *document = (Document){.source = path_format("%s", path)};
    return file_read(path, MOST_JSON_BYTES, &document->text, error) &&
           document_parse(document, error);
}

bool json_save(cJSON *value, const char *path, Error *error) {
    char *text = cJSON_Print(value);
    Buffer bytes = {0};
    buffer_format(&bytes, "%s\n", text);
    const bool saved = file_replace(path, &bytes, NULL, error);
    path_hand_over(path);
    buffer_free(&bytes);
    cJSON_free(text);
    cJSON_Delete(value);
    return saved;
}
