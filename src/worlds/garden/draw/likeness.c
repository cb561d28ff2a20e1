#include "likeness.h"

#include "anatomy.h"
#include "minnow.h"

enum { BEATS = 4 };

void likeness_take_traits(Likeness *likeness, const World *world, const float *traits) {
    float genes[BODY_GENE_COUNT];
    genes_unpack(&garden_of(world)->genes, traits, genes);
    likeness->antenna = genes[GENE_SENSE_DIST];
    likeness->spread = genes[GENE_SENSE_SPREAD];
    if (garden_switch(world, P_BODIES)) {
        likeness->body = body_from_genes(genes);
        return;
    }
    likeness->jaws = genes[GENE_JAWS];
    /* It has a top speed in place of fins, but still needs some to be seen by. */
    likeness->fins = 0.5f;
    likeness->rays = (uint32_t)genes[GENE_ARMS] + 1;
}

uint64_t likeness_simplify(Likeness *likeness, float detail) {
    const uint32_t beat = (uint32_t)(likeness->beat * BEATS + 0.5f) % BEATS;
    likeness->beat = (float)beat / BEATS;
    const uint64_t form =
        likeness->body.count > 0 ? anatomy_simplify(likeness, detail) : minnow_simplify(likeness);
    /* The rest of a coat follows from these. */
    const Coat *coat = &likeness->coat;
    const uint64_t pose = likeness->way << 4 | (uint64_t)(likeness->beat * BEATS) << 2 |
                          (uint64_t)(likeness->gape * 2);
    const uint64_t look =
        rng_mix(rng_mix(form) ^ (pose << 48 | (uint64_t)coat->skin << 24 | coat->fin));
    return rng_mix(rng_mix(look ^ ((uint64_t)coat->fang << 32 | coat->light)) ^
                   ((uint64_t)coat->leaf << 32 | coat->shell));
}

void likeness_build(const Likeness *likeness, Figure *figure) {
    if (likeness->body.count > 0)
        anatomy_build(likeness, figure);
    else
        minnow_build(likeness, figure);
}
