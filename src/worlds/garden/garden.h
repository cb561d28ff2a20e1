#pragma once

#include "body_plan.h"
#include "climate.h"
#include "creatures.h"
#include "ecotypes.h"
#include "shuffle.h"
#include "silence.h"
#include "tables.h"
#include "view.h"
#include "water.h"
#include "wiring.h"

#include "termarium/world/world.h"

#define CELL_SIZE 5
/* Neighbours are noticed this many antenna lengths away. */
#define NOTICE_IN_REACHES 1.6f
/* A cell with more nutrient than this is in a bloom. */
#define BLOOM_THRESHOLD 0.1f
/* A full cell of the scent field. */
#define SCENT_LIMIT 2.0f
/* The energy that builds a unit of a body with parts, and that a hunter gets back from it. */
#define FLESH_OF_PARTS 0.3f

typedef enum {
    PURPOSE_WATER,
    PURPOSE_FOUNDING,
    PURPOSE_BIRTH,
    PURPOSE_RESEED,
    PURPOSE_AGEING,
    PURPOSE_ASSAY,
    PURPOSE_CLIMATE,
    PURPOSE_STRIKE,
    PURPOSE_FILTER
} Purpose;

typedef struct {
    Water water;
    /* These have no cells while their parameters are off. */
    Water weed;
    Field scent, carrion;
    Field alarm;   /* left by each kill, on a coarse grid */
    Field terrain; /* of habitats */
    Climate climate;
    BodyPlan body_plan;
    BrainShape shape;
    Creatures creatures;
    Silences silences;
    uint64_t last_id, births, deaths, reseeds, cap_refusals;
    Grid grid;
    Shuffle shuffle;
} Garden;

static inline Garden *garden_of(World *world) {
    return world->state;
}

static inline const Garden *garden_seen(const World *world) {
    return world->state;
}

static inline bool garden_switch(const World *world, GardenParam param) {
    return world->params.at[param] != 0;
}

static inline bool garden_has_room(const World *world) {
    return garden_seen(world)->creatures.count < world->params.at[P_POPULATION_CAP];
}

static inline Field garden_clear_field(const Garden *garden) {
    return field_create(garden->water.nutrient.width, garden->water.nutrient.height, 0);
}

static inline uint32_t garden_cell_of(const World *world, const Field *field, Point place) {
    const Point span = world_span(world);
    const int32_t x =
        min_i32((int32_t)(place.x * ((float)field->width / span.x)), field->width - 1);
    const int32_t y =
        min_i32((int32_t)(place.y * ((float)field->height / span.y)), field->height - 1);
    return (uint32_t)(y * field->width + x);
}

static inline uint32_t garden_cell(const World *world, Point place) {
    return garden_cell_of(world, &garden_seen(world)->water.nutrient, place);
}

static inline bool creature_is_predator(const Creatures *creatures, uint32_t index) {
    return creatures->diet[index] > 0.5f;
}

/* What it last sensed; 0 for a sense that it lacks. */
static inline float garden_sense(const Garden *garden, uint32_t index, Sense sense) {
    for (uint32_t slot = 0; slot < garden->shape.sense_count; slot++) {
        if (garden->shape.senses[slot] == sense)
            return creature_signal(&garden->creatures, index, slot);
    }
    return 0;
}

static inline float garden_lifespan(const World *world, uint32_t index) {
    const float longevity = garden_seen(world)->creatures.gene[GENE_LONGEVITY][index];
    const Garden *garden = garden_seen(world);
    const float stature =
        garden->shape.plan.bodies ? garden->creatures.gene[GENE_SIZE][index] + 0.5f : 1;
    return world_param(world, P_LIFESPAN) * stature *
           (garden_switch(world, P_EVOLVING_LIFESPAN) ? longevity : 1);
}

/* Creatures with bodies decide, feed, breed and die only on every fourth tick, and swim on between.
 */
static inline uint32_t garden_stride(const World *world) {
    return garden_seen(world)->shape.plan.bodies ? 4 : 1;
}

