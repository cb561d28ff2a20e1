#pragma once

#include "termarium/world/instruments/story.h"

struct Story {
    Milestone milestones[MOST_MILESTONES];
    uint32_t count;
    uint64_t began; /* later than 0 in a run that is older than its story */
};

/* For the world's own life cycle. */
Story *story_create(void);
void story_visit(World *world, Archive *archive);
