#include "cli.h"

#include "termarium/worlds/garden.h"

/* The only list of worlds. */
static const WorldKind *const kinds[] = {&garden_kind};

const Catalogue catalogue = {kinds, COUNT_OF(kinds)};

const Subcommand subcommands[] = {
    {"watch", "[WORLD]", 0, 1, "watch a world; the default command", FOR_WATCH, command_watch},
    {"run", "[WORLD] --ticks N", 0, 1, "run with no terminal, as fast as it goes", FOR_RUN,
     command_run},
    {"info", "FILE", 1, 1, "show what a save holds", FOR_REPORT, command_info},
    {"assay", "FILE", 1, 1, "measure how well a saved garden's creatures forage", FOR_REPORT,
     command_assay},
    {"params", "[WORLD]", 0, 1, "list parameters with range, default and help", FOR_REPORT,
     command_params},
    {"presets", "[WORLD]", 0, 1, "list presets", FOR_REPORT, command_presets},
    {"doctor", "", 0, 0, "show what was detected about this terminal, and how to improve it",
     FOR_REPORT, command_doctor},
    {"bench", "[WORLD]", 0, 1, "time stepping, drawing, saving and loading", FOR_BENCH,
     command_bench},
    {"manual", "", 0, 0, "print the manual page, for man -l -", FOR_MANUAL, command_manual},
};

const uint32_t subcommand_count = COUNT_OF(subcommands);
