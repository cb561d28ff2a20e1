#include "bindings.h"

#include "termarium/ui/viewer.h"

#include <string.h>

/* Nothing uses Ctrl-a or Ctrl-b, which screen and tmux keep for themselves. */
static const struct {
    const char *key, *command;
} stock[] = {
    {"Space", "pause"},
    {".", "step"},
    {"<", "replay"},
    {">", "present"},
    {"1", "speed 0.5"},
    {"2", "speed 1"},
    {"3", "speed 2"},
    {"4", "speed 5"},
    {"5", "speed max"},
    {"Left", "move left"},
    {"Down", "move down"},
    {"Up", "move up"},
    {"Right", "move right"},
    {"h", "move left"},
    {"j", "move down"},
    {"k", "move up"},
    {"l", "move right"},
    {"H", "drag left"},
    {"J", "drag down"},
    {"K", "drag up"},
    {"L", "drag right"},
    {"Shift-Left", "drag left"},
    {"Shift-Down", "drag down"},
    {"Shift-Up", "drag up"},
    {"Shift-Right", "drag right"},
    {"+", "zoom in"},
    {"=", "zoom in"},
    {"-", "zoom out"},
    {"0", "zoom fit"},
    {"n", "next"},
    {"N", "previous"},
    {"f", "follow"},
    {"z", "closeup"},
    {"x", "crosshair"},
    {"Enter", "use"},
    {"w", "weights"},
    {"W", "brain"},
    {"Tab", "pane next"},
    {"Shift-Tab", "pane previous"},
    {"Esc", "back"},
    {"G", "guide"},
    {"t", "tree"},
    {"m", "muller"},
    {"i", "traits"},
    {"g", "charts"},
    {"e", "events"},
    {"E", "story"},
    {"T", "tour"},
    {"O", "find oldest"},
    {"P", "find prolific"},
    {"X", "find predator"},
    {"u", "undo"},
    {"b", "timeline"},
    {"o", "runs"},
    {"M", "worlds"},
    {"y", "keep"},
    {"Y", "zoo"},
    {"R", "reset"},
    {"S", "snapshot"},
    {"C", "clip"},
    {"Ctrl-r", "record"},
    {":", "command"},
    {"?", "help"},
    {"q", "quit"},
    {"Ctrl-c", "quit"},
    {"Ctrl-l", "redraw"},
    {"Ctrl-z", "suspend"},
};

static uint32_t place_of(const Bindings *bindings, const char *key) {
    uint32_t row = 0;
    while (row < bindings->count && strcmp(bindings->rows[row].key.text, key) != 0)
        row++;
    return row;
}

void bindings_add(Bindings *bindings, const char *key, const char *command) {
    const uint32_t row = key != NULL ? place_of(bindings, key) : MAX_BINDINGS;
    if (row < MAX_BINDINGS) {
        bindings->rows[row] = (Binding){label_format("%s", key), label_format("%s", command)};
        bindings->count += row == bindings->count;
    }
}

static void bind_switches(Bindings *bindings, ParamTable table) {
    for (const Param *param = table.rows; param < table.rows + table.count; param++)
        bindings_add(bindings, param->key, label_format("toggle %s", param->name).text);
}

void bindings_default(Bindings *bindings, const WorldKind *kind) {
    bindings->count = 0;
    for (uint32_t row = 0; row < COUNT_OF(stock); row++)
        bindings_add(bindings, stock[row].key, stock[row].command);
    if (kind->species != NULL) {
        bindings_add(bindings, "V", "name");
        bindings_add(bindings, "F", "foodweb");
    }
    /* It has the key of the traits, where there are no species to show them for. */
    if (kind->portraits != NULL)
        bindings_add(bindings, kind->species == NULL ? "i" : "I", "portrait");
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++)
        bindings_add(bindings, tool->key, tool->name);
    bind_switches(bindings, kind->params);
    bind_switches(bindings, kind->view);
    bind_switches(bindings, display_table);
}

const char *bindings_find(const Bindings *bindings, const char *key) {
    const uint32_t row = place_of(bindings, key);
    return row < bindings->count ? bindings->rows[row].command.text : NULL;
}

static bool runs(const Binding *binding, const char *command) {
    const size_t length = strlen(command);
    const char *own = binding->command.text;
    return strncmp(own, command, length) == 0 && (own[length] == '\0' || own[length] == ' ');
}

