#pragma once

/* Writes a slow file about a world in a process of its own, so that the world need not wait. */

#include "termarium/run/session.h"
#include "termarium/store/files.h"

#include <sys/types.h>

typedef struct {
    const char *noun; /* what the user is told is being made */
    bool (*write)(void *context, World *world, FILE *stream, Error *error);
    void *context;
} ExportTask;

/* Start from {0}. */
typedef struct {
    pid_t process; /* 0 while there is none */
    int report;    /* on which it says how it went */
    const char *noun;
    FilePath path;
} ForkedExport;

static inline bool forked_export_busy(const ForkedExport *forked) {
    return forked->process != 0;
}

/* The task gets a copy of the world and of its context. Fails while another is under way. */
bool forked_export_start(ForkedExport *forked, ExportTask task, Session *session, const char *path,
                         Error *error);
/* True once, when it has ended; `outcome` is then of ERROR_NONE if the file is written. */
bool forked_export_poll(ForkedExport *forked, Error *outcome);
/* Leaves one that is under way to finish by itself. */
void forked_export_close(ForkedExport *forked);
