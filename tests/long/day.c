/* Three default gardens for 24 hours: who leads, and how each age does against every other. */
#include "support/ages.h"

#include <stdlib.h>

static const uint32_t ages[] = {10 * MINUTE, HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR};
static const uint32_t compared[] = {1, 2, 4};

/* Kinds are alike if they are closer than a gap on every axis. */
enum { AGES = COUNT_OF(ages), GARDENS = 3, LEADERS = 3, ALIKE_STEPS = 3, ROUNDS = 8 };
enum { PAIRS_THAT_DIFFER, CONTROLS_THAT_DIFFER, RESEEDS };

static bool has_the_like(const Ecotypes *among, Form form) {
    for (const Ecotype *kind = among->kinds; kind < among->kinds + among->count; kind++) {
        bool alike = true;
        for (FormAxis axis = 0; axis < FORM_AXES; axis++)
            alike &= abs(kind->typical.step[axis] - form.step[axis]) <= ALIKE_STEPS;
        if (alike)
            return true;
    }
    return false;
}

/* Whether one of either's leaders has no like at all in the other. */
static bool differ(const Ecotypes *a, const Ecotypes *b) {
    bool same = true;
    for (uint32_t rank = 0; rank < LEADERS; rank++)
        same &= (rank >= a->count || has_the_like(b, a->kinds[rank].typical)) &&
                (rank >= b->count || has_the_like(a, b->kinds[rank].typical));
    return !same;
}

static void describe(const World *world, const Ecotypes *found, Buffer *out) {
    buffer_format(out, "measured: seed %u at %u min, %.0f hunters:", (uint32_t)world->seed,
                  (uint32_t)(world->tick / MINUTE), world_measure(world).at[S_HUNTERS]);
    for (uint32_t rank = 0; rank < min_u32(found->count, LEADERS); rank++) {
        const Form form = found->kinds[rank].typical;
        buffer_format(out, " %u %s %s, radius %.1f, shell %.2f, spines %.2f, fins %.2f;",
                      found->kinds[rank].members, habitat_names[form.habitat],
                      form.step[FORM_DIET] >= FORM_STEPS / 2 ? "hunters" : "grazers",
                      LEAST_SIZE * pow(SIZE_STEP, form.step[FORM_SIZE] + 0.5),
                      (double)form.step[FORM_SHELL] / FORM_STEPS,
                      (double)form.step[FORM_SPINES] / FORM_STEPS,
                      (double)form.step[FORM_FINS] / FORM_STEPS);
    }
    buffer_add_text(out, "\n");
}

static void observe_a_day(World *world, double *figures) {
    Specimens living[AGES];
    Ecotypes kinds[AGES];
    bool restless[AGES];
    Buffer out = {0};
    for (uint32_t age = 0; age < AGES; age++) {
        step_world(world, ages[age] - CENSUS_TICKS - (uint32_t)world->tick);
        const Ecotypes just_before = garden_ecotypes(world);
        step_world(world, CENSUS_TICKS);
        kinds[age] = garden_ecotypes(world);
        restless[age] = differ(&kinds[age], &just_before);
        living[age] = living_of(world);
        describe(world, &kinds[age], &out);
    }
    for (uint32_t pair = 0; pair < COUNT_OF(compared); pair++) {
        figures[PAIRS_THAT_DIFFER] +=
            differ(&kinds[compared[pair]], &kinds[compared[(pair + 1) % COUNT_OF(compared)]]);
        figures[CONTROLS_THAT_DIFFER] += restless[compared[pair]];
    }
    figures[RESEEDS] = world_measure(world).at[S_RESEEDS];
    for (uint32_t age = 1; age < AGES; age++) {
        buffer_format(&out, "measured: seed %u at %u min against each earlier age:",
                      (uint32_t)world->seed, ages[age] / MINUTE);
        for (uint32_t earlier = 0; earlier < age; earlier++)
            buffer_format(&out, " %.2f",
                          tournament_share(world, living[age], living[earlier], ROUNDS));
        buffer_add_text(&out, "\n");
    }
    fputs(buffer_text(&out), stdout);
    buffer_free(&out);
    for (uint32_t age = 0; age < AGES; age++)
        specimens_free(&living[age]);
}

TEST(the_leading_kinds_change_in_the_course_of_a_day) {
    const Survey runs = survey_gardens("", GARDENS, observe_a_day);
    sample_report("pairs of ages that differ, of 3", runs.figure[PAIRS_THAT_DIFFER]);
    sample_report("ages that differ from the census before, of 3",
                  runs.figure[CONTROLS_THAT_DIFFER]);
    assert_int_equal(sample_count_within(runs.figure[RESEEDS], 0, 0), GARDENS);
    assert_int_equal(sample_count_within(runs.figure[PAIRS_THAT_DIFFER], 3, 3), GARDENS);
    assert_true(sample_median(runs.figure[CONTROLS_THAT_DIFFER]) <= 1);
}
