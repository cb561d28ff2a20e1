#include "timings.h"

#include "termarium/base/clock.h"
#include "termarium/store/export/exports.h"
#include "termarium/store/export/pictures.h"
#include "termarium/store/saves/save.h"
#include "termarium/term/encoder.h"
#include "termarium/ui/viewer.h"

enum { COLUMNS = 160, ROWS = 48, FPS = 30, SETTLING_FRAMES = 30, MOST_FRAMES = 300 };
enum { MOST_TICKS_UNASKED = 8000 };

uint64_t time_steps(World *world, uint64_t ticks, double seconds, Timings *timings) {
    double updates = 0;
    uint64_t done = 0;
    const double start = clock_now();
    do {
        updates += world->kind->population(world);
        world_step(world);
        done++;
    } while (ticks > 0 ? done < ticks : done < MOST_TICKS_UNASKED && clock_now() < start + seconds);
    timings->step = (clock_now() - start) / (double)done;
    timings->population = updates / (double)done;
    return done;
}

static double lap(double *since) {
    const double before = *since;
    *since = clock_now();
    return *since - before;
}

bool time_files(World *world, const Theme *theme, Timings *timings, Error *error) {
    Output nowhere;
    if (!output_start(&nowhere, "/dev/null", error))
        return false;
    Buffer bytes = {0};
    Wakes wakes = {0};
    double since = clock_now();
    Snapshot snapshot = snapshot_take(world);
    snapshot_pack(&snapshot, &bytes);
    snapshot_free(&snapshot);
    timings->save = lap(&since);
    World *copy = save_unpack(&bytes, catalogue, world->engine, error);
    timings->load = lap(&since);
    const Shot shot = shot_of_world(world, theme);
    const bool sound = copy != NULL && export_png(world, &shot, &wakes, nowhere.stream, error);
    timings->picture = lap(&since);
    export_dump(world, nowhere.stream);
    timings->dump = lap(&since);
    timings->save_bytes = (double)bytes.length;
    world_destroy(copy);
    wakes_free(&wakes);
    buffer_free(&bytes);
    output_abandon(&nowhere);
    return sound;
}

/* The real viewer and encoder, on a made-up clock. Bytes and fidelity come from the same frames. */
void time_frames(World *world, const Launch *launch, double seconds, Timings *timings) {
    Session *session = session_create_unkept(catalogue, world);
    Viewer *viewer =
        viewer_create(&(ViewerSetup){session, &launch->config, launch->theme, .speed = 1}, 0);
    Encoder encoder = {0};
    Buffer bytes = {0};
    struct {
        double drawing, encoding, bytes, error;
    } total = {0};
    viewer_resize(viewer, COLUMNS, ROWS);
    const double deadline = clock_now() + seconds;
    int32_t frame = -SETTLING_FRAMES;
    for (; frame < MOST_FRAMES && (frame < SETTLING_FRAMES || clock_now() < deadline); frame++) {
        viewer_advance(viewer, (double)(SETTLING_FRAMES + 1 + frame) / FPS, INFINITY);
        buffer_truncate(&bytes, 0);
        double since = clock_now();
        const Screen *screen = viewer_render(viewer);
        const double drawing = lap(&since);
        encoder_encode(&encoder, screen, (EncodeOptions){.budget = SIZE_MAX}, &bytes);
        if (frame >= 0) {
            total.encoding += lap(&since);
            total.drawing += drawing;
            total.bytes += (double)bytes.length;
            total.error += screen_error(&encoder.shown, screen);
        }
    }
    timings->draw = total.drawing / frame;
    timings->encode = total.encoding / frame;
    timings->frame_bytes = total.bytes / frame;
    timings->decibels = decibels(total.error / frame);
    encoder_free(&encoder);
    buffer_free(&bytes);
    viewer_destroy(viewer);
    session_destroy(session);
}
