/* A row of timings for each world, size, instruction set and thread count not fixed by an option.
 */
#include "cli/headless/progress.h"
#include "cli/timings.h"

#include "termarium/base/clock.h"
#include "termarium/store/export/table.h"
#include "termarium/ui/viewer.h"
#include "termarium/world/instruments/story.h"

/* In seconds, where no option says how many ticks. */
#define WARMING_TIME 2.0
#define STEPPING_TIME 0.4
#define DRAWING_TIME 0.7
enum { WARMING_TICKS = 2000 };

typedef struct {
    Launch launch;
    uint64_t from, ticks;
    Table *table;
    Progress progress;
    double share_done;
} Benchmark;

static void add_row(Table *table, const World *world, Engine engine, const Timings *timings) {
    const struct {
        const char *column;
        double value;
    } figures[] = {{"threads", engine.threads},
                   {"alive", round(timings->population)},
                   {"step_us", timings->step * 1e6},
                   {"draw_us", timings->draw * 1e6},
                   {"encode_us", timings->encode * 1e6},
                   {"frame_kb", timings->frame_bytes / 1000},
                   {"db", timings->decibels},
                   {"save_ms", timings->save * 1e3},
                   {"load_ms", timings->load * 1e3},
                   {"file_kb", timings->save_bytes / 1000},
                   {"png_ms", timings->picture * 1e3},
                   {"dump_ms", timings->dump * 1e3}};
    table_row(table);
    table_text(table, "world", world->kind->name);
    table_text(table, "size", label_format("%ux%u", world->size.width, world->size.height).text);
    table_text(table, "isa", isa_names[engine.isa]);
    for (uint32_t index = 0; index < COUNT_OF(figures); index++)
        table_number(table, figures[index].column, figures[index].value);
}

/* On a copy. The first engine decides how many ticks there are, so that all do the same work. */
static bool time_engine(Benchmark *bench, World *world, Engine engine, uint64_t *ticks,
                        Error *error) {
    Timings timings = {0};
    World *copy = world_copy(world, error);
    if (copy == NULL)
        return false;
    if (progress_due(&bench->progress, clock_now()))
        progress_show(&bench->progress, bench->share_done, world->kind->name);
    copy->engine = engine;
    *ticks = time_steps(copy, *ticks, STEPPING_TIME, &timings);
    const bool sound = time_files(copy, &bench->launch.theme, &timings, error);
    /* Or a summary of what was missed would cover the picture. */
    story_mark_seen(copy);
    time_frames(copy, &bench->launch, DRAWING_TIME, &timings);
    add_row(bench->table, world, engine, &timings);
    return sound;
}

/* Takes over the world, which may be NULL after an error. */
static bool time_world(Benchmark *bench, World *world, Error *error) {
    const Options *options = bench->launch.options;
    const Engine best = bench->launch.engine;
    if (world == NULL)
        return false;
    const double deadline = option_given(options, OPT_FROM) ? INFINITY : clock_now() + WARMING_TIME;
    while (world->tick < bench->from && clock_now() < deadline)
        world_step(world);
    uint64_t ticks = bench->ticks;
    bool sound = true;
    for (Isa isa = option_given(options, OPT_ISA) ? best.isa : ISA_BASELINE; isa <= best.isa;
         isa++) {
        if (best.threads > 1 && !option_given(options, OPT_THREADS))
            sound = sound && time_engine(bench, world, (Engine){isa, 1}, &ticks, error);
        sound = sound && time_engine(bench, world, (Engine){isa, best.threads}, &ticks, error);
    }
    world_destroy(world);
    return sound;
}

static bool time_sizes(Benchmark *bench, double share, Error *error) {
    static const double areas[] = {0.25, 1, 10};
    bool sound = true;
    for (uint32_t index = 0; sound && index < COUNT_OF(areas); index++) {
        Recipe recipe = recipe_default(bench->launch.kind, seed_fresh());
        recipe_scale(&recipe, areas[index]);
        sound = recipe_check_memory(&recipe, error) &&
                time_world(bench, world_create(&recipe, bench->launch.engine), error);
        bench->share_done += share / COUNT_OF(areas);
    }
    return sound;
}

static bool describes_one_world(const Options *options) {
    static const OptionId shaping[] = {OPT_SEED, OPT_PRESET, OPT_SET,   OPT_SIZE,
                                       OPT_LOAD, OPT_FOOD,   OPT_FOUND, OPT_RELEASE};
    bool given = false;
    for (uint32_t index = 0; index < COUNT_OF(shaping); index++)
        given |= option_given(options, shaping[index]);
    return given;
}

static bool time_all(Benchmark *bench, Error *error) {
    Launch *launch = &bench->launch;
    if (describes_one_world(launch->options))
        return time_world(bench, launch_world(launch, error), error);
    if (launch->options->word_count > 0)
        return time_sizes(bench, 1, error);
    bool sound = true;
    for (uint32_t index = 0; sound && index < catalogue.count; index++) {
        launch->kind = catalogue.kinds[index];
        sound = time_sizes(bench, 1.0 / catalogue.count, error);
    }
    return sound;
}

bool cli_bench(const Options *options, Error *error) {
    static Benchmark bench = {.from = WARMING_TICKS};
    if (!option_ticks(options, OPT_FROM, 0, &bench.from, error) ||
        !option_ticks(options, OPT_TICKS, 1, &bench.ticks, error) ||
        !launch_prepare(&bench.launch, options, error))
        return false;
    bench.launch.config.display = param_defaults(display_table);
    bench.table = table_create();
    bench.progress = progress_start();
    const bool sound = time_all(&bench, error);
    progress_clear(&bench.progress);
    table_print(bench.table, option_given(options, OPT_JSON), stdout);
    return sound;
}