/* physique.c. Call whenever a creature's genome is new: until then, a new link may go unheard. */
void garden_build_body(World *world, uint32_t index);
/* The share of its full radius that it has reached. */
float garden_stature(const World *world, uint32_t index);
/* Where there is a childhood. */
float garden_girth_at_birth(const Creatures *all, uint32_t index);
/* Ends the childhoods that are over. */
void garden_grow_up(World *world);

/* neighbours.c. Who is near whom, for the senses. */
void garden_find_neighbours(World *world);

/* oases.c */
void garden_lay_oases(World *world, Rng *rng);
/* The share of oases that strong scent joins to another, and of the barren that it covers. */
typedef struct {
    double linked, cover;
} Highways;

Highways garden_highways(const World *world);

/* impact.c */
void garden_suffer_impact(World *world);

/* step.c */
void garden_step(World *world);
/* A tick without its bites, births and deaths. Returns the nutrient grazed, in field levels. */
uint64_t garden_forage(World *world, Point antenna_shift);
/* The bites, strikes and births that were decided on. */
void garden_settle_intents(World *world);
/* Those, then deaths and growth: the rest of a tick on which creatures decide. */
void garden_live_and_die(World *world);
/* The water's share of a tick. */
void garden_flow(World *world, Rng *rng);

/* grazing.c */
/* Everyone grazes. Returns the nutrient taken, in field levels. */
uint64_t garden_graze(World *world);
/* FOOD_COUNT if neither is poisonous just now. */
Food garden_poisoned_food(const World *world);
/* Whether there is bloom a short way off on all four sides. */
bool bloom_encloses(const Field *nutrient, size_t cell);

/* hunting.c */
void garden_strike(World *world, uint32_t hunter);
void garden_bite(World *world, uint32_t hunter);

/* heredity.c. A creature that is its own mate has a clone. */
bool garden_trait_is_dormant(const World *world, uint32_t trait);
void garden_invent_genome(World *world, uint32_t index, Rng *rng);
void garden_write_genome(World *world, uint32_t index, const float *genes);
void garden_inherit(World *world, uint32_t child, uint32_t parent, uint32_t mate, Rng *rng);

/* life.c. None of these goes past the population cap. */
void garden_populate(World *world, Rng *rng);
void garden_add_founders(World *world, uint32_t count, Rng *rng);
uint64_t garden_put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                           Rng *rng);
/* There must be room. */
void garden_breed(World *world, uint32_t parent);
void garden_reseed(World *world);
void garden_clear_the_dead(World *world);
/* Returns the body to the water and removes the creature. */
void garden_bury(World *world, uint32_t index);

/* tools.c */
bool garden_use_tool(World *world, ToolUse use, Error *error);
void garden_reverse_tool(const World *world, ToolUse use, Buffer *line);

/* assay.c */
typedef struct {
    double evolved, random, blind; /* nutrient taken */
    double over_straight;
} Grazing;

Grazing garden_grazing(const World *world);
Assay garden_assay(const World *world);

/* knockout.c. The mean for a brain. */
double garden_links_that_matter(const World *world);

/* measure.c */
void garden_measure(const World *world, double *stats);
Ecotypes garden_ecotypes(const World *world);
Bands garden_bands(const World *world);

/* inspect.c */
Individual garden_individual(const World *world, uint32_t index);
void garden_inspect(const World *world, uint32_t index, Inspection *inspection);
uint32_t garden_gene_count(const World *world);
Label garden_gene_name(const World *world, uint32_t gene);
void garden_read_genome(const World *world, uint32_t index, float *genes);
/* The neuron of a Network for each slot, or -1. A growing brain shows only those with links. */
void garden_number_neurons(const Garden *garden, uint32_t index, int32_t *neuron_of);
extern const BrainAbility garden_brains;

/* study.c */
void garden_study(const World *world, uint32_t index, Study *study);
/* Those of the brain that it was born with. */
void garden_add_habits(const World *world, uint32_t index, Inspection *inspection);

/* motive.c */
Motive garden_motive(const World *world, uint32_t index);

/* portrait.c */
extern const PortraitAbility garden_portraits;

/* draw.c */
void garden_draw(const World *world, const Scene *scene);
