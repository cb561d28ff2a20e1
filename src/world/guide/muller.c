#include "termarium/world/guide/muller.h"

#include "termarium/world/world.h"

#include <stdlib.h>

Muller muller_open(const World *world, const Clades *clades, const Species *apart, float above) {
    const Lineage *lineage = &world->lineage;
    Muller muller = {.world = world, .band_of = clades_of_species(clades, lineage), .above = above};
    for (const Clade *clade = clades->all; clade < clades->all + clades->count; clade++) {
        const Species *founder = lineage_find(lineage, clade->founder);
        const Species *parent = founder != NULL ? lineage_find(lineage, founder->parent) : NULL;
        const uint32_t within =
            parent != NULL ? muller.band_of[parent - lineage->species] : clades->count;
        muller.bands[muller.count++].parent = within < clades->count ? (int32_t)within : -1;
    }
    muller.bands[muller.count++].parent = -1;
    if (apart != NULL) {
        uint32_t *band = &muller.band_of[apart - lineage->species];
        muller.bands[muller.count].parent = (int32_t)*band;
        *band = muller.count++;
    }
    return muller;
}

bool muller_stack(Muller *muller, TickSpan ticks) {
    float own[COUNT_OF(muller->bands)] = {0};
    float total[COUNT_OF(muller->bands)] = {0};
    float next_child[COUNT_OF(muller->bands)] = {0};
    clades_weigh(muller->world, muller->band_of, ticks, own);
    float everyone = 0;
    for (uint32_t row = muller->count; row-- > 0;) {
        total[row] += own[row];
        everyone += own[row];
        if (muller->bands[row].parent >= 0)
            total[muller->bands[row].parent] += total[row];
    }
    float next_root = 0;
    for (uint32_t row = 0; everyone > 0 && row < muller->count; row++) {
        MullerBand *band = &muller->bands[row];
        float *start = band->parent >= 0 ? &next_child[band->parent] : &next_root;
        band->upper = own[row] / everyone * (total[row] > own[row] ? muller->above : 1);
        band->lower = own[row] / everyone - band->upper;
        band->top = *start;
        band->bottom = *start += total[row] / everyone;
        next_child[row] = band->top + band->upper;
    }
    return everyone > 0;
}

const Species *muller_chief(const Muller *muller, uint32_t band, TickSpan ticks) {
    const Lineage *lineage = &muller->world->lineage;
    float *weights = clades_weigh_species(muller->world, ticks);
    const Species *chief = NULL;
    float most = 0;
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = &lineage->species[row];
        /* A species that has been forgotten leaves its share of the past to an heir. */
        const bool lived = (double)species->born <= ticks.to &&
                           (species_alive(species) || (double)species->died >= ticks.from);
        if (muller->band_of[row] == band && lived && weights[row] > most) {
            chief = species;
            most = weights[row];
        }
    }
    free(weights);
    return chief;
}

void muller_close(Muller *muller) {
    free(muller->band_of);
}
