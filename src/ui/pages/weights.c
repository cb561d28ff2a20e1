/* Every weight of the selected brain: as a table, and as a live diagram where there is room. */
#include "weights.h"

#include "ui/widgets/network.h"

enum { GAUGE_WIDTH = 7, LEAST_DIAGRAM_WIDTH = 50, LEAST_DIAGRAM_ROWS = 14 };

#define STRONG_WEIGHT 3.0f

static void draw_weight(Pane cell, float weight) {
    const float strength = min_f(fabsf(weight) / STRONG_WEIGHT, 1);
    cell = pane_filled(cell, rgb_mix(cell.back, colour_of_sign(cell, weight), 0.42f * strength));
    pane_text_right(cell, cell.width, 0, strength > 0.2f ? ROLE_TEXT : ROLE_MUTED,
                    label_format(cell.width >= 4 ? "%.1f" : "%.0f", weight).text);
}

static int32_t column_count(const Network *network) {
    return (int32_t)(network->hidden + (network->direct ? network->outputs : 1));
}

static int32_t cell_width(Pane pane, const Network *network) {
    return clamp_i32((pane.width - network_name_width(network) - GAUGE_WIDTH) /
                         column_count(network),
                     2, network->direct ? 6 : 5);
}

static Pane cell_at(Pane row, const Network *network, uint32_t column) {
    const int32_t width = cell_width(row, network);
    return pane_part(row, network_name_width(network) + GAUGE_WIDTH + (int32_t)column * width, 0,
                     width, 1);
}

static void draw_name(Pane row, const Network *network, uint32_t neuron) {
    pane_text(row, 0, 0, network->firing[neuron] ? ROLE_WARNING : ROLE_TEXT, "%s",
              network_neuron_name(network, neuron).text);
    widget_signed_gauge(pane_part(row, network_name_width(network), 0, GAUGE_WIDTH, 1),
                        network->activation[neuron]);
}

/* Where anyone may hear anyone: a row for each that is heard, and a column for each that hears. */
static int32_t draw_links(Pane pane, const Network *network) {
    const uint32_t heard = network->inputs + network->hidden;
    pane_text(pane, 0, 0, ROLE_MUTED, "From ↓  into →");
    pane_text(pane, 0, 1 + (int32_t)heard, ROLE_TEXT, "bias");
    for (uint32_t from = 0; from < heard; from++)
        draw_name(pane_row(pane, 1 + (int32_t)from), network, from);
    for (uint32_t to = network->inputs; to < heard + network->outputs; to++) {
        const uint32_t column = to - network->inputs;
        const Pane title = cell_at(pane_row(pane, 0), network, column);
        pane_text_right(title, title.width, 0, network->firing[to] ? ROLE_WARNING : ROLE_MUTED,
                        label_format("%.*s", title.width - 1, network->names[to].text).text);
        for (uint32_t from = 0; from <= heard; from++) {
            const float weight = from < heard ? network->weight[to][from] : network->bias[to];
            const Pane cell = cell_at(pane_row(pane, 1 + (int32_t)from), network, column);
            if (weight != 0)
                draw_weight(cell, weight);
            else
                pane_text(cell, cell.width - 2, 0, ROLE_RULE, "·");
        }
    }
    return 2 + (int32_t)heard;
}

/* A neuron's weights to each hidden unit or, for an output, from each. */
static void draw_neuron(Pane row, const Network *network, uint32_t neuron) {
    const bool output = neuron >= network->inputs + network->hidden;
    draw_name(row, network, neuron);
    for (uint32_t unit = 0; unit < network->hidden; unit++) {
        const uint32_t hidden = network->inputs + unit;
        draw_weight(cell_at(row, network, unit),
                    output ? network->weight[neuron][hidden] : network->weight[hidden][neuron]);
    }
    if (output)
        draw_weight(cell_at(row, network, network->hidden), network->bias[neuron]);
}

