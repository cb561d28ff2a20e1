/*
 * Which crumb sends the pulse. Each covered crumb calls through the gel, under walls too, and a
 * patch repeats the strongest call beside it. The crumb that has rested longest calls the strongest.
 * One that hears none stronger than its own beats for a turn, and then rests.
 */
#include "slime.h"

#include <string.h>

/* A call is its strength, above the ticks that it has left to travel. */
enum { LIFE_BITS = 12, INDEX_BITS = 11, TICK_BITS = 40 };
_Static_assert(SLIME_MAX_CRUMBS <= 1 << INDEX_BITS, "no two crumbs call alike");
#define LIFE_MASK ((UINT64_C(1) << LIFE_BITS) - 1)

/* The ticks in which a call reaches every patch. */
static uint32_t crossing_ticks(const Patches *patches) {
    return (uint32_t)(patches->width + patches->height);
}

/* A turn far outlasts a pulse, so that mould cut off from the pacemaker comes to feel it. */
static uint32_t turn_ticks(const Patches *patches) {
    return 1000 + 4 * crossing_ticks(patches);
}

static uint64_t louder(uint64_t call, uint64_t other) {
    return call > other ? call : other;
}

static void relay_calls(Patches *patches) {
    const int32_t last = patches->width - 1;
    uint64_t *restrict next = patches->next_call;
    for (int32_t y = 0; y < patches->height; y++) {
        const uint64_t *above = patches->call + patch_at(patches, 0, y - 1);
        const uint64_t *row = patches->call + patch_at(patches, 0, y);
        const uint64_t *below = patches->call + patch_at(patches, 0, y + 1);
        for (int32_t x = 0; x <= last; x++) {
            const uint64_t beside = louder(row[x > 0 ? x - 1 : last], row[x < last ? x + 1 : 0]);
            const uint64_t call = louder(louder(above[x], below[x]), louder(beside, row[x]));
            *next++ = (call & LIFE_MASK) > 0 ? call - 1 : 0;
        }
    }
    memcpy(patches->call, patches->next_call, patches_area(patches) * sizeof *patches->call);
}

/* Of two that have rested equally long, the older crumb's is the stronger. */
static uint64_t call_of(const Slime *slime, uint32_t index) {
    const uint64_t lateness = slime->crumbs[index].yielded << INDEX_BITS | index;
    const uint64_t strength = ~lateness & ((UINT64_C(1) << (TICK_BITS + INDEX_BITS)) - 1);
    return strength << LIFE_BITS | crossing_ticks(&slime->patches);
}

static void pace_crumb(World *world, uint32_t index) {
    Slime *slime = slime_of(world);
    Patches *patches = &slime->patches;
    Crumb *crumb = &slime->crumbs[index];
    const uint32_t patch = patch_under(patches, crumb_place(crumb));
    const uint32_t crossing = crossing_ticks(patches);
    const bool covered = patch_has_vein(patches, patch);
    const uint64_t call = covered ? call_of(slime, index) : 0;
    crumb->unopposed = call > patches->call[patch] ? crumb->unopposed + 1 : 0;
    patches->call[patch] = louder(patches->call[patch], call);
    /* It beats on while its old call dies away and the next crumb's goes round. */
    const bool handing_over = crumb->yielded > 0 && world->tick - crumb->yielded < 2 * crossing;
    if (covered && (crumb->unopposed > crossing || handing_over))
        patches->lag[patch] = 0;
    if (crumb->unopposed >= turn_ticks(patches) - crossing) {
        crumb->yielded = world->tick;
        crumb->unopposed = 0;
    }
}

/* Without `local_pacing`, the covered crumbs are given their turns from outside. */
static bool appoint_pacemaker(World *world) {
    Slime *slime = slime_of(world);
    const uint64_t first = world->tick / turn_ticks(&slime->patches);
    for (uint32_t turn = 0; turn < slime->crumb_count; turn++) {
        const Crumb *crumb = &slime->crumbs[(first + turn) % slime->crumb_count];
        const uint32_t patch = patch_under(&slime->patches, crumb_place(crumb));
        if (patch_has_vein(&slime->patches, patch)) {
            slime->patches.lag[patch] = 0;
            return true;
        }
    }
    return false;
}

void slime_pace(World *world) {
    Slime *slime = slime_of(world);
    Patches *patches = &slime->patches;
    if (!slime_paces_locally(world)) {
        /* Every patch is told at once whether there is a pacemaker. */
        memset(patches->call, appoint_pacemaker(world),
               patches_area(patches) * sizeof *patches->call);
        return;
    }
    relay_calls(patches);
    for (uint32_t index = 0; index < slime->crumb_count; index++)
        pace_crumb(world, index);
}

void slime_forget_pacing(Slime *slime) {
    memset(slime->patches.call, 0, patches_area(&slime->patches) * sizeof *slime->patches.call);
    for (Crumb *crumb = slime->crumbs; crumb < slime->crumbs + slime->crumb_count; crumb++)
        crumb->yielded = crumb->unopposed = 0;
}

void slime_visit_pacing(World *world, Archive *archive) {
    Slime *slime = slime_of(world);
    const Member call = {{"call", VALUE_U64, 0, 0x1p63}, 0};
    const Member members[] = {MEMBER(Crumb, yielded, VALUE_U64, 0, (double)world->tick),
                              MEMBER(Crumb, unopposed, VALUE_U32, 0, 1e6)};
    if (!slime_paces_locally(world))
        return;
    archive->section = "pacing";
    archive_structs(archive, &call, 1, slime->patches.call, sizeof(uint64_t),
                    patches_area(&slime->patches));
    archive_structs(archive, members, COUNT_OF(members), slime->crumbs, sizeof(Crumb),
                    slime->crumb_count);
}
