#pragma once

/* What each organ looks like. */

#include "likeness.h"

/* One segment, or one copy of it on an arm, where the body's layout put it. */
typedef struct {
    Organ organ;
    Point at;
    float aim;     /* in turns: towards the head of a chain, or the tip of an arm */
    float radius;  /* of its flesh */
    float span;    /* the scale of what grows from it */
    float beat;    /* in turns */
    uint32_t arms; /* that grow from it, if it is a centre */
    bool on_arm;
    bool leads, trails; /* nothing is joined on in front of it, or behind it */
} Joint;

/* The share of a segment's radius that is flesh. What grows from it makes up the area. */
float part_flesh(Organ organ);
/* What grows from it, which lies under all the flesh. */
void part_draw_growth(const Likeness *of, const Joint *joint, Figure *figure);
/* Its flesh, and what is marked on that. */
void part_draw_flesh(const Likeness *of, const Joint *joint, Figure *figure);
/* Two dark spots that show which end is the head, where no organ is marked on it. */
void part_draw_face(const Likeness *of, const Joint *head, Figure *figure);

/* On a segment of only a few dots, a darker rim would be noise. */
static inline bool part_is_shaded(const Likeness *of, const Joint *joint, const Figure *figure) {
    return !of->bold && figure->detail >= MARKINGS_FROM && joint->radius * figure->detail >= 4;
}

/* Half the width of a line, widened if need be so that it does not come and go between dots. */
static inline float part_line(const Figure *figure, float half_width) {
    return max_f(half_width, min_f(0.36f / figure->detail, 0.2f));
}
