#pragma once

/* The inside of a session, for the files of this folder and of fork/ alone. */

#include "termarium/run/fork/experiment.h"
#include "termarium/run/replay.h"
#include "termarium/run/session.h"

typedef struct {
    Label what; /* such as "the cataclysm" */
    Label run;
    Moment moment;
    uint64_t hash;
    bool handed_back; /* the run went on without the viewer, and is taken up where it now is */
    /* Instead of a run: where something now in the bin came from, and where it is. */
    char *removed_from, *binned;
    char *reversal;   /* commands that take it back in the same run, with no going back in time */
    const Tool *tool; /* that it reverses, last used at `place` */
    Point place;
    Setting setting; /* instead of a tool: a control as it was, last changed at `changed` */
    double changed;
    uint64_t epoch; /* of the world that a reversal was noted in */
    bool sealed;
    uint64_t commands_after; /* the world's count once it was done, when sealed */
} Undo;

typedef struct {
    Session *original; /* NULL unless the session is forked */
    ForkPoint point;
    ForkSide faced;
    uint64_t dice;   /* for a twin that is left unchanged, */
    bool keeps_dice; /* unless this is set */
} Fork;

typedef struct ExperimentRun ExperimentRun;

enum { SESSION_UNDO_DEPTH = 32 };

struct Session {
    Catalogue catalogue;
    Engine engine;
    const Config *config;   /* what presets start from; NULL for the defaults */
    FilePath launch_folder; /* for a script that was kept without its own */
    Values keeping;
    double disk_budget; /* for each run started here to have as its own; or NaN */
    bool unkept;        /* it never had a run, or has let go of it */
    bool borrows;       /* it asks a keeper for a run, and is not just refused */
    KeeperNotes lender; /* the keeper that this run is borrowed from, if any */
    Waiting waiting;

    World *world;
    uint64_t epoch; /* SessionState explains this and the other fields that it shows */
    Autosave autosave;
    bool copied; /* to a file of the user's, at this moment: */
    Moment copied_at;

    bool visiting;
    Moment visited;
    bool travelled;
    Buffer future;     /* the present's log, during a visit */
    Replay replay;     /* under way if it has a world; once its result is shown, only as a proof */
    Undo undoing;      /* the step that it serves; with no run, it is for a visit */
    bool rerun_wanted; /* of that visit */
    Detour detour;

    Script script; /* the run's own */
    uint64_t scripted_epoch;
    Ending ending; /* the script's */
    /* This holds as well for the world that it was given for, at any moment of it. */
    Ending given_ending;
    uint64_t given_origin;
    bool at_stop;     /* a condition holds, and has paused the world once already */
    bool lifeless;    /* and it has paused for that already */
    uint64_t revival; /* the tick by which an empty world has been found to have life again */

    Undo undos[SESSION_UNDO_DEPTH];
    uint32_t undo_count;
    char news[768];

    Fork fork;
    ExperimentRun *experiment; /* or NULL */
};

extern const Ending no_ending;

/* Takes over a world in place of the current one. */
void session_show(Session *session, World *world, bool visiting);
/* Loads a run unless given its world, and then takes over the claim, which may be its own. */
bool session_open_claimed(Session *session, RunClaim claim, World *world, Error *error);
/* Adds to the news that the run which was left has a keeper to go back to, if it has. */
void session_tell_handed_back(Session *session, Label left);
/* Makes the current world a run called like `name`, with the past, budget and script of `parent`.
 */
void session_branch(Session *session, Label name, Label parent);
bool session_has_changed_past(const Session *session);
/* A visited moment that has been changed becomes a run of its own. */
void session_branch_if_changed(Session *session);
/* Goes back to the moment that a step remembers, to go on from there as a new run. */
bool session_travel(Session *session, const Undo *undoing, Error *error);
/* Moves a rerun on to this tick, or as far as the present. */
void session_rerun_to(Session *session, uint64_t tick);
/* Whether a rerun has met the present. */
bool session_rerun_is_over(const Session *session);
/* Refuses a world that is not the one which the step remembers. */
bool undo_check(const Undo *undo, uint64_t hash, Error *error);
/* Call just before something that the user may regret. */
void session_mark(Session *session, const char *what);
void undo_forget(Undo *undo);
void session_forget_undos(Session *session);
/* As session_flush, but not for an original. */
bool session_flush_own(Session *session, Error *error);
/* Gives the commands that the script has for this very tick. */
void session_begin_script(Session *session);

bool fork_begin(Session *session, Error *error);
/* The next two do nothing in a session that is not forked. */
/* Keeps the original the latest run, which is the one that opens next, even after a kill. */
void fork_put_original_first(Session *session);
void fork_roll_if_unchanged(Session *session);
World *fork_faced_world(const Session *session);
/* Closes the other side of a forked session as it stands. */
void fork_go_on_with(Session *session, ForkSide side);
/* A session may be moved only while no thread is writing its save, which this waits for. */
void session_swap(Session *one, Session *other);

/* These do nothing in a session that has no experiment. */
bool experiment_wants_fork(const Session *session);
void experiment_fork_if_due(Session *session);
/* Call after each tick. True if that brings the answer. */
bool experiment_observe(Session *session);
void experiment_end(Session *session);
