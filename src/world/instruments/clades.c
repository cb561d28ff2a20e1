#include "termarium/world/instruments/clades.h"

#include "termarium/world/world.h"

#include <stdlib.h>

/* The share of all the life in a span that a clade needs. */
#define LEAST_SHARE 0.04
/* When there is no room, it must also be this much heavier than the one whose place it takes. */
#define USURPING 1.5
/* Degrees between two clades' hues, where there is room. A step of shade counts as half of it. */
#define HUE_GAP 50.0f
#define NO_HUE (-1.0f)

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

typedef struct {
    int32_t parent; /* a row, or -1 */
    bool founds;
    double favour;  /* how much its weight counts for */
    double own;     /* the species' weight */
    double carried; /* with its descendants', as far as they are in the same clade */
    double clade;   /* the weight of the clade that it is in; 0 for none */
} Branch;

static void add_up(Branch *branches, uint32_t count) {
    for (Branch *branch = branches; branch < branches + count; branch++)
        branch->carried = branch->own;
    for (uint32_t row = count; row-- > 0;) {
        const Branch *branch = &branches[row];
        if (!branch->founds && branch->parent >= 0)
            branches[branch->parent].carried += branch->carried;
    }
    for (Branch *branch = branches; branch < branches + count; branch++)
        branch->clade = branch->founds        ? branch->carried
                        : branch->parent >= 0 ? branches[branch->parent].clade
                                              : 0;
}

/* What a branch is worth as a clade. A new one should leave as much behind as it takes. */
static double worth(const Branch *branch) {
    const bool splits = !branch->founds && branch->clade > 0;
    return branch->favour *
           (splits ? fmin(branch->carried, branch->clade - branch->carried) : branch->carried);
}

/* Founds the worthiest new clade, if need be in place of the least. False if none deserves it. */
static bool promote(Branch *branches, uint32_t count, uint32_t most) {
    Branch *best = NULL;
    Branch *least = NULL;
    uint32_t clades = 0;
    add_up(branches, count);
    for (Branch *branch = branches; branch < branches + count; branch++) {
        clades += branch->founds;
        if (branch->founds && (least == NULL || worth(branch) < worth(least)))
            least = branch;
        if (!branch->founds && worth(branch) > (best != NULL ? worth(best) : LEAST_SHARE))
            best = branch;
    }
    const bool full = least != NULL && clades >= most;
    if (best == NULL || (full && worth(best) < USURPING * worth(least)))
        return false;
    if (full)
        least->founds = false;
    best->founds = true;
    return true;
}

/* A row for each species. The caller frees them. */
static Branch *branches_of(const Clades *clades, const World *world, TickSpan span) {
    const Lineage *lineage = &world->lineage;
    Branch *branches = memory_zeroed(lineage->count, sizeof *branches);
    double *weights = weigh_species(world, span);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = &lineage->species[row];
        const Species *parent = lineage_find(lineage, species->parent);
        /* Hunters are always few, and strangers belong in no other clade. */
        const bool apart = parent == NULL || parent->hunts != species->hunts;
        branches[row] =
            (Branch){.parent = parent != NULL ? (int32_t)(parent - lineage->species) : -1,
                     .founds = find(clades, species->id) != NULL,
                     .favour = apart ? 3 : 1,
                     .own = weights[row]};
    }
    free(weights);
    return branches;
}

/* From the nearest colour that has been given out. */
static float clearance(const Clades *clades, Clade tried) {
    float least = INFINITY;
    for (const Clade *clade = clades->all; clade < clades->all + clades->count; clade++) {
        if (clade->hue != NO_HUE)
            least = min_f(least, fabsf(ring_offset(tried.hue, clade->hue, 360)) +
                                     HUE_GAP / 2 * (float)abs(tried.shade - clade->shade));
    }
    return least;
}

