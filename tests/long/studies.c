/* The two studies of the meadow in docs/measurements.md, made with the command line alone. */
#include "support/support.h"

#include "termarium/lab/estimate.h"

#include <cJSON.h>
#include <stdlib.h>

static const char *run(const char *arguments) {
    const Outcome *outcome = shell("$TERMARIUM %s --preset meadow", arguments);
    assert_int_equal(outcome->status, 0);
    return outcome->out;
}

static double first_share(const char *first, const char *second, uint32_t seed) {
    const FilePath line =
        path_format("tournament %s %s --seed %u --replicates 4 --json", first, second, seed);
    return strtod(json_value(run(line.text), "share").text, NULL);
}

/* The grown world, not the round, is the unit that is sampled. */
static Estimate report(const char *what, Readings shares, uint32_t ahead) {
    const Estimate share = estimate_mean(shares);
    printf("measured: %s: share %.2f (%.2f to %.2f), ahead in %u of %u\n", what, share.mean,
           share.low, share.high, ahead, (uint32_t)shares.count);
    return share;
}

static double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static void report_cells(const char *json, const char *varied) {
    cJSON *summary = cJSON_Parse(json);
    const cJSON *cell = NULL;
    cJSON_ArrayForEach(cell, cJSON_GetObjectItem(summary, "cells")) {
        const char *level = cJSON_GetStringValue(cJSON_GetObjectItem(cell, varied));
        printf("measured: %s %s: %.3g (%.3g to %.3g)\n", level != NULL ? level : "",
               cJSON_GetStringValue(cJSON_GetObjectItem(cell, "stat")), number(cell, "mean"),
               number(cell, "low"), number(cell, "high"));
    }
    cJSON_Delete(summary);
}

TEST(late_generations_against_their_own_ancestors) {
    enum { WORLDS = 10 };
    static const uint32_t ticks[] = {2000, 10000, 30000, 100000};
    for (uint32_t age = 0; age < COUNT_OF(ticks); age++) {
        const FilePath line = path_format(
            "sweep --seed 1001 --replicates %d --ticks %u --saves %u -o %u.csv --json --stat "
            "generation_mean",
            WORLDS, ticks[age], ticks[age], ticks[age]);
        report_cells(run(line.text), "");
    }
    Estimate results[COUNT_OF(ticks)];
    for (uint32_t age = 0; age < COUNT_OF(ticks); age++) {
        Readings shares = {0};
        uint32_t ahead = 0;
        for (uint32_t world = 1; world <= WORLDS; world++) {
            const double share =
                first_share(label_format("100000/%u.save", world).text,
                            label_format("%u/%u.save", ticks[age], world).text, 2000 + world);
            readings_add(&shares, share);
            ahead += share > 0.5;
        }
        results[age] =
            report(label_format("tick 100000 against %u", ticks[age]).text, shares, ahead);
    }
    assert_true(results[0].low > 0.5);
    assert_between(0.5, results[COUNT_OF(ticks) - 1].low, results[COUNT_OF(ticks) - 1].high);
}

TEST(sex_against_cloning) {
    enum { PAIRS = 20 };
    report_cells(
        run("sweep --seed 3001 --vary sex=off,on --replicates 20 --ticks 30000 --from 10000 "
            "--saves sex -o sex.csv --json "
            "--stat mean_population,generation_mean,lineages,mean_predator_share"),
        "sex");
    Readings shares = {0};
    uint32_t ahead = 0;
    for (uint32_t pair = 1; pair <= PAIRS; pair++) {
        const double share =
            first_share(label_format("sex/%u.save", 2 * pair).text,
                        label_format("sex/%u.save", 2 * pair - 1).text, 4000 + pair);
        readings_add(&shares, share);
        ahead += share > 0.5;
    }
    const Estimate share = report("sexual against clonal", shares, ahead);
    assert_int_equal(shares.count, PAIRS);
    assert_between(0.5, share.low, share.high);
}
