#include "rule.h"

#define LIST_RULE(number, descriptor, ...) [number] = &(descriptor),
const Rule *const optional_rules[RULE_COUNT] = {OPTIONAL_RULES(LIST_RULE)};

#define FIRST_PARAM(number, descriptor, ...) [number] = FIRST_OF(__VA_ARGS__, 0),
#define FIRST_OF(first, ...) first
static const GardenParam switches[RULE_COUNT] = {OPTIONAL_RULES(FIRST_PARAM)};

/* Each optional rule keeps its rows in its own file. */
__attribute__((constructor)) static void gather_params(void) {
    for (RuleNumber number = 0; number < RULE_COUNT; number++) {
        for (uint32_t row = 0; row < optional_rules[number]->params.count; row++)
            garden_params[switches[number] + row] = optional_rules[number]->params.rows[row];
    }
}

bool rule_is_in_force(const World *world, RuleNumber number) {
    if (optional_rules[number]->comes_with_bodies && garden_switch(world, P_BODIES))
        return true;
    const GardenParam param = switches[number];
    const Param *blocker = param_blocker(world->kind->params, &world->params, param);
    /* A live switch may yet let it act, and by then brains must have its senses. */
    return (world->params.at[param] > garden_params[param].low) !=
               optional_rules[number]->while_off &&
           (blocker == NULL || !blocker->needs_new_world);
}

void rules_take_effect(World *world) {
    Garden *garden = garden_of(world);
    const Rule **next = garden->rules;
    *next++ = &garden->fauna->own;
    for (RuleNumber number = 0; number < RULE_COUNT; number++) {
        Field *trace = &garden->traces[number];
        if (!rule_is_in_force(world, number)) {
            field_free(trace);
            continue;
        }
        *next++ = optional_rules[number];
        if (optional_rules[number]->trace != NULL && trace->cells == NULL)
            *trace = garden_clear_field(garden);
    }
    *next = NULL;
}

void rules_hurt(World *world, uint32_t victim) {
    FOR_RULES(world, hurt) {
        (*rule)->hurt(world, victim);
    }
}

void rules_fade(const World *world, Field *field, float kept_each_tick) {
    float kept = kept_each_tick;
    for (uint32_t tick = 1; tick < garden_stride(world); tick++)
        kept *= kept_each_tick;
    field_fade(field, kept, world->engine);
}
