/* The story in a save. */
#include "story_private.h"

#include "termarium/world/genetics/genome.h"

#include <string.h>

Story *story_create(void) {
    return memory_zeroed(1, sizeof(Story));
}

/* A record for each trait, so that one added later has its usual value in an older save. */
static void visit_traits(const World *world, Archive *archive, const char *prefix, float *first,
                         size_t stride, uint32_t count) {
    const Traits traits = archive->failed ? (Traits){0} : world_traits(world);
    for (uint32_t trait = 0; trait < traits.count; trait++) {
        const Label name = label_format("%s.%s", prefix, traits.rows[trait].name);
        archive_optional(archive, (RecordSpec){name.text, VALUE_F32, -1e9, 1e9},
                         (Fallback){trait_usual(&traits.rows[trait]), false}, first + trait, stride,
                         count);
    }
    for (uint32_t row = 0; archive_reading(archive) && !archive->failed && row < count; row++)
        traits_modernise(world, first + row * (stride / sizeof *first));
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
    for (uint32_t picture = 0; pictured && picture < MOST_PICTURES; picture++)
        visit_traits(world, archive, label_count(picture).text,
                     story->milestones[0].traits[picture], sizeof(Milestone), story->count);
}

static void visit_eras(World *world, Archive *archive) {
    Story *story = world->story;
    const Member from = MEMBER(EraStart, from, VALUE_U64, 0, (double)world->tick);
    archive->section = "era";
    story->era_count = archive_length(archive, "from", story->era_count, MOST_ERAS);
    archive_structs(archive, &from, 1, story->eras, sizeof(EraStart), story->era_count);
    archive_lines(archive, "name", story->eras[0].name.text, sizeof(Label), sizeof(EraStart),
                  story->era_count);
    archive_optional(archive, (RecordSpec){"merged", VALUE_U32, 0, 1e9}, (Fallback){0},
                     &story->eras[0].merged, sizeof(EraStart), story->era_count);
    if (archive_has(archive, "last"))
        archive_lines(archive, "last", story->eras[0].last.text, sizeof(Label), sizeof(EraStart),
                      story->era_count);
    for (uint32_t row = 1; row < story->era_count; row++)
        archive_check(archive, story->eras[row - 1].from <= story->eras[row].from, "from",
                      "is out of order");
}

static void visit_memos(World *world, Archive *archive) {
    Story *story = world->story;
    const Member members[] = {MEMBER(Memo, value, VALUE_F64, 0, 1e18),
                              MEMBER(Memo, holder, VALUE_U64, 0, 0x1p64),
                              MEMBER(Memo, since, VALUE_U64, 0, (double)world->tick),
                              MEMBER(Memo, rival, VALUE_U64, 0, 0x1p64),
                              MEMBER(Memo, rival_since, VALUE_U64, 0, (double)world->tick),
                              MEMBER(Memo, lead, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Memo, times, VALUE_U32, 0, UINT32_MAX)};
    archive->section = "memo";
    story->memo_count = archive_length(archive, "value", story->memo_count, MOST_MEMOS);
    archive_structs(archive, members, COUNT_OF(members), story->memos, sizeof(Memo),
                    story->memo_count);
    archive_lines(archive, "name", story->memos[0].name, sizeof story->memos[0].name, sizeof(Memo),
                  story->memo_count);
}

static void visit_keepsakes(World *world, Archive *archive) {
    Story *story = world->story;
    const Member members[] = {MEMBER(Keepsake, species, VALUE_U64, 0, 0x1p52),
                              MEMBER(Keepsake, livelihood, VALUE_U32, 0, MAX_LIVELIHOODS - 1),
                              MEMBER(Keepsake, part, VALUE_U32, 0, MOST_PARTS - 1),
                              MEMBER(Keepsake, tick, VALUE_U64, 0, (double)world->tick),
                              MEMBER(Keepsake, parts, VALUE_U32, 0, (1 << MOST_PARTS) - 1),
                              MEMBER(Keepsake, inherited, VALUE_U32, 0, 1)};
    archive->section = "keepsake";
    if (!world_splits_species(world) || !archive_has(archive, "tick"))
        return;
    story->keepsake_count = archive_length(archive, "tick", story->keepsake_count, MOST_KEEPSAKES);
    archive_structs(archive, members, COUNT_OF(members), story->keepsakes, sizeof(Keepsake),
                    story->keepsake_count);
    visit_traits(world, archive, "trait", story->keepsakes[0].traits, sizeof(Keepsake),
                 story->keepsake_count);
}

static void visit_bodies(World *world, Archive *archive) {
    const Member members[] = {MEMBER(MeanBody, tick, VALUE_U64, 0, (double)world->tick),
                              MEMBER(MeanBody, looks, VALUE_U32, 0, 1e6)};
    for (uint32_t slot = 0; slot < MOST_FOLLOWED_WAYS && trends_subject(world, slot) != NULL;
         slot++) {
        MeanBody *bodies = world->story->bodies[slot];
        const Label section = label_format("trend.%u", slot);
        archive->section = section.text;
        if (archive_has(archive, "tick")) {
            archive_structs(archive, members, COUNT_OF(members), bodies, sizeof *bodies,
                            BODY_ROLES);
            visit_traits(world, archive, "mean", bodies->traits, sizeof *bodies, BODY_ROLES);
        }
        archive->section = NULL;
    }
}

void story_visit(World *world, Archive *archive) {
    Story *story = world->story;
    const RecordSpec began = {"began", VALUE_U64, 0, (double)world->tick};
    const RecordSpec seen = {"seen", VALUE_U64, 0, (double)world->tick};
    archive->section = "story";
    const bool has_milestones = archive_has(archive, began.name);
    const bool has_all = archive_has(archive, seen.name);
    archive_optional(archive, began, (Fallback){0}, &story->began, sizeof story->began, 1);
    archive_optional(archive, seen, (Fallback){0}, &story->seen, sizeof story->seen, 1);
    if (has_milestones)
        visit_milestones(world, archive);
    if (!has_all) {
        story->began = story->seen = world->tick;
        return;
    }
    visit_eras(world, archive);
    visit_memos(world, archive);
    visit_keepsakes(world, archive);
    visit_bodies(world, archive);
}
