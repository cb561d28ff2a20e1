#pragma once

/* The loop that watching, `run` and sweeps share: step, obey the script, look for an ending. */

#include "termarium/run/script/script.h"

typedef struct {
    Stops stops;
    uint64_t last_tick; /* or NEVER */
    Label hash;         /* that the world should have then, in hex; or empty */
} Ending;

/* How things stand once a tick's commands have been given. */
typedef struct {
    World *world;
    const Error *refusal;  /* of a command of the script; or NULL */
    const Ending *reached; /* the one whose last tick this is; or NULL */
    const char *condition; /* a stop that holds; or NULL */
    double now, elapsed;   /* the latter since the loop began */
    double step_seconds;
} Tick;

typedef struct {
    const Script *script;
    const Ending *endings;
    uint32_t ending_count;
    bool resumes; /* the world's present tick has been dealt with already */
    /* Only this ends the loop, so each caller decides what an ending or a refusal means. */
    bool (*goes_on)(void *context, const Tick *tick);
    void *context;
} TickLoop;

void tick_loop_run(const TickLoop *loop, World *world);
