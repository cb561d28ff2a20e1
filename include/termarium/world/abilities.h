#pragma once

/* What only some worlds can do. Shared code asks for the one ability that it needs. */

#include "termarium/base/engine.h"
#include "termarium/base/json.h"
#include "termarium/base/rng.h"
#include "termarium/gfx/figure.h"
#include "termarium/gfx/theme.h"
#include "termarium/world/genetics/pedigree.h"
#include "termarium/world/genetics/traits.h"
#include "termarium/world/inspection.h"
#include "termarium/world/params.h"
#include "termarium/world/places.h"

typedef struct World World;
typedef struct DesignAbility DesignAbility; /* see genetics/design.h */
typedef struct Vocabulary Vocabulary;       /* see genetics/packing.h */

typedef struct {
    uint32_t width, height;
} Extent;

/* Individuals have ids and genes. */
typedef struct {
    uint32_t (*gene_count)(const World *world);
    /* A dot in a gene's name groups it with others, as in "turn.bias". */
    Label (*gene_name)(const World *world, uint32_t gene);
    /* The first genes of a genome. Two worlds of one kind may differ in them. */
    Traits (*traits)(const World *world);
    /* Every other gene is a weight of a brain, within this of zero; 0 where there are no brains. */
    float weight_limit;
    /* Optional: true if most weights are zero, as absent links, which files then leave out. */
    bool (*is_sparse)(const World *world);
    /* Optional: true while no rule reads a trait. */
    bool (*is_dormant)(const World *world, uint32_t trait);
    /* Optional: gives traits a blueprint if they have none, and works out those that it decides. */
    void (*develop)(const World *world, float *traits);
    /* Optional: a gene of an earlier version, which a genome may lose without remark. */
    const char *retired_gene;
    const Vocabulary *vocabulary; /* optional: it makes the code of a creature short */

    void (*read)(const World *world, uint32_t index, float *genes);
    /* Adds a founder with these genes at each place, while there is room. Returns their species. */
    uint64_t (*put)(World *world, const float *genes, const Point *places, uint32_t count,
                    Rng *rng);
    /* Optional: finishes what one or more `put`s left undone. It comes before any other use. */
    void (*settle)(World *world);
    /* Removes everyone, without trace. */
    void (*clear)(World *world);
    void (*inspect)(const World *world, uint32_t index, Inspection *inspection);
} GenomeAbility;

enum { MAX_BANDS = 36, MAX_HABITATS = 8 };

/* The population sorted into coloured bands. */
typedef struct {
    uint32_t count;
    uint32_t quorum; /* members that a band needs to be counted */
    uint32_t members[MAX_BANDS];
    float hue[MAX_BANDS];
} Bands;

uint32_t bands_species(const Bands *bands);

/* A way to make a living, as told from what an individual has eaten. */
typedef struct {
    const char *word;   /* in files, such as "filter" */
    const char *noun;   /* such as "filter feeder" */
    const char *food;   /* such as "plankton" */
    const char *manner; /* a sentence on how it feeds, without the full stop */
    const char *verb;   /* what it does to others, such as "crushes"; NULL if it lives on none */
    bool rides;
} Livelihood;

/* They are numbered from 1, in saves too. 0 is for a world that does not tell them apart. */
enum { NO_LIVELIHOOD, MAX_LIVELIHOODS = 8 };

/* A figure with a sense as it is, and with that sense shuffled. */
typedef struct {
    double usual, shuffled;
} Paired;

/* Something that a species measurably does, and that serves it. */
typedef struct {
    uint64_t species;
    uint32_t livelihood;
    const char *name;    /* in files, such as "fleeing" */
    const char *phrase;  /* such as "flees hunters" */
    const char *measure; /* what `behaviour` is */
    Paired behaviour;
    Paired energy, deaths;   /* what a member gains, and how often it is killed, in 1,000 ticks */
    bool feeds_it, saves_it; /* whether each of those two differs clearly */
} Habit;

enum { MOST_HABITS_FOUND = 96 };

typedef struct {
    uint32_t count;
    Habit items[MOST_HABITS_FOUND]; /* by species */
} Habits;

