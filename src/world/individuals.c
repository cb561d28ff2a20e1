#include "termarium/world/world.h"

bool world_find(const World *world, uint64_t id, uint32_t *index) {
    const uint32_t count = id == NOBODY ? 0 : world_creatures(world);
    /* Outwards both ways, since a world that sorts its individuals moves each only a little. */
    for (uint32_t tries = 0; tries < count; tries++) {
        const uint32_t candidate =
            (*index + (tries % 2 ? count - 1 - tries / 2 : tries / 2)) % count;
        if (world->kind->individual(world, candidate).id == id) {
            *index = candidate;
            return true;
        }
    }
    return false;
}

uint64_t world_nearest(const World *world, Point place) {
    const Camera camera = world_camera(world, world_span(world));
    const Point span = camera_lap(&camera);
    uint64_t nearest = NOBODY;
    float least = INFINITY;
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const float distance = hypotf(ring_offset(place.x, one.place.x, span.x),
                                      ring_offset(place.y, one.place.y, span.y));
        if (distance < least) {
            least = distance;
            nearest = one.id;
        }
    }
    return nearest;
}

uint64_t world_most_famous(const World *world, Fame fame, uint64_t species) {
    uint64_t famous = NOBODY;
    uint32_t best = 0;
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const uint32_t claims[FAME_COUNT] = {one.age + 1, one.children, one.kills,
                                             one.generation + 1};
        if (claims[fame] > best && (species == NOBODY || one.species == species)) {
            best = claims[fame];
            famous = one.id;
        }
    }
    return famous;
}

uint64_t world_next(const World *world, uint64_t id, int32_t direction) {
    uint64_t next = NOBODY;
    uint64_t least = UINT64_MAX;
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const uint64_t other = world->kind->individual(world, index).id;
        /* Unsigned subtraction wraps, which is the going round. */
        const uint64_t gap = (direction > 0 ? other - id : id - other) - 1;
        if (gap <= least) {
            least = gap;
            next = other;
        }
    }
    return next;
}
