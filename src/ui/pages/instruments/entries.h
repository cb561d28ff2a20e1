#pragma once

/* What the story lists: milestones, and between them the lesser events of late. */

#include "ui/widgets/widgets.h"

#include "termarium/world/instruments/story.h"

/* One of the two is NULL. */
typedef struct {
    uint64_t tick;
    const Milestone *milestone;
    const Event *event;
} Entry;

typedef struct {
    Entry items[MOST_MILESTONES + CHRONICLE_CAPACITY]; /* oldest first */
    int32_t count;
} Entries;

/* An event that a milestone tells of is left out. They hold until the world next changes. */
Entries entries_of(const World *world, bool with_events);

/* Species come and go all the time. An end stands out only if the story tells of it. */
bool event_is_routine(const World *world, const Event *event);
/* One cell that shows its kind. */
void event_draw_mark(const World *world, Pane pane, const Event *event);
/* Room for any time up to this tick. */
int32_t time_column_width(uint64_t latest);
