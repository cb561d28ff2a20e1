/* Hunters that boom, eat their prey down, and crash, again and again. */
#include "story_private.h"

/* The hunters boom when they have doubled, and crash when they have halved. */
#define SWING 2
/* By the crash, the prey must be down to this share of what they were at the boom. */
#define PREY_LEFT 0.75

enum { LEAST_BOOM = 20, LEAST_ROUNDS = 3, LONGEST_ROUND = 30 * MINUTE };

/*
 * The memo counts the rounds in a row, which began at `since` and last ended at `rival_since`. Its
 * value is the count that was last told, and only a far longer run is news again.
 */
static void end_round(World *world, uint64_t began, bool prey_fell) {
    Memo *run = story_memo(world, "rounds");
    if (!prey_fell || world->tick - began > LONGEST_ROUND) {
        run->times = 0;
        return;
    }
    if (run->times == 0 || began - run->rival_since > LONGEST_ROUND) {
        run->times = 0;
        run->since = began;
    }
    run->rival_since = world->tick;
    if (++run->times < fmax(LEAST_ROUNDS, 3 * run->value))
        return;
    const uint64_t span = world->tick - run->since;
    const float weight = run->value == 0 ? WEIGHT_GREAT : WEIGHT_NOTABLE;
    run->value = run->times;
    story_add(world, (News){MILESTONE_CYCLE, weight, .ago = span},
              "Hunters and prey rise and fall in turn: %u times in %s the hunters have boomed, "
              "their prey has dwindled, and they have crashed",
              run->times, label_time(span).text);
}

void story_watch_cycle(World *world, uint32_t hunters, uint32_t prey) {
    /* Its value is the peak or trough so far. During a boom, `holder` is the prey at its start. */
    Memo *swing = story_memo(world, "swing of the hunters");
    if (world->tick <= world->kind->narration->settling || swing->since == world->tick) {
        swing->value = hunters;
    } else if (swing->holder == 0 && hunters >= fmax(SWING * swing->value, LEAST_BOOM)) {
        swing->holder = max_u32(prey, 1);
        swing->since = world->tick;
        swing->value = hunters;
    } else if (swing->holder != 0 && SWING * hunters <= swing->value) {
        end_round(world, swing->since, prey <= PREY_LEFT * (double)swing->holder);
        swing->holder = 0;
        swing->value = hunters;
    } else {
        swing->value = (swing->holder != 0 ? fmax : fmin)(swing->value, hunters);
    }
}
