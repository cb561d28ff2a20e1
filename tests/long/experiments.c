/*
 * How often each stock experiment's effect appears. The control is the same fork with new dice in
 * place of the change. EXPERIMENT, FIRST_SEED and SEEDS choose others, such as a file of your own.
 */
#include "support/support.h"

#include "termarium/run/fork/experiment.h"
#include "termarium/store/settings/experiments.h"

#include <stdlib.h>

static uint64_t number_from(const char *variable, uint64_t usual) {
    const char *text = getenv(variable);
    uint64_t number = usual;
    return text != NULL && text_to_u64(text, &number) ? number : usual;
}

static bool changes_twin(const char *name) {
    ExperimentPlan *plan = experiment_read(name, catalogue, 0, &(Error){0});
    const bool changes = plan != NULL && plan->twin.once.count + plan->twin.repeated.count > 0;
    experiment_free(plan);
    return changes;
}

static bool appears(const char *name, uint64_t seed, bool control) {
    Error error;
    ExperimentPlan *plan = experiment_read(name, catalogue, seed, &error);
    World *world =
        plan != NULL ? experiment_found(plan, (Engine){engine_best().isa, 1}, &error) : NULL;
    if (world == NULL) {
        fail_msg("%s", error.message);
        return false;
    }
    if (control)
        script_free(&plan->twin);
    Session *session = session_create_unkept(catalogue, world);
    session_begin_experiment(session, plan);
    assert_int_equal(session_step_to(session, plan->last_tick), PLAY_ANSWERED);
    const ExperimentState *experiment = session_experiment(session);
    const bool appeared = experiment->appeared;
    print_message("  %llu %s %s", (unsigned long long)seed, control ? "dice  " : "change",
                  appeared ? "yes" : "no ");
    for (uint32_t row = 0; row < plan->measure_count; row++)
        print_message("  %8.3f %8.3f", experiment->figures[row][FORK_ORIGINAL],
                      experiment->figures[row][FORK_TWIN]);
    print_message("\n");
    session_destroy(session);
    return appeared;
}

TEST(each_effect_appears_more_often_than_not) {
    const uint64_t first = number_from("FIRST_SEED", 13001);
    const uint64_t seeds = number_from("SEEDS", 20);
    NameList names = {0};
    if (getenv("EXPERIMENT") != NULL)
        name_list_add(&names, getenv("EXPERIMENT"));
    else
        names = experiment_names();
    bool usual = true;
    for (uint32_t index = 0; index < names.count; index++) {
        const char *name = names.items[index];
        const bool controlled = changes_twin(name);
        uint32_t count = 0;
        uint32_t by_chance = 0;
        for (uint64_t seed = first; seed < first + seeds; seed++) {
            count += appears(name, seed, false);
            by_chance += controlled && appears(name, seed, true);
        }
        print_message("%s: the effect appeared on %u of %llu seeds%s\n", name, count,
                      (unsigned long long)seeds,
                      controlled ? label_format(", and on %u with only new dice", by_chance).text
                                 : "");
        usual &= count > seeds / 2 && 2 * by_chance < count;
    }
    name_list_free(&names);
    assert_true(usual);
}
