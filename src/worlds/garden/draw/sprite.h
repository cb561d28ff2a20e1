#pragma once

#include "colouring.h"

/* The radius in dots from which a body has an outline. */
#define BODY_FROM 1.25f
#define LEAST_BODY 0.7f

/* One creature, ready to draw. Lengths are in dots. */
typedef struct {
    uint32_t index;
    Point at;
    const HeldPose *pose;
    const Colours *colours;
    WayOfLife way;
    float heading; /* of its figure, in turns */
    float radius;
    float reach; /* of its senses, if they are shown */
    bool hunter; /* it kills, by jaws or claws */
    bool riding, selected;
    bool flushed; /* from a kill */
} Sprite;

static inline Placement sprite_placement(const Sprite *sprite) {
    const Point ahead = point_along((Point){0, 0}, point_heading(sprite->heading), sprite->radius);
    return (Placement){.origin = sprite->at, .right = ahead, .down = {-ahead.y, ahead.x}};
}

/* As it is posed now. */
Likeness sprite_likeness(const World *world, const Sprite *sprite);
/* `crowding` is the creatures a cell beyond which the smallest turn to fine dots. `figure` is room
 * to work in. */
void sprite_draw(const World *world, const Sprite *sprite, const Scene *scene, float crowding,
                 Figure *figure);
