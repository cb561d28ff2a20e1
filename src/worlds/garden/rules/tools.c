/* What the user can do to a garden. */
#include "tools.h"

#include "life.h"

#include "termarium/world/removal.h"

#include <string.h>

/* Radii are in cells. */
enum { RAIN_BLOOMS = 40, SPAWNED = 20, FOOD_BRUSH = 4, BARRIER_BRUSH = 3, HABITAT_BRUSH = 10 };
#define CATACLYSM_TOLL 0.9f

static const char *const ways[WAY_COUNT] = {
    [WAY_GRAZER] = "grazers", [WAY_FILTER] = "filters",   [WAY_PLANT] = "plants",
    [WAY_HUNTER] = "hunters", [WAY_CRUSHER] = "crushers", [WAY_PARASITE] = "parasites"};

const Tool garden_tools[GARDEN_TOOL_COUNT] = {
    [TOOL_PAINT] = {"paint", "Paint food", "p", .placed = true, .deed = "paint food"},
    [TOOL_RAIN] = {"rain", "Scatter 40 blooms of food", .key = "r", .deed = "scatter food"},
    [TOOL_SPAWN] = {"spawn", "Add 20 creatures with random genomes", .key = "s",
                    .deed = "add creatures with random genomes"},
    [TOOL_CATACLYSM] = {"cataclysm", "Kill nine creatures in ten", "c", .destructive = true,
                        .deed = "bring a cataclysm"},
    [TOOL_BARRIER] = {"barrier", "Paint rock, which nothing can cross", "B", .stroke = 60,
                      .placed = true, .deed = "paint rock"},
    [TOOL_HABITAT] = {"habitat", "Paint a habitat; again for the next kind", "A", "[KIND]",
                      .stroke = 100,
                      .choices = {habitat_names, HABITAT_COUNT, sizeof *habitat_names},
                      .placed = true, .deed = "paint a habitat"},
    [TOOL_TERRAIN] = {"terrain", "Set each cell under the habitat brush, as undo does",
                      .argument = "DIGITS", .placed = true, .internal = true},
    [TOOL_SILENCE] = {"silence", "Silence senses or links of the selected brain",
                      .argument = "[#ID] NAME…", .subjects = 1, .deed = "silence part of a brain"},
    [TOOL_UNSILENCE] = {"unsilence", "Let them be heard again", .argument = "[#ID] NAME…",
                        .subjects = 1},
    [TOOL_REMOVE_SPECIES] = {"remove", "Remove a species, or such as all hunters",
                             .argument = "[WHO]", .choices = {ways, WAY_COUNT, sizeof *ways},
                             .culls = true, .destructive = true, .deed = "remove creatures"},
    [TOOL_DIVIDE] = {"divide", "Wall off the west half from the east", .destructive = true,
                     .deed = "divide the world with a wall"},
};

static Disc brush(const World *world, ToolUse use) {
    return field_disc(&garden_of(world)->water.nutrient, garden_cell(world, use.place),
                      use.tool == TOOL_BARRIER ? BARRIER_BRUSH : HABITAT_BRUSH);
}

static void set_habitat(Garden *garden, size_t cell, Habitat habitat) {
    if (garden->terrain.cells == NULL)
        garden->terrain = garden_clear_field(garden);
    garden->terrain.cells[cell] = (uint16_t)habitat;
}

static bool paint_terrain(World *world, ToolUse use, Error *error) {
    uint32_t habitat = use.tool == TOOL_BARRIER ? HABITAT_ROCK : HABITAT_PLAIN;
    if (*use.text != '\0' &&
        !names_require(NAMES_OF(habitat_names), "habitat", use.text, &habitat, error))
        return false;
    for (Disc disc = brush(world, use); disc_next(&disc);)
        set_habitat(garden_of(world), disc.cell, (Habitat)habitat);
    return true;
}

/* The text has a digit for each cell under the habitat brush. */
static bool restore_terrain(World *world, ToolUse use, Error *error) {
    size_t cells = 0;
    for (Disc disc = brush(world, use); disc_next(&disc);)
        cells++;
    _Static_assert(HABITAT_COUNT == 7, "the digits below name every habitat");
    if (strspn(use.text, "0123456") != cells || use.text[cells] != '\0')
        return error_usage(error, "terrain takes a digit from 0 to 6 for each of %zu cells", cells);
    const char *digit = use.text;
    for (Disc disc = brush(world, use); disc_next(&disc);)
        set_habitat(garden_of(world), disc.cell, (Habitat)(*digit++ - '0'));
    return true;
}

