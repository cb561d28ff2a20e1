#pragma once

#include "network.h"

typedef enum {
    MARK_VEIN = 1,
    MARK_LISTED = 2,
    MARK_CRUMB = 4,
    MARK_NODE = 8,
    MARK_WALKED = 16
} Mark;

typedef struct {
    uint16_t x, y;
} Spot;

/* The veins, worn down to lines one cell wide with the same pieces and loops. */
typedef struct {
    int32_t width, height;
    uint8_t *marks; /* for each cell */
    Spot *spots;    /* the cells that are left */
    uint32_t count;
    uint32_t vein_cells, deep_cells; /* before thinning; deep ones lay inside a sheet */
} Skeleton;

Skeleton skeleton_make(const Culture *culture);
void skeleton_free(Skeleton *skeleton);

static inline uint32_t skeleton_cell(const Skeleton *skeleton, Spot spot) {
    return (uint32_t)(spot.y * skeleton->width + spot.x);
}

static inline uint8_t *skeleton_mark(const Skeleton *skeleton, Spot spot) {
    return &skeleton->marks[skeleton_cell(skeleton, spot)];
}

static inline Spot skeleton_beside(const Skeleton *skeleton, Spot spot, uint32_t way) {
    return (Spot){(uint16_t)ring_place(spot.x + way_x[way], skeleton->width),
                  (uint16_t)ring_place(spot.y + way_y[way], skeleton->height)};
}

/* A bit for each way in which there is vein. */
static inline uint32_t skeleton_around(const Skeleton *skeleton, Spot spot) {
    uint32_t around = 0;
#pragma GCC unroll 8
    for (uint32_t way = 0; way < WAYS; way++)
        around |= (*skeleton_mark(skeleton, skeleton_beside(skeleton, spot, way)) & 1u) << way;
    return around;
}

/* Each bit takes the value of the one `by` ways clockwise of it. */
static inline uint32_t ways_turned(uint32_t ways, uint32_t by) {
    return (ways | ways << WAYS) >> by & 0xff;
}

static inline bool at_most_one(uint32_t bits) {
    return (bits & (bits - 1)) == 0;
}
