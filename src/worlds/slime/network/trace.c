/* From a skeleton's cells to nodes and the veins between them. */
#include "skeleton.h"

#include "termarium/base/buffer.h"

#include <stdlib.h>

/* Lengths are summed over chords of this many cells: a staircase of single ones is 8% too long. */
enum { CHORD_CELLS = 6 };
/* Thinning leaves a whisker at each bump in a vein's side, no longer than this. */
#define WHISKER_LENGTH 6.0f
#define USUAL_VEIN_WIDTH 4.0

typedef struct {
    Skeleton skeleton;
    uint32_t *node_at; /* for each cell; set only where it is marked as a node */
    Buffer nodes, veins, bends;
} Tracer;

/* A diagonal is no link where two straight ones make the same journey. */
static uint32_t links_of(const Skeleton *skeleton, Spot spot) {
    const uint32_t around = skeleton_around(skeleton, spot);
    return around & ~((ways_turned(around, 1) | ways_turned(around, WAYS - 1)) & 0xaa);
}

static Point centre_of(Spot spot) {
    return (Point){(float)spot.x + 0.5f, (float)spot.y + 0.5f};
}

static void add_node(Tracer *tracer, Spot spot) {
    const Point place = centre_of(spot);
    *skeleton_mark(&tracer->skeleton, spot) |= MARK_NODE;
    tracer->node_at[skeleton_cell(&tracer->skeleton, spot)] =
        (uint32_t)(tracer->nodes.length / sizeof place);
    buffer_add(&tracer->nodes, &place, sizeof place);
}

static bool is_bare_tip(const Skeleton *skeleton, Spot spot) {
    return !(*skeleton_mark(skeleton, spot) & MARK_CRUMB) && at_most_one(links_of(skeleton, spot));
}

static void follow(Tracer *tracer, Spot start, uint32_t way) {
    const Skeleton *skeleton = &tracer->skeleton;
    Point at = centre_of(start);
    Point bend = at;
    Vein vein = {.first_bend = (uint32_t)(tracer->bends.length / sizeof at), .bends = 1};
    buffer_add(&tracer->bends, &at, sizeof at);
    Spot spot = start;
    for (uint32_t steps = 1;; steps++) {
        spot = skeleton_beside(skeleton, spot, way);
        at = (Point){at.x + (float)way_x[way], at.y + (float)way_y[way]};
        uint8_t *mark = skeleton_mark(skeleton, spot);
        if ((*mark & MARK_NODE) || steps % CHORD_CELLS == 0) {
            vein.length += length_of((Point){at.x - bend.x, at.y - bend.y});
            vein.bends++;
            buffer_add(&tracer->bends, &at, sizeof at);
            bend = at;
        }
        if (*mark & MARK_NODE)
            break;
        *mark |= MARK_WALKED;
        way = (uint32_t)__builtin_ctz(links_of(skeleton, spot) & ~(1u << (way ^ 4)));
    }
    vein.ends[0] = tracer->node_at[skeleton_cell(skeleton, start)];
    vein.ends[1] = tracer->node_at[skeleton_cell(skeleton, spot)];
    if (vein.length > WHISKER_LENGTH ||
        !(is_bare_tip(skeleton, start) || is_bare_tip(skeleton, spot)))
        buffer_add(&tracer->veins, &vein, sizeof vein);
}

static void follow_all(Tracer *tracer, Spot node) {
    const Skeleton *skeleton = &tracer->skeleton;
    const uint32_t links = links_of(skeleton, node);
    for (uint32_t way = 0; way < WAYS; way++) {
        if ((links >> way & 1) &&
            !(*skeleton_mark(skeleton, skeleton_beside(skeleton, node, way)) & MARK_WALKED))
            follow(tracer, node, way);
    }
    *skeleton_mark(skeleton, node) |= MARK_WALKED;
}

/* A cell walled in by others was never on a shore, but may be where veins cross. */
static void list_crossings(Skeleton *skeleton) {
    for (uint32_t index = 0; index < skeleton->count; index++) {
        for (uint32_t way = 0; way < WAYS; way += 2) {
            const Spot spot = skeleton_beside(skeleton, skeleton->spots[index], way);
            uint8_t *mark = skeleton_mark(skeleton, spot);
            if (*mark == MARK_VEIN) {
                *mark |= MARK_LISTED;
                skeleton->spots[skeleton->count++] = spot;
            }
        }
    }
}

static void follow_everything(Tracer *tracer) {
    const Skeleton *skeleton = &tracer->skeleton;
    const Spot *end = skeleton->spots + skeleton->count;
    for (const Spot *spot = skeleton->spots; spot < end; spot++) {
        if ((*skeleton_mark(skeleton, *spot) & MARK_CRUMB) ||
            __builtin_popcount(links_of(skeleton, *spot)) != 2)
            add_node(tracer, *spot);
    }
    for (const Spot *spot = skeleton->spots; spot < end; spot++) {
        if (*skeleton_mark(skeleton, *spot) & MARK_NODE)
            follow_all(tracer, *spot);
    }
    /* What is left is rings, with no node to start from. */
    for (const Spot *spot = skeleton->spots; spot < end; spot++) {
        if (!(*skeleton_mark(skeleton, *spot) & MARK_WALKED)) {
            add_node(tracer, *spot);
            follow_all(tracer, *spot);
        }
    }
}

VeinGraph network_trace(const Culture *culture) {
    const size_t area = field_area(culture->trail);
    Tracer tracer = {.skeleton = skeleton_make(culture),
                     .node_at = memory_grown(NULL, area * sizeof(uint32_t))};
    list_crossings(&tracer.skeleton);
    follow_everything(&tracer);
    const VeinGraph network = {.nodes = (Point *)(void *)tracer.nodes.bytes,
                               .veins = (Vein *)(void *)tracer.veins.bytes,
                               .bends = (Point *)(void *)tracer.bends.bytes,
                               .node_count = (uint32_t)(tracer.nodes.length / sizeof(Point)),
                               .vein_count = (uint32_t)(tracer.veins.length / sizeof(Vein)),
                               .crumb_nodes = memory_zeroed(culture->crumb_count, sizeof(uint32_t)),
                               .sheet_length = tracer.skeleton.deep_cells / USUAL_VEIN_WIDTH};
    for (uint32_t crumb = 0; crumb < culture->crumb_count; crumb++)
        network.crumb_nodes[crumb] =
            tracer.node_at[cell_under(culture->trail, culture->crumbs[crumb])];
    skeleton_free(&tracer.skeleton);
    free(tracer.node_at);
    return network;
}

void network_free(VeinGraph *network) {
    free(network->nodes);
    free(network->veins);
    free(network->bends);
    free(network->crumb_nodes);
}
