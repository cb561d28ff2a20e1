#pragma once

#include "termarium/store/settings/config.h"
#include "termarium/world/kind.h"

/* A key runs a line of the ':' language. */
typedef struct {
    Label key, command;
} Binding;

/* Room for a world's own, and for all that a config may add. */
enum { MAX_BINDINGS = 128 + CONFIG_MAX_KEYS };

typedef struct {
    Binding rows[MAX_BINDINGS];
    uint32_t count;
} Bindings;

void bindings_default(Bindings *bindings, const WorldKind *kind);
/* Replaces what the key did before. */
void bindings_add(Bindings *bindings, const char *key, const char *command);
const char *bindings_find(const Bindings *bindings, const char *key);
/* The keys whose command is, or begins with, these words. */
Label bindings_keys_for(const Bindings *bindings, const char *command);
/* What is worth trying from the world's picture, in the form that widget_hints takes. */
typedef enum {
    SELECTED_NOTHING = 1,
    SELECTED_BRAINLESS = 2,
    SELECTED_BRAIN = 4,
    SELECTION_IMPOSSIBLE = 8
} HintSituation;
void bindings_hints(const Bindings *bindings, const WorldKind *kind, HintSituation situation,
                    char *hints, size_t size);
