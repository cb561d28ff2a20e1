/* How long the codes of evolved animals are, what a trial costs, and whether its advice helps. */
#include "support/designs.h"
#include "support/ages.h"

#include "termarium/store/saves/code.h"

#include <time.h>

enum { SHORT_CODES, MEDIAN_LENGTH, OLD_SHORT_CODES, OLD_MEDIAN_LENGTH, PLAIN, MENDED, SECONDS };
enum { FIRST_GARDEN = 33001, GARDENS = 8, MESSAGE_LENGTH = 280 };

/* Of everyone alive, under the name that the viewer would give. */
static void measure_codes(const World *world, double *short_share, double *median) {
    const uint32_t count = world->kind->population(world);
    uint32_t of_length[LONGEST_CODE + 1] = {0};
    for (uint32_t index = 0; index < count; index++) {
        Specimen specimen = specimen_of(world, index);
        specimen.name = world_name_at(world, index);
        Buffer code = {0};
        assert_true(code_write(&specimen, catalogue, &code, &(Error){0}));
        of_length[code.length]++;
        *short_share += (code.length <= MESSAGE_LENGTH) / (double)count;
        buffer_free(&code);
        genome_free(&specimen.genome);
    }
    for (uint32_t length = 0, shorter = 0; 2 * shorter < count; shorter += of_length[length++])
        *median = length;
}

static double cpu_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static uint32_t survivors(World *world, const Specimen *design, double *longest) {
    const double began = cpu_seconds();
    const uint32_t alive = design_try(world, design).alive;
    *longest = fmax(*longest, cpu_seconds() - began);
    return alive;
}

static void observe(World *world, double *figures) {
    step_world(world, HOUR);
    measure_codes(world, &figures[SHORT_CODES], &figures[MEDIAN_LENGTH]);
    Specimen design = design_blank(world);
    design_turn(world, &design, "Shape", EDIT_ON, "6 arms");
    design_turn(world, &design, "Centre", EDIT_ON, "claw");
    figures[PLAIN] = survivors(world, &design, &figures[SECONDS]);
    design_turn(world, &design, "turn towards prey", EDIT_ON, NULL);
    design_turn(world, &design, "rush at prey", EDIT_ON, NULL);
    figures[MENDED] = survivors(world, &design, &figures[SECONDS]);
    genome_free(&design.genome);
    step_world(world, 5 * HOUR);
    measure_codes(world, &figures[OLD_SHORT_CODES], &figures[OLD_MEDIAN_LENGTH]);
}

TEST(a_typical_animal_fits_a_short_message_and_advice_mends_a_crusher) {
    const Survey runs = survey_from(FIRST_GARDEN, "garden", "", GARDENS, observe);
    const Sample gain = sample_minus(runs.figure[MENDED], runs.figure[PLAIN]);
    sample_report("share of codes that fit, at 1 h", runs.figure[SHORT_CODES]);
    sample_report("median length, at 1 h", runs.figure[MEDIAN_LENGTH]);
    sample_report("share of codes that fit, at 6 h", runs.figure[OLD_SHORT_CODES]);
    sample_report("median length, at 6 h", runs.figure[OLD_MEDIAN_LENGTH]);
    sample_report("crushers alive after a trial", runs.figure[PLAIN]);
    sample_report("the same with the advised habits", runs.figure[MENDED]);
    sample_report("CPU seconds of the longer trial", runs.figure[SECONDS]);
    print_message("the habits help in %u of %d\n", sample_count_within(gain, 1, INFINITY), GARDENS);
    assert_true(sample_median(runs.figure[OLD_MEDIAN_LENGTH]) <= MESSAGE_LENGTH);
    assert_true(sample_median(gain) > 0);
}
