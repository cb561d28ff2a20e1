/* What a run keeps beside its saves: run.json, keeper.json and its script. */
#include "store/json.h"

#include "termarium/store/saves/runs.h"

#include <errno.h>
#include <unistd.h>

static FilePath notes_path(const char *run) {
    return run_file(run, "run.json");
}

FilePath run_script_path(const char *run) {
    return run_file(run, "script.txt");
}

static uint64_t integer_at(const cJSON *object, const char *key) {
    const double value = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    return value >= 0 && value <= 0x1p52 ? (uint64_t)value : 0;
}

RunNotes run_notes_read(const char *run) {
    RunNotes notes = {.disk_budget = NAN};
    Document document;
    Error unused;
    if (document_read(&document, notes_path(run).text, &unused)) {
        const cJSON *root = document.root;
        const char *world = cJSON_GetStringValue(cJSON_GetObjectItem(root, "world"));
        const double budget = cJSON_GetNumberValue(cJSON_GetObjectItem(root, "disk_budget"));
        notes = (RunNotes){.world = label_format("%s", world != NULL ? world : ""),
                           .turn = integer_at(root, "turn"),
                           .used = integer_at(root, "used"),
                           .disk_budget = budget >= 0 ? fmin(budget, MOST_DISK_BUDGET) : NAN};
    }
    document_close(&document);
    return notes;
}

static uint64_t last_turn(void) {
    NameList folders = {0};
    uint64_t last = 0;
    folder_list(runs_folder().text, "", &folders);
    for (uint32_t index = 0; index < folders.count; index++) {
        const uint64_t turn = run_notes_read(folders.items[index]).turn;
        last = turn > last ? turn : last;
    }
    name_list_free(&folders);
    return last;
}

bool run_note_use(const char *run, const char *world, double disk_budget, const char *behind,
                  Error *error) {
    const uint64_t ahead = *behind != '\0' ? run_notes_read(behind).turn : 0;
    cJSON *notes = cJSON_CreateObject();
    json_add_text(notes, "world", world);
    json_add_integer(notes, "turn", ahead > 1 ? ahead - 1 : last_turn() + 1);
    json_add_integer(notes, "used", (uint64_t)time(NULL));
    if (!isnan(disk_budget))
        cJSON_AddNumberToObject(notes, "disk_budget", disk_budget);
    return json_save(notes, notes_path(run).text, error);
}

static FilePath keeper_path(const char *run) {
    return run_file(run, "keeper.json");
}

static double amount_at(const cJSON *object, const char *key, double otherwise) {
    const double value = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    return value >= 0 && isfinite(value) ? value : otherwise;
}

/* The notes outlast their keeper, and count only while its lock is held. */
KeeperNotes run_keeper(const char *run) {
    if (!lock_is_taken(run_keeper_lock(run).text))
        return (KeeperNotes){HOLDER_NONE};
    Document document;
    const cJSON *root =
        document_read(&document, keeper_path(run).text, &(Error){0}) ? document.root : NULL;
    const KeeperNotes notes = {
        cJSON_IsTrue(cJSON_GetObjectItem(root, "background")) ? HOLDER_BACKGROUND : HOLDER_JOB,
        integer_at(root, "process"),
        integer_at(root, "last_tick"),
        amount_at(root, "speed", 1),
        amount_at(root, "away_speed", 1),
        amount_at(root, "max_cpu", 0),
        cJSON_IsTrue(cJSON_GetObjectItem(root, "service"))};
    document_close(&document);
    return notes;
}

bool run_note_keeper(const char *run, KeeperNotes notes, Error *error) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddBoolToObject(object, "background", notes.kind == HOLDER_BACKGROUND);
    json_add_integer(object, "process", notes.process);
    json_add_integer(object, "last_tick", notes.last_tick);
    cJSON_AddNumberToObject(object, "speed", notes.speed);
    cJSON_AddNumberToObject(object, "away_speed", notes.away_speed);
    cJSON_AddNumberToObject(object, "max_cpu", notes.max_cpu);
    cJSON_AddBoolToObject(object, "service", notes.service);
    return json_save(object, keeper_path(run).text, error);
}

/* Not in run.json, since a path need not be UTF-8. */
static FilePath script_folder_path(const char *run) {
    return run_file(run, "script_folder.txt");
}

FilePath run_script_folder(const char *run) {
    FilePath folder = {{0}};
    size_t length = sizeof folder.text - 1;
    if (file_read_start(script_folder_path(run).text, folder.text, &length, &(Error){0}) &&
        length > 0 && folder.text[length - 1] == '\n')
        folder.text[length - 1] = '\0';
    return folder;
}

static bool keep_unless_empty(FilePath path, const Buffer *text, Error *error) {
    if (text->length == 0)
        return unlink(path.text) == 0 || errno == ENOENT ||
               error_system(error, "remove", path.text);
    const bool kept = file_replace(path.text, text, NULL, error);
    path_hand_over(path.text);
    return kept;
}

bool run_keep_script(const char *run, const Buffer *text, const char *folder, Error *error) {
    Buffer line = {0};
    if (text->length > 0 && folder[0] != '\0')
        buffer_format(&line, "%s\n", folder);
    const bool kept = keep_unless_empty(script_folder_path(run), &line, error) &&
                      keep_unless_empty(run_script_path(run), text, error);
    buffer_free(&line);
    return kept;
}
