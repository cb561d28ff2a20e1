#include "habits.h"

#include "fieldwork.h"

#include "termarium/world/instruments/narration.h"

#include <stdlib.h>
#include <string.h>

/* A trial holds the world up for about as long as ten minutes of it take, so they are seldom. */
enum { FIRST_TRIAL = 60 * MINUTE, TRIAL_INTERVAL = 4 * FIRST_TRIAL, MOST_TRIED = 2500 };

static bool is_due(const World *world) {
    const uint64_t interval =
        world->tick <= 2 * (uint64_t)FIRST_TRIAL ? FIRST_TRIAL : TRIAL_INTERVAL;
    return world->tick > 0 && world->tick % interval == 0 &&
           world->kind->population(world) <= MOST_TRIED;
}

/* The story remembers it, under its name, from the first trial that finds it. */
static void tell_if_new(World *world, const Habit *habit) {
    if (story_record(world, label_format("habit.%s", habit->name).text, 1, 1).was > 0)
        return;
    story_add(world, (News){MILESTONE_BEHAVIOUR, WEIGHT_GREAT, .species = habit->species},
              "A new habit: %s %s, and %s when it cannot",
              species_told_name(lineage_find(&world->lineage, habit->species)).text, habit->phrase,
              habit->saves_it ? "is killed more often" : "eats less");
}

void habits_review(World *world) {
    if (!is_due(world))
        return;
    Habits *found = memory_zeroed(1, sizeof *found);
    world->kind->species->try_habits(world, found);
    Profiles *profiles = &world->profiles;
    for (Profile *profile = profiles->rows; profile < profiles->rows + profiles->count; profile++) {
        if (lineage_find(&world->lineage, profile->species)->members < ESTABLISHED_MEMBERS)
            continue;
        profile->tried = world->tick;
        profile->habits[0] = '\0';
        for (const Habit *habit = found->items; habit < found->items + found->count; habit++) {
            if (habit->species != profile->species)
                continue;
            profile_add_habit(profile, habit->phrase);
            tell_if_new(world, habit);
        }
    }
    free(found);
}
