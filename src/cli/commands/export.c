#include "cli/chart_request.h"
#include "cli/cli.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/export/guide.h"
#include "termarium/store/export/phylogeny.h"
#include "termarium/store/export/species_stats.h"
#include "termarium/store/output_format.h"
#include "termarium/store/saves/zoo.h"
#include "termarium/store/settings/themes.h"

#include <string.h>

static const char *const stats_formats[MAX_EXPORT_FORMATS] = {
    [STATS_CSV] = "csv", [STATS_JSON_LINES] = "jsonl"};

/* --format decides, then the ending of the output's name. The two must agree. */
static bool choose_format(const char *const formats[MAX_EXPORT_FORMATS], const Options *options,
                          uint32_t *format, Error *error) {
    const char *path = output_path(options);
    const char *asked = options->value[OPT_FORMAT];
    const Names offered = formats_on_offer(formats);
    if (asked != NULL && !names_require(offered, "format", asked, format, error))
        return false;
    const bool agreed = asked != NULL ? output_choose_format(path, NAMES(formats + *format, 1),
                                                             &(uint32_t){0}, error)
                                      : output_choose_format(path, offered, format, error);
    return agreed || error_locate(error, "--output %s", path);
}

static bool export_genomes(const Options *options, bool ancestral, Error *error) {
    World *world = read_operand(options->words[1], error);
    if (world == NULL)
        return false;
    const uint32_t count =
        ancestral ? world->ancestors.count * ANCESTORS_EACH : world_creatures(world);
    Output output = {0};
    const bool opened =
        (count > 0 || error_fail(error, "%s holds no genomes", options->words[1])) &&
        output_open(&output, output_path(options), error);
    Genome room = opened ? genome_create(world) : (Genome){0};
    for (uint32_t index = 0; opened && index < count && !ferror(output.stream); index++) {
        Specimen specimen = ancestral ? ancestor_of(world, index) : specimen_in(room, world, index);
        specimen_print(&specimen, index, count, output.stream);
        if (ancestral)
            genome_free(&specimen.genome);
    }
    genome_free(&room);
    world_destroy(world);
    return opened && output_finish(&output, error);
}

static bool living(const Options *options, Error *error) {
    return export_genomes(options, false, error);
}

static bool ancestors(const Options *options, Error *error) {
    return export_genomes(options, true, error);
}

static bool export_species(const Options *options, void (*write)(const World *world, FILE *stream),
                           Error *error) {
    World *world = read_operand(options->words[1], error);
    const bool has_species =
        world != NULL &&
        (world->lineage.count > 0 || error_usage(error, "the %s in %s has no species to export",
                                                 world->kind->name, options->words[1]));
    Output output;
    const bool opened = has_species && output_open(&output, output_path(options), error);
    if (opened)
        write(world, output.stream);
    world_destroy(world);
    return opened && output_finish(&output, error);
}

static bool phylogeny(const Options *options, Error *error) {
    return export_species(options, export_phylogeny, error);
}

static bool newick(const Options *options, Error *error) {
    return export_species(options, export_newick, error);
}

static bool muller(const Options *options, Error *error) {
    return export_species(options, export_muller_populations, error);
}

static bool muller_edges(const Options *options, Error *error) {
    return export_species(options, export_muller_edges, error);
}

static bool stats(const Options *options, Error *error) {
    uint32_t format = 0;
    if (!choose_format(stats_formats, options, &format, error))
        return false;
    const bool split = option_given(options, OPT_BY);
    World *world = read_operand(options->words[1], error);
    Output output;
    const bool opened = world != NULL && (!split || option_by_species(options, world, error)) &&
                        output_open(&output, output_path(options), error);
    if (opened)
        (split ? export_species_stats : export_history)(world, (StatsFormat)format, output.stream);
    world_destroy(world);
    return opened && output_finish(&output, error);
}

static bool chart(const Options *options, Error *error) {
    static const char *const formats[MAX_EXPORT_FORMATS] = {
        [CHART_SVG] = "svg", [CHART_PNG] = "png"};
    uint32_t format = 0;
    if (!choose_format(formats, options, &format, error))
        return false;
    World *world = read_operand(options->words[1], error);
    ChartRequest request;
    Output output = {0};
    const bool written = world != NULL && chart_request_read(options, world, &request, error) &&
                         output_open(&output, output_path(options), error) &&
                         chart_write(world, &request, (ChartFormat)format, output.stream, error) &&
                         output_finish(&output, error);
    output_abandon(&output);
    world_destroy(world);
    return written;
}