/* Individuals belong to species, whose descent is recorded. */
typedef struct {
    Bands (*bands)(const World *world);
    /* The RMS difference of a gene at which a species splits. Without these two, none does. */
    float (*distance)(const World *world);
    void (*assign)(World *world, uint32_t index, uint64_t species);
    /* Optional: a number that bodies of one shape share. Unless it is 0, species part by that. */
    uint64_t (*form)(const World *world, uint32_t index);

    bool measures_diet;            /* without this, an individual's `diet` is 0 whatever it eats */
    const Livelihood *livelihoods; /* optional: MAX_LIVELIHOODS of them, by number */
    /* Optional: tries every species on a copy of the world, which takes many ticks' work. */
    void (*try_habits)(const World *world, Habits *found);
    /* Optional: the DeathCause of those whom it kills, if that is not always being eaten. */
    uint32_t (*kills_by)(const World *world, uint32_t index);
    /* The first genes only, which is far quicker than reading a genome. */
    void (*read_traits)(const World *world, uint32_t index, float *traits);
    /* Optional: the kind of place, and for each kind words such as "in the coral", or NULL. */
    uint32_t (*habitat_at)(const World *world, Point place);
    const char *const *habitat_phrases;
} SpeciesAbility;

/* A genome can be pictured. `genes` are all of this world's, in its order and within range. */
typedef struct {
    /* A creature at rest, in the world's own units. */
    void (*build)(const World *world, const Theme *theme, const float *genes, Figure *figure);
    /* Optional: fills a terminal's canvas with it as the world draws it there, in hard blocks. */
    void (*stamp)(const World *world, const Theme *theme, const float *genes, Canvas *canvas);
    /* From the top down. Left empty for creatures that take the theme's colours, and its water. */
    Gradient backdrop;
    /* Optional: a few words, such as "14 cm, veil tail". */
    Label (*describe)(const World *world, const float *genes);
    /* Optional: the colour of one in that role and of that hue, where the role need not decide. */
    Rgb (*colour)(const World *world, const Theme *theme, Role role, float hue);
    /* Optional: the role whose colour it wears, or ROLE_GRAZER if it shows its hue. */
    Role (*role)(const World *world, const float *traits);
} PortraitAbility;

/* Each individual has a name of its own. */
typedef struct {
    Label (*of)(const World *world, uint32_t index);
} NameAbility;

/* The user chooses parents and young, so a world left empty is not over. */
typedef struct {
    const Pedigree *(*pedigree)(const World *world, uint32_t index);
    /* Who would be added by a tool that `picks`, given this text. */
    bool (*preview)(const World *world, uint32_t tool, const char *text, Pedigree *young,
                    Error *error);
    /* Adds a creature from elsewhere under its own name, by a command. */
    bool (*adopt)(World *world, const Pedigree *creature, Error *error);
    uint32_t keep_tool; /* used on whoever is put in the zoo */
} BreedingAbility;

enum { MAX_ASSAY_FIGURES = 8 };

/* What trials of a world's genomes found. There are no figures if there was nobody to try. */
typedef struct {
    uint32_t count;
    struct {
        const char *name, *help;
        double value; /* NaN where it is undefined */
    } figures[MAX_ASSAY_FIGURES];
    Habits habits;
} Assay;

/* A fixed thing in a world, such as a crumb. */
typedef struct {
    Point place;
    Label name;
} Site;

typedef struct {
    const char *name; /* such as "crumbs" */
    /* False past the last one. */
    bool (*site)(const World *world, uint32_t index, Site *site);
    /*
     * Optional: lays out a user's places, by commands, and remarks on what it assumed or left out.
     * An error names the row's line.
     */
    bool (*take)(World *world, const Places *places, Sentence *remarks, Error *error);
    /* With `take`: the size of world that they need, if the usual one is too small. */
    Extent (*size_for)(Extent usual, const Places *places);
} PlaceAbility;

/* A watched world is sized to the individuals that the machine can easily afford. */
typedef struct {
    void (*fit)(Values *params, double affordable);
    uint32_t param; /* a value given for this turns that off */
} SizingAbility;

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
