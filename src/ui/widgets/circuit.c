/* Drawing a circuit. A wire that carries a signal is heavy as well as coloured. */
#include "circuit.h"

#include "network.h"

/* The least flow that lights a wire, and the least level that lights a name. */
#define LEAST_LIT 0.1f

enum { ACT_WIDTH = 6, WORD_WIDTH = 8, MOST_SLACK = 8 };

/* The least columns of a wire that bears its weight, only its sign, or nothing. */
enum { NUMBER_WIRE = 8, SIGN_WIRE = 4, BARE_WIRE = 1 };

/* What there is room for, in columns. */
typedef struct {
    int32_t meter, wire, arrow, act_gauge, least_label;
} Detail;

static const Detail details[] = {{6, NUMBER_WIRE, 4, 11, 26}, {4, NUMBER_WIRE, 4, 5, 18},
                                 {4, NUMBER_WIRE, 4, 0, 9},   {4, SIGN_WIRE, 3, 0, 7},
                                 {0, SIGN_WIRE, 2, 0, 7},     {0, BARE_WIRE, 2, 0, 0}};

/* Where each part of a row begins. Without hidden units, `unit_bus` is `act_bus`. */
typedef struct {
    Detail detail;
    int32_t gauge, wire, unit_bus, outer_wire, act_bus, act;
} Columns;

static const StudiedLink *first_link(CircuitRow row) {
    return row.inner != NULL ? row.inner : row.outer;
}

/* The longest of its names that fits. */
static Label unit_label(const Circuit *circuit, uint32_t neuron, int32_t room) {
    const UnitLabel *label = &circuit->study->units[neuron];
    const char *name = circuit->network->names[neuron].text;
    const Label forms[] = {label_format("(%s: %s)", name, label->full.text),
                           label_format("(%s)", label->full.text),
                           label_format("(%s)", label->brief.text), label->brief};
    for (uint32_t form = 0; form < COUNT_OF(forms); form++) {
        if (text_width(forms[form].text) <= room)
            return forms[form];
    }
    return label_format("%s", name);
}

/* The columns taken by everything but the labels of hidden units. */
static int32_t fixed_width(const Detail *detail, int32_t names, bool has_units) {
    return names + 1 + detail->meter + (detail->meter > 0) + detail->wire +
           has_units * (detail->wire + 1) + detail->arrow + ACT_WIDTH + detail->act_gauge +
           (detail->act_gauge > 0) * (WORD_WIDTH + 1);
}

static Columns columns_for(const Circuit *circuit, int32_t width) {
    int32_t names = 0;
    int32_t labels = 0;
    for (const CircuitRow *row = circuit->rows; row < circuit->rows + circuit->count; row++) {
        const uint32_t leaf = first_link(*row)->from;
        names = max_i32(names, network_is_input(circuit->network, leaf)
                                   ? text_width(circuit->network->names[leaf].text)
                                   : text_width(circuit->study->units[leaf].brief.text) + 2);
        if (row->inner != NULL)
            labels = max_i32(labels, text_width(unit_label(circuit, row->outer->from, width).text));
    }
    const Detail *detail = details;
    while (detail + 1 < details + COUNT_OF(details) &&
           width - fixed_width(detail, names, labels > 0) < min_i32(labels, detail->least_label))
        detail++;
    /* In the narrowest, the last column of an act's name is seldom needed. */
    const int32_t room =
        width - fixed_width(detail, names, labels > 0) + (detail->wire == BARE_WIRE);
    const int32_t label = labels > 0 ? clamp_i32(room, 3, labels) : 0;
    const int32_t slack = min_i32(room - label, MOST_SLACK);
    Columns at = {.detail = *detail, .gauge = names + 1};
    at.wire = at.gauge + detail->meter + (detail->meter > 0) + min_i32(slack, 0);
    at.unit_bus = at.wire + detail->wire + max_i32(slack, 0);
    at.outer_wire = at.unit_bus + 1 + label;
    at.act_bus = labels > 0 ? at.outer_wire + detail->wire : at.unit_bus;
    at.act = at.act_bus + detail->arrow;
    return at;
}