/* A torus needs two walls: one down the middle, and one where its edges meet. */
static void divide(World *world) {
    Garden *garden = garden_of(world);
    const Field *water = &garden->water.nutrient;
    for (int32_t y = 0; y < water->height; y++) {
        for (int32_t across = -BARRIER_BRUSH; across < BARRIER_BRUSH; across++) {
            const size_t row = (size_t)y * (size_t)water->width;
            set_habitat(garden, row + (size_t)wrap_i32(across, water->width), HABITAT_ROCK);
            set_habitat(garden, row + (size_t)(water->width / 2 + across), HABITAT_ROCK);
        }
    }
}

static uint32_t way_of(const World *world, uint32_t index) {
    return creature_way(&garden_of(world)->creatures, index);
}

/* It leaves no corpse, which would feed the water. */
static void take_out(World *world, uint32_t index) {
    deaths_note(world, index, DEATH_REMOVED);
    creatures_remove(&garden_of(world)->creatures, index);
    garden_of(world)->deaths++;
}

static bool is_about_silence(ToolUse use) {
    return use.tool == TOOL_SILENCE || use.tool == TOOL_UNSILENCE;
}

static bool change_silences(World *world, ToolUse use, Error *error) {
    Garden *garden = garden_of(world);
    const bool silent = use.tool == TOOL_SILENCE;
    if (!silences_change(&garden->silences, &garden->shape, &garden->creatures, use.text, silent,
                         error))
        return false;
    const Label who = text_next_word(&use.text);
    chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s in %s: %s",
                  silent ? "Silenced" : "Heard again", who.text, use.text);
    return true;
}

void garden_reverse_tool(const World *world, ToolUse use, Buffer *line) {
    if (is_about_silence(use) && use.text != NULL)
        buffer_format(line, "%s %s",
                      garden_tools[use.tool == TOOL_SILENCE ? TOOL_UNSILENCE : TOOL_SILENCE].name,
                      use.text);
    if (use.tool != TOOL_BARRIER && use.tool != TOOL_HABITAT)
        return;
    use.tool = TOOL_TERRAIN;
    buffer_format(line, "%s %.9g %.9g ", garden_tools[use.tool].name, use.place.x, use.place.y);
    for (Disc disc = brush(world, use); disc_next(&disc);)
        buffer_format(line, "%d", terrain_at(&garden_of(world)->terrain, disc.cell));
}

bool garden_use_tool(World *world, ToolUse use, Error *error) {
    Garden *garden = garden_of(world);
    Rng rng = use.rng;
    if (is_about_silence(use))
        return change_silences(world, use, error);
    if (use.tool == TOOL_REMOVE_SPECIES)
        return removal_apply(world, use.text, NAMES_OF(ways), way_of, take_out, error);
    chronicle_note_tool(world, use.tool);
    switch ((GardenTool)use.tool) {
    case TOOL_PAINT:
        water_bloom(&garden->water, garden_cell(world, use.place), FOOD_BRUSH);
        break;
    case TOOL_RAIN:
        for (uint32_t bloom = 0; bloom < RAIN_BLOOMS; bloom++) {
            const uint32_t cell = water_any_cell(&garden->water, &rng);
            water_bloom(&garden->water, cell, 3 + (int32_t)rng_below(&rng, 4));
        }
        break;
    case TOOL_SPAWN:
        garden_add_founders(world, SPAWNED, &rng);
        break;
    case TOOL_BARRIER:
    case TOOL_HABITAT:
        return paint_terrain(world, use, error);
    case TOOL_DIVIDE:
        divide(world);
        break;
    case TOOL_TERRAIN:
        return restore_terrain(world, use, error);
    default:
        for (uint32_t index = garden->creatures.count; index-- > 0;) {
            if (rng_chance(&rng, CATACLYSM_TOLL))
                garden_bury(world, index, DEATH_CATACLYSM);
        }
    }
    return true;
}
