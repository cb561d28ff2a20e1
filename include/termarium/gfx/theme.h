#pragma once

#include "termarium/gfx/colour.h"

#define THEME_ROLES(ROLE)                                                                          \
    ROLE(PANEL, "panel")                                                                           \
    ROLE(RAISED, "raised")                                                                         \
    ROLE(RULE, "rule")                                                                             \
    ROLE(TEXT, "text")                                                                             \
    ROLE(MUTED, "muted")                                                                           \
    ROLE(ACCENT, "accent")                                                                         \
    ROLE(WARNING, "warning")                                                                       \
    ROLE(POSITIVE, "positive")                                                                     \
    ROLE(NEGATIVE, "negative")                                                                     \
    ROLE(MARKER, "marker")                                                                         \
    ROLE(GRAZER, "grazer")                                                                         \
    ROLE(PREDATOR, "predator")                                                                     \
    ROLE(SCENT, "scent")                                                                           \
    ROLE(FORAGE, "forage")                                                                         \
    ROLE(CRUMB, "crumb")                                                                           \
    ROLE(WALL, "wall")                                                                             \
    ROLE(LIGHT, "light")                                                                           \
    ROLE(SHELL, "shell")                                                                           \
    ROLE(GLOW, "glow")                                                                             \
    ROLE(FILTER, "filter")                                                                         \
    ROLE(PLANT, "plant")                                                                           \
    ROLE(CRUSHER, "crusher")                                                                       \
    ROLE(PARASITE, "parasite")

#define THEME_ROLE_ID(id, name) ROLE_##id,
typedef enum { THEME_ROLES(THEME_ROLE_ID) ROLE_COUNT } Role;

#define THEME_GRADIENTS(GRADIENT)                                                                  \
    GRADIENT(FIELD, "field")                                                                       \
    GRADIENT(HUES, "hues")                                                                         \
    GRADIENT(MOULD, "mould")

#define THEME_GRADIENT_ID(id, name) GRADIENT_##id,
typedef enum { THEME_GRADIENTS(THEME_GRADIENT_ID) GRADIENT_COUNT } GradientId;

typedef struct {
    char name[64];
    Rgb colours[ROLE_COUNT];
    Gradient gradients[GRADIENT_COUNT];
} Theme;

/* How this theme shows a hue, given in degrees. */
static inline Rgb theme_hue(const Theme *theme, float hue) {
    return rgb_from(gradient_at(&theme->gradients[GRADIENT_HUES], hue / 360));
}

enum { HUE_STEPS = 24 };

static inline int32_t hue_step(float hue) {
    return (int32_t)(hue * (HUE_STEPS / 360.0f) + 0.5f) % HUE_STEPS;
}

/* The nearest step of hue that would not be taken for the `predator` colour. */
Rgb theme_harmless_hue(const Theme *theme, float hue);

/* Whether its `hues` go round the whole colour wheel, with each near its usual place. */
bool theme_has_every_hue(const Theme *theme);
/* How it shows a colour that was chosen without it: as it is, unless the theme lacks some hues. */
Rgb theme_recolour(const Theme *theme, Rgb colour);
