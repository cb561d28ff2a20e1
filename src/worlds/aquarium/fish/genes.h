#pragma once

#include "termarium/world/kind.h"

/*
 * Each gene's id, name and group; its shape, range and default; and the range in which wild fish
 * have it. A wild count or switch is that number rounded down.
 */
#define FRACTION(usual) TRAIT_CONTINUOUS, 0, 1, usual, NULL
#define HUE(usual) TRAIT_HUE, 0, 360, usual, NULL
#define WHOLE(most, usual) TRAIT_WHOLE, 0, most, usual, NULL
#define SWITCH TRAIT_SWITCH, 0, 1, 0, no_and_yes
#define BETWEEN(low, high, usual) TRAIT_CONTINUOUS, low, high, usual, NULL
#define CHOICE(names) TRAIT_CHOICE, 0, COUNT_OF(names) - 1, 0, names

#define FISH_GENES(GENE)                                                                           \
    GENE(BODY_LENGTH, "bodyLength", "Body", FRACTION(0.5f), 0.05f, 0.95f)                          \
    GENE(BODY_HEIGHT, "bodyHeight", "Body", FRACTION(0.45f), 0.08f, 0.95f)                         \
    GENE(BODY_WIDTH, "bodyWidth", "Body", FRACTION(0.5f), 0.2f, 0.9f)                              \
    GENE(BODY_TAPER, "bodyTaper", "Body", FRACTION(0.55f), 0.25f, 1)                               \
    GENE(SCALE, "scale", "Body", BETWEEN(0.5f, 2, 1), 0.72f, 1.25f)                                \
    GENE(BACK_ARCH, "backArch", "Body", FRACTION(0.5f), 0.2f, 0.9f)                                \
    GENE(BELLY_DEPTH, "bellyDepth", "Body", FRACTION(0.5f), 0.1f, 0.8f)                            \
    GENE(SHOULDER, "shoulder", "Body", FRACTION(0.5f), 0, 1)                                       \
    GENE(SNOUT, "snout", "Body", FRACTION(0.4f), 0, 0.9f)                                          \
    GENE(FOREHEAD, "forehead", "Body", FRACTION(0), -1.5f, 0.6f)                                   \
    GENE(DORSAL_SIZE, "dorsalFinSize", "Fins", FRACTION(0.4f), 0.1f, 0.9f)                         \
    GENE(DORSAL_SHAPE, "dorsalFinShape", "Fins", CHOICE(dorsal_names), 0, 3)                       \
    GENE(DORSAL_LENGTH, "dorsalFinLength", "Fins", FRACTION(0.5f), 0.1f, 1)                        \
    GENE(DORSAL_POSITION, "dorsalFinPosition", "Fins", FRACTION(0.5f), 0.1f, 0.9f)                 \
    GENE(CAUDAL_SIZE, "caudalFinSize", "Fins", FRACTION(0.4f), 0.1f, 0.75f)                        \
    GENE(CAUDAL_SHAPE, "caudalFinShape", "Fins", CHOICE(caudal_names), 0, 4)                       \
    GENE(CAUDAL_SPREAD, "caudalFinSpread", "Fins", FRACTION(0.5f), 0.2f, 0.95f)                    \
    GENE(PECTORAL_SIZE, "pectoralFinSize", "Fins", FRACTION(0.4f), 0.15f, 0.8f)                    \
    GENE(ANAL_SIZE, "analFinSize", "Fins", FRACTION(0.35f), 0.1f, 0.85f)                           \
    GENE(PELVIC_SIZE, "pelvicFinSize", "Fins", FRACTION(0.3f), 0, 0.85f)                           \
    GENE(FIN_SWEEP, "finSweep", "Fins", FRACTION(0.5f), 0.15f, 0.95f)                              \
    GENE(FIN_RAYS, "finRays", "Fins", WHOLE(12, 6), 4, 12)                                         \
    GENE(FIN_OPACITY, "finOpacity", "Fins", FRACTION(0.7f), 0.55f, 1)                              \
    GENE(FIN_EDGE, "finEdge", "Fins", FRACTION(0), -0.5f, 0.9f)                                    \
    GENE(STREAMERS, "streamers", "Fins", FRACTION(0), -3, 0.9f)                                    \
    GENE(EYE_SIZE, "eyeSize", "Face", FRACTION(0.5f), 0.25f, 0.9f)                                 \
    GENE(EYE_HUE, "eyeHue", "Face", HUE(48), 0, 70)                                                \
    GENE(EYE_MASK, "eyeMask", "Face", FRACTION(0), -4, 1)                                          \
    GENE(MOUTH_SIZE, "mouthSize", "Face", FRACTION(0.4f), 0.1f, 0.8f)                              \
    GENE(MOUTH_TILT, "mouthTilt", "Face", FRACTION(0.5f), 0.2f, 0.9f)                              \
    GENE(BARBELS, "barbels", "Face", WHOLE(3, 0), -11, 3)                                          \
    GENE(BARBEL_LENGTH, "barbelLength", "Face", FRACTION(0.4f), 0.1f, 0.9f)                        \
    GENE(CHEEK, "cheekPatch", "Face", FRACTION(0), -2.5f, 1)                                       \
    GENE(BODY_HUE, "bodyHue", "Colour", HUE(28), 0, 360)                                           \
    GENE(BODY_SATURATION, "bodySaturation", "Colour", FRACTION(0.9f), 0.7f, 1)                     \
    GENE(BODY_LIGHTNESS, "bodyLightness", "Colour", FRACTION(0.55f), 0.48f, 0.64f)                 \
    GENE(FIN_HUE, "finHue", "Colour", HUE(40), 0, 360)                                             \
    GENE(FIN_SATURATION, "finSaturation", "Colour", FRACTION(0.9f), 0.75f, 1)                      \
    GENE(FIN_LIGHTNESS, "finLightness", "Colour", FRACTION(0.6f), 0.52f, 0.68f)                    \
    GENE(HAS_GRADIENT, "hasGradient", "Colour", SWITCH, 0.3f, 2)                                   \
    GENE(GRADIENT_INTENSITY, "gradientIntensity", "Colour", FRACTION(0.6f), 0.6f, 1)               \
    GENE(GRADIENT_HUE, "gradientHue", "Colour", HUE(340), 0, 360)                                  \
    GENE(BELLY_PALENESS, "bellyPaleness", "Colour", FRACTION(0.4f), 0, 0.9f)                       \
    GENE(BACK_DARKNESS, "backDarkness", "Colour", FRACTION(0.3f), 0.05f, 0.7f)                     \
    GENE(HAS_SHIMMER, "hasShimmer", "Colour", SWITCH, 0, 1.06f)                                    \
    GENE(MARK_HUE, "markHue", "Colour", HUE(220), 0, 360)                                          \
    GENE(MARK_SATURATION, "markSaturation", "Colour", FRACTION(0.6f), 0.7f, 1)                     \
    GENE(MARK_LIGHTNESS, "markLightness", "Colour", FRACTION(0.15f), 0.55f, 0.7f)                  \
    GENE(EDGE_LIGHTNESS, "edgeLightness", "Colour", FRACTION(0.9f), 0.62f, 1)                      \
    GENE(STRIPE_COUNT, "stripeCount", "Pattern", WHOLE(8, 0), -4, 6)                               \
    GENE(STRIPE_WIDTH, "stripeWidth", "Pattern", FRACTION(0.45f), 0.25f, 0.8f)                     \
    GENE(STRIPE_ANGLE, "stripeAngle", "Pattern", BETWEEN(-45, 45, 0), -20, 20)                     \
    GENE(STRIPE_OUTLINE, "stripeOutline", "Pattern", FRACTION(0), -1, 1)                           \
    GENE(SPOT_COUNT, "spotCount", "Pattern", WHOLE(24, 0), -14, 22)                                \
    GENE(SPOT_SIZE, "spotSize", "Pattern", FRACTION(0.4f), 0.15f, 0.9f)                            \
    GENE(SPOT_LAYOUT, "spotLayout", "Pattern", FRACTION(0.5f), 0, 1)                               \
    GENE(COMPLEXITY, "patternComplexity", "Pattern", FRACTION(0.3f), 0, 1)                         \
    GENE(BAND_WIDTH, "bandWidth", "Pattern", FRACTION(0), -0.5f, 1)                                \
    GENE(BAND_HEIGHT, "bandHeight", "Pattern", FRACTION(0.5f), 0.3f, 0.75f)                        \
    GENE(EYESPOT, "eyespot", "Pattern", FRACTION(0), -5, 1)                                        \
    GENE(SPEED, "speed", "Temperament", BETWEEN(0.5f, 2.5f, 1.2f), 0.6f, 2)                        \
    GENE(SCHOOLING, "schooling", "Temperament", SWITCH, 0.35f, 1.35f)                              \
    GENE(VERTICAL_PREFERENCE, "verticalPreference", "Temperament", FRACTION(0.5f), 0, 1)           \
    GENE(CURIOSITY, "curiosity", "Temperament", FRACTION(0.5f), 0.15f, 1)                          \
    GENE(RESTLESSNESS, "restlessness", "Temperament", FRACTION(0.4f), 0.1f, 0.9f)                  \
    GENE(SHYNESS, "shyness", "Temperament", FRACTION(0.3f), 0, 0.8f)                               \
    GENE(AGILITY, "agility", "Temperament", FRACTION(0.5f), 0.1f, 1)                               \
    GENE(TAIL_WAG_SPEED, "tailWagSpeed", "Temperament", FRACTION(0.4f), 0.1f, 0.9f)                \
    GENE(FIN_WAVE, "finWaveAmplitude", "Temperament", FRACTION(0.5f), 0.25f, 1)

#define GENE_ID(id, ...) G_##id,
typedef enum { FISH_GENES(GENE_ID) GENE_COUNT } FishGene;

typedef enum { DORSAL_ROUND, DORSAL_POINTED, DORSAL_SPLIT } DorsalShape;
typedef enum { CAUDAL_ROUND, CAUDAL_FORKED, CAUDAL_FAN, CAUDAL_VEIL } CaudalShape;

extern const Trait fish_traits[GENE_COUNT];

/* heredity.c. These fill the genes and their origins. */
void genes_from_wild(Pedigree *young, Rng *rng);
void genes_cross(Pedigree *young, const float *first, const float *second, Rng *rng);
/* Changes each gene with this chance. */
void genes_mutate(Pedigree *young, float chance, Rng *rng);

/* naming.c */
/* Replaces what is not text. False if it had to be cut short. */
bool name_clean(const char *text, Label *name);
