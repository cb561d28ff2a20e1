#include "termarium/run/forked_export.h"

#include "session_private.h"

#include "termarium/run/detach.h"
#include "termarium/store/output_check.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

_Noreturn static void carry_out(ExportTask task, World *world, const char *path, int report) {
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

bool forked_export_start(ForkedExport *forked, ExportTask task, Session *session, const char *path,
                         Error *error) {
    if (forked_export_busy(forked))
        return error_fail(error, "%s is still being made", forked->path.text);
    int ends[2];
    if (pipe(ends) != 0)
        return error_system(error, "start on", path);
    /* No thread survives a fork, and a lock that one held would stay held. */
    engine_rest();
    autosave_rest(&session->autosave);
    const pid_t process = fork();
    if (process == 0) {
        process_detach(ends[1]);
        carry_out(task, session->world, path, ends[1]);
    }
    if (process < 0) {
        error_system(error, "start on", path);
        close(ends[0]);
    } else {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        *forked = (ForkedExport){process, ends[0], task.noun, path_format("%s", path)};
    }
    close(ends[1]);
    return process > 0;
}

bool forked_export_poll(ForkedExport *forked, Error *outcome) {
    if (!forked_export_busy(forked) || waitpid(forked->process, NULL, WNOHANG) == 0)
        return false;
    if (read(forked->report, outcome, sizeof *outcome) != sizeof *outcome)
        error_fail(outcome, "The %s is not saved: the process that was making it has died",
                   forked->noun);
    forked_export_close(forked);
    return true;
}

void forked_export_close(ForkedExport *forked) {
    if (forked_export_busy(forked))
        close(forked->report);
    forked->process = 0;
}
