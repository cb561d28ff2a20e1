#include "termarium/run/errand.h"

#include "termarium/run/apart.h"
#include "termarium/store/output_check.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

_Noreturn static void carry_out(ErrandTask task, World *world, const char *path, int report) {
    world->engine.threads = 1;
    Error outcome = {0};
    Output output = {0};
    if (output_open(&output, path, &outcome) &&
        task.write(task.context, world, output.stream, &outcome) &&
        output_finish(&output, &outcome))
        outcome.kind = ERROR_NONE;
    output_abandon(&output);
    _exit(write(report, &outcome, sizeof outcome) != sizeof outcome);
}

bool errand_start(Errand *errand, ErrandTask task, Session *session, const char *path,
                  Error *error) {
    if (errand_busy(errand))
        return error_fail(error, "%s is still being made", errand->path.text);
    int ends[2];
    if (pipe(ends) != 0)
        return error_system(error, "start on", path);
    /* No thread survives a fork, and a lock that one held would stay held. */
    engine_rest();
    autosave_rest(&session->autosave);
    const pid_t process = fork();
    if (process == 0) {
        stand_apart(ends[1]);
        carry_out(task, session->world, path, ends[1]);
    }
    if (process < 0) {
        error_system(error, "start on", path);
        close(ends[0]);
    } else {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        *errand = (Errand){process, ends[0], task.noun, path_format("%s", path)};
    }
    close(ends[1]);
    return process > 0;
}

bool errand_poll(Errand *errand, Error *outcome) {
    if (!errand_busy(errand) || waitpid(errand->process, NULL, WNOHANG) == 0)
        return false;
    if (read(errand->report, outcome, sizeof *outcome) != sizeof *outcome)
        error_fail(outcome, "The %s is not saved: the process that was making it has died",
                   errand->noun);
    errand_close(errand);
    return true;
}

void errand_close(Errand *errand) {
    if (errand_busy(errand))
        close(errand->report);
    errand->process = 0;
}
