#include "cli/cli.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/output_format.h"
#include "termarium/store/saves/code.h"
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

enum { FORMAT_JSON, FORMAT_CODE };

static bool choose_format(const Options *options, uint32_t *format, Error *error) {
    static const char *const formats[] = {[FORMAT_JSON] = "json", [FORMAT_CODE] = "code"};
    const char *path = output_path(options);
    Names offered = NAMES_OF(formats);
    uint32_t chosen = 0;
    if (option_given(options, OPT_FORMAT)) {
        if (!names_require(offered, "format", options->value[OPT_FORMAT], format, error))
            return false;
        offered = NAMES(formats + *format, 1);
    }
    if (!output_choose_format(path, offered, &chosen, error))
        return error_locate(error, "--output %s", path);
    *format += chosen;
    return true;
}

static bool export_one(const Options *options, Error *error) {
    Specimens specimens = {0};
    Buffer codes = {0};
    uint32_t format = FORMAT_JSON;
    bool ready = choose_format(options, &format, error) &&
                 creatures_fetch(options->words[1], catalogue, &specimens, error);
    for (uint32_t index = 0; ready && format == FORMAT_CODE && index < specimens.count; index++) {
        ready = code_write(&specimens.items[index], catalogue, &codes, error);
        buffer_add_text(&codes, "\n");
    }
    Output output;
    ready = ready && output_open(&output, output_path(options), error);
    if (ready)
        fputs(buffer_text(&codes), output.stream);
    for (uint32_t index = 0; ready && format == FORMAT_JSON && index < specimens.count; index++)
        specimen_print(&specimens.items[index], index, specimens.count, output.stream);
    buffer_free(&codes);
    specimens_free(&specimens);
    return ready && output_finish(&output, error);
}

static bool import(const Options *options, Error *error) {
    Label added = {"0"};
    if (!zoo_import(options->words[1], catalogue, &added, error))
        return false;
    tell("added %s to the zoo", added.text);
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
                                 {"import", "FILE|CODE", 1, import},
                                 {"rename", "NAME NEW", 2, rename_one},
                                 {"remove", "NAME", 1, remove_one}};
    return run_verb("zoo", verbs, COUNT_OF(verbs), options, error);
}
