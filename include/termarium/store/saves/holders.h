#pragma once

/*
 * Who has a run, and asking for it. A keeper is a process with no terminal that sees a run through,
 * and lends it to viewers. Being one and asking are both locks in the run's folder, so they lapse
 * with their process, and no process is ever addressed by its id.
 */

#include "termarium/store/files.h"
#include "termarium/store/lock.h"

typedef enum {
    HOLDER_NONE,
    HOLDER_VIEWER,
    HOLDER_JOB, /* `termarium run` */
    HOLDER_BACKGROUND
} Holder;

/* As `saves --json` spells them. */
extern const char *const holder_names[HOLDER_BACKGROUND + 1];

typedef struct {
    Holder kind;        /* HOLDER_NONE if the run has no keeper */
    uint64_t process;   /* only to be shown */
    uint64_t last_tick; /* of a job; 0 if it has none */
    /* In the background: as --speed (0 for flat out), --away-speed and --max-cpu. */
    double speed, away_speed, max_cpu;
    bool service; /* systemd started it */
} KeeperNotes;

KeeperNotes run_keeper(const char *run);
bool run_note_keeper(const char *run, KeeperNotes notes, Error *error);
/* A keeper holds the first throughout, and the second whenever it has not lent the run. */
FilePath run_keeper_lock(const char *run);
FilePath run_serving_lock(const char *run);
/* A viewer if one has it; otherwise its keeper, if any. */
Holder run_holder(const char *run);

/*
 * A holder whose saves are failing shows that by a lock, which needs no room on the disk. Its file
 * is made beforehand, while there is some.
 */
void run_prepare_alarm(const char *run);
void run_set_alarm(const char *run, bool failing, int *lock);
bool run_is_failing_to_save(const char *run);

typedef enum {
    REQUEST_BORROW, /* only a keeper gives way */
    REQUEST_SEIZE,  /* a viewer does too */
    REQUEST_STOP
} Request;

/* The request stands until `*lock` is released. It is refused to all but the run's owner. */
bool run_request(const char *run, Request request, int *lock, Error *error);
bool run_is_requested(const char *run, Request request);
/* Has its viewer and its keeper save and end, and waits for that. */
bool run_stop(const char *run, Error *error);
/* For whoever has borrowed the run: has its keeper end, and waits for that. */
bool run_dismiss_keeper(const char *run, Error *error);

/* Tells whoever is asking that the run stays, since it cannot be saved. */
void run_refuse(const char *run, const Error *cause);
/* Waits a moment more for a request made at `asked`. False once that is refused or hopeless. */
bool run_await_answer(const char *run, double asked, Error *error);

enum { NO_BELL = -1 };

/*
 * For a holder that sleeps: makes `*bell` a file that is next readable when the run is requested.
 * False if the system has none to give. Another host that shares the disk cannot ring it.
 */
bool run_bell_set(int *bell, const char *run);
