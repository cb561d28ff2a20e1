#include "shoals.h"

#include "worlds/garden/rules/optional/crowds.h"
#include "worlds/garden/study/trial.h"

enum { COMPANY, ALIGNMENT };

static void note_company(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    const Creatures *all = &garden_of(copy)->creatures;
    if (creature_way(all, index) != WAY_FILTER)
        return;
    const CrowdSums crowd = crowd_sums(copy, RULE_CROWDS);
    const Point course = {crowd.vx[index], crowd.vy[index]};
    const float speeds = hypotf(course.x, course.y) * creature_speed(all, index);
    mean_add(&means->of[COMPANY], crowd.weight[index], 1);
    mean_add(&means->of[ALIGNMENT],
             speeds > 0 ? (course.x * all->vx[index] + course.y * all->vy[index]) / speeds : 0, 1);
}

Shoaling shoaling_of(const World *world, const char *shuffled) {
    const Means means = trial_of_garden(
        world,
        (Experiment){{.topics = shuffled}, .settling = 700, .ticks = 1000, .note = note_company});
    return (Shoaling){mean_of(means.of[COMPANY]), mean_of(means.of[ALIGNMENT])};
}

bool shoals_are_plain(const World *world) {
    const Shoaling seeing = shoaling_of(world, NULL);
    if (!(seeing.company >= 3 && seeing.alignment >= 0.6))
        return false;
    const Shoaling blind = shoaling_of(world, " near crowd ");
    return seeing.company >= 1.5 * blind.company && seeing.alignment >= blind.alignment + 0.25;
}
