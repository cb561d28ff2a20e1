#pragma once

/* The interface that a world implements. Nothing outside worlds/ asks which world it has. */

#include "termarium/base/engine.h"
#include "termarium/base/json.h"
#include "termarium/base/rng.h"
#include "termarium/gfx/captions.h"
#include "termarium/gfx/theme.h"
#include "termarium/gfx/wakes.h"
#include "termarium/world/archive.h"
#include "termarium/world/genetics/portrait.h"
#include "termarium/world/inspection.h"
#include "termarium/world/params.h"
#include "termarium/world/places.h"

typedef struct {
    uint32_t width, height;
} Extent;

enum { MAX_STATS = 48 };

typedef struct {
    const char *name;
    const char *help;
    const char *vital; /* a short label, if it belongs among the figures always on show */
} Stat;

typedef enum {
    TRAIT_PLAIN, /* continuous, with the middle of its range for a default */
    TRAIT_CONTINUOUS,
    TRAIT_HUE,
    TRAIT_WHOLE,
    TRAIT_CHOICE,
    TRAIT_SWITCH
} TraitShape;

/* A heritable quantity with a range, shown by name. */
typedef struct {
    const char *name;
    const char *brief; /* one short word */
    float low, high;
    bool is_marker; /* it drifts freely, and says nothing about genetic distance */
    TraitShape shape;
    float usual;
    const char *const *choices; /* the names of a choice's or a switch's values */
    const char *group;
} Trait;

static inline bool trait_is_whole(const Trait *trait) {
    return trait->shape >= TRAIT_WHOLE;
}

/* What a genome that lacks it is given. */
static inline float trait_usual(const Trait *trait) {
    return trait->shape == TRAIT_PLAIN ? (trait->low + trait->high) / 2 : trait->usual;
}

/* Hues wrap, counts are rounded down, and the rest stop at the ends of their range. */
float trait_settle(const Trait *trait, float value);

typedef struct {
    const char *name;
    const char *help;
    const char *key;      /* its default binding, if any */
    const char *argument; /* the text that it takes after any place; in brackets if optional */
    const char *hint;     /* a word or two, if the footer should offer it */
    Names choices;        /* for that text, if it is one of a list */
    uint32_t subjects;    /* how many individuals the text starts with, each as #ID */
    bool picks;       /* numbers after those pick one of the possible young, then variants of it */
    bool placed;      /* acts at a point */
    bool passive;     /* it is used wherever the crosshair moves to */
    bool destructive; /* a key must be pressed twice for it, and it can be undone */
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
    Point place;
    float radius;
    float hue;
    float diet; /* the share of its food that is prey */
    uint32_t generation, age, children, kills;
} Individual;

enum { MAX_BANDS = 36 };

/* The population sorted into coloured bands. */
typedef struct {
    uint32_t count;
    uint32_t quorum; /* members that a band needs to count as a species */
    uint32_t members[MAX_BANDS];
    float hue[MAX_BANDS];
} Bands;

uint32_t bands_species(const Bands *bands);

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

enum { MAX_ASSAY_FIGURES = 8 };

/* What trials of a world's genomes found. There are no figures if there was nobody to try. */
typedef struct {
    uint32_t count;
    struct {
        const char *name, *help;
        double value; /* NaN where it is undefined */
    } figures[MAX_ASSAY_FIGURES];
} Assay;

/* A fixed thing in a world, such as a crumb. */
typedef struct {
    Point place;
    Label name;
} Site;

enum { MAX_EXPORT_FORMATS = 2 };

/* A kind of `termarium export` that only this world has. */
typedef struct {
    const char *name;
    const char *help;
    const char *formats[MAX_EXPORT_FORMATS]; /* as file endings; the first is the default */
    void (*write)(const World *world, uint32_t format, const Theme *theme, FILE *stream);
} Export;

/* A JSON file that --load turns into a new world. */
typedef struct {
    const char *key; /* a member at the top that marks such a file */
    /* What does not carry over is appended to `remarks`. */
    World *(*read)(const Document *document, Engine engine, char *remarks, size_t size,
                   Error *error);
} Import;

