/* What may come next on a command line. The scripts in completions/ ask this, so they never age. */
#include "cli/cli.h"

#include "termarium/store/saves/zoo.h"
#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/ui/viewer.h"
#include "termarium/world/settings.h"

#include <string.h>

typedef struct {
    const Subcommand *command;
    const WorldKind *kind;
    uint32_t operands;
    bool started;     /* something has been typed after the program's name */
    OptionId pending; /* the option whose value comes next, or OPTION_COUNT */
    bool restoring;
    const char *preset;
} Line;

static OptionId option_awaiting_value(const char *word) {
    uint32_t id = OPTION_COUNT;
    if (strcmp(word, "-o") == 0)
        return OPT_OUTPUT;
    return strncmp(word, "--", 2) == 0 && names_find(NAMES_OF(option_table), word + 2, &id) &&
                   option_table[id].argument != NULL
               ? (OptionId)id
               : OPTION_COUNT;
}

static Line read_line(char *const *words, uint32_t count) {
    Line line = {subcommands, catalogue.kinds[0], 0, count > 0, OPTION_COUNT, false, "default"};
    uint32_t index = 0;
    const bool named =
        count > 0 && names_find(NAMES(subcommands, subcommand_count), words[0], &index);
    line.command += index;
    for (uint32_t at = named; at < count; at++) {
        const bool is_operand = line.pending == OPTION_COUNT && words[at][0] != '-';
        Error unused;
        const WorldKind *kind =
            is_operand ? catalogue_require(catalogue, words[at], &unused) : NULL;
        line.kind = kind != NULL ? kind : line.kind;
        line.restoring |= is_operand && line.operands == 0 && name_equal(words[at], "restore");
        line.operands += is_operand;
        line.preset = line.pending == OPT_PRESET ? words[at] : line.preset;
        line.pending =
            line.pending == OPTION_COUNT ? option_awaiting_value(words[at]) : OPTION_COUNT;
    }
    return line;
}

static void add_values(NameList *names, const Param *param, const char *before) {
    for (uint32_t value = 0; param_is_worded(param) && value <= param->high; value++)
        name_list_add(names, label_format("%s%s", before, param_spell(param, value).text).text);
}

static void add_settings(NameList *names, const Line *line, const char *word) {
    Recipe recipe = recipe_default(line->kind, 0);
    preset_apply(line->preset, &recipe, NULL, &(Error){0});
    const Settings settings = settings_of_recipe(&recipe);
    for (uint32_t index = 0; index < settings_count(&settings); index++) {
        const Param *param = settings_at(&settings, index).param;
        const Label key = label_format("%s=", param->name);
        if (name_starts_with(word, key.text))
            add_values(names, param, key.text);
        else if (settings_lists(&settings, index))
            name_list_add(names, key.text);
    }
}

static NameList values_for(const Line *line, const char *word) {
    NameList names = {0};
    uint32_t row = 0;
    switch (line->pending) {
    case OPT_PRESET:
        return preset_names(line->kind);
    case OPT_THEME:
        return theme_names();
    case OPT_NAME:
        return run_names();
    case OPT_FOUND:
    case OPT_RELEASE:
        return zoo_names();
    case OPT_SET:
    case OPT_VARY:
        add_settings(&names, line, word);
        break;
    case OPT_STAT:
    case OPT_OF:
    case OPT_AGAINST:
    case OPT_UNTIL:
        name_list_add_all(&names, NAMES(line->kind->stats, line->kind->stat_count));
        break;
    case OPT_ISA:
        name_list_add_all(&names, NAMES_OF(isa_names));
        break;
    default:
        if (names_find(param_names(display_table), option_table[line->pending].name, &row))
            add_values(&names, &display_table.rows[row], "");
    }
    return names;
}

/* From a usage such as "[open NAME | remove NAME]". */
static void add_verbs(NameList *names, const char *usage) {
    for (const char *at = usage; (at = strpbrk(at, "[|")) != NULL;) {
        at++;
        name_list_add(names, text_next_word(&at).text);
    }
}

static NameList operands_for(const Line *line) {
    const Subcommand *command = line->command;
    const bool has_verbs = strchr(command->operands, '|') != NULL;
    NameList names = {0};
    ExportKind kinds[MAX_EXPORT_KINDS];
    if (line->operands == 0 && name_starts_with(command->operands, "[WORLD]"))
        names = catalogue_names(catalogue);
    else if (line->operands == 0 && command->run == cli_export)
        name_list_add_all(&names, NAMES(kinds, export_kinds(kinds)));
    else if (line->operands == 0 && command->run == cli_status)
        names = run_names();
    else if (line->operands == 0 && has_verbs)
        add_verbs(&names, command->operands);
    else if (line->operands == 1 && has_verbs)
        names = command->run == cli_zoo ? zoo_names()
                : line->restoring       ? run_names_removed()
                                        : run_names();
    if (!line->started)
        name_list_add_all(&names, NAMES(subcommands, subcommand_count));
    return names;
}

static NameList options_for(const Line *line) {
    NameList names = {0};
    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++) {
        if (option->audience & line->command->audience)
            name_list_add(&names, label_format("--%s", option->name).text);
    }
    return names;
}

bool cli_complete(const Options *options, Error *error) {
    (void)error;
    const char *word = options->words[options->word_count - 1];
    const Line line = read_line(options->words, options->word_count - 1);
    NameList names = line.pending != OPTION_COUNT ? values_for(&line, word)
                     : word[0] == '-'             ? options_for(&line)
                                                  : operands_for(&line);
    for (uint32_t index = 0; index < names.count; index++) {
        if (strncmp(names.items[index], word, strlen(word)) == 0) {
            text_print(stdout, names.items[index]);
            putchar('\n');
        }
    }
    name_list_free(&names);
    return true;
}
