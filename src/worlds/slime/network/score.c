/* How good a traced network is, beside the minimum spanning tree of its crumbs. */
#include "network.h"

#include <stdlib.h>

/* With more crumbs than this, distances are taken from an evenly spaced sample of them. */
enum { MOST_SOURCES = 48 };
#define NONE UINT32_MAX

/* An arc is a vein with a direction: twice its number, plus the end that it leaves. */
typedef struct {
    const VeinGraph *network;
    uint32_t *first_arc; /* for each node */
    uint32_t *next_arc;  /* from the same node */
} Graph;

static uint32_t arc_target(const Graph *graph, uint32_t arc) {
    return graph->network->veins[arc / 2].ends[1 - arc % 2];
}

static float arc_length(const Graph *graph, uint32_t arc) {
    return graph->network->veins[arc / 2].length;
}

static Graph graph_make(const VeinGraph *network) {
    const Graph graph = {network, memory_zeroed(network->node_count, sizeof(uint32_t)),
                         memory_zeroed(network->vein_count, 2 * sizeof(uint32_t))};
    for (uint32_t node = 0; node < network->node_count; node++)
        graph.first_arc[node] = NONE;
    for (uint32_t arc = 0; arc < 2 * network->vein_count; arc++) {
        uint32_t *first = &graph.first_arc[arc_target(&graph, arc ^ 1)];
        graph.next_arc[arc] = *first;
        *first = arc;
    }
    return graph;
}

typedef struct {
    uint32_t order,
        lowest; /* when it was reached, from 1, and the earliest that it loops back to */
    uint32_t arrival, untried; /* arcs */
    uint32_t piece, crumbs;    /* the first node of its piece, which counts that piece's crumbs */
} Visit;

/* Tarjan's depth-first search of one piece. Returns the length of the veins that no loop spares. */
static double search_piece(const Graph *graph, Visit *visits, uint32_t root) {
    uint32_t order = 1;
    double bridges = 0;
    visits[root] = (Visit){order, order, NONE, graph->first_arc[root], root, 0};
    for (Visit *here = &visits[root]; here->untried != NONE || here->arrival != NONE;) {
        const uint32_t arc = here->untried;
        if (arc == NONE) {
            Visit *parent = &visits[arc_target(graph, here->arrival ^ 1)];
            bridges += here->lowest > parent->order ? arc_length(graph, here->arrival) : 0;
            parent->lowest = min_u32(parent->lowest, here->lowest);
            here = parent;
            continue;
        }
        here->untried = graph->next_arc[arc];
        const uint32_t node = arc_target(graph, arc);
        if (visits[node].order == 0) {
            order++;
            here = &visits[node];
            *here = (Visit){order, order, arc, graph->first_arc[node], root, 0};
        } else if ((arc ^ 1) != here->arrival) {
            here->lowest = min_u32(here->lowest, visits[node].order);
        }
    }
    return bridges;
}

typedef struct {
    float distance;
    uint32_t node;
} Lead;

typedef struct {
    Lead *leads;
    uint32_t count;
} Heap;

static void heap_push(Heap *heap, Lead lead) {
    uint32_t at = heap->count++;
    for (; at > 0 && heap->leads[(at - 1) / 2].distance > lead.distance; at = (at - 1) / 2)
        heap->leads[at] = heap->leads[(at - 1) / 2];
    heap->leads[at] = lead;
}

static Lead heap_pop(Heap *heap) {
    Lead *leads = heap->leads;
    const Lead nearest = leads[0];
    const Lead last = leads[--heap->count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && leads[child + 1].distance < leads[child].distance;
        if (leads[child].distance >= last.distance)
            break;
        leads[at] = leads[child];
    }
    leads[at] = last;
    return nearest;
}

