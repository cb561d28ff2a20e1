/* The story in a save. */
#include "story_private.h"

#include <string.h>

Story *story_create(void) {
    return memory_zeroed(1, sizeof(Story));
}

/* A record for each trait, so that one added later has its usual value in older pictures. */
static void visit_pictures(World *world, Archive *archive) {
    Story *story = world->story;
    const Traits traits = world_traits(world);
    for (uint32_t picture = 0; picture < MOST_PICTURES; picture++) {
        for (uint32_t trait = 0; trait < traits.count; trait++) {
            const Label name = label_format("%u.%s", picture, traits.rows[trait].name);
            archive_optional(archive, (RecordSpec){name.text, VALUE_F32, -1e9, 1e9},
                             (Fallback){trait_usual(&traits.rows[trait]), false},
                             &story->milestones[0].traits[picture][trait], sizeof(Milestone),
                             story->count);
        }
    }
}

static void visit_milestones(World *world, Archive *archive) {
    Story *story = world->story;
    const bool pictured = world->kind->portraits != NULL;
    const Member members[] = {
        MEMBER(Milestone, tick, VALUE_U64, 0, (double)world->tick),
        MEMBER(Milestone, from, VALUE_U64, 0, (double)world->tick),
        MEMBER(Milestone, species, VALUE_U64, 0, 0x1p52),
        MEMBER(Milestone, topic, VALUE_U64, 0, 0x1p64),
        MEMBER(Milestone, kind, VALUE_U32, 0, MILESTONE_KIND_COUNT - 1),
        MEMBER(Milestone, weight, VALUE_F32, 0, WEIGHT_HISTORIC),
        MEMBER(Milestone, pictures, VALUE_U32, 0, pictured ? MOST_PICTURES : 0)};
    archive->section = "milestone";
    story->count = archive_length(archive, "tick", story->count, MOST_MILESTONES);
    archive_structs(archive, members, COUNT_OF(members), story->milestones, sizeof(Milestone),
                    story->count);
    archive_lines(archive, "text", story->milestones[0].text, sizeof story->milestones[0].text,
                  sizeof(Milestone), story->count);
    if (pictured && !archive->failed)
        visit_pictures(world, archive);
}

void story_visit(World *world, Archive *archive) {
    Story *story = world->story;
    archive->section = "story";
    if (!archive_has(archive, "began")) {
        story->began = world->tick;
        return;
    }
    archive_values(archive, (RecordSpec){"began", VALUE_U64, 0, (double)world->tick}, &story->began,
                   1);
    visit_milestones(world, archive);
}
