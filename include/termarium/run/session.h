#pragma once

/*
 * A world and the kept run that it belongs to. Nothing here ever overwrites a run's past: starting,
 * loading, undoing or going on from an earlier moment all leave the old run as it was.
 */

#include "termarium/run/autosave.h"
#include "termarium/run/pace.h"
#include "termarium/run/replay.h"
#include "termarium/run/tick_loop.h"
#include "termarium/run/tuning.h"
#include "termarium/world/command.h"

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

enum { SESSION_UNDO_DEPTH = 32 };

/* A spell in which time does not pass as usual. It ends by itself, or when the world is replaced.
 */
typedef enum {
    DETOUR_NONE,
    DETOUR_SKIP, /* running ahead */
    DETOUR_RERUN /* a visited moment moves on by the log, until it meets the present */
} DetourKind;

typedef struct {
    DetourKind kind;
    uint64_t from, until;
} Detour;

typedef struct {
    Catalogue catalogue;
    Engine engine;
    const Config *config;   /* what presets start from; NULL for the defaults */
    FilePath launch_folder; /* for a script that was kept without its own */
    Values keeping;
    double disk_budget; /* for each run started here to have as its own; or NaN */
    bool unkept;        /* it never had a run, or has let go of it */
    bool borrows;       /* it asks a keeper for a run, and is not just refused */
    KeeperNotes lender; /* of this run */
    void (*tell_of_wait)(const char *format, ...); /* for a run that is slow to come; or NULL */
    bool (*ends_wait)(void); /* true if the user will wait no longer for it; or NULL */

    World *world;
    uint64_t epoch; /* changes whenever `world` is replaced */
    Autosave autosave;
    bool copied; /* to a file of the user's, at this moment: */
    Moment copied_at;

    bool visiting; /* `world` is a moment from the run's past, not yet changed */
    Moment visited;
    bool travelled;    /* `world` is another moment of the run that it replaced */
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

static inline const World *session_world(const Session *session) {
    return session->world;
}

/* Applies a tool, and notes how to undo that where it can be reversed or is destructive. */
bool session_use_tool(Session *session, const Command *command, Error *error);
/* The same with no undo, for a use that is only a side of something else. */
bool session_apply(Session *session, const Command *command, Error *error);
/* For a view option or a live parameter. Quick changes to the same one are undone together. */
void session_set(Session *session, Setting setting, double now);
/* Takes on a preset's view and live parameters, which can be undone. */
void session_retune(Session *session, const Recipe *recipe);
bool session_release(Session *session, const char *name, Release release, Sentence *report,
                     Error *error);

/* These two change only the instruments. A name is refused in the past, which is never saved. */
void session_watch_life(Session *session, uint64_t id);
bool session_name_species(Session *session, uint64_t species, const char *name, Error *error);

/* The user has seen the world as it is now, and need not be told its story so far. */
void session_note_seen(Session *session);

/* Copies the world to a file of the user's. */
bool session_save_copy(Session *session, const char *path, Error *error);
/* Whether that was done at this very moment. */
bool session_has_copy(const Session *session);
/* Call before leaving the current world. False if it could not be made safe. */
bool session_flush(Session *session, Error *error);
/* Takes over a world as a new run. With no name, it is called after its kind and seed. */
void session_start(Session *session, World *world, const char *name);
bool session_open(Session *session, const char *name, Error *error);
/* The same, but another viewer gives way too. */
bool session_seize(Session *session, const char *name, Error *error);
/* Saves the run and leaves it for another process. If it cannot be saved, it is kept. */
bool session_let_go(Session *session, Error *error);
/* To follow "handed back to". */
const char *keeper_words(Holder keeper);
bool session_rename(Session *session, const char *run, const char *new_name, Error *error);

/* Gives the run a script in place of any that it had, to follow now and whenever it is opened. */
bool session_keep_script(Session *session, const Script *script, Error *error);
/* Sets the run's script going. The world pauses at this ending as well as at the script's. */
void session_follow(Session *session, const Ending *ending);

typedef enum { PLAY_GOES_ON, PLAY_ENDED, PLAY_DIED_OUT, PLAY_SKIPPED } PlayOutcome;

/* Steps the ticks owed, for at most `seconds`. An ending or a dying out pauses the pace. */
PlayOutcome session_play(Session *session, Pace *pace, double seconds);
/* Steps up to a later tick, unless an ending comes first. */
PlayOutcome session_step_to(Session *session, uint64_t tick);
/* Has session_play stop after so many ticks. From the past, it travels instead, up to the present.
 */
bool session_skip(Session *session, uint64_t ticks, Error *error);

/* Whether the world stands at an ending that has not yet paused it. */
bool session_has_ended(const Session *session);
/* Whether nothing lives, and the world is not about to bring in new life by itself. */
bool session_is_lifeless(const Session *session);

/* Autosaves, and starts a new run if a visited moment has been changed. True if saving has just
 * begun to fail. */
bool session_update(Session *session, double now);
double session_next_work(const Session *session, double now);

/* Visits any moment of the run. The present is saved first, and stays as it is. */
bool session_rewind(Session *session, Moment target, Error *error);
/* Visits the moment so many ticks ago, or the earliest, and has session_play go on by the log. */
bool session_rerun(Session *session, uint64_t ticks, Error *error);
/* Ends a visit. */
bool session_return(Session *session, Error *error);
/* The run's latest moment, which during a visit is not the world's. */
static inline Moment session_present(const Session *session) {
    return session->visiting ? session->autosave.saved.moment : world_moment(session->world);
}
/* Whether a moment that was asked for has yet to be shown. */
static inline bool session_replaying(const Session *session) {
    return session->replay.world != NULL && !session->replay.passed;
}
/* Gives up a moment that has yet to be shown, and a skip. */
void session_cancel(Session *session);
/* Works on any replay for at most `seconds`. One that fails leaves or brings back the present. */
bool session_advance_replay(Session *session, double seconds, Error *error);

/* Call just before something that the user may regret. */
void session_mark(Session *session, const char *what);
/* The same, before the run is left for a new one. */
void session_mark_leaving(Session *session, const char *what);
/* Call once that is done, so that later changes can be told from it. */
void session_seal(Session *session);
/* What the next undo would take back, if that would leave later changes behind; or NULL. */
const char *session_undo_outdated(const Session *session);
/* Both move it to the bin, and note how to undo that. */
bool session_remove(Session *session, const char *path, const char *what, Error *error);
bool session_remove_run(Session *session, const char *run, Error *error);
bool session_undo(Session *session, Error *error);
