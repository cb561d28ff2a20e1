#include "session_private.h"

#include <inttypes.h>
#include <string.h>

void session_show(Session *session, World *world, bool visiting) {
    experiment_end(session);
    if (!visiting)
        replay_close(&session->replay);
    world_destroy(session->world);
    session->world = world;
    session->epoch++;
    session->visiting = visiting;
    session->lifeless = session->copied = session->travelled = false;
    session->revival = 0;
    session->detour.kind = DETOUR_NONE;
    session->visited = world_moment(world);
}

static void drop_script(Session *session) {
    script_free(&session->script);
    session->ending = no_ending;
}

/* Takes up the script that the autosave holds. `path` is for messages. */
static bool take_up_script(Session *session, const char *path, const Config *config, Error *error) {
    Script *script = &session->script;
    drop_script(session);
    if (session->autosave.script.length == 0)
        return true;
    script->path = path_format("%s", path);
    const FilePath *folder = &session->autosave.script_folder;
    script->folder = folder->text[0] != '\0' ? *folder : session->launch_folder;
    script->config = config;
    buffer_add(&script->text, session->autosave.script.bytes, session->autosave.script.length);
    if (!script_parse(script, session->catalogue, error) ||
        !script_add_stops(script, session->world->kind, &session->ending.stops, error)) {
        drop_script(session);
        return false;
    }
    session->ending.last_tick = script->ends ? script->last_tick : NEVER;
    return true;
}

/* A script that has been spoilt does not keep a run from opening. */
static void resume_script(Session *session) {
    Error error;
    if (!take_up_script(session, run_script_path(session_run_name(session)).text, session->config,
                        &error))
        session_add_news(session, ". Its script is set aside: %s", error.message);
}

bool session_amend_run(Session *session, const Script *script, Error *error) {
    if (!isnan(session->disk_budget))
        autosave_amend(&session->autosave, session->world, session->disk_budget, NULL);
    if (script->path.text[0] == '\0' || strcmp(script->path.text, session->script.path.text) == 0)
        return true;
    autosave_amend(&session->autosave, session->world, NAN, script);
    return take_up_script(session, script->path.text, script->config, error);
}

void session_branch(Session *session, Label name, Label parent) {
    autosave_close(&session->autosave);
    autosave_open_branch(&session->autosave, session->keeping, name.text, parent.text,
                         session->visited);
    fork_put_original_first(session);
    session->visiting = false;
    given_names_branch(session->world);
    session->detour.kind = DETOUR_NONE;
    autosave_save(&session->autosave, session->world);
    for (Undo *undo = session->undos; undo < session->undos + session->undo_count; undo++) {
        if (undo->reversal != NULL && undo->epoch == session->epoch)
            undo->run = session->autosave.run.name;
    }
    session_add_news(session, "Going on from tick %s as '%s'; '%s' is kept",
                     label_count(session->visited.tick).text, session_run_name(session),
                     parent.text);
    /* A keeper stays with the name. */
    if (strcmp(name.text, parent.text) == 0) {
        session->lender = (KeeperNotes){HOLDER_NONE};
        session_tell_handed_back(session, parent);
    }
    resume_script(session);
}

bool session_has_changed_past(const Session *session) {
    return session->visiting && moment_compare(world_moment(session->world), session->visited) != 0;
}

void session_branch_if_changed(Session *session) {
    if (session_has_changed_past(session)) {
        session->news[0] = '\0';
        session_branch(session, session->autosave.run.name, session->autosave.run.name);
    }
}

/* During a visit the present is only on the disk. If it is deleted, this moment is all there is. */
static void stay_if_present_is_lost(Session *session) {
    if (!session->visiting || session->unkept || run_exists(session_run_name(session)))
        return;
    replay_close(&session->replay);
    session->visiting = false;
    session->detour.kind = DETOUR_NONE;
}

bool session_flush_own(Session *session, Error *error) {
    session_branch_if_changed(session);
    stay_if_present_is_lost(session);
    return session->world == NULL || session->unkept || session->visiting ||
           autosave_flush(&session->autosave, session->world, error);
}

bool session_flush(Session *session, Error *error) {
    const bool saved = session_flush_own(session, error);
    Session *original = session->fork.original;
    return (original == NULL || session_flush_own(original, error)) && saved;
}

bool session_save_copy(Session *session, const char *path, Error *error) {
    World *world = session->world;
    if (!runs_check_outside(path, error) ||
        !save_check_replaceable(path, world, world->tick, error) || !save_world(path, world, error))
        return false;
    session->copied = true;
    session->copied_at = world_moment(world);
    return true;
}

bool session_has_copy(const Session *session) {
    return session->copied && moment_compare(session->copied_at, world_moment(session->world)) == 0;
}

void session_start(Session *session, World *world, const char *name) {
    session_leave_fork(session);
    const Label left = session->autosave.run.name;
    session->lender = (KeeperNotes){HOLDER_NONE};
    autosave_close(&session->autosave);
    autosave_open_new(
        &session->autosave, session->keeping,
        name != NULL ? name : label_format("%s-%" PRIu64, world->kind->name, world->seed).text);
    autosave_amend(&session->autosave, world, session->disk_budget, NULL);
    drop_script(session);
    session_show(session, world, false);
    if (!session->unkept)
        autosave_save(&session->autosave, world);
    text_format(session->news, sizeof session->news, "A new run, '%s'", session_run_name(session));
    session_tell_handed_back(session, left);
}

bool session_open_claimed(Session *session, RunClaim claim, World *world, Error *error) {
    Error setback = {0};
    if (world == NULL)
        world = run_load(claim.name.text, session->catalogue, session->engine, &setback, error);
    if (world == NULL)
        return false;
    if (claim.lock == session->autosave.run.lock)
        session->autosave.run.lock = NO_LOCK;
    session->lender = session->borrows ? run_keeper(claim.name.text) : (KeeperNotes){HOLDER_NONE};
    autosave_close(&session->autosave);
    autosave_open_kept(&session->autosave, session->keeping, claim, world);
    fork_put_original_first(session);
    session->autosave.has_saved = setback.kind == ERROR_NONE;
    session_show(session, world, false);
    text_format(session->news, sizeof session->news, "Continuing '%s' from tick %s%s%s",
                claim.name.text, label_count(world->tick).text,
                setback.kind != ERROR_NONE ? ": " : "", setback.message);
    resume_script(session);
    return true;
}

bool session_rename(Session *session, const char *run, const char *new_name, Error *error) {
    Session *original = session->fork.original;
    if (original != NULL && strcmp(run, session_run_name(original)) == 0) {
        const bool renamed = session_rename(original, run, new_name, error);
        fork_put_original_first(session);
        return renamed;
    }
    const Label old_name = label_format("%s", run);
    const bool own = strcmp(run, session_run_name(session)) == 0;
    RunClaim other = {.lock = NO_LOCK};
    /* The writer must not be at work in a folder that is changing its name. */
    const bool renamed = (own ? session_flush(session, error)
                              : run_require(run, error) && run_claim(run, &other, error)) &&
                         run_rename(own ? &session->autosave.run : &other, new_name, error);
    run_release(&other);
    for (uint32_t index = 0; renamed && index < session->undo_count; index++) {
        if (strcmp(session->undos[index].run.text, old_name.text) == 0)
            session->undos[index].run = label_format("%s", new_name);
    }
    return renamed;
}
