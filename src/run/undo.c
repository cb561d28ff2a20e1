#include "session_private.h"

#include <stdlib.h>
#include <string.h>

/* Changes to one control that are no further apart than this are undone together. */
#define SLIDING_SECONDS 2.0

/* The step that the next undo takes back; NULL if there is none. */
static Undo *latest(Session *session) {
    return session->undo_count > 0 ? &session->undos[session->undo_count - 1] : NULL;
}

static char *copy_of(const char *text) {
    return memcpy(memory_zeroed(strlen(text) + 1, 1), text, strlen(text) + 1);
}

static void push(Session *session, Undo undo) {
    if (session->undo_count == SESSION_UNDO_DEPTH) {
        undo_forget(&session->undos[0]);
        memmove(session->undos, session->undos + 1, --session->undo_count * sizeof undo);
    }
    session->undos[session->undo_count++] = undo;
}

void session_mark(Session *session, const char *what) {
    if (session->unkept)
        return;
    session_branch_if_changed(session);
    if (!session->visiting)
        autosave_save(&session->autosave, session->world);
    push(session, (Undo){.what = label_format("%s", what),
                         .run = session->autosave.run.name,
                         .moment = world_moment(session->world),
                         .hash = world_hash(session->world)});
}

void session_mark_leaving(Session *session, const char *what) {
    session_leave_fork(session);
    session_mark(session, what);
    if (!session->unkept && !session->visiting && session->lender.kind != HOLDER_NONE)
        latest(session)->handed_back = true;
}

void session_seal(Session *session) {
    /* If this viewer is killed, the lender makes up the ticks, but could not know the commands. */
    if (session->lender.kind != HOLDER_NONE && !session->visiting &&
        session->world->commands != session->autosave.saved.moment.commands)
        autosave_hurry(&session->autosave);
    Undo *undo = latest(session);
    if (undo != NULL && !undo->sealed) {
        undo->sealed = true;
        undo->commands_after = session->world->commands;
    }
}

const char *session_undo_outdated(const Session *session) {
    const Undo *undo = session->undo_count > 0 ? &session->undos[session->undo_count - 1] : NULL;
    const bool travels = undo != NULL && undo->removed_from == NULL && undo->reversal == NULL;
    return travels && undo->sealed && session->world->commands > undo->commands_after
               ? undo->what.text
               : NULL;
}

/* The last step, if it is taken back in place and was done to this very world; or NULL. */
static Undo *last_reversal(Session *session) {
    Undo *last = latest(session);
    return last != NULL && last->reversal != NULL && last->epoch == session->epoch ? last : NULL;
}

/* Takes over the text. A step that `joins` the last one takes its place, and reverses both. */
static void push_reversal(Session *session, Undo undo, Buffer *reversal, bool joins) {
    if (joins) {
        Undo *last = last_reversal(session);
        buffer_format(reversal, "\n%s", last->reversal);
        undo.moment = last->moment;
        undo.setting = last->setting;
        undo_forget(last);
        session->undo_count--;
    }
    undo.run = session->autosave.run.name;
    undo.epoch = session->epoch;
    undo.sealed = true;
    undo.commands_after = session->world->commands;
    undo.reversal = copy_of(buffer_text(reversal));
    buffer_free(reversal);
    push(session, undo);
}

void session_set(Session *session, Setting setting, double now) {
    World *world = session->world;
    const Settings before = settings_of(world);
    Undo undo = {.what = label_format("the change of %s", label_words(setting.param->name).text),
                 .moment = world_moment(world),
                 .setting = setting,
                 .changed = now};
    undo.setting.value = before.values[setting.owner].at[setting.row];
    world_take_setting(world, setting);
    /* One parameter may bring another with it. */
    Buffer reversal = {0};
    for (uint32_t row = 0; row < world->kind->params.count; row++) {
        const Param *param = &world->kind->params.rows[row];
        const double was = before.values[OF_WORLD].at[row];
        if (world->params.at[row] != was)
            buffer_format(&reversal, "set %s %s\n", param->name, param_spell(param, was).text);
    }
    const Undo *last = last_reversal(session);
    push_reversal(session, undo, &reversal,
                  last != NULL && last->setting.param == setting.param &&
                      now - last->changed <= SLIDING_SECONDS);
}

static bool carries_on_stroke(Session *session, const Tool *tool, Point place) {
    const Undo *last = last_reversal(session);
    return last != NULL && last->tool == tool &&
           hypotf(place.x - last->place.x, place.y - last->place.y) < tool->stroke;
}

bool session_use_tool(Session *session, const Command *command, Error *error) {
    World *world = session->world;
    const Tool *tool = &world->kind->tools[command->index];
    const Label what = label_format("the %s", tool->name);
    Buffer reversal = {0};
    if (world->kind->reverse_tool != NULL)
        world->kind->reverse_tool(
            world,
            (ToolUse){.tool = command->index, .place = command->place, .text = command->text},
            &reversal);
    const bool marks = tool->destructive && reversal.length == 0 && !session->unkept;
    if (marks)
        session_mark(session, what.text);
    const Moment before = world_moment(world);
    const bool used = command_try(world, command, error);
    session->undo_count -= marks && !used;
    if (used && reversal.length > 0)
        push_reversal(session,
                      (Undo){.what = label_format("'%s'", tool->name),
                             .moment = before,
                             .tool = tool,
                             .place = command->place},
                      &reversal, carries_on_stroke(session, tool, command->place));
    else
        buffer_free(&reversal);
    return used;
}

