#include "featured.h"

/* How much of a presence the latest look decides. */
#define LATEST_SHARE 0.35f
/* One passes another only by this much, so that the list does not change with every passer-by. */
#define MARGIN 0.3f
/* Any member in view counts for this much. The rest goes by how much of the view they fill. */
#define LEAST_PRESENCE 0.5f

static uint32_t rank_of(const Featured *featured, uint64_t species) {
    uint32_t rank = 0;
    while (rank < featured->count && featured->ranked[rank].species != species)
        rank++;
    return rank;
}

static bool in_census(const Census *census, uint64_t species) {
    for (uint32_t place = 0; place < census->count; place++) {
        if (census->largest[place].id == species)
            return true;
    }
    return false;
}

/* Those that stay keep their order, and newcomers go last, the largest first. */
static void follow_census(Featured *featured, const Census *census) {
    uint32_t kept = 0;
    for (uint32_t rank = 0; rank < featured->count; rank++) {
        if (in_census(census, featured->ranked[rank].species))
            featured->ranked[kept++] = featured->ranked[rank];
    }
    featured->count = kept;
    for (uint32_t place = 0; place < census->count; place++) {
        if (rank_of(featured, census->largest[place].id) == featured->count)
            featured->ranked[featured->count++] = (Presence){census->largest[place].id, 0};
    }
}

static void promote(Featured *featured, float margin) {
    for (uint32_t next = 1; next < featured->count; next++) {
        const Presence rising = featured->ranked[next];
        uint32_t rank = next;
        for (; rank > 0 && rising.share > featured->ranked[rank - 1].share + margin; rank--)
            featured->ranked[rank] = featured->ranked[rank - 1];
        featured->ranked[rank] = rising;
    }
}

void featured_look(Featured *featured, const Census *census, const World *world,
                   const Camera *camera) {
    const bool afresh = !camera_same_view(camera, &featured->view);
    if (afresh)
        *featured = (Featured){.view = *camera};
    follow_census(featured, census);
    float girths[MOST_IN_CENSUS + 1] = {0};
    float most = 0;
    const Lens lens = camera_lens(camera);
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        if (lens_sight(&lens, one.place, 0).count > 0) {
            float *girth = &girths[rank_of(featured, one.species)];
            *girth += one.radius;
            most = max_f(most, *girth);
        }
    }
    for (uint32_t rank = 0; rank < featured->count; rank++) {
        float *share = &featured->ranked[rank].share;
        const float now = girths[rank] > 0 ? lerp(LEAST_PRESENCE, 1, girths[rank] / most) : 0;
        *share = lerp(*share, now, afresh ? 1 : LATEST_SHARE);
    }
    promote(featured, afresh ? 0 : MARGIN);
}

bool featured_holds(const Featured *featured, uint64_t species, uint32_t room) {
    return rank_of(featured, species) < room;
}