/* Dijkstra's method. */
static void vein_distances(const Graph *graph, uint32_t source, float *distances) {
    Heap heap = {memory_grown(NULL, (2 * (size_t)graph->network->vein_count + 1) * sizeof(Lead)),
                 0};
    for (uint32_t node = 0; node < graph->network->node_count; node++)
        distances[node] = INFINITY;
    distances[source] = 0;
    heap_push(&heap, (Lead){0, source});
    while (heap.count > 0) {
        const Lead lead = heap_pop(&heap);
        if (lead.distance > distances[lead.node])
            continue;
        for (uint32_t arc = graph->first_arc[lead.node]; arc != NONE; arc = graph->next_arc[arc]) {
            const Lead next = {lead.distance + arc_length(graph, arc), arc_target(graph, arc)};
            if (next.distance < distances[next.node]) {
                distances[next.node] = next.distance;
                heap_push(&heap, next);
            }
        }
    }
    free(heap.leads);
}

/* Up from the source to the root, then down to everyone else. */
static void tree_distances(const Span *tree, uint32_t count, uint32_t source, float *distances) {
    for (uint32_t crumb = 0; crumb < count; crumb++)
        distances[crumb] = crumb == source ? 0 : INFINITY;
    for (const Span *span = tree + count - 1; span > tree; span--)
        distances[span->parent] =
            min_f(distances[span->parent], distances[span->crumb] + span->length);
    for (const Span *span = tree + 1; span < tree + count; span++)
        distances[span->crumb] =
            min_f(distances[span->crumb], distances[span->parent] + span->length);
}

/* Over the pairs of crumbs that are joined. */
static double distance_over_tree(const Graph *graph, const Span *tree, uint32_t count) {
    const uint32_t *crumb_nodes = graph->network->crumb_nodes;
    const uint32_t sources = min_u32(count, MOST_SOURCES);
    float *by_vein = memory_zeroed(graph->network->node_count, sizeof *by_vein);
    float *by_tree = memory_zeroed(count, sizeof *by_tree);
    double vein_total = 0;
    double tree_total = 0;
    for (uint32_t sample = 0; sample < sources; sample++) {
        const uint32_t source = sample * count / sources;
        vein_distances(graph, crumb_nodes[source], by_vein);
        tree_distances(tree, count, source, by_tree);
        for (uint32_t crumb = 0; crumb < count; crumb++) {
            if (by_vein[crumb_nodes[crumb]] < INFINITY) {
                vein_total += by_vein[crumb_nodes[crumb]];
                tree_total += by_tree[crumb];
            }
        }
    }
    free(by_vein);
    free(by_tree);
    return tree_total > 0 ? vein_total / tree_total : 0;
}

static void score_pieces(const Graph *graph, uint32_t crumb_count, Score *score) {
    const VeinGraph *network = graph->network;
    Visit *visits = memory_zeroed(network->node_count, sizeof *visits);
    double bridges = 0;
    for (uint32_t node = 0; node < network->node_count; node++)
        bridges += visits[node].order == 0 ? search_piece(graph, visits, node) : 0;
    for (uint32_t crumb = 0; crumb < crumb_count; crumb++) {
        Visit *piece = &visits[visits[network->crumb_nodes[crumb]].piece];
        score->connected = max_u32(score->connected, ++piece->crumbs);
    }
    score->fault_tolerance = score->length > 0 ? fmax(1 - bridges / score->length, 0) : 0;
    free(visits);
}

Score network_score(const VeinGraph *network, const Culture *culture) {
    const uint32_t count = culture->crumb_count;
    const Graph graph = graph_make(network);
    Span *tree = spanning_tree(culture);
    Score score = {0};
    for (uint32_t vein = 0; vein < network->vein_count; vein++)
        score.length += network->veins[vein].length;
    score_pieces(&graph, count, &score);
    score.length += network->sheet_length;
    double tree_length = 0;
    for (uint32_t span = 0; span < count; span++)
        tree_length += tree[span].length;
    score.length_over_mst = tree_length > 0 ? score.length / tree_length : 0;
    score.distance_over_mst = distance_over_tree(&graph, tree, count);
    free(tree);
    free(graph.first_arc);
    free(graph.next_arc);
    return score;
}
