#include "worlds/aquarium/tank_file/tank_file.h"

#include <string.h>

static bool add_young(World *world, ToolUse use, Error *error) {
    Pedigree young;
    if (!breed_preview(world, use.tool, use.text, &young, error))
        return false;
    if (tank_add_fish(world, &young, &use.rng) == NULL)
        return error_fail(error, "the tank is full, at %d fish", MOST_FISH);
    for (uint32_t which = 0; which < aquarium_tools[use.tool].subjects; which++)
        tank_require_fish(world, &use.text, error)->children++;
    tank_of(world)->births += use.tool != TOOL_CATCH;
    if (use.tool == TOOL_CATCH)
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s is caught", young.name.text);
    else
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s is bred from %s%s%s", young.name.text,
                      young.forebears[0].text, use.tool == TOOL_BREED ? " and " : "",
                      young.forebears[1].text);
    return true;
}

static bool place(World *world, const ToolUse *use, Error *error) {
    Tank *tank = tank_of(world);
    Decoration decoration;
    if (tank->decoration_count == MOST_DECORATIONS)
        return error_fail(error, "the tank is full, at %d decorations", MOST_DECORATIONS);
    if (!decoration_proposed(world, use, &decoration, error))
        return false;
    tank->decorations[tank->decoration_count++] = decoration;
    return true;
}

static bool rearrange(World *world, const ToolUse *use, Error *error) {
    Tank *tank = tank_of(world);
    const uint32_t index = decoration_nearest(world, use->place);
    Decoration *one = tank->decorations + index;
    if (index == tank->decoration_count)
        return error_fail(error, "the tank has no plants or ornaments");
    if (use->tool == TOOL_UPROOT)
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "The %s is taken out",
                      decor_names[one->kind]);
    if (use->tool == TOOL_CARRY)
        *one = decoration_standing(world, (DecorKind)one->kind, use->place, one->look);
    else
        memmove(one, one + 1, (--tank->decoration_count - index) * sizeof *one);
    return true;
}

static bool rename_fish(World *world, Fish *fish, const char *text, Error *error) {
    Label name;
    if (*text == '\0' || !name_clean(text, &name))
        return error_usage(error, "a name takes 1 to %zu bytes", sizeof name.text - 1);
    const Label old = fish->pedigree.name;
    chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s is now called %s", old.text, name.text);
    fish->pedigree.name = name;
    fish->kept = true;

    return true;
}

static bool handle_fish(World *world, ToolUse use, Error *error) {
    Fish *fish = tank_require_fish(world, &use.text, error);
    if (fish == NULL)
        return false;
    if (use.tool == TOOL_NAME)
        return rename_fish(world, fish, use.text, error);
    if (*use.text != '\0')
        return error_usage(error, "%s takes one fish", aquarium_tools[use.tool].name);
    chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s %s", fish->pedigree.name.text,
                  use.tool == TOOL_REMOVE ? "is removed" : "will never die");
    fish->kept = true;
    if (use.tool == TOOL_REMOVE) {
        deaths_note(world, (uint32_t)(fish - tank_of(world)->fish), DEATH_REMOVED);
        tank_remove_fish(world, fish);
    }
    return true;
}

void tank_reverse_tool(const World *world, ToolUse use, Buffer *line) {
    Tank *tank = world->state;
    Stock lost = {.decorations = tank->decorations};
    Decoration placed;
    Error unused;
    if (use.tool == TOOL_PLACE && decoration_proposed(world, &use, &placed, &unused)) {
        buffer_format(line, "uproot %.9g %.9g", placed.x, placed.y);
    } else if (use.tool == TOOL_REMOVE) {
        lost.fish = tank_require_fish(world, &use.text, &unused);
        lost.count = lost.fish != NULL;
    } else if (use.tool == TOOL_UPROOT && tank->decoration_count > 0) {
        lost.decorations += decoration_nearest(world, use.place);
        lost.decoration_count = 1;
    } else if (use.tool == TOOL_BARE) {
        lost.decoration_count = tank->decoration_count;
    }
    if (lost.count + lost.decoration_count > 0) {
        buffer_add_text(line, "add ");
        stock_spell(world, &lost, line);
    }
}

bool tank_use_tool(World *world, ToolUse use, Error *error) {
    switch ((AquariumTool)use.tool) {
    case TOOL_CATCH:
    case TOOL_BREED:
    case TOOL_MUTATE:
        return add_young(world, use, error);
    case TOOL_FEED:
        return tank_feed(world, use.rng, error);
    case TOOL_FLAKE:
        return tank_drop_flake(world, use.place, error);
    case TOOL_PLACE:
        return place(world, &use, error);
    case TOOL_CARRY:
    case TOOL_UPROOT:
        return rearrange(world, &use, error);
    case TOOL_BARE:
        tank_of(world)->decoration_count = 0;
        return true;
    case TOOL_ADD:
        return tank_add_json(world, use.text, use.rng, error);
    default:
        return handle_fish(world, use, error);
    }
}
