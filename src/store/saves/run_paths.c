/* Where a kept run's files are. */
#include "termarium/store/saves/runs.h"

FilePath runs_folder(void) {
    return path_state("runs");
}

FilePath run_folder(const char *name) {
    return path_format("%s/%s", runs_folder().text, name);
}

FilePath run_file(const char *name, const char *file) {
    return path_format("%s/%s", run_folder(name).text, file);
}

FilePath run_save_path(const char *name) {
    return run_file(name, "world.save");
}

FilePath run_lock_path(const char *name) {
    return run_file(name, "lock");
}
