#include "cli/cli.h"
#include "cli/headless/progress.h"
#include "cli/headless/run_files.h"
#include "cli/headless/run_handover.h"
#include "cli/launch/reproduction.h"
#include "cli/launch/row.h"

#include "cli/headless/run_pictures.h"
#include "termarium/base/clock.h"
#include "termarium/run/autosave.h"

#include <errno.h>
#include <float.h>
#include <unistd.h>

/* The longest that a row of stats waits in a buffer, in seconds. */
#define STATS_DELAY 0.1

typedef struct {
    const Options *options;
    Launch launch;
    Session *session; /* unkept without --name */
    World *world;
    Handover handover;
    RunFiles files;
    Autosave file; /* for --save */
    uint64_t first_tick;
    Ending ending, remaining; /* the second has the time that is left since the last handover */
    bool over;
    Error refusal; /* of a script's command or a handover, if that ended the run */

    RunPictures pictures;
    Effort effort;
    Progress progress;
    double flushed;
} Job;

static FILE *stream_of(const Job *job, RunOutput output) {
    return job->files.outputs[output].stream;
}

static bool saves_to_file(const Job *job) {
    return option_given(job->options, OPT_SAVE) && job->world->tick >= job->files.save_not_before;
}

static void keep_as_it_goes(Job *job, double now) {
    if (session_update(job->session, now)) {
        progress_clear(&job->progress);
        launch_tell_unsaved(job->session);
    }
    if (saves_to_file(job))
        autosave_update(&job->file, job->world, now);
}

static bool write_has_failed(const Job *job) {
    return job->files.outputs[OUT_STATS].failure != 0 ||
           job->files.outputs[OUT_FRAMES].failure != 0 || job->file.failure.kind != ERROR_NONE;
}

static void show_progress(Job *job, double now) {
    const World *world = job->world;
    const uint64_t planned = job->ending.last_tick - job->first_tick;
    const double by_ticks =
        planned < MOST_TICKS ? (double)(world->tick - job->first_tick) / (double)planned : NAN;
    const double by_time = job->ending.stops.seconds > 0
                               ? (now - job->progress.start) / job->ending.stops.seconds
                               : NAN;
    progress_show(&job->progress, fmax(by_ticks, by_time),
                  label_format("tick %s, population %s", label_count(world->tick).text,
                               label_count(world->kind->population(world)).text)
                      .text);
}

static bool is_row_due(const Job *job) {
    return job->world->tick == job->first_tick || job->world->tick % job->ending.stops.every == 0;
}

static void write_stats(Job *job, bool last, double now) {
    Output *stats = &job->files.outputs[OUT_STATS];
    const uint64_t tick = job->world->tick;
    if (stats->stream == NULL || stats->failure != 0)
        return;
    if (last || is_row_due(job))
        stats_file_add(&job->files.stats, job->world, stats->stream);
    /* From its first row on, the file can be followed, and outlives a kill. */
    if (tick == job->first_tick)
        output_publish(stats, &(Error){0});
    if (last || ferror(stats->stream) || now >= job->flushed + STATS_DELAY) {
        output_flush(stats);
        job->flushed = now;
    }
}

static bool goes_on(void *context, const Tick *tick) {
    Job *job = context;
    job->effort.seconds += tick->step_seconds;
    job->effort.stopped = tick->reached == NULL ? tick->condition : NULL;
    if (tick->refusal != NULL)
        job->refusal = *tick->refusal;
    const bool last = tick->refusal != NULL || tick->reached != NULL || tick->condition != NULL ||
                      interruption != 0 || write_has_failed(job);
    write_stats(job, last, tick->now);
    run_pictures_update(&job->pictures, job->world, &job->ending);
    job->over = last;
    if (last)
        return false;
    if (progress_due(&job->progress, tick->now))
        show_progress(job, tick->now);
    keep_as_it_goes(job, tick->now);
    job->effort.updates += job->world->kind->population(job->world);
    return !handover_pending(&job->handover, tick->now);
}

/* Between two ticks of a run that has been asked for. False if the job ends there. */
static bool see_to_handover(Job *job, double deadline) {
    progress_clear(&job->progress);
    if (job->handover.keeper.state == KEEPER_LENT)
        output_flush(&job->files.outputs[OUT_STATS]);
    const HandoverOutcome outcome =
        handover_settle(&job->handover, &job->world, deadline, &job->refusal);
    if (outcome == HANDOVER_GOES_ON)
        return true;
    job->effort.stopped = outcome == HANDOVER_OUT_OF_TIME ? "time" : NULL;
    if (!is_row_due(job))
        write_stats(job, true, clock_now());
    return false;
}

static void step_to_end(Job *job) {
    if (job->ending.last_tick != NEVER)
        session_expect_end(job->session, job->ending.last_tick);
    job->progress = progress_start();
    job->progress.wanted &= stream_of(job, OUT_STATS) != stdout || !isatty(STDOUT_FILENO);
    job->remaining = job->ending;
    TickLoop loop = {.script = &job->launch.script,
                     .endings = &job->remaining,
                     .ending_count = 1,
                     .goes_on = goes_on,
                     .context = job};
    const double deadline =
        job->ending.stops.seconds > 0 ? job->progress.start + job->ending.stops.seconds : INFINITY;
    tick_loop_run(&loop, job->world);
    for (loop.resumes = true; !job->over && see_to_handover(job, deadline);) {
        job->remaining.stops.seconds = fmax(deadline - clock_now(), DBL_MIN);
        tick_loop_run(&loop, job->world);
    }
    progress_clear(&job->progress);
    if (job->effort.stopped != NULL)
        tell("stopped at tick %s: %s", label_count(job->world->tick).text, job->effort.stopped);
}