static bool run_lines(World *world, char *lines, Error *error) {
    bool done = true;
    for (char *line = NULL; done && (line = strsep(&lines, "\n")) != NULL;)
        done = *line == '\0' || command_run(world, line, error);
    return done;
}

static void tell_reversal(Session *session, const Undo *undo) {
    const Setting *setting = &undo->setting;
    text_format(session->news, sizeof session->news, "Undid %s", undo->what.text);
    if (setting->param != NULL)
        session_add_news(session, ": it is %s again",
                         param_show(setting->param, setting->value).text);
}

/* It is used up even if it fails, so that it never stands in the way of earlier ones. */
static bool reverse(Session *session, Error *error) {
    World *world = session->world;
    Undo undo = *latest(session);
    if (session->visiting && undo.epoch != session->epoch)
        return error_fail(error, "Go back to the present to undo %s", undo.what.text);
    session->undo_count--;
    const uint64_t commands = world->commands;
    const bool reversed = strcmp(undo.run.text, session_run_name(session)) == 0
                              ? run_lines(world, undo.reversal, error)
                              : error_fail(error, "cannot undo %s, which was done in '%s'",
                                           undo.what.text, undo.run.text);
    undo_forget(&undo);
    if (!reversed)
        return false;
    if (undo.setting.param != NULL && undo.setting.owner == OF_VIEW)
        world_take_setting(world, undo.setting);
    tell_reversal(session, &undo);
    /* What has been taken back is no longer a change that the step before would leave behind. */
    Undo *earlier = latest(session);
    if (earlier != NULL && earlier->commands_after == undo.moment.commands &&
        undo.commands_after == commands)
        earlier->commands_after = world->commands;
    return true;
}

static void push_removal(Session *session, const char *what, const char *path, const char *binned) {
    push(session, (Undo){.what = label_format("removing %s", what),
                         .removed_from = copy_of(path),
                         .binned = copy_of(binned)});
}

bool session_remove(Session *session, const char *path, const char *what, Error *error) {
    FilePath binned;
    if (!bin_put(path, strrchr(path, '/') + 1, &binned, error))
        return false;
    push_removal(session, what, path, binned.text);
    return true;
}

bool session_remove_run(Session *session, const char *run, Error *error) {
    if (strcmp(run, session_run_name(session)) == 0)
        return error_usage(error, "'%s' is the run that is open; go to another first", run);
    if (session_is_forked(session) && strcmp(run, session_run_name(session->fork.original)) == 0)
        return error_usage(error, "'%s' is the twin's original; :fork chooses what to keep", run);
    FilePath binned;
    if (!run_remove(run, &binned, error))
        return false;
    push_removal(session, run, run_folder(run).text, binned.text);
    return true;
}

/* One that has left the bin some other way is as good as undone. */
static bool put_back(const Undo *undo, Error *error) {
    return !file_exists(undo->binned) || bin_take(undo->binned, undo->removed_from, error);
}

bool undo_check(const Undo *undo, uint64_t hash, Error *error) {
    return hash == undo->hash ||
           error_fail(error, "cannot undo %s: '%s' is no longer the run it was", undo->what.text,
                      undo->run.text);
}

/* A run that was left at that very moment is simply opened again. */
static bool go_back(Session *session, const Undo *undo, Error *error) {
    SaveSummary latest = {0};
    if (!save_peek(run_save_path(undo->run.text).text, &latest, error))
        return error_fail(error, "cannot undo %s: the run '%s' has been renamed or removed",
                          undo->what.text, undo->run.text);
    if (undo->handed_back)
        return session_open(session, undo->run.text, error);
    if (moment_compare(summary_moment(&latest), undo->moment) != 0)
        return session_travel(session, undo, error);
    return undo_check(undo, latest.hash, error) && session_open(session, undo->run.text, error);
}

bool session_undo(Session *session, Error *error) {
    if (session->undo_count == 0 && session_is_forked(session))
        return error_fail(error, "Nothing to undo in the twin; :fork goes back to one world");
    if (session->undo_count == 0)
        return error_fail(error, "Nothing to undo; the timeline goes back further");
    Undo undo = *latest(session);
    if (undo.reversal != NULL)
        return reverse(session, error);
    if (undo.removed_from != NULL ? !put_back(&undo, error) : !session_flush(session, error))
        return false;
    session->undo_count--;
    undo_forget(&undo);
    session->news[0] = '\0';
    if (undo.run.text[0] != '\0' && !go_back(session, &undo, error))
        return false;
    const FilePath sequel = path_format("%s", session->news);
    text_format(session->news, sizeof session->news, "Undid %s. %s", undo.what.text, sequel.text);
    return true;
}
