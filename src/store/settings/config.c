#include "termarium/store/settings/config.h"

#include "preset_json.h"
#include "values.h"

#include "termarium/store/settings/themes.h"

#include <string.h>

enum { KEY_WORLD, KEY_THEME, KEY_DISPLAY, KEY_KEEPING, KEY_KEYS, FIXED_KEY_COUNT };

void config_default(Config *config, const ConfigSchema *schema) {
    *config = (Config){.world = schema->catalogue.kinds[0],
                       .theme = {DEFAULT_THEME},
                       .display = param_defaults(schema->display),
                       .keeping = param_defaults(schema->keeping)};
    for (uint32_t index = 0; index < schema->catalogue.count; index++)
        config->recipes[index] = recipe_default(schema->catalogue.kinds[index], 0);
}

Recipe config_recipe(const Config *config, const WorldKind *kind, uint64_t seed) {
    Recipe recipe = recipe_default(kind, 0);
    for (uint32_t index = 0; index < CONFIG_MAX_WORLDS; index++) {
        if (config->recipes[index].kind == kind)
            recipe = config->recipes[index];
    }
    recipe.seed = seed;
    return recipe;
}

static bool read_binding(const cJSON *member, const ConfigSchema *schema, Config *config,
                         Error *error) {
    if (config->key_count == CONFIG_MAX_KEYS)
        return error_usage(error, "at most %d keys can be bound", CONFIG_MAX_KEYS);
    const char *command = cJSON_IsNull(member) ? "" : cJSON_GetStringValue(member);
    if (command == NULL || strlen(command) >= sizeof(Label))
        return error_usage(error,
                           "a key takes a command of up to %zu bytes in quotes, or \"\" for none",
                           sizeof(Label) - 1);
    KeyBinding *binding = &config->keys[config->key_count++];
    *binding = (KeyBinding){label_format("%s", member->string),
                            label_format("%s", command + (command[0] == ':'))};
    return schema->check_binding(schema->catalogue, binding, error);
}

/* Version 0.1.0 took such names, so they must not keep a config from opening. */
static void ignore_binding(const Document *document, const cJSON *member, Config *config) {
    Error *ignored = &config->ignored;
    const Label key = label_format("%s", member->string);
    config->key_count--;
    if (ignored->kind != ERROR_NONE) {
        text_append(ignored->message, sizeof ignored->message, "; so is '%s'", key.text);
        return;
    }
    error_usage(ignored, "no terminal sends the key '%s', so it is ignored", key.text);
    document_blame(document, member, ignored);
}

static bool read_keys(const Document *document, const cJSON *keys, const ConfigSchema *schema,
                      Config *config, Error *error) {
    if (keys == NULL)
        return true;
    if (!document_expect_object(document, keys, error))
        return false;
    for (const cJSON *member = keys->child; member != NULL; member = member->next) {
        if (!read_binding(member, schema, config, error))
            return document_blame(document, member, error);
        if (config->keys[config->key_count - 1].key.text[0] == '\0')
            ignore_binding(document, member, config);
    }
    return true;
}

static bool read_theme(const Document *document, const cJSON *name, Config *config, Error *error) {
    if (name == NULL)
        return true;
    Theme unused;
    config->theme =
        path_format("%s", cJSON_IsString(name) ? name->valuestring : json_scalar(name).text);
    return theme_load(config->theme.text, &unused, error) || document_blame(document, name, error);
}

static bool read_config(const Document *document, const ConfigSchema *schema, Config *config,
                        Error *error) {
    const Catalogue catalogue = schema->catalogue;
    const char *keys[FIXED_KEY_COUNT + CONFIG_MAX_WORLDS] = {"world", "theme", "display", "keeping",
                                                             "keys"};
    const cJSON *found[COUNT_OF(keys)];
    for (uint32_t index = 0; index < catalogue.count; index++)
        keys[FIXED_KEY_COUNT + index] = catalogue.kinds[index]->name;
    if (!document_members(document, document->root, NAMES(keys, FIXED_KEY_COUNT + catalogue.count),
                          "key", found, error))
        return false;
    if (found[KEY_WORLD] != NULL) {
        config->world = catalogue_require(catalogue, json_scalar(found[KEY_WORLD]).text, error);
        if (config->world == NULL)
            return document_blame(document, found[KEY_WORLD], error);
    }
    for (uint32_t index = 0; index < catalogue.count; index++) {
        if (!preset_read(document, found[FIXED_KEY_COUNT + index], &config->recipes[index], NULL,
                         error))
            return false;
    }
    return read_theme(document, found[KEY_THEME], config, error) &&
           values_read(document, found[KEY_DISPLAY], schema->display, "display setting",
                       &config->display, error) &&
           values_read(document, found[KEY_KEEPING], schema->keeping, "setting", &config->keeping,
                       error) &&
           read_keys(document, found[KEY_KEYS], schema, config, error);
}

bool config_read(Config *config, const char *path, const ConfigSchema *schema, Error *error) {
    if (!file_exists(path))
        return true;
    Document document;
    const bool read =
        document_read(&document, path, error) && read_config(&document, schema, config, error);
    document_close(&document);
    return read || document.blank;
}
