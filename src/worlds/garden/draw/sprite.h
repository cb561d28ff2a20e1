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
    float radius;
    float reach; /* of its senses, if they are shown */
    bool hunter, selected;
    bool flushed; /* from a kill */
} Sprite;

/* `crowding` is the creatures a cell beyond which the smallest turn to fine dots. */
void sprite_draw_speck(const Creatures *all, const Sprite *sprite, float crowding, Canvas *canvas);
/* `figure` is room to work in. */
void sprite_draw_body(const Creatures *all, const Sprite *sprite, const Scene *scene,
                      Figure *figure);
