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
    autosave_rest(&session->autosave);
    int report = -1;
    const pid_t process = fork_detached(&report);
    if (process < 0)
        return error_system(error, "start on", path);
    if (process == 0)
        carry_out(task, session->world, path, report);
    fcntl(report, F_SETFD, FD_CLOEXEC);
    *forked = (ForkedExport){process, report, task.noun, path_format("%s", path)};
    return true;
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
