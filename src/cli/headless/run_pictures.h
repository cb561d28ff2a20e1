#pragma once

/* The picture, the clip and the frames that `run` draws. */

#include "run_files.h"

#include "termarium/run/clip.h"

typedef struct {
    Output *outputs; /* the run's, by RunOutput */
    uint64_t frame_every, frame_width;
    float zoom;
    bool has_centre;
    Point centre;

    Clip clip; /* whose shot serves them all */
    Wakes wakes;
    Canvas canvas; /* for frames */
    ClipPast past;
    Error failure; /* to keep that past */
} RunPictures;

bool run_pictures_read(RunPictures *pictures, const Options *options, Output *outputs,
                       Error *error);
/* Refuses a place that is outside the world. */
bool run_pictures_aim(RunPictures *pictures, const World *world, const Theme *theme, Error *error);
/* Call at every tick. */
void run_pictures_update(RunPictures *pictures, World *world, const Ending *ending);
/* Draws those of the last tick. A failure to write is left for output_finish to report. */
bool run_pictures_finish(RunPictures *pictures, World *world, Error *error);
void run_pictures_free(RunPictures *pictures);
