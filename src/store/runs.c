#include "termarium/store/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Another copy may be about to let go: it is writing its last save, or only listing the runs. */
enum { LOCK_TRIES = 25, LOCK_PAUSE_MICROSECONDS = 20000, LONGEST_NAME = 48 };

bool kept_name_check(const char *what, const char *name, Error *error) {
    bool printable = true;
    for (const char *at = name; *at != '\0';) {
        const bool asked = *at == '?';
        printable &= text_next_printable(&at) != L'?' || asked;
    }
    if (name[0] == '\0' || strlen(name) > LONGEST_NAME || strchr(".- ", name[0]) ||
        strchr(name, '/') || !printable) {
        return error_usage(error,
                           "'%.60s' cannot name a %s: use 1 to %d bytes of text with no '/', not "
                           "starting with '.', '-' or a space",
                           name, what, LONGEST_NAME);
    }
    return true;
}

FilePath run_folder(const char *name) {
    return path_format("%s/%s", path_state("runs").text, name);
}

static FilePath run_file(const char *name, const char *file) {
    return path_format("%s/%s", run_folder(name).text, file);
}

FilePath run_save_path(const char *name) {
    return run_file(name, "world.save");
}

/* A folder whose first save never finished holds no run. */
bool run_exists(const char *name) {
    NameList saves = {0};
    Error unused;
    if (kept_name_check("run", name, &unused)) {
        folder_list(run_folder(name).text, ".save", &saves);
        folder_list(run_folder(name).text, ".prev", &saves);
    }
    const bool exists = saves.count > 0;
    name_list_free(&saves);
    return exists;
}

NameList run_names(void) {
    NameList folders = {0};
    NameList names = {0};
    folder_list(path_state("runs").text, "", &folders);
    for (uint32_t index = 0; index < folders.count; index++) {
        if (run_exists(folders.items[index]))
            name_list_add(&names, folders.items[index]);
    }
    name_list_free(&folders);
    name_list_sort(&names);
    return names;
}

bool run_require(const char *name, Error *error) {
    if (run_exists(name))
        return true;
    NameList names = run_names();
    names_refuse(name_list_names(&names), "run", name, error);
    name_list_free(&names);
    return false;
}

bool runs_check_outside(const char *path, Error *error) {
    char *runs = realpath(path_state("runs").text, NULL);
    char *target = realpath(file_exists(path) ? path : path_folder(path).text, NULL);
    const bool inside = runs != NULL && target != NULL &&
                        strncmp(target, runs, strlen(runs)) == 0 && target[strlen(runs)] == '/';
    free(runs);
    free(target);
    return !inside ||
           error_usage(error, "%s belongs to a kept run, which only --name may write", path);
}

static void remove_drafts(const char *name) {
    NameList drafts = {0};
    folder_list(run_folder(name).text, ".tmp", &drafts);
    for (uint32_t index = 0; index < drafts.count; index++)
        unlink(run_file(name, path_format("%s.tmp", drafts.items[index]).text).text);
    name_list_free(&drafts);
}

