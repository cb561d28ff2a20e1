#pragma once

/* The files of experiments: the stock ones, and the user's own in the config folder. */

#include "termarium/base/json.h"

NameList experiment_names(void);
/* By name or path. Close the document whether or not this succeeds. */
bool experiment_open(const char *name, Document *document, Label *title, Error *error);
/* Writes one of those names among the user's own, under another that is free. */
bool experiment_copy(const char *name, FilePath *copy, Error *error);
