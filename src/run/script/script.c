/* Checking a script, and giving its commands when they fall due. */
#include "script_line.h"

#include <string.h>

static bool accept_any_use(World *world, ToolUse use, Error *error) {
    (void)world;
    (void)use;
    (void)error;
    return true;
}

static bool rehearse(const Script *script, const Cue *cue, World *copy, Error *doubt,
                     Error *error) {
    buffer_truncate(&copy->log, 0);
    if (cue_perform(script, copy, cue, error))
        return true;
    script_blame(script, cue, error);
    /* With tools that accept anything, what still fails is the line itself. */
    const WorldKind *kind = copy->kind;
    WorldKind lenient = *kind;
    lenient.use_tool = accept_any_use;
    copy->kind = &lenient;
    Error unused;
    const bool well_formed = cue_perform(script, copy, cue, &unused);
    copy->kind = kind;
    if (well_formed && doubt->kind == ERROR_NONE && cue->first >= copy->tick)
        *doubt = *error;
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

/* Walks the cues due at a tick, in the order of their lines. */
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

static bool repeats_at(const Cue *cue, uint64_t tick) {
    return tick >= cue->first && tick <= cue->last && (tick - cue->first) % cue->interval == 0;
}

static const Cue *due_next(Due *due) {
    const Cues once = due->script->once;
    const Cues repeated = due->script->repeated;
    while (due->repeated < repeated.count && !repeats_at(&repeated.items[due->repeated], due->tick))
        due->repeated++;
    const bool has_repeated = due->repeated < repeated.count;
    if (due->once < once.count && once.items[due->once].first == due->tick &&
        (!has_repeated || once.items[due->once].line < repeated.items[due->repeated].line))
        return &once.items[due->once++];
    return has_repeated ? &repeated.items[due->repeated++] : NULL;
}

bool script_play(const Script *script, World *world, Error *error) {
    Due due = due_at(script, world->tick);
    bool obeyed = true;
    for (const Cue *cue = due_next(&due); cue != NULL; cue = due_next(&due)) {
        if (!cue_perform(script, world, cue, error))
            obeyed = script_blame(script, cue, error);
    }
    return obeyed;
}

/* Whether any command due would log a line that the world has logged at this tick already. */
static bool has_had(Due due, World *world) {
    const char *log = buffer_text(&world->log);
    Error unused;
    const Cue *cue = due_next(&due);
    World *copy = cue != NULL && *log != '\0' ? world_copy(world, &unused) : NULL;
    bool had = false;
    for (; copy != NULL && cue != NULL && !had; cue = due_next(&due)) {
        buffer_truncate(&copy->log, 0);
        buffer_add_text(&copy->log, "\n");
        if (!cue_perform(due.script, copy, cue, &unused) || copy->log.length == 1)
            continue;
        const char *line = buffer_text(&copy->log);
        /* A switch would go the other way this time. */
        if (name_starts_with(cue->text, "toggle"))
            buffer_truncate(&copy->log, (size_t)(strrchr(line, ' ') + 1 - line));
        had = strncmp(log, line + 1, copy->log.length - 1) == 0 || strstr(log, line) != NULL;
    }
    world_destroy(copy);
    return had;
}

bool script_begin(const Script *script, World *world, Error *error) {
    return has_had(due_at(script, world->tick), world) || script_play(script, world, error);
}