bool run_claim(const char *name, RunClaim *claim, Error *error) {
    const FilePath path = run_file(name, "lock");
    *claim =
        (RunClaim){label_format("%s", name), open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    /* A run on a disk that has gone read-only can still be held, and watched. */
    if (claim->lock < 0)
        claim->lock = open(path.text, O_RDONLY | O_CLOEXEC);
    if (claim->lock < 0)
        return error_system(error, "lock", path.text);
    for (uint32_t tries = 1; flock(claim->lock, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == LOCK_TRIES) {
            if (errno == EWOULDBLOCK)
                error_fail(error, "the run '%s' is open in another termarium", name);
            else
                error_system(error, "lock", path.text);
            run_release(claim);
            return false;
        }
        usleep(LOCK_PAUSE_MICROSECONDS);
    }
    remove_drafts(name);
    return true;
}

/* "garden-7" and "garden-7.2" both give "garden-7.3" for 3. */
static Label numbered(const char *name, uint32_t number) {
    const char *dot = strrchr(name, '.');
    uint64_t unused = 0;
    size_t stem =
        dot != NULL && text_to_u64(dot + 1, &unused) ? (size_t)(dot - name) : strlen(name);
    while (stem > LONGEST_NAME - 6 || (name[stem] & 0xc0) == 0x80)
        stem--;
    return label_format("%.*s.%u", (int)stem, name, number);
}

bool run_claim_new(const char *name, RunClaim *claim, Error *error) {
    Label candidate = label_format("%s", name);
    *claim = (RunClaim){candidate, -1};
    if (!folder_make(path_state("runs").text, error))
        return false;

    for (uint32_t number = 2; mkdir(run_folder(candidate.text).text, 0700) != 0; number++) {
        if (errno != EEXIST)
            return error_system(error, "create", run_folder(candidate.text).text);
        if (!run_exists(candidate.text) && run_claim(candidate.text, claim, error)) {
            if (!run_exists(candidate.text))
                return true;
            run_release(claim);
        }
        candidate = numbered(name, number);
    }
    return run_claim(candidate.text, claim, error);
}

void run_release(RunClaim *claim) {
    if (claim->lock >= 0)
        close(claim->lock);
    claim->lock = -1;
}

bool run_rename(RunClaim *claim, const char *new_name, Error *error) {
    if (!kept_name_check("run", new_name, error))
        return false;
    if (file_exists(run_folder(new_name).text))
        return error_usage(error, "there is already a run called '%s'", new_name);
    if (rename(run_folder(claim->name.text).text, run_folder(new_name).text) != 0)
        return error_system(error, "rename", run_folder(claim->name.text).text);
    claim->name = label_format("%s", new_name);
    return true;
}

static bool is_locked(const char *name) {
    const int lock = open(run_file(name, "lock").text, O_RDONLY | O_CLOEXEC);
    if (lock < 0)
        return false;
    const bool locked = flock(lock, LOCK_SH | LOCK_NB) != 0;
    close(lock);
    return locked;
}

static RunInfo describe(const char *name) {
    RunInfo info = {.name = label_format("%s", name),
                    .in_use = is_locked(name),
                    .bytes = folder_bytes(run_folder(name).text)};
    const FilePath path = run_save_path(name);
    Error unused;
    info.damaged = save_health(path.text) == SAVE_DAMAGED;
    info.used = fmax(file_modified(path.text), file_modified(run_file(name, "lock").text));
    info.readable = save_peek(path.text, &info.summary, &unused) ||
                    save_peek(save_previous_path(path.text).text, &info.summary, &unused);
    return info;
}

static int compare_recency(const void *a, const void *b) {
    const double first = ((const RunInfo *)a)->used;
    const double second = ((const RunInfo *)b)->used;
    return (first < second) - (first > second);
}

RunInfo *runs_list(uint32_t *count) {
    NameList names = run_names();
    RunInfo *runs = memory_zeroed(names.count, sizeof *runs);
    for (uint32_t index = 0; index < names.count; index++)
        runs[index] = describe(names.items[index]);
    *count = names.count;
    qsort(runs, names.count, sizeof *runs, compare_recency);
    name_list_free(&names);
    return runs;
}

static World *load_earlier(const char *name, Catalogue catalogue, Engine engine) {
    Error unused;
    World *world =
        save_read(save_previous_path(run_save_path(name).text).text, catalogue, engine, &unused);
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(name, &count);
    while (count-- > 0 &&
           (world == NULL || moment_compare(checkpoints[count].moment, world_moment(world)) > 0)) {
        World *later = save_read(checkpoint_path(name, checkpoints[count].moment).text, catalogue,
                                 engine, &unused);
        if (later != NULL) {
            world_destroy(world);
            world = later;
        }
    }
    free(checkpoints);
    return world;
}

World *run_load(const char *name, Catalogue catalogue, Engine engine, Error *setback,
                Error *error) {
    const FilePath path = run_save_path(name);
    World *world = save_read(path.text, catalogue, engine, error);
    *setback = (Error){0};
    /* Going on from before a newer termarium's save would write over it. */
    if (world == NULL && save_health(path.text) == SAVE_DAMAGED) {
        world = load_earlier(name, catalogue, engine);
        if (world != NULL)
            error_fail(setback, "its latest save was damaged, so this is the one before");
    }
    /* Marks it as the run last used, without touching the save. */
    if (world != NULL)
        utimensat(AT_FDCWD, run_file(name, "lock").text, NULL, 0);
    return world;
}

Label runs_latest(const WorldKind *kind) {
    uint32_t count = 0;
    RunInfo *runs = runs_list(&count);
    Label name = {{0}};
    while (count-- > 0) {
        if (!runs[count].readable || strcmp(runs[count].summary.world.text, kind->name) == 0)
            name = runs[count].name;
    }
    free(runs);
    return name;
}
