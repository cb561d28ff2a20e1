/* The traced network, as a picture or as a graph. */
#include "worlds/slime/slime.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FORMAT_SVG, FORMAT_GRAPHML, SVG_SCALE = 4 };

typedef struct {
    const World *world;
    VeinGraph network;
    FILE *stream;
} Tracing;

/* Runs of cells, row by row. */
static void svg_ground(const Field *ground, const char *id, Rgb colour, FILE *stream) {
    fprintf(stream, "<path id=\"%s\" fill=\"#%06x\" shape-rendering=\"crispEdges\" d=\"", id,
            colour);
    for (int32_t y = 0; y < ground->height; y++) {
        const uint16_t *row = ground->cells + (ptrdiff_t)y * ground->width;
        for (int32_t x = 0; x < ground->width; x++) {
            const int32_t start = x;
            while (x < ground->width && row[x] != 0)
                x++;
            if (x > start)
                fprintf(stream, "M%d %dH%dv1H%dz", start, y, x, start);
        }
    }
    fputs("\"/>\n", stream);
}

/* A vein that crosses the seam is drawn once for each copy of the plate that it runs through. */
static void svg_vein(const Tracing *tracing, const Vein *vein) {
    const Point span = world_span(tracing->world);
    const Point *bends = tracing->network.bends + vein->first_bend;
    Point shift = {0, 0};
    fprintf(tracing->stream, "<path d=\"M%g %g", bends[0].x, bends[0].y);
    for (const Point *bend = bends + 1; bend < bends + vein->bends; bend++) {
        fprintf(tracing->stream, "L%g %g", bend->x - shift.x, bend->y - shift.y);
        const Point lap = {span.x * floorf(bend->x / span.x), span.y * floorf(bend->y / span.y)};
        if (lap.x != shift.x || lap.y != shift.y)
            fprintf(tracing->stream, "M%g %gL%g %g", bend[-1].x - lap.x, bend[-1].y - lap.y,
                    bend->x - lap.x, bend->y - lap.y);
        shift = lap;
    }
    fputs("\"/>\n", tracing->stream);
}

static void svg_crumbs(const Slime *slime, const Theme *theme, FILE *stream) {
    const Crumb *end = slime->crumbs + slime->crumb_count;
    fprintf(stream, "<g id=\"crumbs\" fill=\"#%06x\">\n", theme->colours[ROLE_CRUMB]);
    for (const Crumb *crumb = slime->crumbs; crumb < end; crumb++)
        fprintf(stream, "<circle cx=\"%g\" cy=\"%g\" r=\"2.5\"/>\n", crumb->x, crumb->y);
    fprintf(stream,
            "</g>\n<g id=\"names\" fill=\"#%06x\" font-family=\"sans-serif\" font-size=\"4.5\" "
            "text-anchor=\"middle\">\n",
            theme->colours[ROLE_TEXT]);
    for (const Crumb *crumb = slime->crumbs; crumb < end; crumb++) {
        if (crumb->name.text[0] == '\0')
            continue;
        fprintf(stream, "<text x=\"%g\" y=\"%g\">", crumb->x, crumb->y - 4);
        text_print_xml(stream, crumb->name.text);
        fputs("</text>\n", stream);
    }
    fputs("</g>\n", stream);
}

static void write_svg(const Tracing *tracing, const Theme *theme) {
    const Slime *slime = slime_seen(tracing->world);
    const Gradient *mould = &theme->gradients[GRADIENT_MOULD];
    const Extent size = tracing->world->size;
    FILE *stream = tracing->stream;
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" "
            "viewBox=\"0 0 %u %u\">\n<title>Slime network at tick %" PRIu64 "</title>\n"
            "<rect width=\"%u\" height=\"%u\" fill=\"#%06x\"/>\n",
            SVG_SCALE * size.width, SVG_SCALE * size.height, size.width, size.height,
            tracing->world->tick, size.width, size.height, mould->stops[0]);
    if (slime->has_light)
        svg_ground(&slime->light, "light", theme->colours[ROLE_LIGHT], stream);
    if (slime->has_walls)
        svg_ground(&slime->walls, "walls", theme->colours[ROLE_WALL], stream);
    fprintf(stream,
            "<g id=\"veins\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"1.6\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            rgb_from(gradient_at(mould, 2.0f / 3)));
    for (uint32_t vein = 0; vein < tracing->network.vein_count; vein++)
        svg_vein(tracing, &tracing->network.veins[vein]);
    fputs("</g>\n", stream);
    svg_crumbs(slime, theme, stream);
    fputs("</svg>\n", stream);
}

