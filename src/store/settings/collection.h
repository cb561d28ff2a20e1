#pragma once

#include "store/json.h"

/*
 * A collection, such as "themes", is the stock files in that folder together with the user's own
 * under the config folder. The user's hide stock ones of the same name.
 */
NameList collection_names(const char *collection);
/* With its comments, which a document drops; or NULL. */
const char *collection_stock_text(const char *collection, const char *name);
bool collection_open_stock(const char *collection, const char *name, Document *document,
                           Error *error);
/* A name with a slash or ending in .json is a path. `title` gets the plain name either way. */
bool collection_open(const char *collection, const char *what, const char *name, Document *document,
                     Label *title, Error *error);
