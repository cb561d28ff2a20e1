#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/store/save.h"
#include "termarium/store/table.h"
#include "termarium/term/encoder.h"
#include "termarium/ui/viewer.h"

enum { COLUMNS = 160, ROWS = 48, FPS = 30, SETTLING_FRAMES = 30, FRAMES = 300, SAVES = 5 };

static void report(Table *table, const char *measure, double value, const char *unit) {
    table_row(table);
    table_text(table, "measure", measure);
    table_number(table, "value", value);
    table_text(table, "unit", unit);
}

static void time_steps(World *world, uint64_t ticks, Table *table) {
    double updates = 0;
    const double start = clock_now();
    for (uint64_t tick = 0; tick < ticks; tick++) {
        updates += world->kind->population(world);
        world_step(world);
    }
    const double seconds = clock_now() - start;
    const Label how = label_format("microseconds a tick (%s, threads: %u)",
                                   isa_names[world->engine.isa], world->engine.threads);
    report(table, "step", seconds / (double)ticks * 1e6, how.text);
    report(table, "population", updates / (double)ticks, "on average");
    report(table, "updates", updates / seconds / 1e6, "million a second");
}

static bool time_saves(World *world, Table *table, Error *error) {
    Buffer bytes = {0};
    double start = clock_now();
    for (uint32_t round = 0; round < SAVES; round++) {
        Snapshot snapshot = snapshot_take(world);
        buffer_truncate(&bytes, 0);
        snapshot_pack(&snapshot, &bytes);
        snapshot_free(&snapshot);
    }
    report(table, "save", (clock_now() - start) / SAVES * 1e3, "milliseconds, in memory");
    bool loaded = true;
    start = clock_now();
    for (uint32_t round = 0; loaded && round < SAVES; round++) {
        World *copy = save_unpack(&bytes, catalogue, world->engine, error);
        loaded = copy != NULL;
        world_destroy(copy);
    }
    report(table, "load", (clock_now() - start) / SAVES * 1e3, "milliseconds, in memory");
    report(table, "save_size", (double)bytes.length / 1000, "KB");
    buffer_free(&bytes);
    return loaded;
}

/* The real viewer and encoder, on a made-up clock. Bytes and fidelity come from the same frames. */
static void time_frames(Viewer *viewer, Table *table) {
    Encoder encoder = {0};
    Buffer bytes = {0};
    struct {
        double drawing, encoding, bytes, error;
    } total = {0};
    viewer_resize(viewer, COLUMNS, ROWS);
    for (uint32_t frame = 1; frame <= SETTLING_FRAMES + FRAMES; frame++) {
        viewer_advance(viewer, (double)frame / FPS, INFINITY);
        buffer_truncate(&bytes, 0);
        const double start = clock_now();
        const Screen *screen = viewer_render(viewer);
        const double drawn = clock_now();
        encoder_encode(&encoder, screen, (EncodeOptions){.budget = SIZE_MAX}, &bytes);
        if (frame > SETTLING_FRAMES) {
            total.encoding += clock_now() - drawn;
            total.drawing += drawn - start;
            total.bytes += (double)bytes.length;
            total.error += screen_error(&encoder.shown, screen);
        }
    }
    report(table, "draw", total.drawing / FRAMES * 1e6, "microseconds a frame at 160x48");
    report(table, "encode", total.encoding / FRAMES * 1e6, "microseconds a frame");
    report(table, "frame_size", total.bytes / FRAMES / 1000, "KB at 30 frames a second");
    report(table, "fidelity", decibels(total.error / FRAMES), "dB against the exact picture");
    encoder_free(&encoder);
    buffer_free(&bytes);
}

bool cli_bench(const Options *options, Error *error) {
    uint64_t from = 2000;
    uint64_t ticks = 8000;
    static Launch launch;
    if (!option_integer(options, OPT_FROM, 0, MOST_TICKS, &from, error) ||
        !option_integer(options, OPT_TICKS, 1, MOST_TICKS, &ticks, error) ||
        !launch_prepare(&launch, options, error))
        return false;
    World *world = launch_world(&launch, error);
    if (world == NULL)
        return false;
    while (world->tick < from)
        world_step(world);
    Table *table = table_create();
    time_steps(world, ticks, table);
    const bool sound = time_saves(world, table, error);
    Session *session = session_create_unkept(catalogue, world);
    launch.config.display = param_defaults(display_table);
    Viewer *viewer = viewer_create(&(ViewerSetup){session, &launch.config, launch.theme, 1}, 0);
    time_frames(viewer, table);
    viewer_destroy(viewer);
    session_destroy(session);
    table_print(table, option_given(options, OPT_JSON), stdout);
    return sound;
}
