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
void bindings_add_for_fork(Bindings *bindings);
/* Replaces what the key did before. */
void bindings_add(Bindings *bindings, const char *key, const char *command);
const char *bindings_find(const Bindings *bindings, const char *key);
/* The keys whose command is, or begins with, these words. */
Label bindings_keys_for(const Bindings *bindings, const char *command);

typedef enum {
    SELECTED_NOTHING = 1,
    SELECTED_BRAINLESS = 2,
    SELECTED_BRAIN = 4,
    SELECTION_IMPOSSIBLE = 8
} HintSituation;

typedef struct {
    const char *key, *command;
    const char *meaning; /* a word or two */
    const char *help;    /* NULL where the command's own will do */
} Hint;

enum { MOST_HINTS = 12 };

typedef struct {
    Hint items[MOST_HINTS];
    uint32_t count;
} Hints;

/* The few keys worth trying from the world's picture. The footer and the help both list them. */
Hints bindings_hints(const Bindings *bindings, const WorldKind *kind, HintSituation situation);
/* In the form that widget_hints takes. */
Sentence hints_text(const Hints *hints);
