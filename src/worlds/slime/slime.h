#pragma once

#include "tables.h"
#include "worlds/slime/mould/patches.h"
#include "worlds/slime/network/network.h"

#include "termarium/world/world.h"

/* A trail of 1 in a field's levels. */
#define TRAIL_UNIT 256.0f

enum { RIM = 4 };

typedef enum {
    PURPOSE_LAYOUT,
    PURPOSE_SPREADING,
    PURPOSE_STEERING,
    PURPOSE_FORAGING,
    PURPOSE_JOSTLING,
    PURPOSE_GROWTH
} SlimePurpose;

typedef struct {
    float x, y;
    float ripeness;   /* how strongly it smells; this grows until the mould feeds on it */
    uint64_t dropped; /* the tick */
    Label name;
} Crumb;

/* The crosshair's passing smell. */
typedef struct {
    float x, y;
    uint32_t ticks; /* left */
} Lure;

typedef struct {
    Filaments filaments;
    Field trail;
    Field walls, light; /* a cell is 0 or full */
    Patches patches;
    Crumb *crumbs; /* oldest first */
    uint32_t crumb_count;
    Lure lure;

    bool has_walls, has_light;
    Field crowd; /* the filaments in each cell, within a tick */
    Field rows;  /* room for the blur */
} Slime;

static inline Slime *slime_of(World *world) {
    return world->state;
}

static inline const Slime *slime_seen(const World *world) {
    return world->state;
}

static inline Point crumb_place(const Crumb *crumb) {
    return (Point){crumb->x, crumb->y};
}

static inline uint16_t slime_level(const World *world, SlimeParam param) {
    return (uint16_t)(world_param(world, param) * TRAIL_UNIT);
}

/* step.c */
void slime_step(World *world);

/* growth.c */
/* Adds filaments where the `start` parameter says, or removes them, until there are `agents`. */
void slime_spread(World *world, Rng *rng);
/* Needs `crowd`. */
void slime_grow(World *world);

/* pulse.c */
void slime_pulse(World *world);

/* smell.c */
void slime_spread_smell(World *world);
/* Sets each filament's urge. */
void slime_urge(World *world);
/* From 0 to 1: how keenly the mould in a patch smells food. */
float slime_appetite(const Patches *patches, uint32_t patch);

/* ground.c */
void slime_paint(World *world, SlimeTool brush, Point place);
/* Appends the command that would put back what is now under any brush here. */
void slime_note_ground(const World *world, Point place, Buffer *line);
bool slime_restore_ground(World *world, ToolUse use, Error *error);
void slime_clear_ground(World *world, Point crumb);
void slime_set_rim(World *world, bool walled);
void slime_wipe(World *world);
/* Call after any change to walls or light. */
void slime_survey_ground(Slime *slime);
/* The same, and keeps the rim whole, the crumbs clear and the walls free of filaments. */
void slime_settle_ground(World *world);

/* crumbs.c */
bool slime_allows_crumb(const World *world, Point place, Error *error);
void slime_add_crumb(World *world, Point place, const char *name);
/* For the tools that drop, carry and remove one. */
bool slime_handle_crumb(World *world, ToolUse use, Error *error);
void slime_reverse_tool(const World *world, ToolUse use, Buffer *line);
void slime_visit_crumbs(World *world, Archive *archive);

/* thinning.c */
/*
 * Keeps each point that is at least `spacing` from those kept before it, and returns their count.
 * `kept` gets their indices, unless it is NULL. The points lie within `span`.
 */
uint32_t points_thin(const Point *points, uint32_t count, Point span, float spacing,
                     uint32_t *kept);

/* food.c */
Extent slime_size_for_places(Extent usual, const Places *given);
bool slime_take_places(World *world, const Places *given, Sentence *remarks, Error *error);

/* tokyo.c */
void slime_lay_tokyo(World *world);

/* maze.c: rooms about this far apart, with walls between some of them. */
enum { MAZE_PITCH = 32 };
void slime_lay_maze(World *world, Rng *rng);

/* measure.c */
/* The caller frees its crumbs. */
Culture slime_culture(const World *world);
void slime_measure(const World *world, double *stats);

/* draw.c */
void slime_draw(const World *world, const Scene *scene);
Legend slime_legend(const World *world);

/* veins.c */
/* Replaces the wash. */
void slime_draw_glow(const World *world, const Scene *scene);
/* Their edges blend with the wash, so finish that first. */
void slime_draw_veins(const World *world, const Scene *scene);

/* export.c */
extern const Export slime_network_export;

/* events.c */
extern const struct Narration slime_narration;
