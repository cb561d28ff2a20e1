#pragma once

/* A viewer with made-up time, whose keys and frames pass through the real decoder and encoder. */

#include "oracle.h"
#include "run/session_private.h"

#include "termarium/term/encoder.h"
#include "termarium/ui/viewer.h"

typedef struct {
    Config config;
    Session *session;
    Viewer *viewer;
    Decoder *decoder;
    Encoder encoder;
    EncodeOptions options;
    Oracle oracle;
    const Screen *frame;
    size_t frame_bytes;
    double now;
} Stage;

/* Takes over the world, as a run called "stage". The config file is read if there is one. */
Stage *stage_open(World *world, int32_t columns, int32_t rows);
void stage_close(Stage *stage);
void stage_resize(Stage *stage, int32_t columns, int32_t rows);
/* Both draw a frame and return the terminal's text. */
const char *stage_type(Stage *stage, const char *bytes);
const char *stage_play(Stage *stage, uint32_t frames);

static inline World *stage_world(const Stage *stage) {
    return stage->session->world;
}
