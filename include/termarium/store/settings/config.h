#pragma once

/* The user's config.json. It is only ever read. */

#include "termarium/store/files.h"
#include "termarium/world/world.h"

enum { CONFIG_MAX_KEYS = 96, CONFIG_MAX_WORLDS = 8 };

typedef struct {
    Label key, command;
} KeyBinding;

/* The parts of the config that other layers define. */
typedef struct {
    Catalogue catalogue;
    ParamTable display, keeping;
    /* Checks a binding, and puts its key's name in the usual form: empty if it is never sent. */
    bool (*check_binding)(Catalogue catalogue, KeyBinding *binding, Error *error);
} ConfigSchema;

typedef struct {
    const WorldKind *world; /* the one to watch when none is named */
    FilePath theme;
    Values display, keeping;
    Recipe recipes[CONFIG_MAX_WORLDS]; /* what new worlds start from */
    KeyBinding keys[CONFIG_MAX_KEYS];
    uint32_t key_count;
    Error ignored; /* names the bindings that were left out, if any were */
} Config;

/* As if the file were empty. */
void config_default(Config *config, const ConfigSchema *schema);
/* Lays a file over the config. A missing file is an empty one. */
bool config_read(Config *config, const char *path, const ConfigSchema *schema, Error *error);
Recipe config_recipe(const Config *config, const WorldKind *kind, uint64_t seed);
