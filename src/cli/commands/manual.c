/* The manual page, from the same tables as everything else. `make manual` writes it to man/. */
#include "cli/cli.h"

#include "termarium/store/settings/notices.h"
#include "termarium/ui/viewer.h"

#include <string.h>

static const char opening[] =
    ".\\\" Made by `make manual` from src/cli/commands/manual.c and the program's tables.\n"
    ".TH TERMARIUM 1 2027-01-01 \"termarium " TERMARIUM_VERSION "\"\n"
    ".SH NAME\ntermarium \\- artificial life in a terminal\n"
    ".SH SYNOPSIS\n.B termarium\n.RI [ COMMAND ]\n.RI [ WORLD ]\n.RI [ options ]\n"
    ".SH DESCRIPTION\n"
    "Runs an evolving world and draws it in the terminal, to be watched and\n"
    "steered by keyboard.\n"
    "A run is decided by its seed and the commands given to it, and comes out the\n"
    "same whatever the terminal, thread count or instruction set.\n";

static const char closing[] =
    ".SH FILES\n"
    ".TP\n.I $XDG_STATE_HOME/termarium/runs/NAME/\nA kept run: its latest save, "
    "checkpoints, script and notes.\n"
    ".TP\n.I $XDG_STATE_HOME/termarium/runs/.removed/\nRemoved runs, for 30 days.\n"
    ".TP\n.I $XDG_DATA_HOME/termarium/zoo/NAME.json\nA kept creature.\n"
    ".TP\n.I $XDG_CONFIG_HOME/termarium/config.json\nDefaults, theme and key bindings; only ever "
    "read.\n"
    ".TP\n.I $XDG_CONFIG_HOME/termarium/presets/WORLD/NAME.json\nYour own presets.\n"
    ".TP\n.I $XDG_CONFIG_HOME/termarium/themes/NAME.json\nYour own themes.\n"
    ".SH EXIT STATUS\n0 on success, 2 for wrong usage or a bad value, 1 for any other failure.\n";

static void print_line(const char *before, const char *text, const char *after) {
    printf("%s\\&", before);
    while (*text != '\0') {
        const wchar_t letter = text_next_printable(&text);
        if (letter == '-')
            fputs("\\-", stdout);
        else if (letter > 0x7e)
            printf("\\[u%04X]", (unsigned)letter);
        else
            putchar((int)letter);
    }
    printf("%s\n", after);
}

static void print_entry(const char *term, const char *help) {
    print_line(".TP\n\\fB", term, "\\fR");
    print_line("", text_capitalised(help).text, ".");
}

static void print_commands_and_options(void) {
    puts(".SH COMMANDS");
    for (const Subcommand *command = subcommands; command < subcommands + subcommand_count;
         command++)
        print_entry(sentence_format("%s %s", command->name, command->operands).text, command->help);
    puts(".SS Kinds of export");
    ExportKind kinds[MAX_EXPORT_KINDS];
    for (uint32_t index = 0, count = export_kinds(kinds); index < count; index++)
        print_entry(kinds[index].name, kinds[index].help);
    puts(".SH OPTIONS");
    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++) {
        print_entry(
            label_format("--%s %s", option->name, option->argument ? option->argument : "").text,
            option->help);
        const char *joint = "For";
        for (uint32_t index = 0; option->audience != FOR_ALL && index < subcommand_count; index++) {
            if (option->audience & subcommands[index].audience) {
                printf("%s\n%s", joint, subcommands[index].name);
                joint = ",";
            }
        }
        fputs(option->audience != FOR_ALL ? ".\n" : "", stdout);
    }
}

/* With `own`, the rows that belong to this world; otherwise those common to all. */
static void print_keys(const WorldKind *kind, bool own) {
    HelpRow rows[MAX_HELP_ROWS];
    const uint32_t count = viewer_help_rows(kind, rows);
    for (const HelpRow *row = rows; row < rows + count; row++) {
        if ((strcmp(row->group, kind->name) == 0) == own)
            print_entry(sentence_format("%s%s:%s", row->keys.text, row->keys.text[0] ? "   " : "",
                                        row->command.text)
                            .text,
                        row->help);
    }
}

static void print_params(const char *title, ParamTable table) {
    printf(".SS %s\n", title);
    for (const Param *param = table.rows; param < table.rows + table.count; param++) {
        print_entry(param->name, param->help);
        printf("Takes %s; default %s%s.\n", param_range(param).text,
               param_spell(param, param->initial).text,
               param->needs_new_world ? "; needs a new world" : "");
    }
}

static void print_world(const WorldKind *kind) {
    printf(".SH WORLD: %s\n%s.\n.SS Tools\n", kind->name, text_capitalised(kind->summary).text);
    print_keys(kind, true);
    print_params("Parameters", kind->params);
    print_params("View options", kind->view);
    puts(".SS Stats");
    for (const Stat *stat = kind->stats; stat < kind->stats + kind->stat_count; stat++)
        print_entry(stat->name, stat->help);
}

bool cli_manual(const Options *options, Error *error) {
    (void)options;
    (void)error;
    fputs(opening, stdout);
    print_commands_and_options();
    puts(".SH KEYS\nEach key runs a command, which can also be typed after a colon.");
    print_keys(catalogue.kinds[0], false);
    print_params("Display settings", display_table);
    for (uint32_t index = 0; index < catalogue.count; index++)
        print_world(catalogue.kinds[index]);
    fputs(closing, stdout);
    fputs(licence_notices(), stdout);
    return true;
}
