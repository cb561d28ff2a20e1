/* The folders of --series and --saves. A hidden label in each holds the mark of its sweep. */
#include "termarium/lab/sweep.h"

#include "termarium/store/inputs.h"
#include "termarium/store/output_check.h"
#include "termarium/store/saves/runs.h"
#include "termarium/store/saves/save.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *option;
    const char *ending;
    Overwrite over;
} Folder;

static const Folder folders[] = {[FOLDER_SERIES] = {"series", "csv", OVER_NOTHING_PRECIOUS},
                                 [FOLDER_SAVES] = {"saves", "save", OVER_SAVE}};

static const char *path_of(const Sweep *sweep, const Folder *folder) {
    return sweep->folders[folder - folders];
}

static FilePath file_of(const Sweep *sweep, const Folder *folder, uint32_t run) {
    return path_format("%s/%u.%s", path_of(sweep, folder), run, folder->ending);
}

static FilePath label_path(const Sweep *sweep, const Folder *folder) {
    return path_format("%s/.sweep-%s", path_of(sweep, folder), folder->ending);
}

/* Empty if there is none. */
static Label read_label(const Sweep *sweep, const Folder *folder) {
    Label mark = {{0}};
    size_t length = sizeof mark.text - 1;
    file_read_start(label_path(sweep, folder).text, mark.text, &length, &(Error){0});
    return mark;
}

static bool is_labelled(const Sweep *sweep, const Folder *folder, Label mark) {
    return strcmp(read_label(sweep, folder).text, mark.text) == 0;
}

static bool check_file(const Sweep *sweep, const Folder *folder, uint32_t run, Error *error) {
    const FilePath path = file_of(sweep, folder, run);
    if (folder->over != OVER_SAVE)
        return output_check(path.text, folder->over, error);
    const uint64_t seed = sweep->start != NULL ? sweep->start->seed : sweep_seed(sweep, run);
    SaveSummary held;
    return inputs_check_spared(path.text, error) &&
           inputs_check_spared(save_previous_path(path.text).text, error) &&
           output_check(path.text, folder->over, error) &&
           (sweep->forced || (save_peek(path.text, &held, error) && held.seed == seed) ||
            error_usage(error, "%s is not this sweep's; --force replaces it", path.text));
}

static bool check_table_apart(const Sweep *sweep, const Folder *folder, Error *error) {
    const char *table = sweep->table;
    uint64_t run = 0;
    const Label title = path_title(path_resolve(table).text, "");
    const Label number = label_format("%.*s", (int)strcspn(title.text, "."), title.text);
    return !text_to_u64(number.text, &run) || run > MOST_RUNS ||
           !outputs_clash(table, file_of(sweep, folder, (uint32_t)run).text) ||
           error_usage(error, "--output and --%s would both write %s", folder->option, table);
}

/* Not output_check, which refuses a file in use: another shard may be writing this one now. */
static bool check_label_place(const Sweep *sweep, const Folder *folder, Error *error) {
    const FilePath path = label_path(sweep, folder);
    return runs_check_outside(path_resolve(path.text).text, error) &&
           file_check_writable(path.text, error);
}

static bool check_folder(Sweep *sweep, const Folder *folder, Label mark, const Results *earlier,
                         Error *error) {
    const Plan *plan = &sweep->plan;
    if (!check_label_place(sweep, folder, error) || !check_table_apart(sweep, folder, error))
        return false;
    uint32_t first = 0;
    bool has_row = false;
    for (uint32_t run = plan->cells * plan->replicates; run > 0; run--) {
        if (!file_exists(file_of(sweep, folder, run).text))
            continue;
        first = run;
        has_row |= results_has(earlier, run);
        if (plan_has(plan, run) && !check_file(sweep, folder, run, error))
            return false;
    }
    /* Read last, since another shard labels the folder before it writes there. */
    const Label label = read_label(sweep, folder);
    /* With no label, files that go with this table's rows speak for the rest. */
    if (first == 0 || (label.text[0] != '\0' ? strcmp(label.text, mark.text) == 0 : has_row))
        return true;
    sweep->takes_over = true;
    return sweep->forced ||
           error_usage(error,
                       "%s is from another sweep; give --%s another folder, or --force replaces it",
                       file_of(sweep, folder, first).text, folder->option);
}

/* Notes each folder that it makes, outermost first. */
static bool make_folder(Sweep *sweep, const char *path, Error *error) {
    const FilePath parent = path_folder(path);
    if (path[0] == '\0')
        return error_usage(error, "a folder's name cannot be empty");
    if (file_exists(path) || strcmp(parent.text, path) == 0)
        return true;
    if (!make_folder(sweep, parent.text, error) || !folder_make(path, error))
        return false;
    name_list_add(&sweep->made, path);
    return true;
}

bool sweep_folders_make(Sweep *sweep, Error *error) {
    for (const Folder *folder = folders; folder < folders + COUNT_OF(folders); folder++) {
        if (path_of(sweep, folder) != NULL && !make_folder(sweep, path_of(sweep, folder), error))
            return false;
    }
    return true;
}

void sweep_folders_unmake(const Sweep *sweep) {
    for (uint32_t index = sweep->made.count; index-- > 0;)
        rmdir(sweep->made.items[index]);
}

bool sweep_folders_check(Sweep *sweep, Label mark, const Results *earlier, Error *error) {
    for (const Folder *folder = folders; folder < folders + COUNT_OF(folders); folder++) {
        if (path_of(sweep, folder) != NULL && !check_folder(sweep, folder, mark, earlier, error))
            return false;
    }
    return true;
}

bool sweep_folders_label(const Sweep *sweep, Label mark, Error *error) {
    const Buffer text = {(uint8_t *)mark.text, strlen(mark.text), 0};
    for (const Folder *folder = folders; folder < folders + COUNT_OF(folders); folder++) {
        if (path_of(sweep, folder) == NULL || is_labelled(sweep, folder, mark))
            continue;
        /* Among many shards this one's turn may never come, and any of them writes the same. */
        if (!file_replace(label_path(sweep, folder).text, &text, NULL, error) &&
            !is_labelled(sweep, folder, mark))
            return false;
    }
    return true;
}

bool sweep_folders_hold(const Sweep *sweep, uint32_t run) {
    bool held = !sweep->takes_over;
    for (const Folder *folder = folders; folder < folders + COUNT_OF(folders); folder++)
        held &= path_of(sweep, folder) == NULL || file_exists(file_of(sweep, folder, run).text);
    return held;
}

bool sweep_file(const Sweep *sweep, SweepFolder id, uint32_t run, Label mark, FilePath *path,
                Error *error) {
    const Folder *folder = &folders[id];
    *path = file_of(sweep, folder, run);
    return is_labelled(sweep, folder, mark) ||
           error_fail(error, "%s is no longer this sweep's folder", path_of(sweep, folder));
}
