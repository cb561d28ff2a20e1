#include "options.h"

#include "termarium/base/names.h"
#include "termarium/base/text.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

const Option option_table[OPTION_COUNT] = {
    [OPT_SEED] = {"seed", "N", FOR_WORLDS | FOR_LAB,
                  "a 64-bit seed; random, but 1 in the lab; with --load, new dice"},
    [OPT_PRESET] = {"preset", "NAME|FILE", FOR_WORLDS | FOR_LAB | FOR_PARAMS,
                    "start from a preset"},
    [OPT_SET] = {"set", "KEY=VALUE", FOR_WORLDS | FOR_LAB | FOR_PARAMS,
                 "set a parameter or view option; repeatable"},
    [OPT_SIZE] = {"size", "WxH", FOR_WORLDS | FOR_LAB, "the world's size, in its own units"},
    [OPT_LOAD] = {"load", "FILE|RUN", FOR_WORLDS | FOR_SWEEP,
                  "go on from a copy of a save, tank or run; @TICK for its past"},
    [OPT_FOOD] = {"food", "FILE", FOR_WORLDS | FOR_SWEEP,
                  "lay the slime's crumbs from a table of places or GeoJSON"},
    [OPT_COLUMNS] = {"columns", "LIST", FOR_WORLDS | FOR_SWEEP,
                     "the titles or numbers of --food's columns: lat=2,lon=3,name=Town"},
    [OPT_ENCODING] = {"encoding", "NAME", FOR_WORLDS | FOR_SWEEP,
                      "that of --food's file, if it is not UTF-8: windows-1252, shift-jis"},
    [OPT_NEW] = {"new", NULL, FOR_WATCH | FOR_RUN, "start another run, and leave the latest alone"},
    [OPT_NAME] = {"name", "NAME", FOR_WATCH | FOR_RUN,
                  "continue this kept run, or give a new one this name"},
    [OPT_FOUND] = {"found", "NAME|FILE", FOR_WORLDS | FOR_SWEEP,
                   "take the founders from the zoo, a code, a file of genomes or a save"},
    [OPT_RELEASE] = {"release", "NAME|FILE", FOR_WORLDS | FOR_SWEEP,
                     "add creatures from the zoo, a code, a file of genomes or a save"},
    [OPT_COPIES] = {"copies", "N", FOR_WORLDS | FOR_LAB,
                    "copies of each genome to --release, or founders an entrant"},
    [OPT_SCRIPT] = {"script", "FILE", FOR_WATCH | FOR_RUN | FOR_SWEEP,
                    "give the timed commands in this file, such as 'at 500: rain'"},
    [OPT_ROW] = {"row", "FILE:RUN", FOR_WATCH | FOR_RUN, "start that run of a sweep's table again"},
    [OPT_AUTOSAVE] = {"autosave", "SECONDS", FOR_WATCH | FOR_RUN,
                      "time between saves (30); stretched for large worlds"},
    [OPT_DISK_BUDGET] = {"disk-budget", "MB", FOR_WATCH | FOR_RUN,
                         "room for each run's checkpoints (50)"},
    [OPT_THREADS] = {"threads", "N", FOR_WORLDS | FOR_LAB,
                     "use at most N threads; only large worlds use more than one"},
    [OPT_ISA] = {"isa", "NAME", FOR_WORLDS | FOR_LAB,
                 "baseline, avx2 or avx512; the best by default"},
    [OPT_SPEED] = {"speed", "X|max", FOR_WATCH, "a multiple of 60 ticks a second, or flat out"},
    [OPT_FPS] = {"fps", "N", FOR_WATCH, "frames a second (30; up to 30, the soup takes 15)"},
    [OPT_MAX_BANDWIDTH] = {"max-bandwidth", "KB_PER_S", FOR_WATCH,
                           "0 for no limit; 200 under SSH or tmux"},
    [OPT_MAX_CPU] = {"max-cpu", "PERCENT", FOR_WATCH, "use at most this share of one core"},
    [OPT_AWAY_SPEED] = {"away-speed", "X", FOR_WATCH,
                        "go this many times faster when hidden or in the background (1)"},
    [OPT_BACKGROUND] = {"background", NULL, FOR_WATCH,
                        "keep the run going with no terminal, and return at once"},
    [OPT_COLORS] = {"colors", "DEPTH", FOR_WATCH,
                    "truecolor, 256, 16 or none; detected by default"},
    [OPT_GLYPHS] = {"glyphs", "SET", FOR_WATCH,
                    "octants, sextants, braille, blocks or ascii, as detected; or pixels"},
    [OPT_TRANSPARENT] = {"transparent", NULL, FOR_WATCH, "keep the terminal's own background"},
    [OPT_REDUCED_MOTION] = {"reduced-motion", NULL, FOR_WATCH,
                            "a still picture, renewed every two seconds"},
    [OPT_ZEN] = {"zen", NULL, FOR_WATCH, "hide everything but the world"},
    [OPT_SCREENSAVER] = {"screensaver", NULL, FOR_WATCH,
                         "tour the world with no panes, until any key"},
    [OPT_MOUSE] = {"mouse", NULL, FOR_WATCH, "click to select, drag to paint, wheel to zoom"},
    [OPT_THEME] = {"theme", "NAME|FILE", FOR_WORLDS | FOR_EXPORT, "the colours"},
    [OPT_RECORD] = {"record", "FILE.cast", FOR_WATCH, "record the screen for asciinema"},
    [OPT_TICKS] = {"ticks", "N", FOR_RUN | FOR_BENCH | FOR_LAB,
                   "further ticks to run, such as 500, 6k or 2h; 5000 in a tournament"},
    [OPT_UNTIL] = {"until", "CONDITION", FOR_WATCH | FOR_RUN | FOR_SWEEP,
                   "stop at 'extinct', or such as 'population>500'; repeatable"},
    [OPT_TIME_LIMIT] = {"time-limit", "TIME", FOR_WATCH | FOR_RUN | FOR_SWEEP,
                        "stop a run after such as 90s, 10m or 8h"},
    [OPT_VARY] = {"vary", "KEY=VALUES", FOR_SWEEP,
                  "A,B,C or FROM:TO:STEP of a parameter, size, preset or script; repeatable"},
    [OPT_REPLICATES] = {"replicates", "N", FOR_LAB,
                        "seeds for each cell of a sweep (1), or for a tournament (20)"},
    [OPT_JOBS] = {"jobs", "N", FOR_LAB, "runs at once; one for each core granted by default"},
    [OPT_SHARD] = {"shard", "I/N", FOR_SWEEP, "do only the Ith of N shares, counting from 1"},
    [OPT_STAT] = {"stat", "NAME,...", FOR_SWEEP | FOR_MERGE,
                  "what to chart: STAT, mean_STAT or ticks (population)"},
    [OPT_SERIES] = {"series", "FOLDER", FOR_SWEEP,
                    "write each run's stats over time there, as RUN.csv"},
    [OPT_SAVES] = {"saves", "FOLDER", FOR_SWEEP, "keep each run's last world there, as RUN.save"},
    [OPT_FROM] = {"from", "TICK", FOR_BENCH | FOR_SWEEP | FOR_EXPORT,
                  "leave earlier ticks out of a chart, a sweep's means or a bench's times (2000)"},
    [OPT_SAVE] = {"save", "FILE", FOR_RUN, "save here as it goes, on a signal and at the end"},
    [OPT_FORCE] = {"force", NULL, FOR_WATCH | FOR_RUN | FOR_SWEEP,
                   "replace a recording, or another run's save, stats, table or series"},
    [OPT_STATS] = {"stats", "FILE", FOR_RUN,
                   "write stats as CSV, or JSON Lines for .jsonl; - is stdout"},
    [OPT_EVERY] = {"every", "N", FOR_RUN | FOR_SWEEP, "ticks between looks at the stats (100)"},
    [OPT_DUMP] = {"dump", "FILE", FOR_RUN, "write every individual and its genome as JSON"},
    [OPT_PNG] = {"png", "FILE", FOR_RUN, "write a picture of the last tick"},
    [OPT_GIF] = {"gif", "FILE", FOR_RUN, "write the last ten seconds as a looping GIF"},
    [OPT_GIF_LIMIT] = {"gif-limit", "MB", FOR_RUN, "the size that the GIF stays under (5)"},
    [OPT_ZOOM] = {"zoom", "N[@X,Y]", FOR_RUN, "zoom pictures in, on the middle or on a place"},
    [OPT_FRAMES] = {"frames", "FILE", FOR_RUN,
                    "write pictures as a PPM stream for ffmpeg; - is stdout"},
    [OPT_FRAME_EVERY] = {"frame-every", "N", FOR_RUN, "ticks between frames (10)"},
    [OPT_FRAME_WIDTH] = {"frame-width", "PIXELS", FOR_RUN,
                         "the width of a frame (1280), or a GIF's at most"},
    [OPT_OUTPUT] = {"output", "FILE", FOR_ZOO | FOR_EXPORT | FOR_LAB | FOR_MERGE,
                    "write the data here; also -o"},
    [OPT_FORMAT] = {"format", "NAME", FOR_EXPORT | FOR_ZOO,
                    "such as png, or code for the zoo; by default, as the output's name ends"},
    [OPT_WHO] = {"who", "NAME|ID", FOR_EXPORT, "whose portrait, or 'species' for one of each"},
    [OPT_OF] = {"of", "NAME,...", FOR_EXPORT,
                "what to chart: stats, traits, or one of muller, tree and traits"},
    [OPT_AGAINST] = {"against", "STAT", FOR_EXPORT,
                     "chart a stat against this one, and not against time"},
    [OPT_BY] = {"by", "species", FOR_EXPORT, "give a chart or the stats for each species"},
    [OPT_JSON] = {"json", NULL, FOR_ZOO | FOR_RUN | FOR_BENCH | FOR_REPORT | FOR_LAB | FOR_MERGE,
                  "report as JSON"},
    [OPT_HELP] = {"help", NULL, FOR_ALL, "show this help"},
    [OPT_VERSION] = {"version", NULL, FOR_ALL, "show the version"},
};

