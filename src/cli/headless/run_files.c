#include "run_files.h"

#include "termarium/store/inputs.h"

#include <unistd.h>

static const OptionId output_options[OUTPUT_COUNT] = {OPT_STATS, OPT_DUMP, OPT_PNG, OPT_GIF,
                                                      OPT_FRAMES};

/* Refuses a path that one of the first `count` outputs also leads to. */
static bool check_apart(const Options *options, OptionId id, const char *path, uint32_t count,
                        Error *error) {
    for (const OptionId *other = output_options; other < output_options + count; other++) {
        if (option_given(options, *other) && outputs_clash(path, options->value[*other]))
            return error_usage(error, "--%s and --%s would both write %s",
                               option_table[*other].name, option_table[id].name, path);
    }
    return true;
}

static bool check_save(const Options *options, const char *path, Error *error) {
    const char *loaded = options->value[OPT_LOAD];
    const bool goes_on = loaded != NULL && path_same(path, loaded) && save_is_at(path);
    const FilePath written[] = {path_format("%s", path), save_previous_path(path),
                                save_damaged_path(path)};
    for (const FilePath *each = written; each < written + COUNT_OF(written); each++) {
        if (!check_apart(options, OPT_SAVE, each->text, OUTPUT_COUNT, error) ||
            (!(goes_on && path_same(each->text, path)) && !inputs_check_spared(each->text, error)))
            return false;
    }
    return output_check(path, OVER_SAVE, error);
}

bool run_files_check_paths(const RunFiles *files, Error *error) {
    const Options *options = files->options;
    for (RunOutput output = 0; output < OUTPUT_COUNT; output++) {
        const char *path = options->value[output_options[output]];
        if (path != NULL && (!check_apart(options, output_options[output], path, output, error) ||
                             !output_check(path, OVER_NOTHING_PRECIOUS, error)))
            return false;
    }
    return !option_given(options, OPT_SAVE) || check_save(options, options->value[OPT_SAVE], error);
}

bool run_files_start(RunFiles *files, Error *error) {
    const char *const *value = files->options->value;
    if (value[OPT_SAVE] != NULL && !output_lock(&files->save_lock, value[OPT_SAVE], error))
        return false;
    for (RunOutput output = 0; output < OUTPUT_COUNT; output++) {
        const char *path = value[output_options[output]];
        if (path != NULL && !output_start(&files->outputs[output], path, error))
            return false;
    }
    FILE *gif = files->outputs[OUT_GIF].stream;
    if (gif != NULL && isatty(fileno(gif)))
        return error_usage(error, "a GIF is not for a terminal; give --gif a file");
    FILE *frames = files->outputs[OUT_FRAMES].stream;
    return frames == NULL || !isatty(fileno(frames)) ||
           error_usage(error,
                       "frames are not for a terminal; add: | ffmpeg -f ppm_pipe -i - film.mp4");
}

bool run_files_check_world(RunFiles *files, const World *world, uint64_t last_tick, Error *error) {
    const bool forced = option_given(files->options, OPT_FORCE);
    const char *save = forced ? NULL : files->options->value[OPT_SAVE];
    const char *stats = files->options->value[OPT_STATS];
    if ((save != NULL && !save_check_replaceable(save, world, last_tick, error)) ||
        (stats != NULL && !stats_file_plan(&files->stats, stats, world, forced, error))) {
        text_append(error->message, sizeof error->message, "; --force replaces it");
        return false;
    }
    SaveSummary held;
    if (save != NULL && save_peek(save, &held, &(Error){0}))
        files->save_not_before = held.tick;
    return true;
}

void run_files_close(RunFiles *files) {
    for (RunOutput output = 0; output < OUTPUT_COUNT; output++)
        output_abandon(&files->outputs[output]);
    output_unlock(&files->save_lock);
}
