#pragma once

#include "options.h"

#include "termarium/run/session.h"
#include "termarium/store/export/table.h"
#include "termarium/store/import/load.h"
#include "termarium/store/settings/config.h"
#include "termarium/world/genetics/genome.h"

/* Ticks are counted exactly in a double up to here. */
#define MOST_TICKS (UINT64_C(1) << 52)

/* For a sweep or tournament with no --seed, so that shards and later sittings agree. */
enum { LAB_SEED = 1 };

typedef bool SubcommandRun(const Options *options, Error *error);

typedef struct {
    const char *name;
    const char *operands; /* in brackets if optional */
    uint32_t least_operands, most_operands;
    const char *help;
    Audience audience;
    SubcommandRun *run;
} Subcommand;

/* worlds.c */
extern const Catalogue catalogue;

/* subcommands.c. The first subcommand is the one run when none is named. */
extern const Subcommand subcommands[];
extern const uint32_t subcommand_count;

SubcommandRun cli_watch, cli_run, cli_info, cli_story, cli_assay, cli_params, cli_presets,
    cli_bench, cli_doctor, cli_saves, cli_status, cli_zoo, cli_export, cli_manual, cli_sweep,
    cli_merge, cli_tournament, cli_complete;

/* launch.c: from the config and the options to what they describe. */
typedef struct {
    const Options *options;
    Config config; /* with the options laid over it */
    const WorldKind *kind;
    Engine engine;
    Theme theme;
    bool watched;
    double disk_budget; /* NaN unless an option gives one */
    /* From the files that the options name. */
    Script script; /* or else that of the run to be continued with no terminal */
    Specimens founders, released;
    Places food;
} Launch;

const WorldKind *launch_kind(const Options *options, Error *error);
bool launch_prepare(Launch *launch, const Options *options, Error *error);
/* The preset first, then the flags, which beat it. */
bool launch_apply_options(const Options *options, Recipe *recipe, Error *error);
/* Finds mistakes in the options without making or touching a world. */
bool launch_check(const Launch *launch, Error *error);
/* For a new world. `seed` is for want of another. */
bool launch_recipe(const Launch *launch, uint64_t seed, Recipe *recipe, Error *error);
/* For a world that goes on: its own, with the options laid over it. */
bool launch_recipe_of(const Launch *launch, const World *world, Recipe *recipe, Error *error);
/* Gives such a world that recipe, and the releases and food. Its seed is for `new_dice`. */
bool launch_resume(const Launch *launch, const Recipe *recipe, bool new_dice, bool aloud,
                   World *world, Error *error);
/* A new world, with the founders, releases and food that the options ask for. */
World *launch_found(const Launch *launch, const Recipe *recipe, bool aloud, Error *error);
/* A new or loaded world, which belongs to no run. */
World *launch_world(const Launch *launch, Error *error);
bool launch_wants_new(const Options *options);
/* Continues the named or latest run, or starts one. */
Session *launch_session(const Launch *launch, Error *error);
/* The last save. If it fails, a copy is left among the temporary files. */
bool launch_finish(Session *session, Error *error);
void launch_tell_unsaved(const Session *session);
/* Says how to open the run again, or who has it now. */
void launch_tell_kept(const Session *session);

/* launch_lab.c */
/* A count or a time, such as 6k or 2h. Leaves `*ticks` alone if the option is absent. */
bool option_ticks(const Options *options, OptionId id, uint64_t least, uint64_t *ticks,
                  Error *error);
bool launch_check_script(const Launch *launch, World *world, Error *error);
/* Refuses a run that would never end. */
bool launch_check_ending(const Launch *launch, Error *error);
bool launch_conditions(const Launch *launch, const WorldKind *kind, Stops *stops, Error *error);
/* Those, and the last tick of a run that starts at `tick`. */
bool launch_ending(const Launch *launch, const WorldKind *kind, uint64_t tick, Ending *ending,
                   Error *error);
/* Also leaves each job one thread, unless --threads says otherwise. */
bool launch_jobs(Launch *launch, uint32_t *jobs, Error *error);

/* row.c: turns --row into the options that it stands for. */
bool expand_row(Options *options, Error *error);

/* genomes.c */
Specimen ancestor_of(const World *world, uint32_t index);
/* From the zoo or a file of genomes; or a save's or run's living, or with @TICK its ancestors. */
bool fetch_genomes(const char *name, Specimens *specimens, Error *error);
/* Also gives the world that they came from, or NULL, to destroy whether or not this succeeds. */
bool fetch_genomes_and_world(const char *name, Specimens *specimens, World **world, Error *error);

/* shared.c */
/* A line on standard error. */
void tell(const char *format, ...) PRINTF_LIKE(1, 2);

/* A word that follows a subcommand. The first is the one run when there is none. */
typedef struct {
    const char *name, *operands;
    uint32_t operand_count;
    SubcommandRun *run;
} Verb;

bool run_verb(const char *command, const Verb *verbs, uint32_t count, const Options *options,
              Error *error);
/* After a save has failed: tries the temporary folder, and adds that to the error. Returns false.
 */
bool rescue_world(World *world, Error *error);
const char *output_path(const Options *options);
void tell_remarks(const char *path, const Remarks *remarks);
/* The file of that name, or else the latest save of such a run. */
FilePath operand_path(const char *name);
/* Reads a save or a file to import, and tells of whatever did not carry over. */
World *load_file(const char *path, Engine engine, Error *error);
/* Such a file, or else a kept run of that name. It is only read. */
World *read_operand(const char *name, Error *error);

/* export.c: every kind of export, those that belong to one world last. */
typedef struct {
    const char *name, *help;
    SubcommandRun *run;
    const char *format; /* NULL if `run` chooses it */
} ExportKind;

enum { MAX_EXPORT_KINDS = 24 };

uint32_t export_kinds(ExportKind kinds[MAX_EXPORT_KINDS]);

/* export_portrait.c */
SubcommandRun export_portrait;

/* saves.c */
void add_age(Table *table, double then, bool as_json);

/* info.c */
void print_summary(World *world, FILE *stream);

/* preview.c */
/*
 * The world that launch_session would give, or near enough to check outputs against, having read
 * the same files. It says nothing and keeps no run. NULL if launching has a fault to report.
 */
World *launch_preview(const Launch *launch);

/* offer.c */
/*
 * Opens a run. If another viewer has it and there is a terminal, the user may take it over or pick
 * another, which changes `*name`; that is left empty if they want a new one.
 */
bool offer_open(const Launch *launch, Session *session, Label *name, Error *error);

/* output_names.c */
/* The formats that are set, in a row that has room for more. */
Names formats_on_offer(const char *const formats[MAX_EXPORT_FORMATS]);
/* Refuses any output whose name promises another format. `export` checks its own, by kind. */
bool check_output_names(const Options *options, Audience audience, Error *error);
