#include "notable.h"

#include <string.h>

/* One out of view must have this many times the claim, to be worth moving the camera for. */
#define IN_VIEW 3.0f
/* A giant has this many times the mean radius. */
#define GIANT_SIZE 1.8f

static float mean_radius(const World *world) {
    double total = 0;
    for (uint32_t index = world_creatures(world); index-- > 0;)
        total += world->kind->individual(world, index).radius;
    return (float)(total / max_u32(world_creatures(world), 1));
}

/* How strong this claim to attention is; 0 if the individual has none. */
static float strength_of(const World *world, Claim claim, const Individual *one, float usual) {
    const Species *species = lineage_find(&world->lineage, one->species);
    const float record = 1 + (float)one->children + (float)one->kills;
    switch (claim) {
    case CLAIM_NAMED:
        if (given_name_of(&world->given_names, one->id) != NULL)
            return 1000 * record;
        return species != NULL && species_is_named(species) ? record : 0;
    case CLAIM_HUNTER:
        return (float)one->kills;
    case CLAIM_PARENT:
        return (float)one->children;
    case CLAIM_GIANT:
        return one->radius >= GIANT_SIZE * usual ? one->radius : 0;
    default:
        return species != NULL && species->parent != NOBODY &&
                       world->tick - species->born < LINEAGE_AGE
                   ? record
                   : 0;
    }
}

bool picks_hold(const Picks *picks, uint64_t id) {
    for (uint32_t row = 0; row < picks->count; row++) {
        if (picks->items[row].id == id)
            return true;
    }
    return false;
}

Pick notable_pick(const World *world, const Camera *camera, uint64_t species, const Picks *lately) {
    const Lens lens = camera_lens(camera);
    const float usual = mean_radius(world);
    Pick pick = {NOBODY, lately->count > 0 ? lately->items[lately->count - 1].claim : CLAIM_NONE};
    for (uint32_t tries = CLAIM_NAMED; tries < CLAIM_COUNT && pick.id == NOBODY; tries++) {
        pick.claim = pick.claim + 1 < CLAIM_COUNT ? pick.claim + 1 : CLAIM_NAMED;
        float best = 0;
        for (uint32_t index = world_creatures(world); index-- > 0;) {
            const Individual one = world->kind->individual(world, index);
            const float strength = strength_of(world, pick.claim, &one, usual) *
                                   (lens_sight(&lens, one.place, 0).count > 0 ? IN_VIEW : 1);
            if (strength > best && (species == NOBODY || one.species == species) &&
                !picks_hold(lately, one.id)) {
                best = strength;
                pick.id = one.id;
            }
        }
    }
    return pick.id != NOBODY ? pick : (Pick){NOBODY, CLAIM_NONE};
}

void picks_add(Picks *picks, Pick pick) {
    if (picks->count == REMEMBERED_PICKS)
        memmove(picks->items, picks->items + 1, --picks->count * sizeof pick);
    picks->items[picks->count++] = pick;
}

Label notable_reason(const World *world, Claim claim, const Individual *one) {
    switch (claim) {
    case CLAIM_HUNTER:
        return label_format("picked for %s kill%s", label_count(one->kills).text,
                            one->kills == 1 ? "" : "s");
    case CLAIM_PARENT:
        return label_format("picked for %s young", label_count(one->children).text);
    case CLAIM_GIANT:
        return label_format("a giant: %.1f× the mean size", one->radius / mean_radius(world));
    case CLAIM_NEW_SPECIES:
        return label_format("picked for its new species");
    default:
        return (Label){{0}};
    }
}
