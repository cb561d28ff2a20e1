#include "termarium/run/clip_maker.h"

#include "termarium/run/apart.h"
#include "termarium/store/output_check.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

_Noreturn static void make(Session *session, const Clip *clip, const char *path, int report) {
    World *present = session->world;
    present->engine.threads = 1;
    Error outcome = {0};
    Output output = {0};
    World *past = clip_past_of_run(session_run_name(session), present, &outcome);
    if (past != NULL && output_open(&output, path, &outcome) &&
        clip_write(clip, past, present, output.stream, &outcome) &&
        output_finish(&output, &outcome))
        outcome.kind = ERROR_NONE;
    output_abandon(&output);
    _exit(write(report, &outcome, sizeof outcome) != sizeof outcome);
}

bool clip_maker_start(ClipMaker *maker, Session *session, const Clip *clip, const char *path,
                      Error *error) {
    int ends[2];
    if (pipe(ends) != 0)
        return error_system(error, "start", "the clip");
    /* OpenMP's threads would not survive the fork. */
    engine_rest();
    const pid_t process = fork();
    if (process == 0) {
        stand_apart(ends[1]);
        make(session, clip, path, ends[1]);
    }
    if (process < 0) {
        error_system(error, "start", "the clip");
        close(ends[0]);
    } else {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        *maker = (ClipMaker){process, ends[0], path_format("%s", path)};
    }
    close(ends[1]);
    return process > 0;
}

bool clip_maker_poll(ClipMaker *maker, Error *outcome) {
    if (!clip_maker_busy(maker) || waitpid(maker->process, NULL, WNOHANG) == 0)
        return false;
    if (read(maker->report, outcome, sizeof *outcome) != sizeof *outcome)
        error_fail(outcome, "The clip is not saved: the process that was making it has died");
    clip_maker_close(maker);
    return true;
}

void clip_maker_close(ClipMaker *maker) {
    if (clip_maker_busy(maker))
        close(maker->report);
    maker->process = 0;
}
