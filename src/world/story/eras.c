#include "story_private.h"

Eras story_eras(const World *world) {
    return (Eras){{{world->story->began, world->tick, {"The beginning"}}}, 1};
}
