/* What a script's lines do to a recipe or a world. */
#include "script_line.h"

#include "termarium/run/tuning.h"
#include "termarium/store/saves/zoo.h"
#include "termarium/world/command.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Label verb;
    const char *rest;
    Buffer whole; /* holds `rest` */
} Words;

static const Tool *find_tool(const WorldKind *kind, const char *name) {
    uint32_t tool = 0;
    return names_find(NAMES(kind->tools, kind->tool_count), name, &tool) ? &kind->tools[tool]
                                                                         : NULL;
}

/* Without its comment and the punctuation round a place. A tool's own text is left as it is. */
static Words tidy(const WorldKind *kind, const ScriptLine *line) {
    const size_t verb_length = strcspn(line->text, " \t=:");
    Words words = {.verb = label_format("%.*s", (int)verb_length, line->text)};
    const Tool *tool = find_tool(kind, words.verb.text);
    const bool takes_text = tool != NULL && tool->argument != NULL;
    const char *rest = line->text + verb_length;
    rest += takes_text ? *rest != '\0' : strspn(rest, " \t=:");
    buffer_format(&words.whole, "%s %s", words.verb.text, rest);
    char *text = (char *)words.whole.bytes;
    size_t length = 1;
    for (; text[length] != '\0'; length++) {
        char *at = &text[length];
        if (!takes_text && *at == '#' && isblank((unsigned char)at[-1]))
            break;
        if (tool != NULL && !takes_text &&
            (*at == '(' || *at == ')' || (*at == ',' && at[1] == ' ')))
            *at = ' ';
    }
    while (!(takes_text && line->verbatim) && length > 0 &&
           isblank((unsigned char)text[length - 1]))
        length--;
    buffer_truncate(&words.whole, length);
    words.rest = text;
    text_next_word(&words.rest);
    return words;
}

static bool set_in(Recipe *recipe, const char *text, Error *error) {
    const Settings settings = settings_of_recipe(recipe);
    Setting setting;
    if (param_pass_over(recipe->kind->params, setting_name_in(text).text, setting_value_in(text),
                        &recipe->params))
        return true;
    if (!settings_read_set(&settings, text, &setting, error))
        return false;
    recipe_take_setting(recipe, setting);
    return true;
}

static bool shape(Recipe *recipe, const Words *words, Error *error) {
    if (name_equal(words->verb.text, "set"))
        return set_in(recipe, words->rest, error);
    if (name_equal(words->verb.text, "preset"))
        return preset_apply(words->rest, recipe, NULL, error);
    if (name_equal(words->verb.text, "size"))
        return size_parse(recipe->kind, words->rest, &recipe->size, error);
    if (name_equal(words->verb.text, "seed"))
        return seed_parse(words->rest, &recipe->seed, error);
    return error_usage(
        error,
        "'%s' needs a tick, as in 'at 100: %s'; only version, world, seed, size, preset, set "
        "and 'stop when' go without, and a comment starts with #",
        words->verb.text, words->verb.text);
}

static bool lay_opening(const Script *script, Recipe *recipe, Error *error) {
    for (uint32_t index = 0; index < script->opening.count; index++) {
        Words words = tidy(recipe->kind, &script->opening.items[index]);
        const bool shaped = shape(recipe, &words, error);
        buffer_free(&words.whole);
        if (!shaped)
            return script_blame(script, &script->opening.items[index], error);
    }
    return true;
}

Version script_version(const Script *script, const WorldKind *kind) {
    if (script->names_version)
        return script->version;
    Recipe listed = recipe_default(kind, 0);
    lay_opening(script, &listed, &(Error){0});
    return param_version_implied(kind->params, &listed.params);
}

bool script_switches_preset(const Script *script) {
    const ScriptLines timed[] = {script->once, script->repeated};
    for (const ScriptLines *lines = timed; lines < timed + COUNT_OF(timed); lines++) {
        for (uint32_t index = 0; index < lines->count; index++) {
            if (name_starts_with(lines->items[index].text, "preset"))
                return true;
        }
    }
    return false;
}

bool script_shape(const Script *script, Recipe *recipe, Error *error) {
    const Version version = script_version(script, recipe->kind);
    recipe_rewind(recipe, version);
    if (!lay_opening(script, recipe, error))
        return false;
    recipe_settle(recipe, version);
    return true;
}

bool script_add_stops(const Script *script, const WorldKind *kind, Stops *stops, Error *error) {
    for (uint32_t index = 0; index < script->conditions.count; index++) {
        const ScriptLine *line = &script->conditions.items[index];
        int length = (int)strcspn(line->text, "#");
        while (length > 0 && isblank((unsigned char)line->text[length - 1]))
            length--;
        if (!stops_add(stops, kind, path_format("%.*s", length, line->text).text, error))
            return script_blame(script, line, error);
    }
    return true;
}

static bool perform_setting(World *world, Setting setting, Error *error) {
    if (setting.param->needs_new_world)
        return error_usage(error, "%s can be set only for a new world", setting.param->name);
    world_take_setting(world, setting);
    return true;
}

/* The name of a preset or a creature stays as it is; a relative file gets the script's folder. */
static FilePath locate(const Script *script, const char *name) {
    const bool is_file = strchr(name, '/') != NULL || text_ends_with(name, ".json");
    return is_file && path_typed(name).text[0] != '/' && script->folder.text[0] != '\0'
               ? path_format("%s/%s", script->folder.text, name)
               : path_format("%s", name);
}

static bool perform_release(const Script *script, World *world, const char *name, Error *error) {
    Sentence unused;
    return world_release_named(world,
                               file_exists(zoo_path(name).text) ? name : locate(script, name).text,
                               (Release){0}, &unused, error);
}

static bool perform_preset(const Script *script, World *world, const char *name, Error *error) {
    Recipe recipe;
    if (!preset_for_world(world, script->config, name, FIXED_KEPT, &recipe, NULL, error))
        return false;
    const char *fixed = world_fixed_difference(world, &recipe);
    if (fixed != NULL)
        return error_usage(error, "that preset changes %s, which needs a new world", fixed);
    world_retune(world, &recipe);
    return true;
}

/* The log's form of a release has a count, then a place or "anywhere". */
static bool names_genomes(const char *text) {
    uint64_t count = 0;
    return !text_to_u64(text_next_word(&text).text, &count) || *text == '\0';
}

static bool perform(const Script *script, World *world, const Words *words, Error *error) {
    const char *verb = find_tool(world->kind, words->verb.text) == NULL ? words->verb.text : "";
    const Settings settings = settings_of(world);
    Setting setting;
    if (name_equal(verb, "set") &&
        param_retired(world->kind->params, setting_name_in(words->rest).text) != NULL)
        return true;
    if (name_equal(verb, "set"))
        return settings_read_set(&settings, words->rest, &setting, error) &&
               perform_setting(world, setting, error);
    if (name_equal(verb, "toggle"))
        return settings_read_toggle(&settings, words->rest, &setting, error) &&
               perform_setting(world, setting, error);
    if (name_equal(verb, "preset"))
        return perform_preset(script, world, locate(script, words->rest).text, error);
    if (name_equal(verb, "release") && names_genomes(words->rest))
        return perform_release(script, world, words->rest, error);
    return command_run(world, buffer_text(&words->whole), error);
}

bool script_perform(const Script *script, World *world, const ScriptLine *line, Error *error) {
    Words words = tidy(world->kind, line);
    const bool done = perform(script, world, &words, error);
    buffer_free(&words.whole);
    return done;
}
