#include "termarium/run/replay.h"

#include "termarium/base/clock.h"

#include <stdlib.h>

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
