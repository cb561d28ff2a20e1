#include "cli.h"

#include "termarium/lab/contest.h"

const Subcommand subcommands[] = {
    {"watch", "[WORLD]", 0, 1, "watch a world; the default command", FOR_WATCH, cli_watch},
    {"run", "[WORLD] --ticks N", 0, 1, "run with no terminal, as fast as it goes", FOR_RUN,
     cli_run},
    {"sweep", "[WORLD] --vary KEY=VALUES --ticks N", 0, 1,
     "run many worlds on all cores, with a row of CSV for each", FOR_SWEEP, cli_sweep},
    {"merge", "FILE...", 1, UINT32_MAX, "chart a sweep's table again, or with -o join its shards",
     FOR_MERGE, cli_merge},
    {"tournament", "FILE FILE...", 2, MAX_ENTRANTS,
     "let creatures, codes or saves compete in fresh worlds", FOR_TOURNAMENT, cli_tournament},
    {"info", "FILE", 1, 1, "show what a save holds", FOR_REPORT, cli_info},
    {"story", "RUN|FILE", 1, 1, "tell a run's eras and milestones", FOR_REPORT, cli_story},
    {"assay", "FILE", 1, 1, "measure how well a saved garden's creatures forage", FOR_REPORT,
     cli_assay},
    {"saves", "[open NAME | stop NAME | rename NAME NEW | remove NAME | restore NAME]", 0, 3,
     "list, open, stop, rename, remove and restore kept runs", FOR_REPORT, cli_saves},
    {"status", "[NAME]", 0, 1, "print one line about a run, for a status bar", FOR_MANUAL,
     cli_status},
    {"zoo", "[export NAME | import FILE|CODE | rename NAME NEW | remove NAME]", 0, 3,
     "list and manage kept creatures", FOR_ZOO, cli_zoo},
    {"export", "KIND FILE", 2, 2,
     "write a tree, genomes, a network, a tank or a portrait out of a save", FOR_EXPORT,
     cli_export},
    {"params", "[WORLD]", 0, 1,
     "list the parameters that a world reads, with range, default and help",
     FOR_REPORT | FOR_PARAMS, cli_params},
    {"presets", "[WORLD]", 0, 1, "list presets", FOR_REPORT, cli_presets},
    {"doctor", "", 0, 0, "show what was detected about this terminal, and how to improve it",
     FOR_REPORT, cli_doctor},
    {"bench", "[WORLD]", 0, 1, "time each world at three sizes, or the one that options describe",
     FOR_BENCH, cli_bench},
    {"manual", "", 0, 0, "print the manual page, for man -l -", FOR_MANUAL, cli_manual},
    {"complete", "-- WORD...", 1, UINT32_MAX,
     "list what the last word could be, for a shell's Tab key", FOR_MANUAL, cli_complete},
};

const uint32_t subcommand_count = COUNT_OF(subcommands);
