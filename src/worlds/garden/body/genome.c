/* The default garden's genes. The segments are what is inherited, and size and powers follow. */
#include "genome.h"

#define DERIVED(gene, name, brief, low, high, start)                                               \
    {                                                                                              \
        gene, {name,                                                                               \
               brief,                                                                              \
               low,                                                                                \
               high,                                                                               \
               .shape = TRAIT_CONTINUOUS,                                                          \
               .usual = (start),                                                                   \
               .is_derived = true},                                                                \
            .mutation = MUTATION_NONE                                                              \
    }
/* A genome that says nothing of fins gets middling ones. */
#define POWER(organ, word, trait, ...)                                                             \
    DERIVED(GENE_POWER(organ), trait, trait, 0, 1, (organ) == ORGAN_FIN ? 0.5f : 0),
#define BLUEPRINT(gene, name, high, ...)                                                           \
    {                                                                                              \
        gene, {name, name, 0, high, .is_marker = true, .is_blueprint = true, __VA_ARGS__},         \
            .mutation = MUTATION_NONE                                                              \
    }
#define SEGMENT(number)                                                                            \
    BLUEPRINT(GENE_FIRST_ORGAN - 1 + (number), "segments." #number ".organ", ORGAN_END - 1,        \
              .shape = TRAIT_CHOICE, .choices = organ_words),                                      \
        BLUEPRINT(GENE_FIRST_RADIUS - 1 + (number), "segments." #number ".radius", LARGEST_SIZE,   \
                  .shape = TRAIT_CONTINUOUS)

const GeneRow body_genes[BODY_GENE_ROWS] = {
    {GENE_HUE, {"hue", "hue", 0, 360, .is_marker = true}, 0, 360, .mutation = MUTATION_HUE},
    DERIVED(GENE_SIZE, "size", "size", LEAST_SIZE, LARGEST_SIZE, 4),
    {GENE_SENSE_DIST, GENE_TRAIT("sense_dist", "antennae", 18, 80), 26, 64, MUTATION_LEAP,
     .deviation = 0.24f},
    {GENE_SENSE_SPREAD, GENE_TRAIT("sense_spread", "antenna spread", 0.15f, 1.3f), 0.25f, 0.95f,
     MUTATION_LEAP, .deviation = 0.012f},
    {GENE_FREQ, GENE_TRAIT("freq", "body clock", 0.02f, 0.32f), 0.04f, 0.22f, MUTATION_LEAP,
     .deviation = 0.0024f},
    {GENE_LONGEVITY, GENE_TRAIT_FROM("longevity", "lifespan", 0.1f, 2, 1), 0.5f, 1.5f,
     MUTATION_LEAP, 0.02f, .read_with = {P_EVOLVING_LIFESPAN}},
    {GENE_PALATE, GENE_TRAIT_FROM("palate", "palate", 0, 1, 0), 0, 1, MUTATION_LEAP, 0.015f,
     .read_with = {P_SECOND_NUTRIENT}},
    {GENE_LEARNING, GENE_TRAIT_FROM("learning", "learning", 0, 1, 0), 0, 0, MUTATION_LEAP, 0.004f,
     .read_with = {P_POISON}, .absent_unless_read = true},
    DERIVED(GENE_SEGMENTS, "segment_count", "segments", 1, MOST_SEGMENTS, 1),
    ORGANS(POWER){
        GENE_SYMMETRY,
        {"symmetry", "arms", 1, MOST_ARMS, .shape = TRAIT_WHOLE, .usual = 1, .is_blueprint = true},
        .mutation = MUTATION_NONE},
    SEGMENT(1),
    SEGMENT(2),
    SEGMENT(3),
    SEGMENT(4),
    SEGMENT(5),
    SEGMENT(6),
    SEGMENT(7),
    SEGMENT(8)};
