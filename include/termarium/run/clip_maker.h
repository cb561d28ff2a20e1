#pragma once

/* Makes the clip of a session's world in a process of its own, so that the world need not wait. */

#include "termarium/run/clip.h"
#include "termarium/run/session.h"

#include <sys/types.h>

/* Start from {0}. */
typedef struct {
    pid_t process; /* 0 while there is none */
    int report;    /* on which it says how it went */
    FilePath path;
} ClipMaker;

static inline bool clip_maker_busy(const ClipMaker *maker) {
    return maker->process != 0;
}

bool clip_maker_start(ClipMaker *maker, Session *session, const Clip *clip, const char *path,
                      Error *error);
/* True once, when it has ended; `outcome` is then of ERROR_NONE if the file is written. */
bool clip_maker_poll(ClipMaker *maker, Error *outcome);
/* Leaves one that is under way to finish by itself. */
void clip_maker_close(ClipMaker *maker);
