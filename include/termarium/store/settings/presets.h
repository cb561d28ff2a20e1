#pragma once

#include "termarium/store/files.h"
#include "termarium/world/world.h"

/* What a preset is for, in the order that lists them. One that does not say is the user's own. */
typedef enum {
    PRESET_OWN,
    PRESET_START,
    PRESET_BEHAVIOUR,
    PRESET_ECOLOGY,
    PRESET_EXPERIMENT,
    PRESET_PATTERN,
    PRESET_PURPOSE_COUNT
} PresetPurpose;

typedef struct {
    const char *name, *title;
} PurposeWords;

extern const PurposeWords preset_purposes[PRESET_PURPOSE_COUNT];

typedef struct {
    char text[256];
    PresetPurpose purpose;
} Description;

NameList preset_names(const WorldKind *kind);
/* Lays a preset, by name or path, over a recipe. On failure the recipe is unchanged. */
bool preset_apply(const char *name, Recipe *recipe, Description *description, Error *error);
/* For a parameter that no rule reads at these values: says why, and which preset reads it. */
bool preset_refuse_idle(const WorldKind *kind, const Values *values, uint32_t row, Error *error);
FilePath preset_own_path(const WorldKind *kind, const char *name);
bool preset_save(const char *name, const Recipe *recipe, Error *error);
/* Reads "WIDTHxHEIGHT". */
bool size_parse(const WorldKind *kind, const char *text, Extent *size, Error *error);
