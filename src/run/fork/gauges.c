#include "gauges.h"

#include <stdlib.h>

enum { MOST_SAMPLED = 200, LEAST_IN_HALF = 5 };

typedef struct {
    double sums[2], squares; /* the first for each half */
} GeneTally;

static bool is_east(const World *world, Individual one) {
    return one.place.x >= world_span(world).x / 2;
}

static double between_share(const GeneTally *tally, const double counts[2]) {
    const double all = counts[0] + counts[1];
    const double mean = (tally->sums[0] + tally->sums[1]) / all;
    const double variance = tally->squares / all - mean * mean;
    const double gap = tally->sums[0] / counts[0] - tally->sums[1] / counts[1];
    return variance > 1e-9 * tally->squares / all
               ? gap * gap * counts[0] * counts[1] / all / all / variance
               : NAN;
}

/* Each gene that varies counts alike, whatever its units. */
double gauge_west_east_gap(const World *world) {
    const GenomeAbility *genomes = world->kind->genomes;
    const uint32_t genes = genomes->gene_count(world);
    const uint32_t population = world_creatures(world);
    GeneTally *tallies = memory_zeroed(genes, sizeof *tallies);
    float *values = memory_zeroed(genes, sizeof *values);
    double counts[2] = {0};
    for (uint32_t index = 0; index < population; index += population / MOST_SAMPLED + 1) {
        const bool east = is_east(world, world->kind->individual(world, index));
        genomes->read(world, index, values);
        counts[east]++;
        for (uint32_t gene = 0; gene < genes; gene++) {
            tallies[gene].sums[east] += values[gene];
            tallies[gene].squares += (double)values[gene] * values[gene];
        }
    }
    double total = 0;
    uint32_t varying = 0;
    for (uint32_t gene = 0; fmin(counts[0], counts[1]) >= LEAST_IN_HALF && gene < genes; gene++) {
        const double share = between_share(&tallies[gene], counts);
        total += isnan(share) ? 0 : share;
        varying += isnan(share) ? 0 : 1;
    }
    free(values);
    free(tallies);
    return total / max_u32(varying, 1);
}

double gauge_west_east_species(const World *world) {
    const Lineage *lineage = &world->lineage;
    double(*members)[2] = memory_zeroed(lineage->count, sizeof *members);
    double counts[2] = {0};
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const Species *species = lineage_find(lineage, one.species);
        if (species != NULL) {
            members[species - lineage->species][is_east(world, one)]++;
            counts[is_east(world, one)]++;
        }
    }
    double apart = 0;
    for (uint32_t row = 0; fmin(counts[0], counts[1]) >= LEAST_IN_HALF && row < lineage->count;
         row++)
        apart += fabs(members[row][0] / counts[0] - members[row][1] / counts[1]) / 2;
    free(members);
    return apart;
}

static uint64_t forebear_of(const Descent *descent, uint64_t species) {
    return species < descent->count ? descent->forebears[species] : NOBODY;
}

void descent_keep_up(Descent *descent, const World *world, const ForkPoint *point) {
    const uint32_t count = (uint32_t)world->lineage.last_id + 1;
    descent->forebears =
        memory_resized(descent->forebears, descent->count, count, sizeof(uint64_t));
    for (; descent->count < count; descent->count++) {
        const Species *species = lineage_find(&world->lineage, descent->count);
        descent->forebears[descent->count] = descent->count <= point->last_species ? descent->count
                                             : species != NULL
                                                 ? forebear_of(descent, species->parent)
                                                 : NOBODY;
    }
}

void descent_free(Descent *descent) {
    free(descent->forebears);
}

uint64_t descent_winner(const Descent *descent, const World *world) {
    uint32_t *members = memory_zeroed(descent->count, sizeof *members);
    uint64_t winner = NOBODY;
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const uint64_t forebear =
            forebear_of(descent, world->kind->individual(world, index).species);
        if (forebear != NOBODY && ++members[forebear] > members[winner])
            winner = forebear;
    }
    free(members);
    return winner;
}

double descent_share(const Descent *descent, const World *world, uint64_t forebear) {
    const uint32_t population = world_creatures(world);
    uint32_t members = 0;
    for (uint32_t index = 0; forebear != NOBODY && index < population; index++)
        members += forebear_of(descent, world->kind->individual(world, index).species) == forebear;
    return (double)members / max_u32(population, 1);
}

/* The last part of one column of a series. */
typedef struct {
    const History *series;
    uint32_t column, first, count;
    double mean, slope; /* of the straight line through it */
} Stretch;

static double from_middle(const Stretch *stretch, uint32_t sample) {
    return sample - (stretch->count - 1) / 2.0;
}

static Stretch last_share(const History *series, uint32_t column, double share) {
    const uint32_t count = (uint32_t)ceil(share * series->count);
    Stretch stretch = {series, column, series->count - count, count, 0, 0};
    double spread = 0;
    for (uint32_t sample = 0; sample < count; sample++) {
        const double value = history_value(series, stretch.first + sample, column);
        stretch.mean += value;
        stretch.slope += value * from_middle(&stretch, sample);
        spread += from_middle(&stretch, sample) * from_middle(&stretch, sample);
    }
    stretch.mean /= max_u32(count, 1);
    stretch.slope = spread > 0 ? stretch.slope / spread : 0;
    return stretch;
}

/* Of how far the stretch lies off its line, with the same so many samples later. */
static double covariance(const Stretch *stretch, uint32_t lag) {
    double total = 0;
    for (uint32_t sample = 0; sample + lag < stretch->count; sample++) {
        double product = 1;
        for (uint32_t at = sample, turn = 0; turn < 2; turn++, at += lag)
            product *= history_value(stretch->series, stretch->first + at, stretch->column) -
                       stretch->mean - stretch->slope * from_middle(stretch, at);
        total += product;
    }
    return total / max_u32(stretch->count, 1);
}

/* Half the climb of the autocorrelation from its first trough below zero to the next peak above. It
 * is near 1 for a pure wave. */
static double rhythm(const Stretch *stretch) {
    const double variance = covariance(stretch, 0);
    double trough = 0;
    double peak = 0;
    for (uint32_t lag = 1; variance > 0 && lag <= stretch->count / 3; lag++) {
        const double likeness = covariance(stretch, lag) / variance;
        if (peak > 0 && likeness < 0)
            break;
        trough = fmin(trough, likeness);
        peak = trough < 0 ? fmax(peak, likeness) : 0;
    }
    return peak > 0 ? (peak - trough) / 2 : 0;
}

double series_figure(const History *series, uint32_t column, Take take) {
    /* The first quarter is left to the shock of the change. */
    const Stretch stretch = last_share(series, column, take == TAKE_END ? 0.1 : 0.75);
    if (take == TAKE_SWING)
        return stretch.mean != 0 ? sqrt(covariance(&stretch, 0)) / fabs(stretch.mean) : 0;
    return take == TAKE_RHYTHM ? rhythm(&stretch) : stretch.mean;
}
