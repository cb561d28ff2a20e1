#include "termarium/store/saves/runs.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_NAME = 48 };

bool kept_name_check(const char *what, const char *name, Error *error) {
    bool printable = true;
    for (const char *at = name; *at != '\0';) {
        const bool asked = *at == '?';
        printable &= text_next_printable(&at) != L'?' || asked;
    }
    if (name[0] == '\0' || strlen(name) > LONGEST_NAME || strchr(".- ", name[0]) ||
        strchr(name, '/') || !printable) {
        return error_usage(error,
                           "'%s' cannot name a %s: use 1 to %d bytes of text with no '/', not "
                           "starting with '.', '-' or a space",
                           label_cut(name, 60).text, what, LONGEST_NAME);
    }
    return true;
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
    folder_list(runs_folder().text, "", &folders);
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
    char *runs = realpath(runs_folder().text, NULL);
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
    claim->name = label_format("%s", name);
    if (!lock_take(&claim->lock, run_lock_path(name).text,
                   sentence_format("the run '%s'", name).text, error)) {
        if (run_holder(name) == HOLDER_BACKGROUND)
            text_append(error->message, sizeof error->message,
                        ", in the background; this ends that: termarium saves stop %s",
                        text_quoted(name).text);
        return false;
    }
    remove_drafts(name);
    run_prepare_alarm(name);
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

static Label unused_name(const char *name) {
    Label candidate = label_format("%s", name);
    for (uint32_t number = 2; file_exists(run_folder(candidate.text).text); number++)
        candidate = numbered(name, number);
    return candidate;
}

bool run_claim_new(const char *name, RunClaim *claim, Error *error) {
    Label candidate = label_format("%s", name);
    *claim = (RunClaim){candidate, NO_LOCK};
    if (!folder_make(runs_folder().text, error))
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
    path_hand_over(run_folder(candidate.text).text);
    return run_claim(candidate.text, claim, error);
}

void run_release(RunClaim *claim) {
    lock_release(&claim->lock);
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

Label run_set_aside(const char *name) {
    RunClaim claim = {.lock = NO_LOCK};
    Error unused;
    if (run_claim(name, &claim, &unused))
        run_rename(&claim, unused_name(name).text, &unused);
    run_release(&claim);
    return claim.name;
}

bool run_remove(const char *name, FilePath *binned, Error *error) {
    RunClaim claim = {.lock = NO_LOCK};
    const bool removed = run_require(name, error) && run_claim(name, &claim, error) &&
                         bin_put(run_folder(name).text, name, binned, error);
    run_release(&claim);
    return removed;
}

NameList run_names_removed(void) {
    uint32_t count = 0;
    Binned *bin = bin_list(runs_folder().text, &count);
    NameList names = {0};
    for (uint32_t index = 0; index < count; index++)
        name_list_add(&names, bin[index].name.text);
    free(bin);
    return names;
}

bool run_restore(const char *name, Label *restored, Error *error) {
    uint32_t count = 0;
    Binned *bin = bin_list(runs_folder().text, &count);
    uint32_t index = 0;
    while (index < count && strcmp(bin[index].name.text, name) != 0)
        index++;
    bool done = false;
    if (index < count) {
        *restored = unused_name(name);
        done = bin_take(bin[index].path.text, run_folder(restored->text).text, error);
    } else {
        NameList names = run_names_removed();
        names_refuse(name_list_names(&names), "removed run", name, error);
        name_list_free(&names);
    }
    free(bin);
    return done;
}

/* The run need not be where run_folder says. */
static RunInfo describe_folder(Label name, const char *folder) {
    RunInfo info = {
        .name = name, .save = path_format("%s/world.save", folder), .bytes = folder_bytes(folder)};
    Error unused;
    if (!save_peek(info.save.text, &info.summary, &unused))
        save_peek(save_previous_path(info.save.text).text, &info.summary, &unused);
    return info;
}

void runs_tidy(void) {
    NameList strays = bin_strays(runs_folder().text);
    for (uint32_t index = 0; index < strays.count; index++) {
        const SaveSummary summary = describe_folder((Label){{0}}, strays.items[index]).summary;
        Label name = label_format("%s-%" PRIu64, summary.world.text, summary.seed);
        FilePath binned;
        Error unused;
        if (!kept_name_check("run", name.text, &unused))
            name = label_format("recovered");
        bin_put(strays.items[index], name.text, &binned, &unused);
    }
    name_list_free(&strays);
    bin_expire(runs_folder().text);
}

RunInfo *runs_list_removed(uint32_t *count) {
    Binned *bin = bin_list(runs_folder().text, count);
    RunInfo *runs = memory_zeroed(*count, sizeof *runs);
    for (uint32_t index = 0; index < *count; index++) {
        runs[index] = describe_folder(bin[index].name, bin[index].path.text);
        runs[index].state = RUN_REMOVED;
        runs[index].used = (double)bin[index].removed;
    }
    free(bin);
    return runs;
}

static RunInfo describe(const char *name) {
    RunInfo info = describe_folder(label_format("%s", name), run_folder(name).text);
    const RunNotes notes = run_notes_read(name);
    const FilePath lock = run_lock_path(name);
    info.holder = run_holder(name);
    info.state = run_is_failing_to_save(name)                  ? RUN_UNSAVED
                 : save_health(info.save.text) == SAVE_DAMAGED ? RUN_DAMAGED
                 : info.holder == HOLDER_BACKGROUND            ? RUN_BACKGROUND
                 : info.holder != HOLDER_NONE                  ? RUN_OPEN
                                                               : RUN_KEPT;
    info.turn = notes.turn;
    /* File times are all that 0.1.0 left to go by. */
    info.used = notes.turn > 0 ? (double)notes.used
                               : fmax(file_modified(info.save.text), file_modified(lock.text));
    if (info.summary.world.text[0] == '\0') {
        uint32_t count = 0;
        Checkpoint *checkpoints = checkpoints_list(name, &count);
        info.summary =
            count > 0 ? checkpoints[count - 1].summary : (SaveSummary){.world = notes.world};
        free(checkpoints);
    }
    return info;
}

static int compare_recency(const void *a, const void *b) {
    const RunInfo *first = a;
    const RunInfo *second = b;
    if (first->turn != second->turn)
        return first->turn < second->turn ? 1 : -1;
    return (first->used < second->used) - (first->used > second->used);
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
    World *world = save_recover(path.text, catalogue, engine, setback, error);
    /* Going on from before a newer termarium's save would write over it. */
    if (world == NULL && save_health(path.text) == SAVE_DAMAGED) {
        world = load_earlier(name, catalogue, engine);
        if (world != NULL)
            error_fail(setback, "its latest save was damaged, so this is the one before");
    }
    return world;
}

Label runs_latest(const WorldKind *kind) {
    uint32_t count = 0;
    RunInfo *runs = runs_list(&count);
    Label name = {{0}};
    while (count-- > 0) {
        if (strcmp(runs[count].summary.world.text, kind->name) == 0)
            name = runs[count].name;
    }
    free(runs);
    return name;
}
