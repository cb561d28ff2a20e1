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
    {"W", "brain"},
    {"w", "weights"},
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
    if (kind->design != NULL)
        bindings_add(bindings, "D", "design");
    /* It has the key of the traits, where there are no species to show them for. */
    if (kind->portraits != NULL)
        bindings_add(bindings, kind->species == NULL ? "i" : "I", "portrait");
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++)
        bindings_add(bindings, tool->key, tool->name);
    bind_switches(bindings, kind->params);
    bind_switches(bindings, kind->view);
    bind_switches(bindings, display_table);
}

void bindings_add_for_fork(Bindings *bindings) {
    bindings_add(bindings, "/", "flip");
    bindings_add(bindings, "g", "compare");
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

enum {
    SOMEONE = SELECTED_BRAINLESS | SELECTED_BRAIN,
    NOBODY_SELECTED = SELECTED_NOTHING | SELECTION_IMPOSSIBLE,
    ALWAYS = NOBODY_SELECTED | SOMEONE
};

/* By worth, since a narrow footer leaves out the later ones; but it always has the last two. */
static const struct {
    const char *command, *meaning;
    uint32_t when;
    const char *help;
} offers[] = {{"pause", "pause", ALWAYS, NULL},
              {"next", "inspect", SELECTED_NOTHING, NULL},
              {"next", "next", SOMEONE, NULL},
              {"brain", "brain", SELECTED_BRAIN, NULL},
              {"guide", "guide", ALWAYS, NULL},
              {"story", "story", ALWAYS, NULL},
              {NULL, NULL, ALWAYS, NULL}, /* the world's own tools */
              {"closeup", "close up", SELECTED_NOTHING | SOMEONE, NULL},
              {"portrait", "portrait", SOMEONE, NULL},
              {"worlds", "worlds", NOBODY_SELECTED, NULL},
              {"pane", "controls", ALWAYS, NULL},
              {"design", "design", NOBODY_SELECTED, NULL},
              {"follow", "follow", SOMEONE, NULL},
              {"back", "deselect", SOMEONE, NULL},
              {"speed max", "fast", NOBODY_SELECTED, "Run flat out; 2 is the usual speed"},
              {"zoom in", "zoom", NOBODY_SELECTED, "Zoom in; - zooms out, and the arrows pan"},
              {"tour", "tour", SELECTED_NOTHING, NULL},
              {"quit", "quit", ALWAYS, NULL},
              {"help", "help", ALWAYS, "Press it again for every other key and command"}};

enum { LAST_OFFERS = 2 };

static void add_hint(Hints *hints, const Bindings *bindings, Hint hint, uint32_t room) {
    hint.key = first_key_for(bindings, hint.command);
    if (hint.key != NULL && hint.meaning != NULL && strcmp(hint.key, "|") != 0 &&
        hints->count < room)
        hints->items[hints->count++] = hint;
}

Hints bindings_hints(const Bindings *bindings, const WorldKind *kind, HintSituation situation) {
    Hints hints = {0};
    for (uint32_t offer = 0; offer < COUNT_OF(offers); offer++) {
        const char *command = offers[offer].command;
        const uint32_t room = MOST_HINTS - (offer + LAST_OFFERS < COUNT_OF(offers)) * LAST_OFFERS;
        for (uint32_t tool = 0; command == NULL && tool < kind->tool_count; tool++)
            add_hint(&hints, bindings,
                     (Hint){.command = kind->tools[tool].name, .meaning = kind->tools[tool].hint},
                     room);
        if (command != NULL && offers[offer].when & situation &&
            (kind->species != NULL || strcmp(command, "guide") != 0))
            add_hint(&hints, bindings,
                     (Hint){.command = command,
                            .meaning = offers[offer].meaning,
                            .help = offers[offer].help},
                     room);
    }
    return hints;
}

Sentence hints_text(const Hints *hints) {
    Sentence text = {{0}};
    for (uint32_t index = 0; index < hints->count; index++)
        text_append(text.text, sizeof text.text, "%s%s%s=%s", index > 0 ? "|" : "",
                    index + LAST_OFFERS == hints->count ? "|" : "", hints->items[index].key,
                    hints->items[index].meaning);
    return text;
}
