#include "ecotypes.h"

#include <stdlib.h>

/* A gap is this many steps wide, and holds at most a fifth as many as the crowd on either side. */
enum { GAP_STEPS = 3, GAP_THINNESS = 5 };

typedef struct {
    uint32_t below[FORM_STEPS + 1]; /* how many stand before each step */
} StepCounts;

typedef struct {
    StepCounts axes[FORM_AXES];
} Spread;

/* Those before `step` on an axis go one way; or with FORM_AXES, those of the habitat `step`. */
typedef struct {
    FormAxis axis;
    uint32_t step;
    float clarity; /* 0 for no cut */
} Cut;

static void counts_up(Spread *spread) {
    for (FormAxis axis = 0; axis < FORM_AXES; axis++) {
        for (uint32_t step = 0; step < FORM_STEPS; step++)
            spread->axes[axis].below[step + 1] += spread->axes[axis].below[step];
    }
}

static uint32_t within(const StepCounts *counts, uint32_t first) {
    return counts->below[first + GAP_STEPS] - counts->below[first];
}

static void look_for_gap(const StepCounts *counts, FormAxis axis, Cut *best) {
    enum { LAST = FORM_STEPS - GAP_STEPS };
    /* The thickest crowd up to each step, and from it on. */
    uint32_t before[LAST + 1] = {within(counts, 0)};
    uint32_t after[LAST + 2] = {0};
    for (uint32_t step = 1; step <= LAST; step++) {
        before[step] = max_u32(before[step - 1], within(counts, step));
        after[LAST + 1 - step] = max_u32(after[LAST + 2 - step], within(counts, LAST + 1 - step));
    }
    for (uint32_t first = 1; first < LAST; first++) {
        const uint32_t end = first + GAP_STEPS;
        if (min_u32(counts->below[first], counts->below[FORM_STEPS] - counts->below[end]) <
            ECOTYPE_MEMBERS)
            continue;
        const uint32_t crowd = min_u32(before[first], after[first + 1]);
        const float clarity = (float)crowd / (float)(within(counts, first) + 1);
        if (within(counts, first) * GAP_THINNESS <= crowd && clarity > best->clarity)
            *best = (Cut){axis, first + GAP_STEPS / 2, clarity};
    }
}

/* The step on which the one who is this share of the way along stands. */
static uint32_t step_at(const StepCounts *counts, float share) {
    uint32_t step = 0;
    while (step + 1 < FORM_STEPS &&
           (float)counts->below[step + 1] <= share * (float)counts->below[FORM_STEPS])
        step++;
    return step;
}

/* A habitat parts a group if nine in ten of its natives differ from nine in ten of the rest. */
static bool stands_apart(const Spread *natives, const Spread *all) {
    for (FormAxis axis = 0; axis < FORM_AXES; axis++) {
        const StepCounts *own = &natives->axes[axis];
        StepCounts rest;
        for (uint32_t step = 0; step <= FORM_STEPS; step++)
            rest.below[step] = all->axes[axis].below[step] - own->below[step];
        if (min_u32(own->below[FORM_STEPS], rest.below[FORM_STEPS]) >= ECOTYPE_MEMBERS &&
            (step_at(own, 0.9f) + 1 < step_at(&rest, 0.1f) ||
             step_at(&rest, 0.9f) + 1 < step_at(own, 0.1f)))
            return true;
    }
    return false;
}

static uint32_t part(Form *forms, uint32_t count, Cut cut) {
    uint32_t before = 0;
    for (uint32_t index = 0; index < count; index++) {
        const Form form = forms[index];
        /* Swapping two that both go after does no harm, and saves a branch. */
        forms[index] = forms[before];
        forms[before] = form;
        before += cut.axis == FORM_AXES ? form.habitat == cut.step : form.step[cut.axis] < cut.step;
    }
    return before;
}

static void divide(Form *forms, uint32_t count, Ecotypes *found) {
    Spread all = {0};
    Spread natives[HABITAT_COUNT] = {0};
    for (const Form *form = forms; form < forms + count; form++) {
        for (FormAxis axis = 0; axis < FORM_AXES; axis++)
            natives[form->habitat].axes[axis].below[form->step[axis] + 1]++;
    }
    Ecotype kind = {.members = count};
    for (Habitat habitat = 0; habitat < HABITAT_COUNT; habitat++) {
        counts_up(&natives[habitat]);
        for (FormAxis axis = 0; axis < FORM_AXES; axis++) {
            for (uint32_t step = 0; step <= FORM_STEPS; step++)
                all.axes[axis].below[step] += natives[habitat].axes[axis].below[step];
        }
        if (natives[habitat].axes[0].below[FORM_STEPS] >
            natives[kind.typical.habitat].axes[0].below[FORM_STEPS])
            kind.typical.habitat = (uint8_t)habitat;
    }
    Cut cut = {0};
    for (FormAxis axis = 0; axis < FORM_AXES; axis++) {
        look_for_gap(&all.axes[axis], axis, &cut);
        kind.typical.step[axis] = (uint8_t)step_at(&all.axes[axis], 0.5f);
    }
    for (Habitat habitat = 0; habitat < HABITAT_COUNT && cut.clarity == 0; habitat++)
        cut = (Cut){FORM_AXES, habitat, stands_apart(&natives[habitat], &all)};
    if (cut.clarity > 0) {
        const uint32_t before = part(forms, count, cut);
        divide(forms, before, found);
        divide(forms + before, count - before, found);
    } else if (count >= ECOTYPE_MEMBERS && found->count < MOST_ECOTYPES) {
        uint32_t place = found->count++;
        for (; place > 0 && found->kinds[place - 1].members < count; place--)
            found->kinds[place] = found->kinds[place - 1];
        found->kinds[place] = kind;
    }
}

Ecotypes ecotypes_find(Form *forms, uint32_t count) {
    Ecotypes found = {0};
    divide(forms, count, &found);
    return found;
}
