#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/store/exports.h"
#include "termarium/store/save.h"

#include <signal.h>
#include <string.h>

/* A picture's wakes are laid over the last of its ticks. */
enum { WAKE_TICKS = 120 };

typedef enum { OUT_STATS, OUT_DUMP, OUT_PNG, OUTPUT_COUNT } Output;

static const OptionId output_options[OUTPUT_COUNT] = {OPT_STATS, OPT_DUMP, OPT_PNG};

typedef struct {
    const Options *options;
    Launch launch;
    Session *session; /* unkept without --name */
    World *world;
    Keeper file;              /* for --save */
    uint64_t file_not_before; /* the tick that the file holds already */
    uint64_t last_tick, every;
    FILE *streams[OUTPUT_COUNT];
    StatsFormat format;

    Wakes wakes;
    Effort effort;
} Job;

static volatile sig_atomic_t interruption;

static void note_interruption(int number) {
    interruption = number;
}

/* A signal that the caller ignores, as nohup does, stays ignored. */
static void catch_interruptions(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (uint32_t index = 0; index < COUNT_OF(numbers); index++) {
        struct sigaction before;
        sigaction(numbers[index], NULL, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(numbers[index], &(struct sigaction){.sa_handler = note_interruption}, NULL);
    }
}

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
        (save != NULL && (!runs_check_outside(save, error) || !file_check_writable(save, error))))
        return false;
    if (save != NULL && !option_given(options, OPT_FORCE) &&
        !save_check_replaceable(save, job->world, job->last_tick, error)) {
        text_append(error->message, sizeof error->message, "; --force replaces it");
        return false;
    }
    SaveSummary held;
    if (save != NULL && !option_given(options, OPT_FORCE) && save_peek(save, &held, error))
        job->file_not_before = held.tick;
    keeper_open_file(&job->file, job->launch.config.keeping, save != NULL ? save : "");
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

static bool saves_to_file(const Job *job) {
    return option_given(job->options, OPT_SAVE) && job->world->tick >= job->file_not_before;
}

static void keep_as_it_goes(Job *job, double now) {
    const Keeper *keepers[] = {&job->session->keeper, &job->file};
    const ErrorKind before[] = {keepers[0]->failure.kind, keepers[1]->failure.kind};
    session_update(job->session, now);
    if (saves_to_file(job))
        keeper_update(&job->file, job->world, now);
    for (uint32_t index = 0; index < COUNT_OF(keepers); index++) {
        if (keepers[index]->failure.kind != ERROR_NONE && before[index] == ERROR_NONE)
            tell("not saving: %s; the run goes on, and will try again",
                 keepers[index]->failure.message);
    }
}

static void step_to_end(Job *job) {
    World *world = job->world;
    FILE *stats = job->streams[OUT_STATS];
    if (stats != NULL) {
        export_stats_header(world->kind, job->format, stats);
        export_stats_row(world, job->format, stats);
    }
    while (world->tick < job->last_tick && interruption == 0) {
        keep_as_it_goes(job, clock_now());
        const double start = clock_now();
        job->effort.updates += world->kind->population(world);
        world_step(world);
        job->effort.seconds += clock_now() - start;
        if (stats != NULL && (world->tick % job->every == 0 || world->tick == job->last_tick))
            export_stats_row(world, job->format, stats);
        if (job->streams[OUT_PNG] != NULL && job->last_tick - world->tick < WAKE_TICKS &&
            world->tick % 4 == 0)
            export_lay_wakes(world, &job->launch.theme, &job->wakes);
    }
}

static bool write_results(Job *job, Error *error) {
    const Options *options = job->options;
    const bool kept = launch_finish(job->session, error);
    if (saves_to_file(job) && !keeper_flush(&job->file, job->world, error))
        return rescue_world(job->world, error);
    if (!kept)
        return false;
    if (interruption != 0) {
        if (interruption != SIGPIPE)
            tell("stopped by a signal at tick %s", label_count(job->world->tick).text);
        return true;
    }
    if (job->streams[OUT_DUMP] != NULL)
        export_dump(job->world, job->streams[OUT_DUMP]);
    if (job->streams[OUT_PNG] != NULL &&
        !export_png(job->world, &job->launch.theme, &job->wakes, job->streams[OUT_PNG], error))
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

static Session *open_session(const Launch *launch, Error *error) {
    const Options *options = launch->options;
    if (!option_given(options, OPT_NAME) && !option_given(options, OPT_NEW)) {
        World *world = launch_world(launch, error);
        return world != NULL ? session_create_unkept(catalogue, world) : NULL;
    }
    if (!launch_wants_new(options) && !run_require(options->value[OPT_NAME], error)) {
        text_append(error->message, sizeof error->message, ". --new starts a run of that name");
        return NULL;
    }
    Session *session = launch_session(launch, error);
    if (session != NULL)
        tell("%s", session->news);
    return session;
}

bool cli_run(const Options *options, Error *error) {
    static Job job;
    job = (Job){.options = options, .every = 100, .file.run.lock = -1};
    if (!option_integer(options, OPT_TICKS, 0, MOST_TICKS, &job.last_tick, error) ||
        !option_integer(options, OPT_EVERY, 1, MOST_TICKS, &job.every, error) ||
        !launch_prepare(&job.launch, options, error) || !launch_check(&job.launch, error))
        return false;
    if (!option_given(options, OPT_TICKS))
        return error_usage(error, "run needs --ticks N");
    job.session = open_session(&job.launch, error);
    if (job.session == NULL)
        return false;
    job.world = job.session->world;
    job.last_tick += job.world->tick;
    bool done = open_outputs(&job, error);
    if (done) {
        catch_interruptions();
        step_to_end(&job);
        done = write_results(&job, error);
    }
    for (Output output = 0; output < OUTPUT_COUNT; output++) {
        if (job.streams[output] != NULL)
            done &=
                output_close(job.streams[output], options->value[output_options[output]], error) ||
                interruption == SIGPIPE;
    }
    keeper_close(&job.file);
    wakes_free(&job.wakes);
    session_destroy(job.session);
    /* Ending by the signal itself lets a shell loop round us stop too. */
    if (done && interruption != 0) {
        signal(interruption, SIG_DFL);
        raise(interruption);
    }
    return done;
}