static int32_t draw_table(Pane pane, const Network *network) {
    if (network->direct)
        return draw_links(pane, network);
    const uint32_t heard = network->inputs + (network->recurrent ? network->hidden : 0);
    const int32_t bias_y = 1 + (int32_t)heard;
    pane_text(pane, 0, 0, ROLE_MUTED, "Into hidden unit");
    pane_text(pane, 0, bias_y, ROLE_TEXT, "bias");
    pane_text(pane, 0, bias_y + 1, ROLE_MUTED, "Active now");
    pane_text(pane, 0, bias_y + 2, ROLE_MUTED, "Out to");
    for (uint32_t unit = 0; unit < network->hidden; unit++) {
        const uint32_t hidden = network->inputs + unit;
        const Pane title = cell_at(pane_row(pane, 0), network, unit);
        pane_text_right(title, title.width, 0, ROLE_MUTED, label_format("%u", unit + 1).text);
        draw_weight(cell_at(pane_row(pane, bias_y), network, unit), network->bias[hidden]);
        const Pane now = cell_at(pane_row(pane, bias_y + 1), network, unit);
        widget_signed_gauge(pane_part(now, now.width - 3, 0, 3, 1), network->activation[hidden]);
    }
    const Pane corner = cell_at(pane_row(pane, bias_y + 2), network, network->hidden);
    pane_text_right(corner, corner.width, 0, ROLE_MUTED, "bias");
    for (uint32_t neuron = 0; neuron < heard; neuron++)
        draw_neuron(pane_row(pane, 1 + (int32_t)neuron), network, neuron);
    for (uint32_t output = 0; output < network->outputs; output++)
        draw_neuron(pane_row(pane, bias_y + 3 + (int32_t)output), network,
                    network->inputs + network->hidden + output);
    return bias_y + 3 + (int32_t)network->outputs;
}

static Point neuron_place(const Network *network, const Canvas *canvas, uint32_t neuron) {
    const uint32_t sizes[] = {network->inputs, network->hidden, network->outputs};
    uint32_t layer = 0;
    for (; layer < 2 && neuron >= sizes[layer]; layer++)
        neuron -= sizes[layer];
    const float row =
        floorf(((float)neuron + 0.5f) / (float)sizes[layer] * (float)canvas->height / 4);
    return (Point){lerp(4, (float)canvas->width - 4, (float)layer / 2), 4 * row + 2};
}

/* Only links that carry a strong signal at this moment are drawn, so the brain is seen thinking. */
static void draw_diagram(Pane pane, const Network *network) {
    const uint32_t first_output = network->inputs + network->hidden;
    const uint32_t neurons = first_output + network->outputs;
    const Pane plot = pane_part(pane, network_name_width(network), 0,
                                pane.width - network_name_width(network) - 7, pane.height);
    Canvas *canvas = pane_canvas(plot);
    for (uint32_t to = network->inputs; to < neurons; to++) {
        for (uint32_t from = 0; from < (to < first_output ? network->inputs : first_output);
             from++) {
            const float flow = network_flow(network, from, to);
            if (fabsf(flow) > (network->direct ? 0.2f : 1))
                canvas_line(canvas, neuron_place(network, canvas, from),
                            neuron_place(network, canvas, to),
                            rgb_mix(pane.back, colour_of_sign(pane, flow),
                                    0.3f + fabsf(flow) / STRONG_WEIGHT));
        }
    }
    for (uint32_t neuron = 0; neuron < neurons; neuron++) {
        const Point at = neuron_place(network, canvas, neuron);
        const float level = network->activation[neuron];
        canvas_glow(canvas, at, 5, colour_of_sign(pane, level), 0.15f + fabsf(level));
        canvas_ring(canvas, at, -1, 1.8f, pane_colour(pane, ROLE_TEXT));
        const Label name = network_neuron_name(network, neuron);
        if (neuron < network->inputs)
            pane_text_right(pane, network_name_width(network), (int32_t)at.y / 4, ROLE_TEXT,
                            name.text);
        else if (neuron >= first_output)
            pane_text(pane, pane.width - 6, (int32_t)at.y / 4,
                      network->firing[neuron] ? ROLE_WARNING : ROLE_TEXT, "%s", name.text);
    }
    pane_show_canvas(plot);
}

void weights_draw(const Network *network, Pane body, int32_t *scroll) {
    const int32_t lines = draw_table(pane_measuring(body.sheet, body.theme, body.width), network);
    draw_table(widget_scrolled(body, scroll, -1, lines), network);

    const int32_t right = network_name_width(network) + GAUGE_WIDTH +
                          column_count(network) * cell_width(body, network) + 3;
    const Pane beside = pane_part(body, right, 0, body.width - right, body.height);
    const Pane under = pane_part(body, 0, lines + 1, body.width, body.height - lines - 1);
    if (beside.width >= LEAST_DIAGRAM_WIDTH)
        draw_diagram(beside, network);
    else if (under.height >= LEAST_DIAGRAM_ROWS)
        draw_diagram(under, network);
}
