/* A parent crosses its genome with its nearest neighbour's. */
#include "worlds/garden/rules/rule.h"

static const Param params[] = {
    {"sex", "Extensions", PARAM_ON_OFF(false),
     .help = "A parent crosses its genome with its nearest neighbour's"},
    {"kin_barrier", "Extensions", PARAM_RANGE(0, 1, 0.05, 0), .needs = {WITH(P_SEX)},
     .help = "The least kinship that a mate must have"},
};

/* Its nearest neighbour if that will do, or else itself. */
static uint32_t mate_of(const World *world, uint32_t parent) {
    const Creatures *all = &garden_of(world)->creatures;
    const int32_t nearest = all->nearest[0][parent];
    if (nearest == GRID_NOBODY || all->energy[nearest] <= 0)
        return parent;
    const float *hue = all->gene[GENE_HUE];
    const float kinship = 1 - fabsf(ring_offset(hue[parent], hue[nearest], 360)) / 180;
    return kinship >= world_param(world, P_KIN_BARRIER) ? (uint32_t)nearest : parent;
}

const Rule sex_rule = {RULE_ROWS(params), .mate = mate_of};
