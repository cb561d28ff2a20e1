#include "cli.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/saves/zoo.h"

#include <signal.h>

static void print_help(const Subcommand *command, bool named) {
    printf("Usage: termarium %s%s%s [options]\n", named ? command->name : "", named ? " " : "",
           command->operands);
    if (named) {
        printf("%s.\n", text_capitalised(command->help).text);
    } else {
        puts("       termarium COMMAND ...\nArtificial life in a terminal.\n\nWorlds:");
        for (uint32_t index = 0; index < catalogue.count; index++)
            printf("  %-20s %s\n", catalogue.kinds[index]->name, catalogue.kinds[index]->summary);
        puts("\nCommands, each with its own --help:");
        for (uint32_t index = 0; index < subcommand_count; index++)
            printf("  %-20s %s\n", subcommands[index].name, subcommands[index].help);
    }
    ExportKind kinds[MAX_EXPORT_KINDS];
    const uint32_t count = command->run == cli_export ? export_kinds(kinds) : 0;
    for (uint32_t index = 0; index < count; index++)
        printf("%s  %-24s %s\n", index == 0 ? "\nKinds:\n" : "", kinds[index].name,
               kinds[index].help);
    puts("\nOptions:");
    options_print_help(command->audience, stdout);
}

/* The first word may be a world or a command, so a slip is matched against both. */
static bool check_first_word(const char *word, Error *error) {
    NameList names = catalogue_names(catalogue);
    name_list_add_all(&names, NAMES(subcommands, subcommand_count));
    uint32_t index = 0;
    const bool known =
        names_require(name_list_names(&names), "world or command", word, &index, error);
    name_list_free(&names);
    return known || (file_exists(word) &&
                     error_usage(error, "to open the file %s, put --load before it", word));
}

static bool run_command(const Subcommand *command, Options *options, Error *error) {
    Error hitch;
    if ((command->audience & (FOR_WATCH | FOR_ZOO)) && !zoo_move(&hitch))
        tell("the zoo has not all moved to %s, and the rest is read where it is: %s",
             zoo_folder().text, hitch.message);
    return check_output_names(options, command->audience, error) && expand_row(options, error) &&
           command->run(options, error);
}

static bool dispatch(int argc, char **argv, Error *error) {
    if (argc == 2 && name_equal(argv[1], "help")) {
        print_help(subcommands, false);
        return true;
    }
    if (argc > 1 && argv[1][0] != '-' && !check_first_word(argv[1], error))
        return false;
    uint32_t index = 0;
    const bool named =
        argc > 1 && names_find(NAMES(subcommands, subcommand_count), argv[1], &index);
    const Subcommand *command = &subcommands[index];
    Options options;
    if (!options_parse(argc - named, argv + named, command->audience, &options, error))
        return false;
    if (option_given(&options, OPT_HELP))
        print_help(command, named);
    else if (option_given(&options, OPT_VERSION))
        puts("termarium " TERMARIUM_VERSION);
    else if (options.word_count < command->least_operands ||
             options.word_count > command->most_operands)
        return error_usage(error, "usage: termarium %s %s [options]", command->name,
                           command->operands);
    else if (!run_command(command, &options, error))
        return false;
    return output_close(stdout, "standard output", error);
}

int main(int argc, char **argv) {
    text_use_utf8();
    /* A file size limit should fail the write, which is reported, and not end the program. */
    signal(SIGXFSZ, SIG_IGN);
    /* A closed pipe should end the program quietly, even under a caller that ignores it. */
    signal(SIGPIPE, SIG_DFL);
    Error error = {0};
    if (dispatch(argc, argv, &error))
        return 0;
    tell("%s", error.message);
    return (int)error.kind;
}
