/* Small things that several subcommands do alike. */
#include "cli.h"

#include "termarium/store/import/load.h"

#include <stdlib.h>
#include <unistd.h>

void tell(const char *format, ...) {
    char text[sizeof((Error *)NULL)->message];
    TEXT_FORMAT_ARGUMENTS(text, format);
    fputs("termarium: ", stderr);
    text_print(stderr, text);
    fputc('\n', stderr);
}

bool run_verb(const char *command, const Verb *verbs, uint32_t count, const Options *options,
              Error *error) {
    uint32_t index = 0;
    if (options->word_count > 0 &&
        !names_require(NAMES(verbs, count), label_format("word after '%s':", command).text,
                       options->words[0], &index, error))
        return false;
    const Verb *verb = &verbs[index];
    if (max_u32(options->word_count, 1) != 1 + verb->operand_count)
        return error_usage(error, "usage: termarium %s %s %s", command, verb->name, verb->operands);
    return verb->run(options, error);
}

bool rescue_world(World *world, Error *error) {
    const char *folder = getenv("TMPDIR");
    FilePath path =
        path_format("%s/termarium-XXXXXX", folder != NULL && folder[0] != '\0' ? folder : "/tmp");
    const int file = mkstemp(path.text);
    Error unused;
    if (file >= 0) {
        close(file);
        if (save_world(path.text, world, &unused))
            text_append(error->message, sizeof error->message, ". A copy is in %s, for --load",
                        path.text);
        else
            unlink(path.text);
    }
    return error_locate(error, "the world is not saved");
}

const char *output_path(const Options *options) {
    return option_given(options, OPT_OUTPUT) ? options->value[OPT_OUTPUT] : "-";
}

void tell_remarks(const char *path, const Remarks *remarks) {
    if (remarks->text[0] != '\0')
        tell("%s:%s", path, remarks->text);
}

World *load_file(const char *path, Engine engine, Error *error) {
    Remarks remarks;
    World *world = world_load(path, catalogue, engine, &remarks, error);
    if (world != NULL)
        tell_remarks(path, &remarks);
    return world;
}

FilePath operand_path(const char *name) {
    return !file_exists(name) && run_exists(name) ? run_save_path(name) : path_format("%s", name);
}

World *read_operand(const char *name, Error *error) {
    return load_file(operand_path(name).text, engine_best(), error);
}
