#pragma once

/*
 * A world and the kept run that it belongs to. Nothing here ever overwrites a run's past: starting,
 * loading, undoing or going on from an earlier moment all leave the old run as it was.
 */

#include "termarium/run/autosave.h"
#include "termarium/run/replay.h"
#include "termarium/run/script/script.h"
#include "termarium/world/command.h"

typedef struct {
    Label what; /* such as "the cataclysm" */
    Label run;
    Moment moment;
    uint64_t hash;
    /* Instead of a run: where something now in the bin came from, and where it is. */
    char *removed_from, *binned;
    char *reversal; /* a command that takes it back in the same run, with no going back in time */
    bool sealed;
    uint64_t commands_after; /* the world's count once it was done, when sealed */
} Undo;

enum { SESSION_UNDO_DEPTH = 32 };

/* Where a watched world pauses. */
typedef struct {
    Stops stops;
    uint64_t last_tick; /* or NEVER */
} Ending;

typedef struct {
    Catalogue catalogue;
    Engine engine;
    Values keeping;
    double disk_budget; /* for each run started here to have as its own; or NaN */
    bool unkept;

    World *world;
    uint64_t epoch; /* changes whenever `world` is replaced */
    Autosave autosave;

    bool visiting; /* `world` is a moment from the run's past, not yet changed */
    Moment visited;
    Replay replay; /* under way if it has a world */
    Undo undoing;  /* the step that it serves; with no run, it is for a visit */

    Script script; /* the run's own */
    uint64_t scripted_epoch;
    Ending ending; /* the script's */
    /* This holds as well for the world that it was given for, at any moment of it. */
    Ending given_ending;
    uint64_t given_origin;
    bool at_stop; /* a condition holds, and has paused the world once already */
    bool *pause;  /* the watcher's own switch, if there is a watcher */

    Undo undos[SESSION_UNDO_DEPTH];
    uint32_t undo_count;
    char news[768]; /* for the user to be told; whoever tells it empties it */
} Session;

Session *session_create(Catalogue catalogue, Engine engine, Values keeping);
/* Takes over a world that is never saved. */
Session *session_create_unkept(Catalogue catalogue, World *world);
/* Does not save. */
void session_destroy(Session *session);

static inline const char *session_run_name(const Session *session) {
    return session->autosave.run.name.text;
}

/* Call before leaving the current world. False if it could not be made safe. */
bool session_flush(Session *session, Error *error);
/* Takes over a world as a new run. With no name, it is called after its kind and seed. */
void session_start(Session *session, World *world, const char *name);
bool session_open(Session *session, const char *name, Error *error);
bool session_rename(Session *session, const char *run, const char *new_name, Error *error);

/* Gives the run a script in place of any that it had, to follow now and whenever it is opened. */
bool session_keep_script(Session *session, const Buffer *text, const char *path, Error *error);
/* Sets the run's script going, to pause at the end of this one and at these stops. */
void session_follow(Session *session, const Script *script, const Stops *stops);
/* Advances the world by one tick, and gives it the script's commands. */
void session_step(Session *session);
/* Autosaves, and starts a new run if a visited moment has been changed. */
void session_update(Session *session, double now);
double session_next_work(const Session *session, double now);

bool session_rewind(Session *session, Moment target, Error *error);
static inline bool session_replaying(const Session *session) {
    return session->replay.world != NULL;
}
/* False if the replay has failed, which ends it and changes nothing. */
bool session_advance_replay(Session *session, double seconds, Error *error);

/* Call just before something that the user may regret. */
void session_mark(Session *session, const char *what);
/* Call once that is done, so that later changes can be told from it. */
void session_seal(Session *session);
/* Applies a tool, and notes how to undo that where it can be reversed or is destructive. */
bool session_use_tool(Session *session, const Command *command, Error *error);
/* What the next undo would take back, if that would leave later changes behind; or NULL. */
const char *session_undo_outdated(const Session *session);
/* Both move it to the bin, and note how to undo that. */
bool session_remove(Session *session, const char *path, const char *what, Error *error);
bool session_remove_run(Session *session, const char *run, Error *error);
bool session_undo(Session *session, Error *error);