static float flow_of(const Circuit *circuit, const StudiedLink *link) {
    return network_flow(circuit->network, link->from, link->to);
}

static Rgb colour_of_flow(Pane pane, float flow) {
    return fabsf(flow) >= LEAST_LIT
               ? colour_of_sign(pane, flow)
               : rgb_mix(pane_colour(pane, ROLE_RULE), pane_colour(pane, ROLE_MUTED), 0.4f);
}

static void draw_line(Pane row, int32_t from, int32_t to, float flow) {
    while (from < to)
        from = pane_glyph(row, from, 0, colour_of_flow(row, flow),
                          fabsf(flow) >= LEAST_LIT ? L'━' : L'─');
}

static Label wire_text(float weight, bool silent, int32_t least_wire) {
    if (least_wire == NUMBER_WIRE)
        return silent ? label_format("×off") : label_format("%+.1f", weight);
    return label_format("%s", silent ? "×" : weight > 0 ? "+" : "-");
}

/* Its weight, or only its sign, sits at its far end. */
static void draw_wire(Pane row, const Circuit *circuit, const StudiedLink *link, int32_t from,
                      int32_t to, int32_t least_wire, bool chosen) {
    const bool silent = network_is_silent(circuit->network, link->from, link->to);
    const float flow = flow_of(circuit, link);
    const Label text =
        wire_text(circuit->network->weight[link->to][link->from], silent, least_wire);
    const Role role = silent ? ROLE_WARNING : fabsf(flow) >= LEAST_LIT ? ROLE_TEXT : ROLE_MUTED;
    draw_line(row, from, to, flow);
    while (silent && from < to)
        from = pane_glyph(row, from, 0, pane_colour(row, role), L'·');
    if (least_wire > BARE_WIRE)
        pane_text_right(chosen ? pane_bold(row) : row, to, 0, chosen ? ROLE_ACCENT : role,
                        label_format(chosen ? "[%s]" : " %s ", text.text).text);
    else if (silent || chosen)
        pane_text_right(row, to, 0, role, silent ? text.text : "•");
}

/* Of blocks, so as not to pass for a wire. Its first column is for a minus. */
static void draw_meter(Pane meter, float level) {
    const float filled = fabsf(level) * (float)(meter.width - 1);
    if (level <= -LEAST_LIT)
        pane_glyph(meter, 0, 0, colour_of_sign(meter, level), L'-');
    for (int32_t x = 1; x < meter.width; x++) {
        if (fabsf(level) >= LEAST_LIT && filled > (float)(x - 1))
            pane_glyph(meter, x, 0, colour_of_sign(meter, level), L'■');
        else
            pane_glyph(meter, x, 0, colour_of_flow(meter, 0), L'·');
    }
}

static void draw_level(Pane gauge, const Network *network, uint32_t neuron) {
    if (network->is_signed[neuron])
        widget_signed_gauge(gauge, network->activation[neuron]);
    else
        widget_gauge(gauge, network->activation[neuron],
                     pane_colour(gauge, network->firing[neuron] ? ROLE_WARNING : ROLE_POSITIVE));
}

static Role role_of(const Network *network, uint32_t neuron) {
    if (network->muted[neuron])
        return ROLE_WARNING;
    return fabsf(network->activation[neuron]) >= LEAST_LIT ? ROLE_TEXT : ROLE_MUTED;
}

static void draw_leaf(Pane row, const Circuit *circuit, const Columns *at, uint32_t neuron) {
    const Network *network = circuit->network;
    const Label name = network_is_input(network, neuron)
                           ? network_neuron_name(network, neuron)
                           : unit_label(circuit, neuron, at->gauge - 1);
    pane_text(pane_part(row, 0, 0, at->wire - 1, 1), 0, 0, role_of(network, neuron), "%s",
              name.text);
    draw_meter(pane_part(row, at->gauge, 0, at->detail.meter, 1), network->activation[neuron]);
}

