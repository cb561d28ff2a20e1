#include "entries.h"

#include "termarium/base/ticks.h"
#include "termarium/world/guide/card.h"

#include <string.h>

static bool is_told(const World *world, const Event *event) {
    const Milestones all = story_milestones(world);
    for (const Milestone *told = all.items; told < all.items + all.count; told++) {
        const bool same =
            event->kind == EVENT_MILESTONE
                ? strncmp(told->text, event->text, strlen(event->text)) == 0
                : event->kind == EVENT_SPECIES_LOST && told->species == event->species;
        if (same && told->tick == event->tick)
            return true;
    }
    return false;
}

Entries entries_of(const World *world, bool with_events) {
    const Milestones all = story_milestones(world);
    const Milestone *milestone = all.items;
    const Event *event = world->chronicle.events;
    const Event *end = event + (with_events ? world->chronicle.count : 0);
    Entries entries = {0};
    while (milestone < all.items + all.count || event < end) {
        if (event == end || (milestone < all.items + all.count && milestone->tick <= event->tick)) {
            entries.items[entries.count++] = (Entry){milestone->tick, .milestone = milestone};
            milestone++;
            continue;
        }
        if (!is_told(world, event))
            entries.items[entries.count++] = (Entry){event->tick, .event = event};
        event++;
    }
    return entries;
}

bool event_is_routine(const World *world, const Event *event) {
    return event->species != NOBODY &&
           (event->kind == EVENT_SPECIES_BORN ||
            (event->kind == EVENT_SPECIES_LOST && !is_told(world, event)));
}

void event_draw_mark(const World *world, Pane pane, const Event *event) {
    static const struct {
        wchar_t mark;
        Role role;
    } looks[EVENT_KIND_COUNT] = {
        [EVENT_SPECIES_BORN] = {L'+', ROLE_POSITIVE}, [EVENT_SPECIES_LOST] = {L'×', ROLE_MUTED},
        [EVENT_PREDATORS] = {L'!', ROLE_PREDATOR},    [EVENT_CRASH] = {L'↓', ROLE_NEGATIVE},
        [EVENT_RECOVERY] = {L'↑', ROLE_POSITIVE},     [EVENT_EXTINCTION] = {L'×', ROLE_NEGATIVE},
        [EVENT_INTERVENTION] = {L'*', ROLE_WARNING},  [EVENT_MILESTONE] = {L'●', ROLE_ACCENT}};
    const Species *species = lineage_find(&world->lineage, event->species);
    pane_glyph(pane, 0, 0,
               species != NULL ? species_colour(world, pane.theme, species)
                               : pane_colour(pane, looks[event->kind].role),
               looks[event->kind].mark);
}

/* The latest time need not be the widest: "1 day" comes after "23 h 56 min". */
int32_t time_column_width(uint64_t latest) {
    const uint64_t day = (uint64_t)TICKS_PER_SECOND * 24 * 60 * 60;
    return max_i32(text_width(label_time(day - 1).text),
                   text_width(label_time(latest - latest % day + day - 1).text));
}
