#pragma once

/* The interface that a world implements. Nothing outside worlds/ asks which world it has. */

#include "termarium/base/rng.h"
#include "termarium/gfx/captions.h"
#include "termarium/gfx/theme.h"
#include "termarium/gfx/wakes.h"
#include "termarium/world/abilities.h"
#include "termarium/world/archive.h"
#include "termarium/world/brains.h"

enum { MAX_STATS = 64 };

typedef struct {
    const char *name;
    const char *help;
    const char *vital; /* a short label, if it belongs among the figures always on show */
    const char *unit;  /* stats with the same one share an axis; NULL if it stands alone */
    bool minor;        /* left out of a run's printed summary */
} Stat;

typedef struct {
    const char *name;
    const char *help;
    const char *key;      /* its default binding, if any */
    const char *argument; /* the text that it takes after any place; in brackets if optional */
    const char *hint;     /* a word or two, if the footer should offer it */
    Names choices;        /* for that text, if it is one of a list */
    uint32_t subjects;    /* how many individuals the text starts with, each as #ID */
    bool picks;       /* numbers after those pick one of the possible young, then variants of it */
    float stroke;     /* uses in a row that are this close together are undone together */
    bool culls;       /* its text is for removal_apply, and the user may name a species instead */
    bool placed;      /* acts at a point */
    bool passive;     /* it is used wherever the crosshair moves to */
    bool internal;    /* for undo or the log to use; left out of help and completion */
    bool destructive; /* a key must be pressed twice for it, and it can be undone */
    const char *deed; /* such as "paint food", if the story should tell of its use */
} Tool;

typedef struct {
    uint32_t tool;
    Point place;
    const char *text; /* one line, or empty */
    Rng rng;
} ToolUse;

/* Ids start at 1 and are never used again. */
enum { NOBODY = 0 };

typedef struct {
    uint64_t id, species;
    uint64_t parent; /* NOBODY for a founder, or where it is not known */
    Point place;
    float radius;
    float hue;
    float diet; /* the share of its food that is prey */
    uint32_t livelihood;
    uint64_t host; /* the species that it is riding, or NOBODY */
    uint32_t generation, age, children, kills;
} Individual;

enum { MAX_LEGEND_ENTRIES = 10 };

/* What the marks in a picture mean, the most important first. */
typedef struct {
    uint32_t count;
    struct {
        const char *sample; /* a glyph or two, shown in the role's colour */
        Role role;
        const char *meaning;
    } entries[MAX_LEGEND_ENTRIES];
    bool by_role; /* grazers have their role's colour just now, and not hues of their own */
} Legend;

/* Where and how to draw. Nothing here belongs to the world. */
typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const Theme *theme;
    const Values *view;
    Wakes *wakes;
    Captions *captions;
    const ToolUse *pending; /* what Enter would do, if anything */
    uint64_t selected;      /* an individual, or NOBODY */
    uint64_t highlighted;   /* a species, or NOBODY */
} Scene;

typedef struct {
    const char *name;
    const char *summary;
    uint32_t rules_version; /* raise it when the same seed and commands would end differently */
    Version rules_since;    /* the release that last raised it */
    Extent usual_size;
    uint32_t least_side, most_side;
    uint64_t most_area;
    float legible_scale; /* dots a unit; a smaller terminal starts zoomed in */
    /* Optional: in its place, where that depends on the world or on the dots that there are. */
    float (*opening_scale)(const World *world, float dots);
    uint32_t
        usual_fps; /* if not 0, its frames a second unless more than the default are asked for */

    float picture_scale;     /* pixels a unit in a PNG, if more than one */
    uint32_t settling_ticks; /* run at once for a viewer that opens with reduced motion */
    uint32_t opening_ticks;  /* that a viewer shows of a new default world as a time-lapse */
    bool marks_selection;    /* its drawing does, so the viewer adds no ring */

    ParamTable params, view;
    const Stat *stats; /* "population" comes first; its `vital` may give it another title */
    uint32_t stat_count;
    const Tool *tools;
    uint32_t tool_count;

    /* At the start, with room to save it. */
    double (*bytes_needed)(Extent size, const Values *params);

    /* The state starts as zeroed bytes, then is either founded or read by `visit`. */
    size_t state_size;
    void (*found)(World *world);
    void (*visit)(World *world, Archive *archive);
    /* Must cope with a state whose reading failed part way. */
    void (*destroy)(World *world);

    void (*step)(World *world);
    void (*param_changed)(World *world, uint32_t param);
    /* A failure must leave the world as it was. */
    bool (*use_tool)(World *world, ToolUse use, Error *error);
    /* Optional: appends a command that would take back a use about to be made, if there is one. */
    void (*reverse_tool)(const World *world, ToolUse use, Buffer *line);

    uint32_t (*population)(const World *world);
    void (*measure)(const World *world, double *stats);
    void (*draw)(const World *world, const Scene *scene);
    /* Optional. */
    Legend (*legend)(const World *world);
    /* Optional: where a new view is centred, if not on the middle. */
    Point (*opening_place)(const World *world);
    /* Optional: true while the world ends at its edges. */
    bool (*is_walled)(const World *world);

    /* An index runs up to the population, and holds only until the world next changes. Without
     * genomes, only the place is given. */
    Individual (*individual)(const World *world, uint32_t index);

    /* Each ability is NULL in a world that lacks it. */
    const GenomeAbility *genomes;
    const SpeciesAbility *species; /* this and the next three need genomes, but not each other */
    const PortraitAbility *portraits;
    const NameAbility *names;
    const BreedingAbility *breeding;
    const BrainAbility *brains;  /* so does this */
    const DesignAbility *design; /* this needs species and portraits too */
    const PlaceAbility *places;
    const SizingAbility *sizing;
    const struct Narration *narration; /* see instruments/narration.h */
    const Import *import;
    const Export *exports;
    uint32_t export_count;
    Assay (*assay)(const World *world); /* it works on copies */
} WorldKind;

/* An error for a kind that has none. */
bool kind_require_genomes(const WorldKind *kind, Error *error);

/* The worlds on offer; the first is the default. */
typedef struct {
    const WorldKind *const *kinds;
    uint32_t count;
} Catalogue;

NameList catalogue_names(Catalogue catalogue);
const WorldKind *catalogue_require(Catalogue catalogue, const char *name, Error *error);
bool kind_allows_size(const WorldKind *kind, Extent size, Error *error);
/* False if this kind has no such stat. */
bool kind_find_stat(const WorldKind *kind, const char *name, uint32_t *stat);
