#include "cli/cli.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/saves/zoo.h"

static bool list(const Options *options, Error *error) {
    (void)error;
    const bool as_json = option_given(options, OPT_JSON);
    NameList names = zoo_names();
    Table *table = table_create();
    for (uint32_t index = 0; index < names.count; index++) {
        const ZooInfo info = zoo_describe(names.items[index]);
        table_row(table);
        table_text(table, "name", info.name.text);
        table_text(table, "world", info.world.text);
        table_number(table, "generation", (double)info.generation);
        table_number(table, "genes", info.genes);
        add_age(table, info.kept, as_json);
    }
    table_print(table, as_json, stdout);
    if (names.count == 0)
        tell("the zoo is empty; while watching, select a creature and type ':keep NAME'");
    name_list_free(&names);
    return true;
}

static bool export_one(const Options *options, Error *error) {
    Specimens specimens = {0};
    Output output;
    const bool opened = zoo_fetch(options->words[1], &specimens, error) &&
                        output_open(&output, output_path(options), error);
    for (uint32_t index = 0; opened && index < specimens.count; index++)
        specimen_print(&specimens.items[index], index, specimens.count, output.stream);
    specimens_free(&specimens);
    return opened && output_finish(&output, error);
}

static bool import(const Options *options, Error *error) {
    uint32_t count = 0;
    if (!zoo_import(options->words[1], catalogue, &count, error))
        return false;
    tell("added %u to the zoo", count);
    return true;
}

static bool rename_one(const Options *options, Error *error) {
    return zoo_rename(options->words[1], options->words[2], error);
}

static bool remove_one(const Options *options, Error *error) {
    return zoo_require(options->words[1], error) &&
           path_remove(zoo_path(options->words[1]).text, error);
}

bool cli_zoo(const Options *options, Error *error) {
    static const Verb verbs[] = {{"list", "", 0, list},
                                 {"export", "NAME", 1, export_one},
                                 {"import", "FILE", 1, import},
                                 {"rename", "NAME NEW", 2, rename_one},
                                 {"remove", "NAME", 1, remove_one}};
    return run_verb("zoo", verbs, COUNT_OF(verbs), options, error);
}
