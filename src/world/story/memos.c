/* Telling news from noise. */
#include "story_private.h"

#include <string.h>

Memo *story_memo(World *world, const char *name) {
    Story *story = world->story;
    for (Memo *memo = story->memos; memo < story->memos + story->memo_count; memo++) {
        if (memo->name[0] == name[0] && strncmp(memo->name, name, sizeof memo->name - 1) == 0)
            return memo;
    }
    story->memo_count = min_u32(story->memo_count + 1, MOST_MEMOS);
    Memo *memo = &story->memos[story->memo_count - 1];
    *memo = (Memo){.since = world->tick};
    text_format(memo->name, sizeof memo->name, "%s", name);
    return memo;
}

uint64_t story_patience(const World *world) {
    return (uint64_t)clamp_d((double)world->tick / 20, 2 * LOOK_INTERVAL, 10 * MINUTE);
}

Turn story_contest(World *world, const char *name, uint64_t ahead, uint64_t patience) {
    Memo *memo = story_memo(world, name);
    if (ahead == UNDECIDED)
        return (Turn){0};
    if (memo->since == world->tick)
        memo->holder = ahead;
    if (memo->lead == 0) {
        memo->rival = ahead;
        memo->rival_since = world->tick;
    }
    if (ahead == memo->holder || ahead != memo->rival) {
        memo->lead -= memo->lead > 0;
        return (Turn){0};
    }
    if ((uint64_t)memo->lead++ * LOOK_INTERVAL < patience)
        return (Turn){0};
    const Turn turn = {.turned = true,
                       .now = ahead,
                       .was = memo->holder,
                       .times = ++memo->times,
                       .ago = world->tick - memo->rival_since,
                       .lasted = memo->rival_since - memo->since};
    memo->holder = ahead;
    memo->since = memo->rival_since;
    memo->lead = 0;
    return turn;
}

Turn story_watch(World *world, const char *name, bool is_so, bool is_not, uint64_t patience) {
    const uint64_t so_far = story_memo(world, name)->holder;
    return story_contest(world, name, is_so ? 1 : is_not ? 0 : so_far, patience);
}

Record story_record(World *world, const char *name, double value, double margin) {
    Memo *memo = story_memo(world, name);
    const Record record = {.broken = memo->value > 0 && value > memo->value * margin,
                           .was = memo->value,
                           .stood = world->tick - memo->since,
                           .topic = (uint64_t)(memo - world->story->memos) << 8 |
                                    (uint64_t)__builtin_clzll(world->tick / (10 * MINUTE) + 1)};
    if (record.broken || memo->value == 0) {
        memo->value = value;
        memo->since = world->tick;
    }
    return record;
}
