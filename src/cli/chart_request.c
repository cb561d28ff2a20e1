/* From --of and its fellows to the chart that they ask for. */
#include "chart_request.h"

#include "termarium/world/genetics/live_traits.h"

#include <string.h>

/* In the order of their kinds, from CHART_MULLER. */
static const char *const whole_charts[] = {"muller", "tree", "traits"};

static bool is_chartable(const Trait *trait) {
    return !trait->is_marker && !trait->is_blueprint;
}

/* The stats come first, and then the whole charts, and then the traits. */
static NameList subjects_of(const World *world) {
    const Traits traits = world_traits(world);
    NameList names = {0};
    name_list_add_all(&names, NAMES(world->kind->stats, world->kind->stat_count));
    if (world->kind->species == NULL)
        return names;
    name_list_add_all(&names, NAMES_OF(whole_charts));
    for (const Trait *trait = traits.rows; trait < traits.rows + traits.count; trait++) {
        if (!trait->is_blueprint)
            name_list_add(&names, trait->name);
    }
    return names;
}

static bool add_subject(const World *world, Names known, const char *name, ChartRequest *request,
                        Error *error) {
    const uint32_t stats = world->kind->stat_count;
    const Traits traits = world_traits(world);
    uint32_t index = 0;
    if (!names_require(known, "stat", name, &index, error))
        return false;
    const bool whole = index >= stats && index < stats + COUNT_OF(whole_charts);
    const ChartKind kind = index < stats ? CHART_STATS
                           : whole       ? CHART_MULLER + (index - stats)
                                         : CHART_TRAITS;
    if (request->count > 0 &&
        (whole || kind != request->kind || request->subjects[0] == UINT32_MAX))
        return error_usage(error,
                           "--of takes stats such as %s, or traits for their histograms, or "
                           "one of muller, tree and traits; '%s' cannot go with the rest",
                           world->kind->stats[0].name, name);
    if (request->count == (kind == CHART_STATS ? MOST_TRACES : MOST_HISTOGRAMS))
        return error_usage(error, "a chart has room for at most %u of those", request->count);
    if (whole)
        index = UINT32_MAX;
    else if (kind == CHART_TRAITS)
        names_find(NAMES(traits.rows, traits.count), names_at(known, index), &index);
    request->kind = kind;
    request->subjects[request->count++] = index;
    return true;
}

static void add_all_traits(const World *world, ChartRequest *request) {
    const LiveTraits live = live_traits(world);
    request->count = 0;
    for (uint32_t row = 0; row < live.count && request->count < MOST_HISTOGRAMS; row++) {
        if (is_chartable(&live.all.rows[live.genes[row]]))
            request->subjects[request->count++] = live.genes[row];
    }
}

static bool read_subjects(const World *world, const char *list, ChartRequest *request,
                          Error *error) {
    NameList known = subjects_of(world);
    bool read = true;
    for (list += strspn(list, ", "); read && *list != '\0'; list += strspn(list, ", ")) {
        const size_t length = strcspn(list, ", ");
        read = add_subject(world, name_list_names(&known),
                           label_format("%.*s", (int)length, list).text, request, error);
        list += length;
    }
    name_list_free(&known);
    if (read && request->kind == CHART_TRAITS && request->subjects[0] == UINT32_MAX)
        add_all_traits(world, request);
    return read && (request->count > 0 || error_usage(error, "--of needs something to chart"));
}

bool option_by_species(const Options *options, const World *world, Error *error) {
    return names_require(NAMES(((const char *const[]){"species"}), 1), "value for --by",
                         options->value[OPT_BY], &(uint32_t){0}, error) &&
           (world->kind->species != NULL ||
            error_usage(error, "the %s has no species", world->kind->name));
}

static bool read_manner(const Options *options, const World *world, ChartRequest *request,
                        Error *error) {
    const WorldKind *kind = world->kind;
    const bool split = option_given(options, OPT_BY);
    if (!split && !option_given(options, OPT_AGAINST))
        return true;
    if (split && option_given(options, OPT_AGAINST))
        return error_usage(error, "give --by or --against, not both");
    if (request->kind != CHART_STATS || request->count > 1)
        return error_usage(error, "--%s goes with one stat, as in --of %s",
                           split ? "by" : "against", kind->stats[0].name);
    request->kind = split ? CHART_BY_SPECIES : CHART_AGAINST;
    if (!split)
        return names_require(NAMES(kind->stats, kind->stat_count), "stat",
                             options->value[OPT_AGAINST], &request->against, error);
    return option_by_species(options, world, error) &&
           (stat_goes_by_species(world, request->subjects[0]) ||
            error_usage(error,
                        "%s is not kept for each species; population is, and so are traits' "
                        "means and spreads, such as size_mean",
                        kind->stats[request->subjects[0]].name));
}

bool chart_request_read(const Options *options, const World *world, ChartRequest *request,
                        Error *error) {
    const char *list =
        option_given(options, OPT_OF) ? options->value[OPT_OF] : world->kind->stats[0].name;
    *request = (ChartRequest){0};
    if (!read_subjects(world, list, request, error) ||
        !read_manner(options, world, request, error) ||
        !option_ticks(options, OPT_FROM, 0, &request->from, error))
        return false;
    if (request->from > 0 && request->kind == CHART_TREE)
        return error_usage(error, "the tree is always of the whole run, so it takes no --from");
    if (request->from > 0 && request->from >= world->tick)
        return error_usage(error, "--from must be before tick %s, where the run stands",
                           label_count(world->tick).text);
    return chart_check(world, request, error) || error_locate(error, "%s", options->words[1]);
}