/* Above every character that getopt_long returns for itself. */
enum { FIRST_CODE = 256 };

static OptionId id_of(int code) {
    return code == 'h' ? OPT_HELP : code == 'o' ? OPT_OUTPUT : (OptionId)(code - FIRST_CODE);
}

static bool refuse_unknown(const char *written, Audience audience, Error *error) {
    NameList names = {0};
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (option_table[id].audience & audience)
            name_list_add(&names, label_format("--%s", option_table[id].name).text);
    }
    const Label name = label_format("%.*s", (int)strcspn(written, "="), written);
    uint32_t index = 0;
    if (name.text[1] == '-' && names_find(NAMES_OF(option_table), name.text + 2, &index) &&
        !(option_table[index].audience & audience))
        error_usage(error,
                    "%s is an option of another command, not of this one; --help lists these",
                    name.text);
    else if (names_require(name_list_names(&names), "option", name.text, &index, error))
        error_usage(error, "cannot read '%s'; see %s under --help", written, names.items[index]);
    name_list_free(&names);
    return false;
}

bool repeated_add(Repeated *repeated, OptionId id, const char *value, Error *error) {
    if (repeated->count == MAX_REPEATS)
        return error_usage(error, "--%s may be given at most %d times", option_table[id].name,
                           MAX_REPEATS);
    repeated->at[repeated->count++] = value;
    return true;
}

