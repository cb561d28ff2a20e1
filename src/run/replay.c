#include "termarium/run/replay.h"

#include "termarium/base/clock.h"
#include "termarium/run/script/script.h"

#include <stdlib.h>
#include <string.h>

static bool load_ends(Replay *replay, const char *run, const Checkpoint *before,
                      const Checkpoint *after, Engine engine, Error *error) {
    replay->start = before->moment;
    replay->end = after->moment;
    World *end =
        save_read(checkpoint_path(run, after->moment).text, replay->catalogue, engine, error);
    if (end == NULL)
        return false;
    replay->end_hash = world_hash(end);
    if (before == after) {
        replay->world = end;
        return true;
    }
    const uint32_t rules = end->kind->rules_version;
    buffer_add(&replay->log, end->log.bytes, end->log.length);
    world_destroy(end);
    if (before->summary.rules != rules || after->summary.rules != rules)
        return error_fail(
            error,
            "that part of the run followed older rules, so only its checkpoints can be visited");
    replay->world =
        save_read(checkpoint_path(run, before->moment).text, replay->catalogue, engine, error);
    return replay->world != NULL;
}

bool replay_open(Replay *replay, const char *run, Moment target, Catalogue catalogue, Engine engine,
                 Error *error) {
    *replay = (Replay){.target = target, .catalogue = catalogue};
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(run, &count);
    uint32_t after = 0;
    while (after < count && moment_compare(checkpoints[after].moment, target) < 0)
        after++;
    const bool exact = after < count && checkpoints[after].moment.tick == target.tick &&
                       (after == 0 || checkpoints[after].moment.commands == target.commands);
    bool opened = false;
    if (count == 0)
        error_fail(error, "this run has no checkpoints");
    else if (after == count || (after == 0 && !exact))
        error_usage(error, "this run's checkpoints span ticks %s to %s",
                    label_count(checkpoints[0].moment.tick).text,
                    label_count(checkpoints[count - 1].moment.tick).text);
    else
        opened = load_ends(replay, run, &checkpoints[after - !exact], &checkpoints[after], engine,
                           error);
    free(checkpoints);
    if (!opened)
        replay_close(replay);
    return opened;
}

ReplayStatus replay_advance(Replay *replay, double seconds, Error *error) {
    for (const double deadline = clock_now() + seconds;;) {
        const Moment now = world_moment(replay->world);
        if (!replay->passed && moment_compare(now, replay->target) >= 0) {
            replay->passed = true;
            replay->result = world_copy(replay->world, error);
            if (replay->result == NULL)
                return REPLAY_FAILED;
        }
        if (moment_compare(now, replay->end) >= 0)
            break;
        if (!replay_take_turn(replay->world, &replay->log, error))
            return REPLAY_FAILED;
        if (clock_now() >= deadline)
            return REPLAY_RUNNING;
    }
    if (replay->passed && world_hash(replay->world) == replay->end_hash)
        return REPLAY_FINISHED;
    error_fail(error, "the replay does not match the checkpoint at tick %s, so it is not shown",
               label_count(replay->end.tick).text);
    return REPLAY_FAILED;
}

double replay_progress(const Replay *replay) {
    const uint64_t length = replay->target.tick - replay->start.tick;
    return length > 0 ? (double)(replay->world->tick - replay->start.tick) / (double)length : 1;
}

void replay_close(Replay *replay) {
    world_destroy(replay->world);
    world_destroy(replay->result);
    buffer_free(&replay->log);
    *replay = (Replay){0};
}

static bool leads_to(const World *earlier, const World *latest) {
    return earlier->origin == latest->origin &&
           strncmp(buffer_text(&earlier->log), buffer_text(&latest->log), earlier->log.length) == 0;
}

/* The latest that can be replayed to the target, or NULL. */
static World *checkpoint_before(const World *latest, const char *run, Moment target) {
    uint32_t count = 0;
    Checkpoint *checkpoints = run != NULL ? checkpoints_list(run, &count) : NULL;
    World *world = NULL;
    while (world == NULL && count-- > 0) {
        const Checkpoint *each = &checkpoints[count];
        if (moment_compare(each->moment, target) > 0 ||
            (each->summary.rules != latest->kind->rules_version &&
             each->moment.tick != target.tick))
            continue;
        world = save_read(checkpoint_path(run, each->moment).text, (Catalogue){&latest->kind, 1},
                          latest->engine, &(Error){0});
        if (world != NULL && !leads_to(world, latest)) {
            world_destroy(world);
            world = NULL;
        }
    }
    free(checkpoints);
    return world;
}

static World *found_again(const World *latest, Error *error) {
    Recipe founding;
    if (latest->founding_rules == latest->kind->rules_version &&
        script_recover_founding(latest, &founding, error))
        return world_create(&founding, latest->engine);
    error_fail(error, "it began under older rules or defaults, so that tick cannot be replayed");
    return NULL;
}

World *replay_rewind(const World *latest, const char *run, Moment target, Error *error) {
    if (target.tick > latest->tick) {
        error_usage(error, "it has reached only tick %s", label_count(latest->tick).text);
        return NULL;
    }
    World *world = checkpoint_before(latest, run, target);
    world = world != NULL ? world : found_again(latest, error);
    while (world != NULL &&
           (world->tick < target.tick ||
            (world->commands < target.commands && replay_has_command(world, &latest->log)))) {
        if (!replay_take_turn(world, &latest->log, error)) {
            world_destroy(world);
            return NULL;
        }
    }
    return world;
}
