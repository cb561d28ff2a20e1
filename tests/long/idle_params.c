/* Each parameter changes how its world goes if, and only if, its row says that it is read. */
#include "support/support.h"

static const struct {
    const char *world, *settings;
    uint32_t ticks;
} worlds[] = {
    {"garden", "size=1000x800 warm_up=500", 6000},
    {"garden", "preset=meadow size=640x400 warm_up=500", 3000},
    {"garden", "preset=highways size=640x400 oases=8 warm_up=500", 3000},
    {"garden", "preset=classic size=640x400 mutation_rate=0", 3000},
    {"soup", "size=640x400 organisms=600", 2000},
    {"soup", "size=640x400 organisms=600 food_chain=on oases=0 mutation_rate=0", 2000},
    {"slime", "", 1500},
    {"slime", "preset=maze growth=0", 300},
};

/*
 * Those that wait for an occasion which these runs do not bring, and two that bring a sense or a
 * gene even where it has nothing to act on.
 */
static const char *const untried[] = {"reseed", "species_distance", "max_size",
                                      "glare",  "trails",           "poison"};

static Stats ending_of(Recipe recipe, uint32_t ticks) {
    World *world = world_create(&recipe, engine_best());
    step_world(world, ticks);
    const Stats stats = world_measure(world);
    world_destroy(world);
    return stats;
}

static bool are_equal(const WorldKind *kind, const Stats *a, const Stats *b) {
    for (uint32_t stat = 0; stat < kind->stat_count; stat++) {
        if (a->at[stat] != b->at[stat] && !(isnan(a->at[stat]) && isnan(b->at[stat])))
            return false;
    }
    return true;
}

/* Whether its least value, or a good step up, gives another ending. */
static bool has_effect(const Recipe *usual, uint32_t row, const Stats *ending, uint32_t ticks) {
    const Param *param = &usual->kind->params.rows[row];
    const double tries[] = {param->low, fmin(param->high, 2 * usual->params.at[row] + 100)};
    for (uint32_t index = 0; index < COUNT_OF(tries); index++) {
        Recipe changed = *usual;
        changed.params.at[row] = tries[index];
        if (tries[index] == usual->params.at[row])
            continue;
        const Stats other = ending_of(changed, ticks);
        if (!are_equal(usual->kind, ending, &other))
            return true;
    }
    return false;
}

TEST(a_parameter_has_an_effect_exactly_where_it_is_said_to_be_read) {
    uint32_t wrong = 0;
    for (uint32_t index = 0; index < COUNT_OF(worlds); index++) {
        World *world = make_world(worlds[index].world, 3, worlds[index].settings);
        const Recipe usual = world_recipe(world);
        world_destroy(world);
        const ParamTable table = usual.kind->params;
        const Stats ending = ending_of(usual, worlds[index].ticks);
        for (uint32_t row = 0; row < table.count; row++) {
            const bool read = param_blocker(table, &usual.params, row) == NULL;
            if (names_find(NAMES_OF(untried), table.rows[row].name, &(uint32_t){0}) ||
                read == has_effect(&usual, row, &ending, worlds[index].ticks))
                continue;
            print_error("%s %s: %s is said to be %s\n", worlds[index].world, worlds[index].settings,
                        table.rows[row].name, read ? "read" : "idle");
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}
