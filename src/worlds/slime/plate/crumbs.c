#include "worlds/slime/slime.h"

#include <string.h>

/* How near the tool must be to remove one. */
#define WITHIN_REACH 24.0f

bool slime_allows_crumb(const World *world, Point place, Error *error) {
    const Field *walls = &slime_seen(world)->walls;
    return walls->cells[cell_under(walls, place)] == 0 ||
           error_usage(error, "a crumb cannot lie in a wall, as it would at %.0f, %.0f", place.x,
                       place.y);
}

static void put(World *world, Crumb *crumb, Point place) {
    *crumb = (Crumb){place.x, place.y, 0, world->tick, crumb->name};
}

void slime_add_crumb(World *world, Point place, const char *name) {
    Slime *slime = slime_of(world);
    slime->crumbs =
        memory_resized(slime->crumbs, slime->crumb_count, slime->crumb_count + 1, sizeof(Crumb));
    Crumb *crumb = &slime->crumbs[slime->crumb_count++];
    text_format(crumb->name.text, sizeof crumb->name.text, "%s", name);
    put(world, crumb, place);
}

static float distance_to(const World *world, const Crumb *crumb, Point place) {
    const Culture plate = {.trail = &slime_seen(world)->trail, .walled = world_walled(world)};
    return length_of(culture_offset(&plate, place, crumb_place(crumb)));
}

static Crumb *nearest_crumb(const World *world, Point place) {
    const Slime *slime = slime_seen(world);
    Crumb *nearest = slime->crumbs;
    for (Crumb *crumb = nearest; crumb < slime->crumbs + slime->crumb_count; crumb++) {
        if (distance_to(world, crumb, place) < distance_to(world, nearest, place))
            nearest = crumb;
    }
    return nearest;
}

static bool remove_crumb(World *world, Point place, Error *error) {
    Slime *slime = slime_of(world);
    Crumb *crumb = nearest_crumb(world, place);
    if (distance_to(world, crumb, place) > WITHIN_REACH)
        return error_usage(error, "there is no crumb near there");
    chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s is removed",
                  crumb->name.text[0] != '\0' ? crumb->name.text : "A crumb");
    slime->crumb_count--;
    memmove(crumb, crumb + 1, (size_t)(slime->crumbs + slime->crumb_count - crumb) * sizeof *crumb);
    return true;
}

bool slime_handle_crumb(World *world, ToolUse use, Error *error) {
    const Slime *slime = slime_of(world);
    if (use.tool != TOOL_CRUMB && slime->crumb_count == 0)
        return error_usage(error, "there are no crumbs");
    if (use.tool == TOOL_REMOVE)
        return remove_crumb(world, use.place, error);
    if (use.tool == TOOL_CRUMB && slime->crumb_count == SLIME_MAX_CRUMBS)
        return error_usage(error, "a plate holds at most %d crumbs", SLIME_MAX_CRUMBS);
    if (!slime_allows_crumb(world, use.place, error))
        return false;
    if (use.tool == TOOL_CRUMB)
        slime_add_crumb(world, use.place, use.text);
    else
        put(world, nearest_crumb(world, use.place), use.place);
    slime_clear_ground(world, use.place);
    if (use.tool == TOOL_CRUMB && world->tick > 0)
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s is dropped",
                      label_cut(*use.text != '\0' ? use.text : "A crumb", 60).text);
    return true;
}

void slime_reverse_tool(const World *world, ToolUse use, Buffer *line) {
    if (use.tool == TOOL_CRUMB) {
        buffer_format(line, "remove %.9g %.9g", use.place.x, use.place.y);
    } else if (use.tool == TOOL_REMOVE && slime_seen(world)->crumb_count > 0) {
        const Crumb *crumb = nearest_crumb(world, use.place);
        buffer_format(line, "crumb %.9g %.9g %s", crumb->x, crumb->y, crumb->name.text);
    } else if (use.tool == TOOL_WALL || use.tool == TOOL_LIGHT || use.tool == TOOL_ERASE) {
        slime_note_ground(world, use.place, line);
    }
}

void slime_visit_crumbs(World *world, Archive *archive) {
    Slime *slime = slime_of(world);
    const double right = nextafterf(world_span(world).x, 0);
    const double bottom = nextafterf(world_span(world).y, 0);
    const Member crumb_members[] = {MEMBER(Crumb, x, VALUE_F32, 0, right),
                                    MEMBER(Crumb, y, VALUE_F32, 0, bottom),
                                    MEMBER(Crumb, ripeness, VALUE_F32, 0, 2e12),
                                    MEMBER(Crumb, dropped, VALUE_U64, 0, (double)world->tick)};
    const Member lure_members[] = {MEMBER(Lure, x, VALUE_F32, 0, right),
                                   MEMBER(Lure, y, VALUE_F32, 0, bottom),
                                   MEMBER(Lure, ticks, VALUE_U32, 0, 1e6)};
    archive->section = "lure";
    archive_structs(archive, lure_members, COUNT_OF(lure_members), &slime->lure, sizeof(Lure), 1);
    archive->section = "crumb";
    const uint32_t count = archive_length(archive, "x", slime->crumb_count, SLIME_MAX_CRUMBS);
    if (slime->crumbs == NULL)
        slime->crumbs = memory_zeroed(count, sizeof(Crumb));
    slime->crumb_count = count;
    archive_structs(archive, crumb_members, COUNT_OF(crumb_members), slime->crumbs, sizeof(Crumb),
                    count);
    archive_lines(archive, "names", slime->crumbs->name.text, sizeof(Label), sizeof(Crumb), count);
}
