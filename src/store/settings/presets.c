#include "collection.h"
#include "preset_json.h"
#include "values.h"

#include "termarium/store/saves/runs.h"

#include <string.h>

enum {
    KEY_WORLD,
    KEY_PURPOSE,
    KEY_VERSION,
    KEY_DESCRIPTION,
    KEY_SIZE,
    KEY_PARAMS,
    KEY_VIEW,
    KEY_COUNT
};
static const char *const keys[KEY_COUNT] = {"world", "purpose", "version", "description",
                                            "size",  "params",  "view"};

const PurposeWords preset_purposes[PRESET_PURPOSE_COUNT] = {
    [PRESET_OWN] = {"own", "Your own"},
    [PRESET_START] = {"start", "Good places to start"},
    [PRESET_BEHAVIOUR] = {"behaviour", "More behaviour to watch"},
    [PRESET_ECOLOGY] = {"ecology", "Other ways for life to go"},
    [PRESET_EXPERIMENT] = {"experiment", "Experiments with the rules"},
    [PRESET_PATTERN] = {"pattern", "Patterns"}};

static Label collection_of(const WorldKind *kind) {
    return label_format("presets/%s", kind->name);
}

NameList preset_names(const WorldKind *kind) {
    return collection_names(collection_of(kind).text);
}

bool size_parse(const WorldKind *kind, const char *text, Extent *size, Error *error) {
    const size_t split = strcspn(text, "xX");
    uint64_t width = 0;
    uint64_t height = 0;
    if (text[split] == '\0' || !text_to_u64(label_format("%.*s", (int)split, text).text, &width) ||
        !text_to_u64(text + split + 1, &height) || width > UINT32_MAX || height > UINT32_MAX) {
        return error_usage(error, "a size is WIDTHxHEIGHT, such as %ux%u, not '%s'",
                           kind->usual_size.width, kind->usual_size.height,
                           label_cut(text, 60).text);
    }
    *size = (Extent){(uint32_t)width, (uint32_t)height};
    return kind_allows_size(kind, *size, error);
}

static bool read_values(const Document *document, const cJSON *const *found, Recipe *recipe,
                        Error *error) {
    const WorldKind *kind = recipe->kind;
    Values listed = {0};
    if (!values_read(document, found[KEY_PARAMS], kind->params, "parameter", &listed, error))
        return false;
    Version version = param_version_implied(kind->params, &listed);
    if (found[KEY_VERSION] != NULL &&
        !version_parse(json_scalar(found[KEY_VERSION]).text, &version, error))
        return document_blame(document, found[KEY_VERSION], error);
    recipe_rewind(recipe, version);
    values_read(document, found[KEY_PARAMS], kind->params, "parameter", &recipe->params, error);
    recipe_settle(recipe, version);
    return values_read(document, found[KEY_VIEW], kind->view, "view option", &recipe->view, error);
}

bool preset_read(const Document *document, const cJSON *object, Recipe *recipe,
                 Description *description, Error *error) {
    const WorldKind *kind = recipe->kind;
    const cJSON *found[KEY_COUNT];
    if (!document_members(document, object, NAMES_OF(keys), "key", found, error))
        return false;
    if (found[KEY_WORLD] != NULL && !name_equal(json_scalar(found[KEY_WORLD]).text, kind->name)) {
        error_usage(error, "this preset is for the world '%s', not %s",
                    json_scalar(found[KEY_WORLD]).text, kind->name);
        return document_blame(document, found[KEY_WORLD], error);
    }
    if (found[KEY_SIZE] != NULL &&
        !size_parse(kind, json_scalar(found[KEY_SIZE]).text, &recipe->size, error))
        return document_blame(document, found[KEY_SIZE], error);
    uint32_t purpose = PRESET_OWN;
    if (found[KEY_PURPOSE] != NULL &&
        !names_require(NAMES_OF(preset_purposes), "purpose", json_scalar(found[KEY_PURPOSE]).text,
                       &purpose, error))
        return document_blame(document, found[KEY_PURPOSE], error);
    if (description != NULL) {
        description->purpose = (PresetPurpose)purpose;
        const char *text = cJSON_GetStringValue(found[KEY_DESCRIPTION]);
        text_format(description->text, sizeof description->text, "%s", text != NULL ? text : "");
    }
    return read_values(document, found, recipe, error);
}

bool preset_apply(const char *name, Recipe *recipe, Description *description, Error *error) {
    Recipe draft = *recipe;
    Document document;
    const bool applied = collection_open(collection_of(recipe->kind).text, "preset", name,
                                         &document, &draft.preset, error) &&
                         preset_read(&document, document.root, &draft, description, error);
    document_close(&document);
    if (applied)
        *recipe = draft;
    return applied;
}

static uint32_t count_changes(ParamTable table, const Values *values) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < table.count; row++)
        count += values->at[row] != table.rows[row].initial;
    return count;
}

bool preset_refuse_idle(const WorldKind *kind, const Values *values, uint32_t row, Error *error) {
    const ParamTable table = kind->params;
    const Param *blocker = param_blocker(table, values, row);
    error_usage(error, "%s does nothing while %s is %s", table.rows[row].name, blocker->name,
                param_spell(blocker, values->at[blocker - table.rows]).text);
    NameList names = preset_names(kind);
    const char *plainest = NULL;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t index = 0; index < names.count; index++) {
        Recipe recipe = recipe_default(kind, 0);
        if (preset_apply(names.items[index], &recipe, NULL, &(Error){0}) &&
            param_blocker(table, &recipe.params, row) == NULL &&
            count_changes(table, &recipe.params) < fewest) {
            fewest = count_changes(table, &recipe.params);
            plainest = names.items[index];
        }
    }
    if (plainest != NULL)
        text_append(error->message, sizeof error->message, "; the preset '%s' reads it", plainest);
    name_list_free(&names);
    return false;
}

FilePath preset_own_path(const WorldKind *kind, const char *name) {
    return path_config(path_format("%s/%s.json", collection_of(kind).text, name).text);
}

/* Every value is written, so that the preset means the same whatever the defaults become. */
bool preset_save(const char *name, const Recipe *recipe, Error *error) {
    const WorldKind *kind = recipe->kind;
    if (!kept_name_check("preset", name, error) ||
        !folder_make(path_config(collection_of(kind).text).text, error))
        return false;
    cJSON *preset = cJSON_CreateObject();
    json_add_text(preset, keys[KEY_WORLD], kind->name);
    json_add_text(preset, keys[KEY_VERSION], TERMARIUM_VERSION);
    json_add_text(preset, keys[KEY_DESCRIPTION],
                  path_format("Your own settings, starting from %s", recipe->preset.text).text);
    json_add_text(preset, keys[KEY_SIZE],
                  label_format("%ux%u", recipe->size.width, recipe->size.height).text);
    cJSON_AddItemToObject(preset, keys[KEY_PARAMS], values_write(kind->params, &recipe->params));
    cJSON_AddItemToObject(preset, keys[KEY_VIEW], values_write(kind->view, &recipe->view));
    return json_save(preset, preset_own_path(kind, name).text, error);
}