static void graphml_node(FILE *stream, char series, uint32_t number, Point place, const char *kind,
                         const char *name) {
    fprintf(stream,
            "<node id=\"%c%u\"><data key=\"x\">%g</data><data key=\"y\">%g</data>"
            "<data key=\"kind\">%s</data>",
            series, number, place.x, place.y, kind);
    if (name[0] != '\0') {
        fputs("<data key=\"name\">", stream);
        text_print_xml(stream, name);
        fputs("</data>", stream);
    }
    fputs("</node>\n", stream);
}

static void graphml_edge(FILE *stream, Label source, Label target, float length) {
    fprintf(stream, "<edge source=\"%s\" target=\"%s\"><data key=\"length\">%g</data></edge>\n",
            source.text, target.text, length);
}

typedef struct {
    uint32_t crumb; /* from 1, or 0 for none */
    uint32_t veins;
} NodeUse;

static Label node_id(const NodeUse *uses, uint32_t node) {
    return uses[node].crumb > 0 ? label_format("c%u", uses[node].crumb) : label_format("n%u", node);
}

static void write_graphml(const Tracing *tracing) {
    static const char *const keys[][3] = {{"x", "node", "double"},
                                          {"y", "node", "double"},
                                          {"kind", "node", "string"},
                                          {"name", "node", "string"},
                                          {"length", "edge", "double"}};
    const Slime *slime = slime_seen(tracing->world);
    const VeinGraph *network = &tracing->network;
    const Vein *end = network->veins + network->vein_count;
    FILE *stream = tracing->stream;
    fputs("<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n", stream);
    for (uint32_t key = 0; key < COUNT_OF(keys); key++)
        fprintf(stream, "<key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n",
                keys[key][0], keys[key][1], keys[key][0], keys[key][2]);
    fputs("<graph edgedefault=\"undirected\">\n", stream);
    NodeUse *uses = memory_zeroed(network->node_count, sizeof *uses);
    for (uint32_t index = 0; index < slime->crumb_count; index++) {
        const Crumb *crumb = &slime->crumbs[index];
        NodeUse *use = &uses[network->crumb_nodes[index]];
        graphml_node(stream, 'c', index + 1, crumb_place(crumb), "crumb", crumb->name.text);
        /* Crumbs in one cell share a node of the network. */
        if (use->crumb > 0)
            graphml_edge(stream, label_format("c%u", use->crumb), label_format("c%u", index + 1),
                         0);
        use->crumb = index + 1;
    }
    for (const Vein *vein = network->veins; vein < end; vein++) {
        uses[vein->ends[0]].veins++;
        uses[vein->ends[1]].veins++;
    }
    for (uint32_t node = 0; node < network->node_count; node++) {
        const uint32_t veins = uses[node].veins;
        if (uses[node].crumb == 0 && veins > 0)
            graphml_node(stream, 'n', node, network->nodes[node],
                         veins == 1   ? "tip"
                         : veins == 2 ? "bend"
                                      : "junction",
                         "");
    }
    for (const Vein *vein = network->veins; vein < end; vein++)
        graphml_edge(stream, node_id(uses, vein->ends[0]), node_id(uses, vein->ends[1]),
                     vein->length);
    fputs("</graph>\n</graphml>\n", stream);
    free(uses);
}

static void write_network(const World *world, uint32_t format, const Theme *theme, FILE *stream) {
    const Culture culture = slime_culture(world);
    Tracing tracing = {world, network_trace(&culture), stream};
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", stream);
    if (format == FORMAT_SVG)
        write_svg(&tracing, theme);
    else
        write_graphml(&tracing);
    network_free(&tracing.network);
    free(culture.crumbs);
}

const Export slime_network_export = {"network",
                                     "the slime's veins and crumbs, as SVG or GraphML",
                                     {[FORMAT_SVG] = "svg", [FORMAT_GRAPHML] = "graphml"},
                                     write_network};
