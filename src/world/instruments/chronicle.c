#include "termarium/world/world.h"

#include <string.h>

#define PEAK_KEPT 0.985f
#define CRASH_BELOW 0.5f
#define RECOVERED_AT 0.8f
#define LEAST_THAT_CAN_CRASH 30.0f

void chronicle_add(World *world, EventKind kind, uint64_t species, const char *format, ...) {
    Chronicle *chronicle = &world->chronicle;
    if (chronicle->count == CHRONICLE_CAPACITY)
        memmove(chronicle->events, chronicle->events + 1, --chronicle->count * sizeof(Event));
    Event *event = &chronicle->events[chronicle->count++];
    *event = (Event){.tick = world->tick, .species = species, .kind = kind};
    TEXT_FORMAT_ARGUMENTS(event->text, format);
    for (char *at = event->text; (at = strchr(at, '\n')) != NULL;)
        *at = '?';
    chronicle->totals[kind]++;
}

void chronicle_note_tool(World *world, uint32_t tool) {
    const Tool *row = &world->kind->tools[tool];
    if (!row->placed)
        chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s, by your hand",
                      label_title(row->name).text);
}

void chronicle_watch_population(World *world) {
    if (world->kind->species == NULL)
        return;
    Chronicle *chronicle = &world->chronicle;
    const uint32_t count = world->kind->population(world);
    const float population = (float)count;
    const float usual = chronicle->usual_population;
    chronicle->usual_population = count > 0 ? max_f(usual * PEAK_KEPT, population) : 0;
    if (count == 0 && usual > 0) {
        chronicle_add(world, EVENT_EXTINCTION, NOBODY, "Everything has died");
    } else if (chronicle->before_crash > 0 &&
               population >= RECOVERED_AT * chronicle->before_crash) {
        chronicle->before_crash = 0;
        chronicle_add(world, EVENT_RECOVERY, NOBODY, "The population recovers to %s",
                      label_count(count).text);
    } else if (usual >= LEAST_THAT_CAN_CRASH && population < CRASH_BELOW * usual) {
        chronicle->before_crash = usual;
        chronicle->usual_population = population;
        chronicle_add(world, EVENT_CRASH, NOBODY, "The population crashes from about %s to %s",
                      label_count((uint64_t)usual).text, label_count(count).text);
    }
}

void chronicle_visit(Chronicle *chronicle, uint64_t tick, Archive *archive) {
    archive->section = "event";
    chronicle->count = archive_length(archive, "tick", chronicle->count, CHRONICLE_CAPACITY);
    const Member members[] = {MEMBER(Event, tick, VALUE_U64, 0, (double)tick),
                              MEMBER(Event, species, VALUE_U64, 0, 0x1p52),
                              MEMBER(Event, kind, VALUE_U32, 0, EVENT_KIND_COUNT - 1)};
    archive_structs(archive, members, COUNT_OF(members), chronicle->events, sizeof(Event),
                    chronicle->count);
    archive_lines(archive, "text", chronicle->events[0].text, sizeof chronicle->events[0].text,
                  sizeof(Event), chronicle->count);
    archive_values(archive, (RecordSpec){"totals", VALUE_U64, 0, 0x1p52}, chronicle->totals,
                   archive_length(archive, "totals", EVENT_KIND_COUNT, EVENT_KIND_COUNT));
    archive_values(archive, (RecordSpec){"usual_population", VALUE_F32, 0, 1e9},
                   &chronicle->usual_population, 1);
    archive_values(archive, (RecordSpec){"before_crash", VALUE_F32, 0, 1e9},
                   &chronicle->before_crash, 1);
}
