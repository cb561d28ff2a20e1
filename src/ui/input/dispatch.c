/* From a line of the ':' language to an action or one of the world's tools. */
#include "dispatch.h"

#include "completions.h"
#include "ui/actions/settings.h"
#include "ui/actions/tools.h"

#include <string.h>

typedef struct {
    const Action *action;
    const Tool *tool;
    const char *argument;
} Call;

/* The world's tools first, then the actions that it can use. */
static NameList action_names(const WorldKind *kind) {
    NameList names = {0};
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++) {
        if (!tool->internal)
            name_list_add(&names, tool->name);
    }
    for (const Action *action = actions; action < actions + action_count; action++) {
        if (action_offered(action, kind) && !action->unlisted)
            name_list_add(&names, action->name);
    }
    return names;
}

static bool resolve(const WorldKind *kind, const char *line, Call *call, Error *error) {
    Label word = text_next_word(&line);
    if (strcmp(word.text, "q") == 0)
        word = label_format("quit");
    uint32_t index = 0;
    *call = (Call){.argument = line};
    if (names_find(NAMES(kind->tools, kind->tool_count), word.text, &index)) {
        call->tool = &kind->tools[index];
    } else if (names_find(NAMES(actions, action_count), word.text, &index)) {
        call->action = &actions[index];
    } else {
        NameList names = action_names(kind);
        error_usage(error, "unknown command '%s'; the nearest is '%s'", word.text,
                    names_nearest(name_list_names(&names), word.text));
        name_list_free(&names);
        return false;
    }
    return call->action == NULL || action_offered(call->action, kind) ||
           error_usage(error, "The %s has no use for :%s", kind->name, call->action->name);
}

static bool check_binding(Catalogue catalogue, KeyBinding *binding, Error *error) {
    const Label written = binding->key;
    binding->key = (Label){{0}};
    if (!key_name_normalise(written.text, &binding->key) && !key_name_is_well_formed(written.text))
        return error_usage(error,
                           "'%s' is not a key; write them like a, Space, F5, Shift-Tab or Ctrl-x",
                           written.text);
    Call call;
    bool known = binding->command.text[0] == '\0';
    for (uint32_t index = catalogue.count; !known && index-- > 0;)
        known = resolve(catalogue.kinds[index], binding->command.text, &call, error);
    return known;
}

ConfigSchema viewer_config_schema(Catalogue catalogue) {
    return (ConfigSchema){catalogue, display_table, keeping_table, check_binding};
}

bool action_run(Ui *ui, const char *line, Error *error) {
    Call call;
    if (*text_skip_spaces(line) == '\0')
        return true;
    if (!resolve(ui->world->kind, line, &call, error))
        return false;
    if (call.action == NULL)
        return tool_run(ui, call.tool, call.argument, error);
    const Action *action = call.action;
    if (action->argument == NULL && *call.argument != '\0')
        return error_usage(error, "%s takes nothing after it", action->name);
    if (action->argument != NULL && action->argument[0] != '[' && *call.argument == '\0')
        return error_usage(error, "usage: %s %s", action->name, action->argument);
    if (action->page == NULL)
        return action->run(ui, call.argument, error);
    page_toggle(ui, action->page);
    return true;
}

const char *action_warning(const Ui *ui, const char *line) {
    Call call;
    Error unused;
    if (!resolve(ui->world->kind, line, &call, &unused))
        return NULL;
    if (call.action == NULL) {
        const bool ready =
            !call.tool->placed && (call.tool->subjects == 0 || ui->selection.id != NOBODY);
        return call.tool->destructive && ready ? call.tool->help : NULL;
    }
    return call.action->destructive ? call.action->help : NULL;
}

void action_describe(const Ui *ui, const char *line, char *help, size_t size) {
    Call call;
    Error unused;
    const Settings settings = ui_settings(ui);
    Setting setting;
    if (!resolve(ui->world->kind, line, &call, &unused)) {
        text_format(help, size, "Tab completes, Esc cancels");
    } else if (call.action == NULL) {
        text_format(help, size, "%s", call.tool->help);
    } else if (call.action->completion == COMPLETE_SETTING &&
               settings_require(&settings, text_next_word(&call.argument).text, &setting,
                                &unused)) {
        const Param *param = setting.param;
        text_format(help, size, "now %s; %s", param_show(param, setting.value).text,
                    param_range(param).text);
    } else {
        text_format(help, size, "%s  %s", call.action->argument ? call.action->argument : "",
                    call.action->help);
    }
}

NameList action_complete(const Ui *ui, const char *before, const char *word) {
    Call call;
    Error unused;
    NameList all = {0};
    if (*text_skip_spaces(before) == '\0')
        all = action_names(ui->world->kind);
    else if (!resolve(ui->world->kind, before, &call, &unused))
        return all;
    else if (call.action != NULL)
        all = completions_for(ui, call.action->completion, call.argument, word);
    else
        name_list_add_all(&all, call.tool->choices);
    NameList matching = {0};
    for (uint32_t index = 0; index < all.count; index++) {
        if (name_starts_with(all.items[index], word))
            name_list_add(&matching, all.items[index]);
    }
    name_list_free(&all);
    return matching;
}
