#include "reproduction.h"

#include "row.h"

#include <inttypes.h>

static Sentence caveat_for(const Launch *launch, const char *source, Version version,
                           uint32_t rules) {
    const WorldKind *kind = launch->kind;
    Sentence caveat = {""};
    if (rules != 0 ? rules != kind->rules_version : version < kind->rules_since)
        text_format(caveat.text, sizeof caveat.text,
                    "the %s's rules have changed since %s was written, so it may end differently",
                    kind->name, source);
    else if (version != VERSION_CURRENT && script_switches_preset(&launch->script))
        text_format(caveat.text, sizeof caveat.text,
                    "%s is from termarium %s and applies a preset, whose rules may have changed "
                    "since, so it may end differently",
                    source, version_name(version));
    return caveat;
}

Sentence reproduction_caveat(const Launch *launch) {
    const Options *options = launch->options;
    const Script *script = &launch->script;
    if (option_given(options, OPT_ROW))
        return caveat_for(launch, options->value[OPT_ROW], options->row.version,
                          options->row.rules);
    if (option_given(options, OPT_SCRIPT))
        return caveat_for(launch, script->path.text, script_version(script, launch->kind),
                          script->rules);
    return (Sentence){""};
}

Label reproduction_hash(const Launch *launch) {
    if (reproduction_caveat(launch).text[0] != '\0')
        return (Label){""};
    if (row_is_exact(launch->options))
        return label_format("%s", launch->options->row.hash);
    return launch->script.has_hash ? label_format("%016" PRIx64, launch->script.hash) : (Label){""};
}

bool reproduction_check(const Launch *launch, World *world, Error *error) {
    const Options *options = launch->options;
    const Script *script = &launch->script;
    if (option_given(options, OPT_ROW) && !row_is_exact(options)) {
        tell("the hash is not compared with the row's, since --%s overrides the row",
             options->row.overridden_by);
        return true;
    }
    const Label recorded = reproduction_hash(launch);
    if (recorded.text[0] == '\0')
        return true;
    const Label reached = label_format("%016" PRIx64, world_hash(world));
    if (name_equal(reached.text, recorded.text))
        return true;
    if (row_is_exact(options))
        return error_fail(error,
                          "%s recorded the hash %s, but this run reached %s; the row or a file "
                          "that it names has changed",
                          options->value[OPT_ROW], label_cut(recorded.text, 60).text, reached.text);
    /* People edit exported scripts, so this is no failure. */
    if (script->ends && world->tick == script->last_tick)
        tell("this run differs from the one that %s was exported from, whose hash is %s",
             script->path.text, recorded.text);
    return true;
}
