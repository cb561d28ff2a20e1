#pragma once

#include "options.h"

#include "termarium/gfx/theme.h"
#include "termarium/world/world.h"

/* Ticks are counted exactly in a double up to here. */
#define MOST_TICKS (UINT64_C(1) << 52)

typedef bool SubcommandRun(const Options *options, Error *error);

typedef struct {
    const char *name;
    const char *operands; /* in brackets if optional */
    uint32_t least_operands, most_operands;
    const char *help;
    Audience audience;
    SubcommandRun *run;
} Subcommand;

/* subcommands.c. The first subcommand is the one run when none is named. */
extern const Catalogue catalogue;
extern const Subcommand subcommands[];
extern const uint32_t subcommand_count;

SubcommandRun command_watch, command_run, command_info, command_assay, command_params,
    command_presets, command_bench, command_doctor, command_manual;

/* launch.c: from options to what they describe. */
const WorldKind *launch_kind(const Options *options, Error *error);
bool launch_engine(const Options *options, Engine *engine, Error *error);
bool launch_theme(const Options *options, Theme *theme, Error *error);
World *launch_world(const Options *options, Error *error);

/* info.c */
void print_summary(World *world, FILE *stream);
