/* The spacing of checkpoints over days, with no world: only their ticks and sizes. */
#include "support/support.h"

#include "termarium/store/saves/spacing.h"

#include <stdlib.h>
#include <string.h>

enum { SAVE_AT_1X = 1800, HOUR = 216000, DAY = 24 * HOUR, BUDGET = 50000000, ROOM = 256 };
/* The ticks that a usual garden replays in 3 s, less a fifth. */
enum { QUICK = 80000 };

typedef struct {
    Checkpoint kept[ROOM];
    uint32_t count, writes;
    uint64_t tick, budget, bytes;
    Rng rng;
} Past;

static void save(Past *past) {
    const uint64_t bytes = (uint64_t)((float)past->bytes * rng_between(&past->rng, 0.7f, 1.3f));
    past->kept[past->count++] =
        (Checkpoint){.moment.tick = past->tick, .summary.population = 1, .bytes = bytes};
    past->writes++;
    for (int32_t gone = 0; (gone = spacing_surplus(past->kept, past->count, past->budget)) >= 0;)
        memmove(past->kept + gone, past->kept + gone + 1,
                (--past->count - (uint32_t)gone) * sizeof *past->kept);
    uint64_t total = 0;
    for (uint32_t index = 0; index < past->count; index++)
        total += past->kept[index].bytes;
    assert_true(past->count <= 200 && (total <= past->budget || past->count <= 2));
}

static Past *begin(uint64_t seed, uint64_t bytes, uint64_t budget) {
    Past *past = memory_zeroed(1, sizeof *past);
    past->rng = (Rng){seed};
    past->bytes = bytes;
    past->budget = budget;
    save(past);
    return past;
}

/* `by_clock` is the ticks that pass in the time between autosaves. */
static void grow(Past *past, uint64_t ticks, uint64_t by_clock) {
    for (const uint64_t end = past->tick + ticks; past->tick < end; save(past)) {
        const uint64_t post = spacing_next_post(past->kept, past->count, past->budget);
        assert_true(post > past->tick);
        past->tick =
            (uint64_t)fmin(fmin((double)(past->tick + by_clock), (double)post), (double)end);
    }
}

/* Among the gaps that reach into the last `span` ticks. */
static double widest_gap(const Past *past, uint64_t span) {
    double widest = 0;
    for (const Checkpoint *each = past->kept + 1; each < past->kept + past->count; each++) {
        if (each->moment.tick + span > past->tick)
            widest = fmax(widest, (double)(each->moment.tick - each[-1].moment.tick));
    }
    return widest;
}

TEST(a_day_has_no_long_gap_at_any_speed) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Past *past = begin(seed, 450000, BUDGET);
        for (uint32_t hour = 0; hour < 24; hour++) {
            const uint64_t speed = seed == 1   ? 1
                                   : seed == 2 ? 550
                                               : 1u << rng_below(&past->rng, 10);
            grow(past, HOUR, speed * SAVE_AT_1X);
            assert_between(widest_gap(past, DAY), 1, QUICK);
            if (speed == 1)
                assert_between(widest_gap(past, 600), 1, SAVE_AT_1X);
        }
        assert_int_equal(past->kept[0].moment.tick, 0);
        free(past);
    }
    Past *cramped = begin(1, 450000, BUDGET / 2);
    grow(cramped, DAY, SAVE_AT_1X);
    assert_true(widest_gap(cramped, DAY) > QUICK);
    free(cramped);
}

TEST(posts_add_little_writing) {
    Past *past = begin(1, 450000, BUDGET);
    grow(past, DAY, SAVE_AT_1X);
    assert_between(past->writes, 2880, 2880 * 1.04);
    free(past);

    /* Flat out, all that the first day writes is kept, and in the end only the clock saves. */
    const uint64_t by_clock = UINT64_C(550) * SAVE_AT_1X;
    past = begin(2, 450000, BUDGET);
    grow(past, DAY, by_clock);
    assert_int_equal(past->writes, past->count);
    grow(past, UINT64_C(40) * DAY, by_clock);
    past->writes = 0;
    grow(past, 100 * by_clock, by_clock);
    assert_between(past->writes, 100, 150);
    free(past);
}

TEST(an_old_run_keeps_its_last_day_closest) {
    Past *past = begin(3, 450000, BUDGET);
    grow(past, UINT64_C(30) * DAY, UINT64_C(20) * SAVE_AT_1X);
    grow(past, HOUR, SAVE_AT_1X);
    assert_int_equal(past->kept[0].moment.tick, 0);
    assert_between(widest_gap(past, 600), 1, SAVE_AT_1X);
    assert_between(widest_gap(past, DAY), 1, 2.0 * HOUR);
    assert_between(widest_gap(past, past->tick), 2.0 * HOUR, 2.0 * DAY);
    free(past);
}

TEST(odd_budgets_and_sizes_stay_within_bounds) {
    static const uint64_t cases[][2] = {
        {1, BUDGET}, {450000, 0}, {90000000, BUDGET}, {450000, UINT64_C(1000000000000)}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        Past *past = begin(index, cases[index][0], cases[index][1]);
        grow(past, UINT64_C(2) * DAY, HOUR / 4);
        assert_between(past->writes, 192, 600);
        assert_int_equal(past->kept[past->count - 1].moment.tick, past->tick);
        free(past);
    }
}
