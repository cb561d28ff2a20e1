#include "termarium/base/clock.h"
#include "termarium/store/saves/runs.h"

#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

enum { LOOK_MICROSECONDS = 10000 };

const char *const holder_names[] = {"none", "viewer", "run", "background"};

FilePath run_keeper_lock(const char *run) {
    return run_file(run, "keeper.lock");
}

FilePath run_serving_lock(const char *run) {
    return run_file(run, "serving.lock");
}

/* Order matters: a keeper is serving from before it has the run's lock until after. */
Holder run_holder(const char *run) {
    const FilePath serving = run_serving_lock(run);
    const bool watched = !lock_is_taken(serving.text) && lock_is_taken(run_lock_path(run).text) &&
                         !lock_is_taken(serving.text);
    return watched ? HOLDER_VIEWER : run_keeper(run).kind;
}

static FilePath request_path(const char *run, Request request) {
    static const char *const files[] = {[REQUEST_BORROW] = "borrow.lock",
                                        [REQUEST_SEIZE] = "seize.lock",
                                        [REQUEST_STOP] = "stop.lock"};
    return run_file(run, files[request]);
}

static bool may_ask(uid_t user, const char *run) {
    struct stat folder;
    return user == 0 || (stat(run_folder(run).text, &folder) == 0 && folder.st_uid == user);
}

bool run_request(const char *run, Request request, int *lock, Error *error) {
    *lock = NO_LOCK;
    if (!may_ask(geteuid(), run))
        return error_fail(error, "the run '%s' is another user's, and only they can ask for it",
                          run);
    if (!lock_take(lock, request_path(run, request).text,
                   sentence_format("a request for the run '%s'", run).text, error))
        return false;
    /* This rings the bell. */
    futimens(*lock, NULL);
    return true;
}

bool run_is_requested(const char *run, Request request) {
    const FilePath path = request_path(run, request);
    struct stat file;
    return lstat(path.text, &file) == 0 && S_ISREG(file.st_mode) && may_ask(file.st_uid, run) &&
           lock_is_taken(path.text);
}

bool run_unanswered(const char *run, Error *error) {
    return error_fail(error,
                      "the termarium that has '%s' did not let go in %.0f s: it may be suspended, "
                      "or unable to save",
                      run, REQUEST_PATIENCE);
}

bool run_stop(const char *run, Error *error) {
    int request = NO_LOCK;
    if (!run_request(run, REQUEST_STOP, &request, error))
        return false;
    const double deadline = clock_now() + REQUEST_PATIENCE;
    bool stopped = false;
    while (!(stopped = run_holder(run) == HOLDER_NONE) && clock_now() < deadline)
        usleep(LOOK_MICROSECONDS);
    lock_release(&request);
    return stopped || run_unanswered(run, error);
}

bool run_bell_set(int *bell, const char *run) {
#ifdef __linux__
    if (*bell == NO_BELL)
        *bell = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    char rings[4096];
    while (read(*bell, rings, sizeof rings) > 0)
        continue;
    return inotify_add_watch(*bell, run_folder(run).text, IN_ATTRIB) >= 0;
#else
    (void)bell;
    (void)run;
    return false;
#endif
}
