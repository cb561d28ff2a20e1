#pragma once

#include "store/json.h"

/*
 * A shelf, such as "themes", is the stock files in that folder together with the user's own under
 * the config folder. The user's hide stock ones of the same name.
 */
NameList shelf_names(const char *shelf);
bool shelf_open_stock(const char *shelf, const char *name, Document *document, Error *error);
/* A name with a slash or ending in .json is a path. `title` gets the plain name either way. */
bool shelf_open(const char *shelf, const char *what, const char *name, Document *document,
                Label *title, Error *error);
