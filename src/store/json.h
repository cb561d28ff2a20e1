#pragma once

/* JSON in files. */

#include "termarium/base/json.h"
#include "termarium/store/files.h"

/* Close the document whether or not this succeeds. */
bool document_read(Document *document, const char *path, Error *error);
/* For a file in one of the user's homes, to whose owner it is handed over. Deletes the value. */
bool json_save(cJSON *value, const char *path, Error *error);
