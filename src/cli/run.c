#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/store/exports.h"
#include "termarium/store/save.h"

#include <string.h>

/* A picture's wakes are laid over the last of its ticks. */
enum { WAKE_TICKS = 120 };

typedef enum { OUT_STATS, OUT_DUMP, OUT_PNG, OUTPUT_COUNT } Output;

static const OptionId output_options[OUTPUT_COUNT] = {OPT_STATS, OPT_DUMP, OPT_PNG};

typedef struct {
    const Options *options;
    World *world;
    uint64_t last_tick, every;
    FILE *streams[OUTPUT_COUNT];
    StatsFormat format;
    Theme theme;
    Wakes wakes;
    Effort effort;
} Job;

static bool check_distinct_paths(const Options *options, Error *error) {
    static const OptionId writers[] = {OPT_STATS, OPT_DUMP, OPT_PNG, OPT_SAVE};
    for (uint32_t first = 0; first < COUNT_OF(writers); first++) {
        const char *path = options->value[writers[first]];
        for (uint32_t second = 0; path != NULL && second < first; second++) {
            if (option_given(options, writers[second]) &&
                strcmp(path, options->value[writers[second]]) == 0)
                return error_usage(error, "--%s and --%s both name %s",
                                   option_table[writers[second]].name,
                                   option_table[writers[first]].name, path);
        }
    }
    return true;
}

/* Everything that could fail at the end is tried before the work starts. */
static bool open_outputs(Job *job, Error *error) {
    const Options *options = job->options;
    const char *save = options->value[OPT_SAVE];
    if (!check_distinct_paths(options, error) ||
        (save != NULL && !file_check_writable(save, error)))
        return false;
    if (save != NULL && !option_given(options, OPT_FORCE) &&
        !save_check_replaceable(save, job->world, job->last_tick, error)) {
        text_append(error->message, sizeof error->message, "; --force replaces it");
        return false;
    }
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        const char *path = options->value[output_options[output]];
        job->streams[output] = path != NULL ? output_open(path, error) : NULL;
        if (path != NULL && job->streams[output] == NULL)
            return false;
    }
    if (job->streams[OUT_STATS] != NULL && text_ends_with(options->value[OPT_STATS], ".jsonl"))
        job->format = STATS_JSON_LINES;
    return true;
}

static void step_to_end(Job *job) {
    World *world = job->world;
    FILE *stats = job->streams[OUT_STATS];
    if (stats != NULL) {
        export_stats_header(world->kind, job->format, stats);
        export_stats_row(world, job->format, stats);
    }
    while (world->tick < job->last_tick) {
        const double start = clock_now();
        job->effort.updates += world->kind->population(world);
        world_step(world);
        job->effort.seconds += clock_now() - start;
        if (stats != NULL && (world->tick % job->every == 0 || world->tick == job->last_tick))
            export_stats_row(world, job->format, stats);
        if (job->streams[OUT_PNG] != NULL && job->last_tick - world->tick < WAKE_TICKS &&
            world->tick % 4 == 0)
            export_lay_wakes(world, &job->theme, &job->wakes);
    }
}

static bool write_results(Job *job, Error *error) {
    const Options *options = job->options;
    if (option_given(options, OPT_SAVE) && !save_world(options->value[OPT_SAVE], job->world, error))
        return false;
    if (job->streams[OUT_DUMP] != NULL)
        export_dump(job->world, job->streams[OUT_DUMP]);
    if (job->streams[OUT_PNG] != NULL &&
        !export_png(job->world, &job->theme, &job->wakes, job->streams[OUT_PNG], error))
        return false;
    /* The report gives way to data that was sent to standard output. */
    FILE *report = stdout;
    for (Output output = 0; output < OUTPUT_COUNT; output++)
        report = job->streams[output] == stdout ? stderr : report;
    if (option_given(options, OPT_JSON))
        export_report(job->world, &job->effort, report);
    else
        print_summary(job->world, report);
    return true;
}

bool command_run(const Options *options, Error *error) {
    Job job = {.options = options, .every = 100};
    if (!option_integer(options, OPT_TICKS, 0, MOST_TICKS, &job.last_tick, error) ||
        !option_integer(options, OPT_EVERY, 1, MOST_TICKS, &job.every, error) ||
        !launch_theme(options, &job.theme, error))
        return false;
    job.world = launch_world(options, error);
    if (job.world == NULL)
        return false;
    job.last_tick += job.world->tick;
    bool done = (option_given(options, OPT_TICKS) || error_usage(error, "run needs --ticks N")) &&
                open_outputs(&job, error);
    if (done) {
        step_to_end(&job);
        done = write_results(&job, error);
    }
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        if (job.streams[output] != NULL)
            done &=
                output_close(job.streams[output], options->value[output_options[output]], error);
    }
    wakes_free(&job.wakes);
    world_destroy(job.world);
    return done;
}
