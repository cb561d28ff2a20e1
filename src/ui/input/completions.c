#include "completions.h"

#include "ui/actions/settings.h"

#include "termarium/store/saves/zoo.h"
#include "termarium/store/settings/experiments.h"
#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"

#include <string.h>

static NameList setting_words(const Ui *ui, const char *argument) {
    const Settings settings = ui_settings(ui);
    if (*argument == '\0')
        return settings_names(&settings);
    NameList values = {0};
    Setting setting;
    Error unused;
    if (settings_require(&settings, text_next_word(&argument).text, &setting, &unused)) {
        const Param *param = setting.param;
        for (uint32_t value = 0; param_is_worded(param) && value <= param->high; value++)
            name_list_add(&values, param_spell(param, value).text);
    }
    return values;
}

static NameList world_words(Catalogue catalogue, const char *argument) {
    Error unused;
    const WorldKind *kind = catalogue_require(catalogue, text_next_word(&argument).text, &unused);
    return kind != NULL ? preset_names(kind) : catalogue_names(catalogue);
}

static NameList paths_like(const char *word) {
    const char *slash = strrchr(word, '/');
    const FilePath folder = path_format("%.*s", slash != NULL ? (int)(slash + 1 - word) : 0, word);
    NameList entries = {0};
    NameList paths = {0};
    folder_list(slash != NULL ? path_typed(folder.text).text : ".", "", &entries);
    name_list_sort(&entries);
    for (uint32_t index = 0; index < entries.count; index++) {
        const FilePath inside = path_format("%s%s/", folder.text, entries.items[index]);
        if (name_starts_with(inside.text, word)) {
            const bool is_folder = file_exists(path_typed(inside.text).text);
            name_list_add(
                &paths,
                path_format("%.*s", (int)strlen(inside.text) - !is_folder, inside.text).text);
        }
    }
    name_list_free(&entries);
    return paths;
}

NameList completions_for(const Ui *ui, Completion completion, const char *argument,
                         const char *word) {
    const bool may_be_file = completion == COMPLETE_PRESET || completion == COMPLETE_THEME ||
                             completion == COMPLETE_CREATURE || completion == COMPLETE_EXPERIMENT;
    switch (may_be_file && strchr(word, '/') != NULL ? COMPLETE_PATH : completion) {
    case COMPLETE_SETTING:
        return setting_words(ui, argument);
    case COMPLETE_PATH:
        return paths_like(word);
    case COMPLETE_PRESET:
        return preset_names(ui->world->kind);
    case COMPLETE_THEME:
        return theme_names();
    case COMPLETE_WORLD:
        return world_words(session_catalogue(ui->session), argument);
    case COMPLETE_EXPERIMENT:
        return experiment_names();
    case COMPLETE_RUN:
        return run_names();
    case COMPLETE_CREATURE:
        return zoo_names();
    default:
        return (NameList){0};
    }
}