static void draw_act(Pane row, const Circuit *circuit, const Columns *at, uint32_t neuron,
                     float flow) {
    const Network *network = circuit->network;
    const bool firing = network->firing[neuron];
    const int32_t tip = min_i32(at->act_bus + 2, at->act - 1);
    draw_line(row, at->act_bus + 1, tip, flow);
    pane_glyph(row, tip, 0, colour_of_flow(row, flow), L'▶');
    pane_text(pane_bold(row), at->act, 0, firing ? ROLE_WARNING : ROLE_TEXT, "%s%s",
              network->names[neuron].text, firing && at->detail.act_gauge == 0 ? "!" : "");
    if (at->detail.act_gauge == 0)
        return;
    draw_level(pane_part(row, at->act + ACT_WIDTH, 0, at->detail.act_gauge, 1), network, neuron);
    pane_text(row, at->act + ACT_WIDTH + at->detail.act_gauge + 1, 0, ROLE_MUTED, "%s",
              network->doing[neuron]);
}

static float stronger(float a, float b) {
    return fabsf(a) > fabsf(b) ? a : b;
}

/* A bus gathers wires upwards, to the first row of its unit or act. */
typedef struct {
    bool open; /* a wire joins it further down */
    float flow;
} Bus;

static void join_bus(Pane row, int32_t x, Bus *bus, float flow, bool top) {
    bus->flow = bus->open ? stronger(bus->flow, flow) : flow;
    if (top && !bus->open)
        draw_line(row, x, x + 1, flow);
    else
        pane_glyph(row, x, 0, colour_of_flow(row, bus->flow), top ? L'┬' : bus->open ? L'┤' : L'┘');
    bus->open = !top;
}

void circuit_draw(Pane pane, const Circuit *circuit, CircuitChoice choice) {
    if (rect_empty(pane.clip))
        return;
    const Columns at = columns_for(circuit, pane.width);
    Bus unit_bus = {0};
    Bus act_bus = {0};
    for (int32_t y = circuit->count; y-- > 0;) {
        const Pane row = pane_row(pane, y);
        const StudiedLink *inner = circuit->rows[y].inner;
        const StudiedLink *outer = circuit->rows[y].outer;
        const StudiedLink *chosen = y == choice.row ? choice.link : NULL;
        const bool top = y == 0 || circuit->rows[y - 1].outer->to != outer->to;
        int32_t x = at.wire;
        draw_leaf(row, circuit, &at, first_link(circuit->rows[y])->from);
        if (inner != NULL) {
            draw_wire(row, circuit, inner, x, at.unit_bus, at.detail.wire, chosen == inner);
            join_bus(row, at.unit_bus, &unit_bus, flow_of(circuit, inner),
                     circuit_starts_branch(circuit, y));
        }
        if (circuit_starts_branch(circuit, y)) {
            if (inner != NULL)
                x = pane_text(
                    row, at.unit_bus + 1, 0, role_of(circuit->network, outer->from), "%s",
                    unit_label(circuit, outer->from, at.outer_wire - at.unit_bus - 1).text);
            draw_wire(row, circuit, outer, x, at.act_bus, at.detail.wire, chosen == outer);
            join_bus(row, at.act_bus, &act_bus, flow_of(circuit, outer), top);
        } else if (act_bus.open) {
            pane_glyph(row, at.act_bus, 0, colour_of_flow(row, act_bus.flow), L'│');
        }
        if (!top)
            continue;
        draw_act(row, circuit, &at, outer->to, act_bus.flow);
        if (at.detail.act_gauge == 0 && y + 1 < circuit->count &&
            circuit->rows[y + 1].outer->to == outer->to)
            draw_level(pane_part(pane, at.act, y + 1, ACT_WIDTH - 1, 1), circuit->network,
                       outer->to);
    }
}

void circuit_draw_titles(Pane pane, const Circuit *circuit) {
    const Columns at = columns_for(circuit, pane.width);
    const bool roomy = at.act_bus - at.unit_bus > (int32_t)sizeof " Hidden units";
    widget_subheading(pane, "Senses");
    if (at.act_bus - at.unit_bus > (int32_t)sizeof "Units")
        pane_text(pane, at.unit_bus, 0, ROLE_MUTED, " %s ", roomy ? "Hidden units" : "Units");
    pane_text(pane, at.act - 1, 0, ROLE_MUTED, " Acts ");
}