/* The nearest hue to the one wanted that is clear in some shade, or else the clearest. */
static Clade coloured(const Clades *clades, Clade wanted) {
    enum { STEP = 5 };
    Clade best = wanted;
    float widest = 0;
    for (int32_t turn = 0; turn < 360 / STEP * CLADE_SHADES && widest < HUE_GAP; turn++) {
        const int32_t step = turn / CLADE_SHADES;
        const int32_t offset = (step + 1) / 2 * (step % 2 ? STEP : -STEP);
        const Clade tried = {wanted.founder, wrap_f(wanted.hue + (float)offset, 360),
                             turn % CLADE_SHADES};
        const float gap = clearance(clades, tried);
        best = gap > widest ? tried : best;
        widest = max_f(widest, gap);
    }
    return best;
}

/* A new clade takes after its largest living species, or else its founder. */
static void give_colours(Clades *clades, const World *world) {
    const Lineage *lineage = &world->lineage;
    uint32_t *clade_of = clades_of_species(clades, lineage);
    for (uint32_t index = 0; index < clades->count; index++) {
        Clade *clade = &clades->all[index];
        if (clade->hue != NO_HUE)
            continue;
        const Species *model = lineage_find(lineage, clade->founder);
        for (uint32_t row = 0; row < lineage->count; row++) {
            if (clade_of[row] == index && lineage->species[row].members > model->members)
                model = &lineage->species[row];
        }
        /* Fixed species already have hues of their own. */
        const Clade wanted = {clade->founder, model->hue, 0};
        *clade = world_splits_species(world) ? coloured(clades, wanted) : wanted;
    }
    free(clade_of);
}

void clades_review(Clades *clades, const World *world, TickSpan span) {
    const Lineage *lineage = &world->lineage;
    const Clades before = *clades;
    const uint32_t most = world_splits_species(world) ? MOST_SPLIT_CLADES : MOST_CLADES;
    Branch *branches = branches_of(clades, world, span);
    for (uint32_t round = 0; round < 2 * MOST_CLADES; round++) {
        if (!promote(branches, lineage->count, most))
            break;
    }
    *clades = (Clades){.reviewed = world->tick};
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Clade *known = find(&before, lineage->species[row].id);
        if (branches[row].founds)
            clades->all[clades->count++] =
                known != NULL ? *known : (Clade){lineage->species[row].id, NO_HUE, 0};
    }
    give_colours(clades, world);
    free(branches);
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

static void add_headcount(const Lineage *lineage, const Headcount *count, double ticks,
                          const uint32_t *band_of, float *weights) {
    for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++) {
        const Species *species =
            count->members[slot] > 0 ? lineage_find(lineage, count->species[slot]) : NULL;
        if (species != NULL)
            weights[band_of[species - lineage->species]] +=
                (float)ticks * (float)count->members[slot];
    }
}

void clades_weigh(const World *world, const uint32_t *band_of, TickSpan span, float *weights) {
    const Abundance *abundance = &world->abundance;
    for (uint32_t next = 1; next < abundance->count; next++) {
        const double before = (double)abundance->ticks[next - 1];
        const double after = (double)abundance->ticks[next];
        if (after <= span.from || before >= span.to)
            continue;
        const double from = fmax(before, span.from);
        const double to = fmin(after, span.to);
        const double share = ((from + to) / 2 - before) / (after - before);
        add_headcount(&world->lineage, &abundance->counts[next - 1], (to - from) * (1 - share),
                      band_of, weights);
        add_headcount(&world->lineage, &abundance->counts[next], (to - from) * share, band_of,
                      weights);
    }
}

float *clades_weigh_species(const World *world, TickSpan span) {
    uint32_t *rows = memory_zeroed(world->lineage.count, sizeof *rows);
    float *weights = memory_zeroed(world->lineage.count, sizeof *weights);
    for (uint32_t row = 0; row < world->lineage.count; row++)
        rows[row] = row;
    clades_weigh(world, rows, span, weights);
    free(rows);
    return weights;
}