typedef struct {
    const char *name;
    const char *summary;
    uint32_t rules_version; /* raise it when the same seed and commands would end differently */
    Extent usual_size;
    uint32_t least_side, most_side;
    uint64_t most_area;
    float legible_scale; /* dots a unit; a smaller terminal starts zoomed in */

    float picture_scale;     /* pixels a unit in a PNG, if more than one */
    uint32_t settling_ticks; /* run at once for a viewer that opens with reduced motion */

    ParamTable params, view;
    const Stat *stats; /* "population" comes first; its `vital` may give it another title */
    uint32_t stat_count;
    const Tool *tools;
    uint32_t tool_count;
    const Trait *traits; /* these are the first genes of a genome */
    uint32_t trait_count;
    float gene_limit; /* every other gene lies within this of zero */
    const Export *exports;
    uint32_t export_count;
    const Import *import;

    /* At the start, with room to save it. */
    double (*bytes_needed)(Extent size, const Values *params);
    /* Optional: sizes a watched world to the individuals that the machine can easily afford. */
    void (*suit_machine)(Values *params, double affordable);
    uint32_t suited_param; /* a value given for this turns that off */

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
    /* Optional: lays out a user's places, by commands. An error names the row's line. */
    bool (*take_places)(World *world, const Places *places, Error *error);

    uint32_t (*population)(const World *world);
    void (*measure)(const World *world, double *stats);
    void (*draw)(const World *world, const Scene *scene);
    /* Optional: true while the world ends at its edges. */
    bool (*is_walled)(const World *world);
    /* Optional: false past the last one. */
    bool (*site)(const World *world, uint32_t index, Site *site);
    const char *sites_name; /* such as "crumbs" */

    /* An index runs up to the population, and holds only until the world next changes. */
    Individual (*individual)(const World *world, uint32_t index);

    /*
     * The rest is for worlds whose individuals have ids and genomes. One without leaves it all
     * NULL, and gives only the place of each.
     */
    Bands (*bands)(const World *world);
    void (*inspect)(const World *world, uint32_t index, Inspection *inspection);

    /* Adds a founder with these genes at each place, while there is room. Returns their species. */
    uint64_t (*put_genome)(World *world, const float *genes, const Point *places, uint32_t count,
                           Rng *rng);
    /* Removes everyone, without trace. */
    void (*clear)(World *world);

    /* The RMS difference of a gene at which a species splits. Without these two, none does. */
    float (*species_distance)(const World *world);
    bool (*hashes_species)(const World *world);
    void (*set_species)(World *world, uint32_t index, uint64_t species);

    /* A dot in a gene's name groups it with others, as in "turn.bias". */
    uint32_t (*gene_count)(const World *world);
    Label (*gene_name)(const World *world, uint32_t gene);
    void (*read_genome)(const World *world, uint32_t index, float *genes);

    const Husbandry *husbandry; /* optional; such a world has no species */

    /* Optional. It works on copies. */
    Assay (*assay)(const World *world);
} WorldKind;

static inline bool kind_has_genomes(const WorldKind *kind) {
    return kind->gene_count != NULL;
}

static inline bool kind_has_species(const WorldKind *kind) {
    return kind_has_genomes(kind) && kind->husbandry == NULL;
}

/* kind_has_genomes, as an error for what needs them. */
bool kind_require_genomes(const WorldKind *kind, Error *error);

/* The worlds on offer; the first is the default. */
typedef struct {
    const WorldKind *const *kinds;
    uint32_t count;
} Catalogue;

NameList catalogue_names(Catalogue catalogue);
const WorldKind *catalogue_require(Catalogue catalogue, const char *name, Error *error);
/* Refuses to promise a hash that was reached under other rules. */
bool kind_check_rules(const WorldKind *kind, uint32_t rules, Error *error);
bool kind_allows_size(const WorldKind *kind, Extent size, Error *error);
/* False if this kind has no such stat. */
bool kind_find_stat(const WorldKind *kind, const char *name, uint32_t *stat);
