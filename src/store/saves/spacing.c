#include "termarium/store/saves/spacing.h"

#include "termarium/base/ticks.h"

/* Tiny worlds would otherwise fill the budget with more files than are quick to list. */
enum { MOST_CHECKPOINTS = 200 };

#define DAY (86400 * TICKS_PER_SECOND)
/* Shares of the budget: what a day's posts take, and what posts may take before they are thinned.
 */
#define DAY_OF_POSTS 0.85
#define MOST_FOR_POSTS 0.93

static double share_of(const Checkpoint *checkpoint, uint64_t budget) {
    return fmax((double)checkpoint->bytes / (double)budget, 1.0 / MOST_CHECKPOINTS);
}

/* The ticks that a post must stand for. Its size pays for them, so any day fits the budget. */
static double reach_of(const Checkpoint *post, uint64_t budget) {
    return DAY * share_of(post, budget) / DAY_OF_POSTS;
}

static double ticks_between(const Checkpoint *earlier, const Checkpoint *later) {
    return (double)(later->moment.tick - earlier->moment.tick);
}

/* The first checkpoint is a post, and so is the first beyond each one's reach. `count` if none. */
static uint32_t post_after(const Checkpoint *checkpoints, uint32_t count, uint32_t post,
                           uint64_t budget) {
    const double reach = reach_of(&checkpoints[post], budget);
    uint32_t next = post + 1;
    while (next < count && ticks_between(&checkpoints[post], &checkpoints[next]) < reach)
        next++;
    return next;
}

uint64_t spacing_next_post(const Checkpoint *checkpoints, uint32_t count, uint64_t budget) {
    if (count == 0)
        return UINT64_MAX;
    const Checkpoint *last = checkpoints;
    for (uint32_t post = 0; post < count; post = post_after(checkpoints, count, post, budget))
        last = &checkpoints[post];
    /* Ever fewer after the first day, so that a run left flat out does not wear out its disk. */
    const double wait = reach_of(last, budget) * fmax(ticks_between(checkpoints, last) / DAY, 1);
    return wait < 0x1p53 ? last->moment.tick + (uint64_t)ceil(wait) : UINT64_MAX;
}

/* Of the posts or of the rest, the one that leaves the smallest gap for its age; or -1. */
static int32_t most_dispensable(const Checkpoint *checkpoints, uint32_t count, uint64_t budget,
                                bool of_posts) {
    uint32_t last_living = count - 1;
    while (last_living > 0 && checkpoints[last_living].summary.population == 0)
        last_living--;
    int32_t choice = -1;
    double least = INFINITY;
    for (uint32_t index = 0, post = 0; index + 2 < count; index++) {
        const Checkpoint *each = &checkpoints[index];
        const bool is_post = index == post;
        if (is_post)
            post = post_after(checkpoints, count, post, budget);
        if (is_post != of_posts || index == last_living)
            continue;
        /* The posts of the last day count as equally old. */
        const double age = fmax(ticks_between(each, &checkpoints[count - 1]) + 1, is_post * DAY);
        const double loss = index == 0 ? 1e30 : ticks_between(each - 1, each + 1) / age;
        if (loss < least) {
            least = loss;
            choice = (int32_t)index;
        }
    }
    return choice;
}

int32_t spacing_surplus(const Checkpoint *checkpoints, uint32_t count, uint64_t budget) {
    uint64_t total = 0;
    for (uint32_t index = 0; index < count; index++)
        total += checkpoints[index].bytes;
    if (count <= 2 || (total <= budget && count <= MOST_CHECKPOINTS))
        return -1;
    double for_posts = 0;
    for (uint32_t post = 0; post < count; post = post_after(checkpoints, count, post, budget))
        for_posts += share_of(&checkpoints[post], budget);
    const int32_t post = most_dispensable(checkpoints, count, budget, true);
    const int32_t other = most_dispensable(checkpoints, count, budget, false);
    /* The first goes last of all. */
    return other < 0 || (post > 0 && for_posts > MOST_FOR_POSTS) ? post : other;
}