/* One that fails does not cost the others. The first failure is the one reported. */
static bool finish_outputs(Job *job, Error *error) {
    Output *outputs = job->files.outputs;
    bool done = run_pictures_finish(&job->pictures, job->world, error);
    if (stream_of(job, OUT_DUMP) != NULL)
        export_dump(job->world, stream_of(job, OUT_DUMP));
    output_flush(&outputs[OUT_DUMP]);
    for (Output *output = outputs; output < outputs + OUTPUT_COUNT; output++)
        done &= output_finish(output, done ? error : &(Error){0}) ||
                (interruption == SIGPIPE && output->failure == EPIPE);
    return done;
}

static bool write_results(Job *job, Error *error) {
    const Label tick = label_count(job->world->tick);
    /* The report gives way to data that was sent to standard output. */
    FILE *report = stdout;
    for (RunOutput output = 0; output < OUTPUT_COUNT; output++)
        report = stream_of(job, output) == stdout ? stderr : report;
    const Error earlier = job->file.failure;
    bool done = launch_finish(job->session, error);
    if (saves_to_file(job) && !autosave_flush(&job->file, job->world, error))
        done = rescue_world(job->world, error);
    else if (earlier.kind != ERROR_NONE)
        done = error_fail(error, "%s; a second try succeeded", earlier.message);
    if (!finish_outputs(job, done ? error : &(Error){0}) || !done) {
        if (job->world->tick < job->ending.last_tick)
            tell("stopped at tick %s", tick.text);
        return false;
    }
    if (interruption == 0 && option_given(job->options, OPT_JSON))
        export_report(job->world, &job->effort, report);
    else if (interruption == 0)
        print_summary(job->world, report);
    else if (interruption != SIGPIPE)
        tell("stopped by a signal at tick %s", tick.text);
    return true;
}

static bool is_kept(const Options *options) {
    return option_given(options, OPT_NAME) || option_given(options, OPT_NEW);
}

static Session *open_session(const Launch *launch, Error *error) {
    const Options *options = launch->options;
    if (!is_kept(options)) {
        World *world = launch_world(launch, error);
        return world != NULL ? session_create_unkept(catalogue, world) : NULL;
    }
    if (!launch_wants_new(options) && !run_require(options->value[OPT_NAME], error)) {
        text_append(error->message, sizeof error->message, ". --new starts a run of that name");
        return NULL;
    }
    Session *session = launch_session(launch, error);
    if (session != NULL)
        tell("%s", session_state(session).news);
    return session;
}

static bool check_world(Job *job, const World *world, Error *error) {
    return launch_ending(&job->launch, world->kind, world->tick, &job->ending, error) &&
           run_pictures_aim(&job->pictures, world, &job->launch.theme, error) &&
           run_files_check_world(&job->files, world, job->ending.last_tick, error);
}

/* Opening a kept run leaves its mark, so whatever could refuse it is first tried on a preview. */
static bool prepare(Job *job, Error *error) {
    RunFiles *files = &job->files;
    World *preview = is_kept(job->options) ? launch_preview(&job->launch) : NULL;
    const bool sound = run_files_check_paths(files, error) && run_files_start(files, error) &&
                       (preview == NULL || check_world(job, preview, error));
    world_destroy(preview);
    job->session = sound ? open_session(&job->launch, error) : NULL;
    if (job->session == NULL)
        return false;
    job->world = session_mutable_world(job->session);
    job->first_tick = job->world->tick;
    if (!run_files_check_paths(files, error) || !check_world(job, job->world, error))
        return false;
    /* The row has the tick at which its conditions were met, and not how often they were tried. */
    if (row_is_exact(job->options))
        job->ending.stops.count = 0;
    if (option_given(job->options, OPT_SAVE))
        autosave_open_file(&job->file, job->launch.config.keeping, job->options->value[OPT_SAVE]);
    if (!handover_offer(&job->handover, job->session, job->ending.last_tick, error))
        return false;
    if (files->stats.later_rows > 0)
        tell("%s: dropping the rows after tick %s, where this run goes on from",
             job->options->value[OPT_STATS], label_count(job->first_tick).text);
    return stream_of(job, OUT_STATS) == NULL ||
           stats_file_begin(&files->stats, job->world->kind, &files->outputs[OUT_STATS], error);
}

bool cli_run(const Options *options, Error *error) {
    static Job job;
    job = (Job){.options = options,
                .files.options = options,
                .file = {.run.lock = NO_LOCK, .alarm = NO_LOCK}};
    if (!run_pictures_read(&job.pictures, options, job.files.outputs, error) ||
        !launch_prepare(&job.launch, options, error) || !launch_check(&job.launch, error) ||
        !launch_check_ending(&job.launch, error))
        return false;
    bool done = prepare(&job, error);
    if (done) {
        catch_interruptions();
        step_to_end(&job);
        done = write_results(&job, error) &&
               (job.refusal.kind == ERROR_NONE ||
                error_fail(error, "%s; the run ended there", job.refusal.message)) &&
               (interruption != 0 || (job.first_tick > 0 && !option_given(options, OPT_ROW)) ||
                reproduction_check(&job.launch, job.world, error));
    }
    autosave_close(&job.file);
    run_files_close(&job.files);
    run_pictures_free(&job.pictures);
    handover_end(&job.handover);
    if (job.session != NULL)
        session_destroy(job.session);
    if (done)
        pass_on_interruption();
    return done;
}
