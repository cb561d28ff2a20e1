#include "termarium/base/clock.h"
#include "termarium/store/saves/runs.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/inotify.h>
#endif

/* In seconds. The first takes in saving a vast world. */
#define PATIENCE 15.0
#define PATIENCE_IF_UNWRITABLE 1.0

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

static FilePath alarm_path(const char *run) {
    return run_file(run, "unsaved.lock");
}

void run_prepare_alarm(const char *run) {
    const FilePath path = alarm_path(run);
    const int file = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return;
    close(file);
    path_hand_over(path.text);
}

void run_set_alarm(const char *run, bool failing, int *lock) {
    if (!failing)
        lock_release(lock);
    else if (*lock == NO_LOCK)
        lock_take(lock, alarm_path(run).text, "the alarm", &(Error){0});
}

bool run_is_failing_to_save(const char *run) {
    return lock_is_taken(alarm_path(run).text);
}

static FilePath request_path(const char *run, Request request) {
    static const char *const files[] = {[REQUEST_BORROW] = "borrow.lock",
                                        [REQUEST_SEIZE] = "seize.lock",
                                        [REQUEST_STOP] = "stop.lock"};
    return run_file(run, files[request]);
}

static FilePath refusal_path(const char *run) {
    return run_file(run, "refusal.txt");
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
    unlink(refusal_path(run).text);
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

void run_refuse(const char *run, const Error *cause) {
    const FilePath path = refusal_path(run);
    const FilePath draft = output_draft_path(path.text);
    /* Not file_replace: on a full disk an empty file is still an answer. */
    const int file = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (file < 0)
        return;
    dprintf(file, "%s", cause->message);
    close(file);
    rename(draft.text, path.text);
    path_hand_over(path.text);
}

static bool check_refusal(const char *run, Error *error) {
    char cause[1024] = "";
    size_t length = sizeof cause - 1;
    return !file_read_start(refusal_path(run).text, cause, &length, &(Error){0}) ||
           error_fail(error, "the termarium that has '%s' cannot save it, and so keeps it: %s", run,
                      length > 0 ? cause : "its disk is full");
}

bool run_await_answer(const char *run, double asked, Error *error) {
    const double waited = clock_now() - asked;
    if (!check_refusal(run, error))
        return false;
    /* A holder that cannot write there cannot say so either. */
    if (waited > PATIENCE_IF_UNWRITABLE && !file_check_writable(run_save_path(run).text, error))
        return error_locate(error, "the termarium that has '%s' cannot save it, and so keeps it",
                            run);
    if (waited > PATIENCE)
        return error_fail(error,
                          "the termarium that has '%s' did not let go in %.0f s: it may be "
                          "suspended, or its disk may be stuck",
                          run, PATIENCE);
    usleep(LOOK_MICROSECONDS);
    return true;
}

static bool has_holder(const char *run) {
    return run_holder(run) != HOLDER_NONE;
}

static bool has_keeper(const char *run) {
    return lock_is_taken(run_keeper_lock(run).text);
}

static bool request_stop_while(const char *run, bool (*goes_on)(const char *run), Error *error) {
    int request = NO_LOCK;
    bool stopping = run_request(run, REQUEST_STOP, &request, error);
    for (const double asked = clock_now(); stopping && goes_on(run);)
        stopping = run_await_answer(run, asked, error);
    lock_release(&request);
    return stopping;
}

bool run_stop(const char *run, Error *error) {
    return request_stop_while(run, has_holder, error);
}

bool run_dismiss_keeper(const char *run, Error *error) {
    return request_stop_while(run, has_keeper, error);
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
