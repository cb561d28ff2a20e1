#include "cli.h"
#include "progress.h"

#include "termarium/base/clock.h"
#include "termarium/store/exports.h"
#include "termarium/store/save.h"

#include <string.h>
#include <unistd.h>

/* A picture's wakes are laid over the last of its ticks. */
enum { WAKE_TICKS = 120, WAKE_INTERVAL = 4 };
enum { USUAL_FRAME_EVERY = 10, USUAL_FRAME_WIDTH = 1280, WIDEST_FRAME = 8192 };

/* The longest that a row of stats waits in a buffer, in seconds. */
#define STATS_DELAY 0.1

typedef enum { OUT_STATS, OUT_DUMP, OUT_PNG, OUT_FRAMES, OUTPUT_COUNT } Output;

static const OptionId output_options[OUTPUT_COUNT] = {OPT_STATS, OPT_DUMP, OPT_PNG, OPT_FRAMES};

typedef struct {
    const Options *options;
    Launch launch;
    Session *session; /* unkept without --name */
    World *world;
    Keeper file;              /* for --save */
    uint64_t file_not_before; /* the tick that the file holds already */
    uint64_t first_tick, last_tick, frame_every, frame_width;
    Stops stops;
    FILE *streams[OUTPUT_COUNT];
    StatsFormat format;

    Wakes wakes;
    Effort effort;
    Progress progress;
    double flushed;
} Job;

static bool check_distinct_paths(const Options *options, Error *error) {
    static const OptionId writers[] = {OPT_STATS, OPT_DUMP, OPT_PNG, OPT_FRAMES, OPT_SAVE};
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
    if (job->streams[OUT_STATS] != NULL)
        job->format = stats_format_for(options->value[OPT_STATS]);
    return job->streams[OUT_FRAMES] == NULL || !isatty(fileno(job->streams[OUT_FRAMES])) ||
           error_usage(error,
                       "frames are not for a terminal; add: | ffmpeg -f ppm_pipe -i - film.mp4");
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
        if (keepers[index]->failure.kind != ERROR_NONE && before[index] == ERROR_NONE) {
            progress_clear(&job->progress);
            tell("not saving: %s; the run goes on, and will try again",
                 keepers[index]->failure.message);
        }
    }
}

static void show_progress(Job *job, double now) {
    const World *world = job->world;
    const uint64_t planned = job->last_tick - job->first_tick;
    const double by_ticks =
        planned < MOST_TICKS ? (double)(world->tick - job->first_tick) / (double)planned : NAN;
    const double by_time =
        job->stops.seconds > 0 ? (now - job->progress.start) / job->stops.seconds : NAN;
    progress_show(&job->progress, fmax(by_ticks, by_time),
                  label_format("tick %s, population %s", label_count(world->tick).text,
                               label_count(world->kind->population(world)).text)
                      .text);
}

static void draw_as_it_goes(Job *job) {
    const World *world = job->world;
    FILE *frames = job->streams[OUT_FRAMES];
    const uint64_t to_frame =
        (job->frame_every - world->tick % job->frame_every) % job->frame_every;
    /* With a stop condition any tick may be the last. */
    const bool end_near =
        job->last_tick - world->tick < WAKE_TICKS || job->stops.count > 0 || job->stops.seconds > 0;
    if (frames != NULL && to_frame == 0)
        export_frame(world, &job->launch.theme, &job->wakes, (uint32_t)job->frame_width, frames);
    else if (world->tick % WAKE_INTERVAL == 0 && ((frames != NULL && to_frame < WAKE_TICKS) ||
                                                  (job->streams[OUT_PNG] != NULL && end_near)))
        export_lay_wakes(world, &job->launch.theme, &job->wakes);
}

static void write_stats(Job *job, bool last, double now) {
    FILE *stats = job->streams[OUT_STATS];
    const uint64_t tick = job->world->tick;
    if (stats == NULL)
        return;
    if (tick == job->first_tick)
        export_stats_header(job->world->kind, job->format, stats);
    if (last || tick == job->first_tick || tick % job->stops.every == 0)
        export_stats_row(job->world, job->format, stats);
    if (last || now >= job->flushed + STATS_DELAY) {
        fflush(stats);
        job->flushed = now;
    }
}

/* False if the world refuses a command of the script. */
static bool step_to_end(Job *job, Error *error) {
    World *world = job->world;
    job->progress = progress_start();
    job->progress.wanted &= job->streams[OUT_STATS] != stdout || !isatty(STDOUT_FILENO);
    bool obeyed = script_begin(&job->launch.script, world, error);
    for (;; obeyed = script_play(&job->launch.script, world, error)) {
        const double now = clock_now();
        if (world->tick < job->last_tick)
            job->effort.stopped = stops_reached(&job->stops, world, now - job->progress.start);
        const bool last = !obeyed || interruption != 0 || job->effort.stopped != NULL ||
                          world->tick == job->last_tick;
        write_stats(job, last, now);
        draw_as_it_goes(job);
        if (last)
            break;
        if (progress_due(&job->progress, now))
            show_progress(job, now);
        keep_as_it_goes(job, now);
        const double start = clock_now();
        job->effort.updates += world->kind->population(world);
        world_step(world);
        job->effort.seconds += clock_now() - start;
    }
    progress_clear(&job->progress);
    if (job->effort.stopped != NULL)
        tell("stopped at tick %s: %s", label_count(world->tick).text, job->effort.stopped);
    return obeyed;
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
    job = (Job){.options = options,
                .frame_every = USUAL_FRAME_EVERY,
                .frame_width = USUAL_FRAME_WIDTH,
                .file.run.lock = -1};
    if (!option_integer(options, OPT_FRAME_EVERY, 1, MOST_TICKS, &job.frame_every, error) ||
        !option_integer(options, OPT_FRAME_WIDTH, 16, WIDEST_FRAME, &job.frame_width, error) ||
        !launch_prepare(&job.launch, options, error) || !launch_check(&job.launch, error) ||
        !launch_check_ending(&job.launch, error))
        return false;
    job.session = open_session(&job.launch, error);
    if (job.session == NULL)
        return false;
    job.world = job.session->world;
    job.first_tick = job.world->tick;
    bool done = launch_stops(&job.launch, job.world->kind, job.first_tick, &job.last_tick,
                             &job.stops, error) &&
                open_outputs(&job, error);
    if (done) {
        catch_interruptions();
        Error refusal;
        const bool obeyed = step_to_end(&job, &refusal);
        done = write_results(&job, error) &&
               (obeyed || error_fail(error, "%s; the run ended there", refusal.message));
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
    if (done)
        pass_on_interruption();
    return done;
}
