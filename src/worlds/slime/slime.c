#include "slime.h"

#include "termarium/worlds/slime.h"

#include <stdlib.h>

enum { LURE_TICKS = 240 };

static void create_scratch(Slime *slime) {
    slime->crowd = field_create(slime->trail.width, slime->trail.height, 0);
    patches_create(&slime->patches, &slime->trail);
}

/* Each crumb is the roomiest of a few tries. A handful keep to the middle, clear of the seam. */
static void scatter_crumbs(World *world, Rng *rng) {
    enum { TRIES = 8 };
    const Slime *slime = slime_of(world);
    const Point span = world_span(world);
    const float count = world_param(world, P_CRUMBS);
    const Point reach = {min_f(0.2f + 0.02f * count, 0.43f), min_f(0.24f + 0.02f * count, 0.43f)};
    while ((float)slime->crumb_count < count) {
        Point best = {0, 0};
        float most_room = -1;
        for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
            const float x = span.x * (0.5f + rng_between(rng, -reach.x, reach.x));
            const Point place = {x, span.y * (0.5f + rng_between(rng, -reach.y, reach.y))};
            float room = INFINITY;
            for (const Crumb *other = slime->crumbs; other < slime->crumbs + slime->crumb_count;
                 other++)
                room = min_f(room, length_of((Point){other->x - place.x, other->y - place.y}));
            best = room > most_room ? place : best;
            most_room = max_f(room, most_room);
        }
        slime_add_crumb(world, best, "");
    }
}

static void found(World *world) {
    Slime *slime = slime_of(world);
    Field *fields[] = {&slime->trail, &slime->walls, &slime->light};
    for (uint32_t field = 0; field < COUNT_OF(fields); field++)
        *fields[field] = field_create((int32_t)world->size.width, (int32_t)world->size.height, 0);
    create_scratch(slime);
    slime->crumbs = memory_zeroed(0, sizeof(Crumb));
    Rng rng = world_rng(world, PURPOSE_LAYOUT, 0);
    if (world->params.at[P_LAYOUT] == LAYOUT_TOKYO)
        slime_lay_tokyo(world);
    else if (world->params.at[P_LAYOUT] == LAYOUT_MAZE)
        slime_lay_maze(world, &rng);
    else
        scatter_crumbs(world, &rng);
    slime_settle_ground(world);
    slime_spread(world, &rng);
}

static void visit(World *world, Archive *archive) {
    Slime *slime = slime_of(world);
    const int32_t width = (int32_t)world->size.width;
    const int32_t height = (int32_t)world->size.height;
    field_visit(&slime->trail, width, height, "trail", archive);
    field_visit(&slime->walls, width, height, "walls", archive);
    field_visit(&slime->light, width, height, "light", archive);
    if (archive->failed)
        return;
    if (archive_reading(archive)) {
        create_scratch(slime);
        slime_survey_ground(slime);
    }
    patches_visit(&slime->patches, archive);
    filaments_visit(&slime->filaments, archive);
    slime_visit_crumbs(world, archive);
}

static void destroy(World *world) {
    Slime *slime = slime_of(world);
    Field *fields[] = {&slime->trail, &slime->walls, &slime->light, &slime->crowd, &slime->rows};
    for (uint32_t field = 0; field < COUNT_OF(fields); field++)
        field_free(fields[field]);
    filaments_free(&slime->filaments);
    patches_free(&slime->patches);
    free(slime->crumbs);
}

static void param_changed(World *world, uint32_t param) {
    Rng rng = world_rng(world, PURPOSE_SPREADING, world->commands);
    if (param == P_AGENTS)
        slime_spread(world, &rng);
    if (param == P_WALLED) {
        slime_set_rim(world, false);
        slime_settle_ground(world);
    }
}

static bool use_tool(World *world, ToolUse use, Error *error) {
    Slime *slime = slime_of(world);
    switch ((SlimeTool)use.tool) {
    case TOOL_WALL:
    case TOOL_LIGHT:
    case TOOL_ERASE:
        slime_paint(world, (SlimeTool)use.tool, use.place);
        break;
    case TOOL_GROUND:
        return slime_restore_ground(world, use, error);
    case TOOL_COAX:
        slime->lure = (Lure){use.place.x, use.place.y, LURE_TICKS};
        break;
    case TOOL_SWEEP:
        slime->crumb_count = 0;
        break;
    case TOOL_WIPE:
        slime_wipe(world);
        break;
    case TOOL_RENEW:
        slime->filaments.count = 0;
        slime_spread(world, &use.rng);
        break;
    default:
        return slime_handle_crumb(world, use, error);
    }
    /* Laying out a new plate is no event. */
    if (world->tick > 0)
        chronicle_note_tool(world, use.tool);
    return true;
}

static uint32_t population(const World *world) {
    return slime_seen(world)->filaments.count;
}

static Individual individual(const World *world, uint32_t index) {
    const Slime *slime = slime_seen(world);
    return (Individual){.place = filament_place(&slime->filaments, index, &slime->trail)};
}

static bool is_walled(const World *world) {
    return world->params.at[P_WALLED] != 0;
}

static bool site(const World *world, uint32_t index, Site *found_site) {
    const Slime *slime = slime_seen(world);
    if (index >= slime->crumb_count)
        return false;
    *found_site = (Site){crumb_place(&slime->crumbs[index]), slime->crumbs[index].name};
    return true;
}

static double bytes_needed(Extent size, const Values *params) {
    return 40.0 * size.width * size.height + 30 * params->at[P_AGENTS];
}

static const PlaceAbility place_ability = {
    .name = "crumbs",
    .site = site,
    .size_for = slime_size_for_places,
    .take = slime_take_places,
};

static const RetiredParam retired = {"agents_fit_plate", .fitted = true, .when_absent = true};

const WorldKind slime_kind = {
    .name = "slime",
    .summary = "a slime mould finds the short network between crumbs",
    .rules_version = 2,
    .rules_since = VERSION_0_3_0,
    .usual_size = {320, 200},
    .least_side = 64,
    .most_side = 4096,
    .most_area = 16777216,
    .picture_scale = 4,
    .settling_ticks = 5000,
    .params = {slime_params, SLIME_PARAM_COUNT, &retired, 1},
    .view = {slime_view, SLIME_VIEW_COUNT},
    .stats = slime_stats,
    .stat_count = SLIME_STAT_COUNT,
    .tools = slime_tools,
    .tool_count = SLIME_TOOL_COUNT,
    .exports = &slime_network_export,
    .export_count = 1,
    .state_size = sizeof(Slime),
    .bytes_needed = bytes_needed,
    .found = found,
    .visit = visit,
    .destroy = destroy,
    .step = slime_step,
    .param_changed = param_changed,
    .use_tool = use_tool,
    .reverse_tool = slime_reverse_tool,
    .population = population,
    .measure = slime_measure,
    .draw = slime_draw,
    .legend = slime_legend,
    .is_walled = is_walled,
    .individual = individual,
    .places = &place_ability,
    .narration = &slime_narration,
};
