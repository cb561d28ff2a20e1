#include "termarium/world/instruments/clades.h"

#include "termarium/world/world.h"

#include <stdlib.h>

/* The share of a span's whole life that a clade needs, unless that would make too many. */
#define LEAST_SHARE 0.04
/* Degrees between two clades' hues, where there is room. */
#define HUE_GAP 45.0f

enum { MOST_SPLIT_CLADES = 7, REVIEWS_PER_DOUBLING = 20 };

/* Each species' mean share of the population, by row. The caller frees it. */
static double *weigh_species(const World *world, TickSpan span) {
    const Abundance *abundance = &world->abundance;
    const Lineage *lineage = &world->lineage;
    double *weights = memory_zeroed(lineage->count, sizeof *weights);
    const double length = fmin(span.to, (double)world->tick) - span.from;
    for (uint32_t sample = 1; sample < abundance->count; sample++) {
        const Headcount *count = &abundance->counts[sample];
        const double ticks = fmin((double)abundance->ticks[sample], span.to) -
                             fmax((double)abundance->ticks[sample - 1], span.from);
        double everyone = 0;
        for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++)
            everyone += count->members[slot];
        for (uint32_t slot = 0; ticks > 0 && slot < ABUNDANCE_SLOTS; slot++) {
            const Species *species =
                count->members[slot] > 0 ? lineage_find(lineage, count->species[slot]) : NULL;
            if (species != NULL)
                weights[species - lineage->species] +=
                    count->members[slot] / everyone * ticks / length;
        }
    }
    return weights;
}

static const Clade *find(const Clades *clades, uint64_t founder) {
    for (const Clade *clade = clades->all; clade < clades->all + clades->count; clade++) {
        if (clade->founder == founder)
            return clade;
    }
    return NULL;
}

/* From the twigs down, a branch that is heavy enough is cut off. Returns how many were. */
static uint32_t cut(const Clades *before, const Lineage *lineage, const double *weights,
                    double least, bool *founds) {
    double *carried = memory_zeroed(lineage->count, sizeof *carried);
    uint32_t count = 0;
    for (uint32_t row = lineage->count; row-- > 0;) {
        const Species *species = &lineage->species[row];
        const Species *parent = lineage_find(lineage, species->parent);
        /* Hunters are always few, and strangers belong in no other clade. */
        const bool apart = parent == NULL || parent->hunts != species->hunts;
        const double favour = (apart ? 4 : 1) * (find(before, species->id) != NULL ? 3 : 1);
        carried[row] += weights[row];
        founds[row] = carried[row] * favour >= least;
        count += founds[row];
        if (!founds[row] && parent != NULL)
            carried[parent - lineage->species] += carried[row];
    }
    free(carried);
    return count;
}

/* The nearest hue to the one wanted that is clear of those given out, or else the clearest. */
static float free_hue(const Clades *clades, float wanted) {
    enum { STEP = 5 };
    float best = wanted;
    float widest = 0;
    for (int32_t turn = 0; turn < 360 / STEP && widest < HUE_GAP; turn++) {
        const int32_t offset = (turn + 1) / 2 * (turn % 2 ? STEP : -STEP);
        const float hue = wrap_f(wanted + (float)offset, 360);
        float gap = 180;
        for (const Clade *clade = clades->all; clade < clades->all + clades->count; clade++)
            gap = clade->hue < 0 ? gap : min_f(gap, fabsf(ring_offset(hue, clade->hue, 360)));
        best = gap > widest ? hue : best;
        widest = max_f(widest, gap);
    }
    return best;
}

void clades_review(Clades *clades, const World *world, TickSpan span) {
    const Lineage *lineage = &world->lineage;
    const Clades before = *clades;
    /* Fixed species are few, and already have hues of their own. */
    const bool splits = world_splits_species(world);
    double *weights = weigh_species(world, span);
    bool *founds = memory_zeroed(lineage->count, sizeof *founds);
    double least = LEAST_SHARE;
    while (cut(&before, lineage, weights, least, founds) >
           (splits ? MOST_SPLIT_CLADES : MOST_CLADES))
        least *= 1.1;
    *clades = (Clades){.reviewed = world->tick};
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Clade *known = find(&before, lineage->species[row].id);
        if (founds[row])
            clades->all[clades->count++] =
                known != NULL ? *known : (Clade){lineage->species[row].id, -1};
    }
    for (Clade *clade = clades->all; clade < clades->all + clades->count; clade++) {
        const float own = lineage_find(lineage, clade->founder)->hue;
        if (clade->hue < 0)
            clade->hue = splits ? free_hue(clades, own) : own;
    }
    free(founds);
    free(weights);
}

void clades_keep_up(Clades *clades, const World *world) {
    bool due = world->tick - clades->reviewed > clades->reviewed / REVIEWS_PER_DOUBLING;
    for (const Clade *clade = clades->all; clade < clades->all + clades->count; clade++)
        due |= lineage_find(&world->lineage, clade->founder) == NULL;
    if (due)
        clades_review(clades, world, (TickSpan){0, (double)world->tick});
}

uint32_t *clades_of_species(const Clades *clades, const Lineage *lineage) {
    uint32_t *of = memory_zeroed(lineage->count, sizeof *of);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Clade *own = find(clades, lineage->species[row].id);
        const Species *parent = lineage_find(lineage, lineage->species[row].parent);
        of[row] = own != NULL      ? (uint32_t)(own - clades->all)
                  : parent != NULL ? of[parent - lineage->species]
                                   : clades->count;
    }
    return of;
}