bool options_parse(int argc, char **argv, Audience audience, Options *options, Error *error) {
    struct option known[OPTION_COUNT + 2] = {
        {"colours", required_argument, NULL, FIRST_CODE + OPT_COLORS}};
    uint32_t count = (option_table[OPT_COLORS].audience & audience) != 0;
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &option_table[id];
        if (option->audience & audience)
            known[count++] =
                (struct option){option->name, option->argument != NULL, NULL, FIRST_CODE + (int)id};
    }
    *options = (Options){0};
    for (int code = 0;
         (code =
              getopt_long(argc, argv, option_table[OPT_OUTPUT].audience & audience ? ":ho:" : ":h",
                          known, NULL)) != -1;) {
        if (code == ':')
            return error_usage(error, "%s needs a value: %s", argv[optind - 1],
                               option_table[id_of(optopt)].argument);
        if (code == '?') {
            const bool letter = optopt > 0 && optopt < FIRST_CODE;
            return refuse_unknown(letter ? label_format("-%c", optopt).text : argv[optind - 1],
                                  audience, error);
        }
        const OptionId id = id_of(code);
        options->value[id] = option_table[id].argument != NULL ? optarg : "";
        Repeated *repeated = id == OPT_SET     ? &options->sets
                             : id == OPT_VARY  ? &options->varies
                             : id == OPT_UNTIL ? &options->untils
                                               : NULL;
        if (repeated != NULL && !repeated_add(repeated, id, optarg, error))
            return false;
    }
    options->words = argv + optind;
    options->word_count = (uint32_t)(argc - optind);
    return true;
}

void options_print_help(Audience audience, FILE *stream) {
    for (const Option *option = option_table; option < option_table + OPTION_COUNT; option++) {
        const Label form =
            label_format("--%s %s", option->name, option->argument ? option->argument : "");
        if (option->audience & audience)
            fprintf(stream, "  %-24s %s\n", form.text, option->help);
    }
}

bool option_integer(const Options *options, OptionId id, uint64_t low, uint64_t high,
                    uint64_t *value, Error *error) {
    const char *text = options->value[id];
    if (text == NULL || (text_to_u64(text, value) && *value >= low && *value <= high))
        return true;
    return error_usage(error, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       option_table[id].name, low, high, label_cut(text, 60).text);
}