static bool script(const Options *options, Error *error) {
    World *world = read_operand(options->words[1], error);
    Recipe founding;
    const bool known = world != NULL && (script_recover_founding(world, &founding, error) ||
                                         error_locate(error, "%s", options->words[1]));
    Output output;
    const bool opened = known && output_open(&output, output_path(options), error);
    if (opened)
        script_write(world, &founding, output.stream);
    world_destroy(world);
    return opened && output_finish(&output, error);
}

static bool load_theme(const Options *options, Theme *theme, Error *error) {
    const char *name = options->value[OPT_THEME];
    return theme_load(name != NULL ? name : DEFAULT_THEME, theme, error);
}

static bool guide(const Options *options, Error *error) {
    Theme theme;
    if (!load_theme(options, &theme, error))
        return false;
    World *world = read_operand(options->words[1], error);
    Output output;
    const bool opened = world != NULL && output_open(&output, output_path(options), error);
    if (opened)
        export_guide(world, &theme, path_title(options->words[1], ".save").text, output.stream);
    world_destroy(world);
    return opened && output_finish(&output, error);
}

static bool write_own(const World *world, const Options *options, Error *error) {
    const WorldKind *kind = world->kind;
    uint32_t index = 0;
    uint32_t format = 0;
    Theme theme;
    if (!names_find(NAMES(kind->exports, kind->export_count), options->words[0], &index))
        return error_usage(error, "%s holds the world '%s', which has no %s to export",
                           options->words[1], kind->name, options->words[0]);
    if (!choose_format(kind->exports[index].formats, options, &format, error) ||
        !load_theme(options, &theme, error))
        return false;
    Output output;
    const bool opened = output_open(&output, output_path(options), error);
    if (opened)
        kind->exports[index].write(world, format, &theme, output.stream);
    return opened && output_finish(&output, error);
}

static bool own(const Options *options, Error *error) {
    World *world = read_operand(options->words[1], error);
    const bool written = world != NULL && write_own(world, options, error);
    world_destroy(world);
    return written;
}

uint32_t export_kinds(ExportKind kinds[MAX_EXPORT_KINDS]) {
    static const ExportKind common[] = {
        {"guide", "the run's story and field guide, as one HTML page", guide, "html"},
        {"chart", "stats, the Muller plot, the tree or histograms, as SVG or PNG; see --of", chart,
         NULL},
        {"genomes", "the genomes of the living, as JSON", living, "json"},
        {"ancestors", "genomes sampled through the run's past, as JSON", ancestors, "json"},
        {"phylogeny", "the tree of species, as ALife Data Standards CSV", phylogeny, "csv"},
        {"newick", "the same tree in Newick, with lengths in ticks", newick, "nwk"},
        {"muller", "each species' numbers over time, for ggmuller", muller, "csv"},
        {"muller-edges", "each species' parent, for ggmuller", muller_edges, "csv"},
        {"stats", "the stats that the save remembers, as CSV or for .jsonl JSON Lines", stats,
         NULL},
        {"script", "the run's founding and every command, for --script to replay", script, "txt"},
        {"svg", "a portrait of one fish, or a sheet of all; FILE may be a name in the zoo",
         export_portrait, "svg"},
        {"png", "the same portraits as a PNG", export_portrait, "png"}};
    memcpy(kinds, common, sizeof common);
    uint32_t count = COUNT_OF(common);
    for (uint32_t world = 0; world < catalogue.count; world++) {
        const WorldKind *kind = catalogue.kinds[world];
        for (uint32_t index = 0; index < kind->export_count; index++)
            kinds[count++] =
                (ExportKind){kind->exports[index].name, kind->exports[index].help, own, NULL};
    }
    return count;
}

static bool check_chart_options(const Options *options, const ExportKind *kind, Error *error) {
    static const OptionId charting[] = {OPT_OF, OPT_AGAINST, OPT_FROM, OPT_BY};
    for (const OptionId *id = charting; id < charting + COUNT_OF(charting); id++) {
        if (option_given(options, *id) && kind->run != chart &&
            !(*id == OPT_BY && kind->run == stats))
            return error_usage(error, "--%s goes with 'export chart'", option_table[*id].name);
    }
    return kind->run != chart || !option_given(options, OPT_THEME) ||
           error_usage(error, "a chart is always on white, so it takes no --theme");
}

bool cli_export(const Options *options, Error *error) {
    ExportKind kinds[MAX_EXPORT_KINDS];
    const uint32_t count = export_kinds(kinds);
    uint32_t index = 0;
    if (!names_require(NAMES(kinds, count), "kind of export", options->words[0], &index, error))
        return false;
    const char *const only[MAX_EXPORT_FORMATS] = {kinds[index].format};
    return check_chart_options(options, &kinds[index], error) &&
           (only[0] == NULL || choose_format(only, options, &(uint32_t){0}, error)) &&
           kinds[index].run(options, error);
}
