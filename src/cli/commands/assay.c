#include "cli/cli.h"

#include "termarium/store/export/exports.h"

static void print_habits(const World *world, const Habits *habits) {
    if (habits->count > 0)
        printf("\nHabits, and how a member fares in 1,000 ticks with that sense and without:\n");
    for (const Habit *habit = habits->items; habit < habits->items + habits->count; habit++) {
        const Paired benefit = habit->saves_it ? habit->deaths : habit->energy;
        printf("  %s %s: %s %.2f, against %.2f\n",
               species_name(lineage_find(&world->lineage, habit->species)).text, habit->phrase,
               habit->saves_it ? "deaths" : "energy", benefit.usual, benefit.shuffled);
    }
}

static void print_assay(const World *world, const Assay *assay) {
    for (uint32_t row = 0; row < assay->count; row++) {
        const double value = assay->figures[row].value;
        printf("%-14s %8s  %s\n", assay->figures[row].name,
               isnan(value) ? "-" : label_format("%.2f", value).text, assay->figures[row].help);
    }
    print_habits(world, &assay->habits);
}

static bool report(const World *world, const Options *options, Error *error) {
    const char *path = options->words[0];
    if (world->kind->assay == NULL)
        return error_usage(error, "%s holds the world '%s', which has no assay", path,
                           world->kind->name);
    const Assay assay = world->kind->assay(world);
    if (assay.count == 0)
        return error_fail(error, "nothing is alive in %s, so there is nothing to assay", path);
    if (option_given(options, OPT_JSON))
        export_assay(world, &assay, stdout);
    else
        print_assay(world, &assay);
    return true;
}

bool cli_assay(const Options *options, Error *error) {
    World *world = read_operand(options->words[0], error);
    const bool reported = world != NULL && report(world, options, error);
    world_destroy(world);
    return reported;
}
