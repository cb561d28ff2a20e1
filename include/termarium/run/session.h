#pragma once

/*
 * A world and the kept run that it belongs to. Nothing here ever overwrites a run's past: starting,
 * loading, undoing or going on from an earlier moment all leave the old run as it was.
 */

#include "termarium/run/autosave.h"
#include "termarium/run/pace.h"
#include "termarium/run/tick_loop.h"
#include "termarium/run/tuning.h"
#include "termarium/world/command.h"

/* A spell in which time does not pass as usual. It ends by itself, or with the world. */
typedef enum {
    DETOUR_NONE,
    DETOUR_SKIP, /* running ahead */
    DETOUR_RERUN /* a visited moment moves on by the log, until it meets the present */
} DetourKind;

typedef struct {
    DetourKind kind;
    uint64_t from, until;
} Detour;

typedef struct Session Session;

/* How a session stands just now. The pointers are good until the session is next changed. */
typedef struct {
    uint64_t epoch; /* changes whenever the world is replaced */
    bool visiting;  /* the world is a moment from the run's past, not yet changed */
    bool travelled; /* the world is another moment of the run that it replaced */
    Detour detour;
    double replayed; /* while session_replaying, how far that has got, from 0 to 1 */
    bool died_out;   /* and session_play has paused for that */

    bool kept;     /* it has a run to save to */
    bool borrowed; /* from a keeper, who takes the run up again afterwards */
    bool has_saved;
    uint64_t saved_tick;
    const Error *save_failure; /* of the last try; its kind is ERROR_NONE if that went well */
    const char *news;          /* what the user has yet to be told; may be empty */
} SessionState;

/* What to do while another process is slow to give up a run. Either may be NULL. */
typedef struct {
    void (*tell)(const char *format, ...);
    bool (*gives_up)(void); /* true if the user will wait no longer */
} Waiting;

Session *session_create(Catalogue catalogue, Engine engine, Values keeping);
/* Takes over a world that is never saved. */
Session *session_create_unkept(Catalogue catalogue, World *world);
/* It does not save the world: call session_flush first. */
void session_destroy(Session *session);

/*
 * `config` is what presets start from. Each run started here gets `disk_budget` as its own, unless
 * that is NaN. With `borrows`, opening a run that a keeper holds asks for it rather than failing.
 */
void session_configure(Session *session, const Config *config, double disk_budget, bool borrows);
void session_set_waiting(Session *session, Waiting waiting);

SessionState session_state(const Session *session);
const char *session_run_name(const Session *session);
Catalogue session_catalogue(const Session *session);
const World *session_world(const Session *session);
/* One to experiment on, for the caller to destroy. */
World *session_copy_world(Session *session, Error *error);
/* For a caller that steps the world itself, with no undo and no visits. The viewer may not. */
World *session_mutable_world(Session *session);

/* Adds to the news. Whoever tells it to the user then clears it. */
void session_add_news(Session *session, const char *format, ...) PRINTF_LIKE(2, 3);
void session_clear_news(Session *session);

/* Applies a tool, and notes how to undo that where it can be reversed or is destructive. */
bool session_use_tool(Session *session, const Command *command, Error *error);
/* The same with no undo, for a use that is only a side of something else. */
bool session_apply(Session *session, const Command *command, Error *error);
/* For a view option or a live parameter. Quick changes to the same one are undone together. */
void session_set(Session *session, Setting setting, double now);
/* Takes on a preset's view and live parameters, which can be undone. */
void session_retune(Session *session, const Recipe *recipe);
/* It can be undone. */
bool session_release(Session *session, const Specimens *specimens, Release release,
                     Sentence *report, Error *error);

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
/* Words for a keeper, to follow "handed back to". */
const char *keeper_words(Holder keeper);
bool session_rename(Session *session, const char *run, const char *new_name, Error *error);

/*
 * Gives the run the configured disk budget, and this script in place of any that it had, to follow
 * now and whenever it is opened. A script with no path changes nothing.
 */
bool session_amend_run(Session *session, const Script *script, Error *error);
/* Sets the run's script going. The world pauses at this ending as well as at the script's. */
void session_follow(Session *session, const Ending *ending);

typedef enum { PLAY_GOES_ON, PLAY_ENDED, PLAY_DIED_OUT, PLAY_SKIPPED, PLAY_ANSWERED } PlayOutcome;

/* Steps the ticks owed, for at most `seconds`. An ending, a dying out or an experiment's answer
 * pauses the pace. */
PlayOutcome session_play(Session *session, Pace *pace, double seconds);
/* Steps up to a later tick, unless an ending comes first. */
PlayOutcome session_step_to(Session *session, uint64_t tick);
/* Has session_play stop after so many ticks. From the past, it travels instead, up to the present.
 */
bool session_skip(Session *session, uint64_t ticks, Error *error);

/* Says that stepping will end at this tick, so that its last seconds are quick to see again. */
void session_expect_end(Session *session, uint64_t tick);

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
Moment session_present(const Session *session);
/* Whether a moment that was asked for has yet to be shown. */
bool session_replaying(const Session *session);
/* Gives up a moment that has yet to be shown, and a skip. */
void session_cancel(Session *session);
/* Works on any replay for at most `seconds`. One that fails leaves or brings back the present. */
bool session_advance_replay(Session *session, double seconds, Error *error);

/* Notes how to come back. Call it just before the run is left for a new one. */
void session_mark_leaving(Session *session, const char *what);
/* Call after each of the user's actions, so that later changes can be told from it. */
void session_seal(Session *session);
/* What the next undo would take back, if that would leave later changes behind; or NULL. */
const char *session_undo_outdated(const Session *session);
/* Both move it to the bin, and note how to undo that. */
bool session_remove(Session *session, const char *path, const char *what, Error *error);
bool session_remove_run(Session *session, const char *run, Error *error);
bool session_undo(Session *session, Error *error);