static const char *short_name(const char *key) {
    static const char *const arrows[][2] = {
        {"Left", "←"}, {"Down", "↓"}, {"Up", "↑"}, {"Right", "→"}};
    for (uint32_t arrow = 0; arrow < COUNT_OF(arrows); arrow++) {
        if (strcmp(key, arrows[arrow][0]) == 0)
            return arrows[arrow][1];
    }
    return key;
}

Label bindings_keys_for(const Bindings *bindings, const char *command) {
    enum { WIDEST = 11 };
    Label keys = {{0}};
    uint32_t count = 0;
    for (uint32_t row = 0; row < bindings->count; row++)
        count += runs(&bindings->rows[row], command);
    for (uint32_t row = 0, listed = 0; row < bindings->count; row++) {
        const char *name = short_name(bindings->rows[row].key.text);
        if (!runs(&bindings->rows[row], command) ||
            (listed > 0 && text_width(keys.text) + text_width(name) >= WIDEST))
            continue;
        /* Directions come in fours, and read best run together. */
        const bool spaced = listed > 0 && (count < 8 || listed % 4 == 0);
        text_append(keys.text, sizeof keys.text, "%s%s", spaced ? " " : "", name);
        listed++;
    }
    return keys;
}

static const char *first_key_for(const Bindings *bindings, const char *command) {
    for (uint32_t row = 0; row < bindings->count; row++) {
        if (runs(&bindings->rows[row], command))
            return bindings->rows[row].key.text;
    }
    return NULL;
}

static void add_hint(const Bindings *bindings, const char *command, const char *meaning,
                     char *hints, size_t size) {
    const char *key = first_key_for(bindings, command);
    if (key != NULL && meaning != NULL && strcmp(key, "|") != 0)
        text_append(hints, size, "%s%s=%s", hints[0] != '\0' ? "|" : "", key, meaning);
}

/* Tools that act at a point, unless a hint of their own has put them first. */
static void add_brush_hints(const Bindings *bindings, const WorldKind *kind, char *hints,
                            size_t size) {
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++) {
        if (tool->placed && tool->hint == NULL)
            add_hint(bindings, tool->name, tool->name, hints, size);
    }
}

void bindings_hints(const Bindings *bindings, const WorldKind *kind, HintSituation situation,
                    char *hints, size_t size) {
    enum {
        SOMEONE = SELECTED_BRAINLESS | SELECTED_BRAIN,
        ALWAYS = SELECTED_NOTHING | SOMEONE | SELECTION_IMPOSSIBLE
    };
    static const struct {
        const char *command, *meaning;
        uint32_t when;
    } offers[] = {{"pause", "pause", ALWAYS},
                  {"next", "inspect", SELECTED_NOTHING},
                  {"next", "next", SOMEONE},
                  {"brain", "brain", SELECTED_BRAIN},
                  {"pane", "controls", ALWAYS},
                  {"portrait", "portrait", SOMEONE},
                  {"closeup", "close up", SELECTED_NOTHING | SOMEONE},
                  {"follow", "follow", SOMEONE},
                  {"name", "name", SOMEONE},
                  {"worlds", "worlds", ALWAYS},
                  {"quit", "quit", ALWAYS},
                  {"tree", "tree", SELECTED_NOTHING},
                  {NULL, NULL, ALWAYS}, /* the brushes */
                  {"speed max", "fast", SELECTED_NOTHING | SELECTION_IMPOSSIBLE},
                  {"replay", "replay", SELECTED_NOTHING | SOMEONE},
                  {"back", "deselect", SOMEONE},
                  {"zoom in", "zoom", ALWAYS},
                  {"zoom fit", "fit", ALWAYS},
                  {"crosshair", "aim", ALWAYS},
                  {"tour", "tour", SELECTED_NOTHING},
                  {"command", "command", ALWAYS},
                  {"help", "help", ALWAYS}};
    text_format(hints, size, "%s", "");
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++)
        add_hint(bindings, tool->name, tool->hint, hints, size);
    for (uint32_t offer = 0; offer < COUNT_OF(offers); offer++) {
        if (offers[offer].command == NULL)
            add_brush_hints(bindings, kind, hints, size);
        else if (offers[offer].when & situation)
            add_hint(bindings, offers[offer].command, offers[offer].meaning, hints, size);
    }
}
