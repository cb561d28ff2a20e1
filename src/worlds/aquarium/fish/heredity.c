#include "genes.h"

#define BLEND_CHANCE 0.2f
/* A mutation moves a gene by up to half this share of its range, either way. */
#define MUTATION_SPAN 0.3f
#define SHIMMER_ARISES 0.05f

static const char *const no_and_yes[] = {"no", "yes"};
static const char *const dorsal_names[] = {"round", "pointed", "split"};
static const char *const caudal_names[] = {"round", "forked", "fan", "veil"};

#define GENE_TRAIT(id, label, heading, form, ...) GENE_TRAIT_ROW(label, heading, form)
#define GENE_TRAIT_ROW(title, heading, form, least, most, start, words)                            \
    {.name = (title),                                                                              \
     .label = (title),                                                                             \
     .low = (least),                                                                               \
     .high = (most),                                                                               \
     .shape = (form),                                                                              \
     .usual = (start),                                                                             \
     .choices = (words),                                                                           \
     .group = (heading)},
const Trait fish_traits[GENE_COUNT] = {FISH_GENES(GENE_TRAIT)};

#define GENE_WILD(id, label, heading, form, from, to) {from, to},
static const float wild_ranges[GENE_COUNT][2] = {FISH_GENES(GENE_WILD)};

_Static_assert((int)GENE_COUNT <= (int)MAX_TRAITS, "a pedigree holds every gene");

static float related_hue(float hue, Rng *rng) {
    static const float harmonies[] = {0, 0, 25, 40, 55, 130, 165, 180};
    const float turn = harmonies[rng_below(rng, COUNT_OF(harmonies))];
    return hue + (rng_chance(rng, 0.5f) ? turn : -turn);
}

/* Greens are rare among fish, and hard to see among plants. */
static float seldom_green(float hue, Rng *rng) {
    const bool green = fabsf(ring_offset(wrap_f(hue, 360), 108, 360)) < 48;
    return green && rng_chance(rng, 0.85f) ? rng_between(rng, 10, 52) : hue;
}

/* Blues and violets are dark for their lightness, and would be lost against the water. */
static float blue_lift(float hue) {
    return 0.13f * max_f(1 - fabsf(ring_offset(wrap_f(hue, 360), 250, 360)) / 50, 0);
}

/* In the wild these genes go together; breeding is free to pull them apart. */
static void coordinate(float *genes, Rng *rng) {
    genes[G_BODY_HUE] = seldom_green(genes[G_BODY_HUE], rng);
    genes[G_FIN_HUE] = seldom_green(related_hue(genes[G_BODY_HUE], rng), rng);
    genes[G_GRADIENT_HUE] =
        genes[G_BODY_HUE] + clamp_f(related_hue(0, rng) + rng_between(rng, -30, 30), -70, 70);
    genes[G_MARK_HUE] = related_hue(genes[G_BODY_HUE], rng);
    const float contrast = rng_unit(rng);
    if (contrast < 0.8f)
        genes[G_MARK_LIGHTNESS] = contrast < 0.4f ? 0.13f : 0.94f;
    else
        genes[G_MARK_HUE] = genes[G_BODY_HUE] + rng_between(rng, 150, 210);

    genes[G_BODY_LIGHTNESS] += blue_lift(genes[G_BODY_HUE]);
    genes[G_FIN_LIGHTNESS] += blue_lift(genes[G_FIN_HUE]);

    const float morph = rng_unit(rng);
    if (morph < 0.14f) {
        genes[G_BODY_LIGHTNESS] = 0.9f;
        genes[G_MARK_HUE] = genes[G_FIN_HUE];
        genes[G_MARK_LIGHTNESS] = contrast < 0.4f ? 0.13f : 0.52f;
    } else if (morph < 0.22f) {
        genes[G_BODY_LIGHTNESS] -= 0.16f;
        genes[G_MARK_LIGHTNESS] = 0.75f;
    }
    if (genes[G_STRIPE_COUNT] >= 1)
        genes[G_SPOT_COUNT] = 0;
    if (genes[G_STRIPE_COUNT] >= 1 || genes[G_SPOT_COUNT] >= 1)
        genes[G_BAND_WIDTH] = 0;
}

void genes_from_wild(Pedigree *young, Rng *rng) {
    for (FishGene gene = 0; gene < GENE_COUNT; gene++)
        young->genes[gene] = rng_between(rng, wild_ranges[gene][0], wild_ranges[gene][1]);
    coordinate(young->genes, rng);
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        young->genes[gene] = trait_settle(&fish_traits[gene], young->genes[gene]);
        young->origins[gene] = ORIGIN_WILD;
    }
}

void genes_cross(Pedigree *young, const float *first, const float *second, Rng *rng) {
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        const Trait *trait = &fish_traits[gene];
        const bool from_first = rng_chance(rng, 0.5f);
        young->genes[gene] = from_first ? first[gene] : second[gene];
        young->origins[gene] = from_first ? ORIGIN_FIRST_PARENT : ORIGIN_SECOND_PARENT;
        if (!trait_is_whole(trait) && rng_chance(rng, BLEND_CHANCE)) {
            const float gap = trait->shape == TRAIT_HUE
                                  ? ring_offset(first[gene], second[gene], 360)
                                  : second[gene] - first[gene];
            young->genes[gene] = trait_settle(trait, first[gene] + gap / 2);
            young->origins[gene] = ORIGIN_BLENDED;
        }
    }
}

static float mutated(FishGene gene, float value, Rng *rng) {
    const Trait *trait = &fish_traits[gene];
    const float nudge = (rng_unit(rng) - 0.5f) * MUTATION_SPAN * (trait->high - trait->low);
    if (trait->shape == TRAIT_WHOLE)
        return nudge < 0 ? value + nudge : value + nudge + 1;
    if (gene == G_HAS_SHIMMER && value == 0)
        return rng_chance(rng, SHIMMER_ARISES);
    return trait_is_whole(trait) ? rng_between(rng, 0, trait->high + 1) : value + nudge;
}

void genes_mutate(Pedigree *young, float chance, Rng *rng) {
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        if (!rng_chance(rng, chance))
            continue;
        const float value =
            trait_settle(&fish_traits[gene], mutated(gene, young->genes[gene], rng));
        if (value != young->genes[gene])
            young->origins[gene] = ORIGIN_MUTATED;
        young->genes[gene] = value;
    }
}
