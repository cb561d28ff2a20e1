#pragma once

/* A file of timed commands, as docs/lab.md describes it. */

#include "termarium/run/stops.h"
#include "termarium/store/settings/config.h"

#define NEVER UINT64_MAX

/* A line of a script. A command falls due at `first`, then every `interval` ticks up to `last`. */
typedef struct {
    uint64_t first, last, interval;
    char *text;
    uint32_t number;
    bool verbatim; /* it is spelled as in a log, so even spaces at its end count */
} ScriptLine;

typedef struct {
    ScriptLine *items;
    uint32_t count, capacity;
} ScriptLines;

/* {0} is a script with nothing in it. */
typedef struct {
    ScriptLines opening; /* the lines with no tick, which describe a new world */
    ScriptLines once;    /* by rising tick */
    ScriptLines repeated, conditions;
    bool ends;
    uint64_t last_tick;
    const WorldKind *kind; /* if it names one */
    bool names_version;
    Version version;
    uint32_t rules; /* 0 unless it names them */
    /* An exported script promises a hash at its last tick. */
    bool has_hash;
    uint64_t hash;
    Buffer text;
    Buffer pieces; /* a copy, cut into the lines */
    FilePath path;
    FilePath folder;      /* that the files named in its timed lines are relative to */
    const Config *config; /* what a timed preset starts from; NULL for the defaults */
} Script;

/* Free the script whether or not these succeed. */
bool script_read(Script *script, const char *path, Catalogue catalogue, Error *error);
/* The same, for the text and path that it already holds. */
bool script_parse(Script *script, Catalogue catalogue, Error *error);
void script_free(Script *script);
/* Puts the file and line before the error's message. Returns false. */
bool script_blame(const Script *script, const ScriptLine *line, Error *error);

/* The release whose defaults its world starts from. */
Version script_version(const Script *script, const WorldKind *kind);
/* Whether a timed line applies a preset, whose values may be others in another release. */
bool script_switches_preset(const Script *script);
/* Lays the opening lines over the recipe for a new world. */
bool script_shape(const Script *script, Recipe *recipe, Error *error);
bool script_add_stops(const Script *script, const WorldKind *kind, Stops *stops, Error *error);
/*
 * Tries every command on a copy of the world. A tool that refuses now may accept when its tick
 * comes, so that is only a `doubt`, whose kind is otherwise ERROR_NONE. So is setting a parameter
 * that no rule reads.
 */
bool script_check(const Script *script, World *world, Error *doubt, Error *error);

/* Gives the commands due at the world's tick, unless its log shows that it has had them. */
bool script_begin(const Script *script, World *world, Error *error);
/* Gives the commands due. Call after each step. */
bool script_play(const Script *script, World *world, Error *error);

/* Whether the world's founding and its log can be written as a script that arrives at its hash. */
bool script_recover_founding(const World *world, Recipe *founding, Error *error);
void script_write(World *world, const Recipe *founding, FILE *stream);
