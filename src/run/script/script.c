/* Checking a script, and giving its commands when they fall due. */
#include "script_line.h"

#include "termarium/store/settings/presets.h"

#include <string.h>

static bool accept_any_use(World *world, ToolUse use, Error *error) {
    (void)world;
    (void)use;
    (void)error;
    return true;
}

/* An exported script's lines are history, and have nothing to be told. */
static void doubt_idle_setting(const Script *script, const ScriptLine *line, const World *copy,
                               const Values *before, Error *doubt) {
    const ParamTable table = copy->kind->params;
    const bool sets = name_starts_with(line->text, "set") && !script->has_hash;
    for (uint32_t row = 0; sets && doubt->kind == ERROR_NONE && row < table.count; row++) {
        if (copy->params.at[row] != before->at[row] &&
            param_blocker(table, &copy->params, row) != NULL) {
            preset_refuse_idle(copy->kind, &copy->params, row, doubt);
            script_blame(script, line, doubt);
        }
    }
}

static bool rehearse(const Script *script, const ScriptLine *line, World *copy, Error *doubt,
                     Error *error) {
    const Values before = copy->params;
    buffer_truncate(&copy->log, 0);
    if (script_perform(script, copy, line, error)) {
        doubt_idle_setting(script, line, copy, &before, doubt);
        return true;
    }
    script_blame(script, line, error);
    /* With tools that accept anything, what still fails is the line itself. */
    const WorldKind *kind = copy->kind;
    WorldKind lenient = *kind;
    lenient.use_tool = accept_any_use;
    copy->kind = &lenient;
    Error unused;
    const bool well_formed = script_perform(script, copy, line, &unused);
    copy->kind = kind;
    if (well_formed && doubt->kind == ERROR_NONE && line->first >= copy->tick)
        error_usage(doubt, "%s; it is refused now, and is tried again when its tick comes",
                    error->message);
    return well_formed;
}

bool script_check(const Script *script, World *world, Error *doubt, Error *error) {
    doubt->kind = ERROR_NONE;
    if (script->kind != NULL && script->kind != world->kind)
        return error_usage(error, "%s is for the world '%s', not %s", script->path.text,
                           script->kind->name, world->kind->name);
    Recipe recipe = world_recipe(world);
    if (!script_shape(script, &recipe, error))
        return false;
    if (script->once.count + script->repeated.count == 0)
        return true;
    World *copy = world_copy(world, error);
    bool sound = copy != NULL;
    for (uint32_t index = 0; sound && index < script->once.count; index++)
        sound = rehearse(script, &script->once.items[index], copy, doubt, error);
    for (uint32_t index = 0; sound && index < script->repeated.count; index++)
        sound = rehearse(script, &script->repeated.items[index], copy, doubt, error);
    world_destroy(copy);
    return sound;
}

/* Walks the lines due at a tick, in the order of their lines. */
typedef struct {
    const Script *script;
    uint64_t tick;
    uint32_t once, repeated;
} Due;

static Due due_at(const Script *script, uint64_t tick) {
    Due due = {script, tick, 0, 0};
    for (uint32_t end = script->once.count; due.once < end;) {
        const uint32_t middle = due.once + (end - due.once) / 2;
        if (script->once.items[middle].first < tick)
            due.once = middle + 1;
        else
            end = middle;
    }
    return due;
}

static bool repeats_at(const ScriptLine *line, uint64_t tick) {
    return tick >= line->first && tick <= line->last && (tick - line->first) % line->interval == 0;
}

static const ScriptLine *due_next(Due *due) {
    const ScriptLines once = due->script->once;
    const ScriptLines repeated = due->script->repeated;
    while (due->repeated < repeated.count && !repeats_at(&repeated.items[due->repeated], due->tick))
        due->repeated++;
    const bool has_repeated = due->repeated < repeated.count;
    if (due->once < once.count && once.items[due->once].first == due->tick &&
        (!has_repeated || once.items[due->once].number < repeated.items[due->repeated].number))
        return &once.items[due->once++];
    return has_repeated ? &repeated.items[due->repeated++] : NULL;
}

bool script_play(const Script *script, World *world, Error *error) {
    Due due = due_at(script, world->tick);
    bool obeyed = true;
    for (const ScriptLine *line = due_next(&due); line != NULL; line = due_next(&due)) {
        if (!script_perform(script, world, line, error))
            obeyed = script_blame(script, line, error);
    }
    return obeyed;
}

/* Whether any command due would log a line that the world has logged at this tick already. */
static bool has_had(Due due, World *world) {
    const char *log = buffer_text(&world->log);
    Error unused;
    const ScriptLine *line = due_next(&due);
    World *copy = line != NULL && *log != '\0' ? world_copy(world, &unused) : NULL;
    bool had = false;
    for (; copy != NULL && line != NULL && !had; line = due_next(&due)) {
        buffer_truncate(&copy->log, 0);
        buffer_add_text(&copy->log, "\n");
        if (!script_perform(due.script, copy, line, &unused) || copy->log.length == 1)
            continue;
        const char *logged = buffer_text(&copy->log);
        /* A switch would go the other way this time. */
        if (name_starts_with(line->text, "toggle"))
            buffer_truncate(&copy->log, (size_t)(strrchr(logged, ' ') + 1 - logged));
        had = strncmp(log, logged + 1, copy->log.length - 1) == 0 || strstr(log, logged) != NULL;
    }
    world_destroy(copy);
    return had;
}

bool script_begin(const Script *script, World *world, Error *error) {
    return has_had(due_at(script, world->tick), world) || script_play(script, world, error);
}
