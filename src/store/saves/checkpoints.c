#include "termarium/store/saves/spacing.h"

#include "termarium/store/saves/journal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FilePath checkpoint_path(const char *run, Moment moment) {
    return path_format("%s/%" PRIu64 "-%" PRIu64 ".save", run_folder(run).text, moment.tick,
                       moment.commands);
}

static int compare_checkpoints(const void *a, const void *b) {
    return moment_compare(((const Checkpoint *)a)->moment, ((const Checkpoint *)b)->moment);
}

static bool read_checkpoint(const char *run, char *stem, Checkpoint *checkpoint) {
    char *dash = strchr(stem, '-');
    if (dash == NULL)
        return false;
    *dash = '\0';
    if (!text_to_u64(stem, &checkpoint->moment.tick) ||
        !text_to_u64(dash + 1, &checkpoint->moment.commands))
        return false;
    const FilePath path = checkpoint_path(run, checkpoint->moment);
    struct stat status;
    Error unused;
    if (stat(path.text, &status) != 0)
        return false;
    checkpoint->bytes = (uint64_t)status.st_size;
    checkpoint->written = (double)status.st_mtime;
    return save_peek_alone(path.text, &checkpoint->summary, &unused);
}

Checkpoint *checkpoints_list(const char *run, uint32_t *count) {
    NameList stems = {0};
    folder_list(run_folder(run).text, ".save", &stems);
    Checkpoint *checkpoints = memory_zeroed(stems.count, sizeof *checkpoints);
    *count = 0;
    for (uint32_t index = 0; index < stems.count; index++)
        *count += read_checkpoint(run, stems.items[index], &checkpoints[*count]);
    qsort(checkpoints, *count, sizeof *checkpoints, compare_checkpoints);
    name_list_free(&stems);
    return checkpoints;
}

static void thin(const char *run, Moment latest, uint64_t budget) {
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(run, &count);
    /* After falling back on an earlier save, later checkpoints belong to a future that was lost. */
    for (; count > 0 && moment_compare(checkpoints[count - 1].moment, latest) > 0; count--) {
        const FilePath path = checkpoint_path(run, checkpoints[count - 1].moment);
        rename(path.text, path_format("%s.damaged", path.text).text);
    }
    for (int32_t victim = 0; (victim = spacing_surplus(checkpoints, count, budget)) >= 0;) {
        unlink(checkpoint_path(run, checkpoints[victim].moment).text);
        memmove(checkpoints + victim, checkpoints + victim + 1,
                (--count - (uint32_t)victim) * sizeof *checkpoints);
    }
    free(checkpoints);
}

bool run_store(const char *run, const Snapshot *snapshot, uint64_t budget, Error *error) {
    const Moment moment = summary_moment(&snapshot->summary);
    const FilePath path = run_save_path(run);
    if (!save_write(path.text, snapshot, error))
        return false;
    /* The journal stays with its save, in case the new one is ever damaged. */
    rename(save_journal_path(path.text).text,
           save_journal_path(save_previous_path(path.text).text).text);
    /* A second name for the same file, so a checkpoint costs no writing. */
    const FilePath checkpoint = checkpoint_path(run, moment);
    unlink(checkpoint.text);
    const bool kept = file_share(path.text, checkpoint.text, error);
    path_hand_over(path.text);
    path_hand_over(checkpoint.text);
    thin(run, moment, budget);
    return kept;
}

void checkpoint_add(const char *run, const Snapshot *snapshot) {
    const FilePath path = checkpoint_path(run, summary_moment(&snapshot->summary));
    if (!file_exists(path.text) && save_write(path.text, snapshot, &(Error){0}))
        path_hand_over(path.text);
}

uint64_t checkpoints_next_due(const char *run, uint64_t budget) {
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(run, &count);
    const uint64_t due = spacing_next_post(checkpoints, count, budget);
    free(checkpoints);
    return due;
}

void checkpoints_share(const char *from, const char *to, Moment until) {
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(from, &count);
    Error unused;
    for (uint32_t index = 0; index < count && moment_compare(checkpoints[index].moment, until) < 0;
         index++)
        file_share(checkpoint_path(from, checkpoints[index].moment).text,
                   checkpoint_path(to, checkpoints[index].moment).text, &unused);
    free(checkpoints);
}
