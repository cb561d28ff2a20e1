#pragma once

/* The mean and spread of each measured trait in each of the largest species, through the run. */

#include "termarium/world/archive.h"

typedef struct World World;

enum { BIOMETRY_INTERVAL = 500, BIOMETRY_MOMENTS = 96, BIOMETRY_SLOTS = 8, MOST_MEASURED = 16 };

typedef enum { MEASURE_MEAN, MEASURE_SD, MEASURE_COUNT } Measure;

/* What follows a trait's name and an underscore, in the name of a stat. */
extern const char *const measure_endings[MEASURE_COUNT];

/* The traits whose mean is one of the world's stats, as NAME_mean. */
typedef struct {
    uint32_t count;
    uint32_t traits[MOST_MEASURED];
} Measured;

typedef struct {
    uint64_t species; /* NOBODY in an empty slot */
    uint32_t members;
    uint16_t levels[MOST_MEASURED][MEASURE_COUNT]; /* steps of the trait's range, from 1; or 0 */
} Measurements;

/* Thinned with age. Start from {0}. */
typedef struct {
    uint32_t count;
    uint64_t ticks[BIOMETRY_MOMENTS];
    Measurements (*moments)[BIOMETRY_SLOTS];
} Biometry;

Measured biometry_traits(const World *world);
/* `place` is the trait's among those. NaN if the species was not measured at that moment. */
float biometry_value(const World *world, const Measured *measured, uint32_t moment,
                     uint64_t species, uint32_t place, Measure measure);

/* Call after a census. */
void biometry_sample(World *world);
void biometry_visit(World *world, Archive *archive);
void biometry_free(Biometry *biometry);
