/*
 * A week of the garden at 1x, and a million ticks of each other world, under a viewer that is
 * resized, saved and prodded with random keys. SOAK_PERCENT runs only that share, for sanitizers.
 */
#include "support/stage.h"
#include "support/support.h"

#include "termarium/base/clock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { STRETCHES = 10, TICKS_BETWEEN_KEYS = 2000, KEYS_BETWEEN_SAVES = 25 };

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1000;
}

/* Keys that look about, and the world's own that change it without making it ever larger. */
static void prod(Stage *stage, const char *own_keys, Rng *rng) {
    const Label all = label_format("hjklHJKL+-0nNfz?tgeTOPXZ\033\033\033%s", own_keys);
    const char *keys = all.text;
    /* The world was stepped behind the viewer's back, so its selection may have moved or died. */
    viewer_advance(stage->viewer, stage->now, 0);
    stage_resize(stage, 1 + (int32_t)rng_below(rng, 240), 1 + (int32_t)rng_below(rng, 67));
    for (uint32_t press = 0; press < 3; press++)
        stage_type(stage, (const char[]){keys[rng_below(rng, (uint32_t)strlen(keys))], '\0'});
    stage_play(stage, 1);
    oracle_assert_shows(&stage->oracle, &stage->encoder.shown);
}

/* Returns the processor time that stepping took, in microseconds a tick. */
static double stretch(Stage *stage, const char *own_keys, uint64_t until, Rng *rng) {
    World *world = stage_world(stage);
    const uint64_t start = world->tick;
    double seconds = 0;
    for (uint32_t round = 1; world->tick < until; round++) {
        const double before = clock_cpu();
        step_world(world, TICKS_BETWEEN_KEYS);
        seconds += clock_cpu() - before;
        prod(stage, own_keys, rng);
        const Stats stats = world_measure(world);
        for (uint32_t stat = 0; stat < world->kind->stat_count; stat++)
            assert_true(isfinite(stats.at[stat]));
        Error error;
        if (round % KEYS_BETWEEN_SAVES == 1)
            assert_true(session_flush(stage->session, &error));
    }
    /* Reading a save checks every value against its range, which no NaN is within. */
    World *copy = copy_through_save(world);
    assert_int_equal(world_hash(copy), world_hash(world));
    world_destroy(copy);
    assert_true(stage_world(stage) == world && stat_of(world, "population") > 0);
    return seconds * 1e6 / (double)(world->tick - start);
}

static void soak(const char *kind, const char *settings, const char *own_keys, uint64_t ticks) {
    uint64_t percent = 100;
    if (getenv("SOAK_PERCENT") != NULL)
        assert_true(text_to_u64(getenv("SOAK_PERCENT"), &percent) && percent > 0);
    ticks = ticks / 100 * percent;
    Stage *stage = stage_open(make_world(kind, 4242, settings), 240, 67);
    Rng rng = {1};
    double early_peak = 0;
    for (uint32_t part = 1; part <= STRETCHES; part++) {
        const uint64_t until = ticks * part / STRETCHES;
        const double each =
            stretch(stage, own_keys,
                    until > stage_world(stage)->tick ? until : stage_world(stage)->tick + 1, &rng);
        print_message("measured: %s at tick %s: %.0f alive, %.1f us a tick, peak %.1f MB\n", kind,
                      label_count(stage_world(stage)->tick).text,
                      stat_of(stage_world(stage), "population"), each, peak_megabytes());
        early_peak = part <= STRETCHES / 2 ? peak_megabytes() : early_peak;
    }
    if (percent == 100)
        assert_between(peak_megabytes() / early_peak, 1, 1.15);
    stage_close(stage);
}

/* From the smallest up, since a peak is never forgotten. */
TEST(an_aquarium_endures) {
    soak("aquarium", "wild=on", "xpdimv\r\r", 1000000);
}

TEST(a_slime_endures) {
    soak("slime", "", "mr", 1000000);
}

TEST(a_soup_endures) {
    soak("soup", "", "xpdim\r\r", 1000000);
}

TEST(a_garden_endures_a_week) {
    soak("garden", "", "xpdwim\r\r", 36000000);
}
