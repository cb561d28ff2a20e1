/* Changing a genome by hand. A body goes through body_settle, as one that has mutated does. */
#include "design.h"

#include "appraisal.h"
#include "plain_habits.h"
#include "worlds/garden/draw/portrait.h"

#include <string.h>

#define GROWTH 1.12f
#define SMALLEST_SEGMENT 0.3f
/* For the size of the body that it joins; mutation adds segments of up to this. */
#define NEW_SEGMENT 0.5f
#define HUE_STEP 20.0f
#define ANTENNA_STEP 4.0f

enum { DIAL_OF_SHAPE, DIAL_OF_SIZE, DIAL_OF_HUE, DIAL_OF_ANTENNAE, FIRST_SEGMENT };

_Static_assert(FIRST_SEGMENT + MOST_SEGMENTS + PLAIN_HABIT_COUNT <= MOST_DIALS, "all have room");

static const char *const organ_helps[ORGAN_END] = {
    [ORGAN_MOUTH] = "A mouth grazes the blooms. It works best at the head or the centre.",
    [ORGAN_SIEVE] = "A sieve strains plankton as it swims. It works best at the head or on arms.",
    [ORGAN_LEAF] = "A leaf lives on light, and all but stops it from swimming.",
    [ORGAN_JAW] = "A jaw swallows smaller animals whole. It works best at the head or centre.",
    [ORGAN_CLAW] = "Claws crush plants and armoured animals. They work best on arms or the head.",
    [ORGAN_SUCKER] = "A sucker rides a much larger body, and drains it.",
    [ORGAN_FIN] = "Fins give speed, at a cost. They work best at the tail of a chain.",
    [ORGAN_PLATE] = "Plates resist jaws, suckers and stings, but slow it and let claws grip.",
    [ORGAN_SPINE] = "Spines make it too wide to swallow, but let claws grip.",
    [ORGAN_STING] = "A sting hurts whatever strikes at it, unless that has plates.",
    [ORGAN_EYE] = "Eyes see hunters from further off, and help it to strike and to dodge."};

/* The genes of a body, unpacked so that they can be changed. */
typedef struct {
    float genes[BODY_GENE_COUNT];
    Body body;
} Draft;

static Draft draft_of(const World *world, const float *genes) {
    Draft draft;
    genes_unpack(&garden_of(world)->genes, genes, draft.genes);
    draft.body = body_from_genes(draft.genes);
    return draft;
}

static void draft_store(const World *world, Draft *draft, float *genes) {
    Creatures one = {.genes = &garden_of(world)->genes};
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        one.gene[gene] = &draft->genes[gene];
    body_settle(&draft->body);
    body_store(&draft->body, &one, 0);
    creature_read_traits(&one, 0, genes);
    for (uint32_t trait = 0; trait < one.genes->count; trait++)
        genes[trait] = trait_settle(&one.genes->traits[trait], genes[trait]);
}

static bool check(const World *world, Error *error) {
    return garden_switch(world, P_BODIES) ||
           error_usage(error,
                       "These creatures have no segments to design; the default garden's do");
}

static void blank(const World *world, float *genes) {
    const Genes *table = &garden_of(world)->genes;
    for (uint32_t trait = 0; trait < table->count; trait++)
        genes[trait] = trait_usual(&table->traits[trait]);
    Draft draft = draft_of(world, genes);
    draft.body = (Body){1, 2, {{ORGAN_MOUTH, 6.4f}, {ORGAN_FIN, 2.85f}}};
    draft.genes[GENE_SENSE_DIST] = 26;
    draft.genes[GENE_SENSE_SPREAD] = 0.55f;
    draft_store(world, &draft, genes);
    plain_habit_set(world, genes, HABIT_FOOD, true);
}

static Dial *add_dial(Dials *dials, Dial dial, const char *help) {
    text_format(dial.help, sizeof dial.help, "%s", help);
    dials->items[dials->count] = dial;
    return &dials->items[dials->count++];
}

static Label place_name(const Body *body, uint32_t place) {
    if (body->symmetry > 1)
        return label_format("%s", place == 0 ? "Centre" : place == 1 ? "Arms" : "  then");
    return label_format("%s", place == 0 ? "Head" : place + 1 == body->count ? "Tail" : "Middle");
}

static void read_dials(const World *world, const float *genes, Dials *dials) {
    const Draft draft = draft_of(world, genes);
    const Body *body = &draft.body;
    dials->count = 0;
    add_dial(dials,
             (Dial){DIAL_VALUE,
                    {"Shape"},
                    .value = body->symmetry > 1 ? label_format("%u arms", body->symmetry)
                                                : label_format("chain")},
             "A chain is faster. With 3 to 6 arms it turns quicker, and strikes all round.");
    add_dial(dials, (Dial){DIAL_VALUE, {"Size"}, .value = label_format("%.1f", body_size(body))},
             "A larger body takes larger prey and lives longer, but needs more food.");
    add_dial(dials, (Dial){DIAL_HUE, {"Hue"}, .amount = draft.genes[GENE_HUE]},
             "Its colour, by which others tell whether it is kin.");
    add_dial(dials,
             (Dial){DIAL_VALUE,
                    {"Antennae"},
                    .value = label_format("%.0f", draft.genes[GENE_SENSE_DIST])},
             "How far off it senses food and others. Longer ones cost more.");
    for (uint32_t place = 0; place < body->count; place++) {
        const Segment segment = body->segments[place];
        add_dial(dials,
                 (Dial){DIAL_PART, place_name(body, place),
                        label_format("%s", organ_words[segment.organ]), .amount = segment.radius},
                 organ_helps[segment.organ]);
    }
    dials->first_habit = dials->count;
    for (uint32_t habit = 0; habit < PLAIN_HABIT_COUNT; habit++)
        dials->items[dials->count++] = plain_habit_dial(world, genes, habit);
}

static bool change_shape(Body *body, int32_t step, Error *error) {
    enum { SHAPES = MOST_ARMS - FEWEST_ARMS + 2 };
    const int32_t was = body->symmetry > 1 ? (int32_t)body->symmetry - FEWEST_ARMS + 1 : 0;
    const uint32_t shape = (uint32_t)wrap_i32(was + step, SHAPES);
    body->symmetry = shape > 0 ? shape + FEWEST_ARMS - 1 : 1;
    return body->count > 1 || error_usage(error, "Arms need a second segment: add one first");
}

static bool resize(Body *body, uint32_t first, uint32_t end, bool grows, Error *error) {
    const float size = body_size(body);
    const bool whole = end - first == body->count;
    if (whole && (grows ? size > 0.999f * LARGEST_SIZE : size < 1.001f * LEAST_SIZE))
        return error_usage(error, "A body's size is from %.0f to %.0f", LEAST_SIZE, LARGEST_SIZE);
    if (!whole && !grows && body->segments[first].radius < SMALLEST_SEGMENT)
        return error_usage(error, "It is as good as gone, and can be removed");
    for (Segment *segment = body->segments + first; segment < body->segments + end; segment++)
        segment->radius *= grows ? GROWTH : 1 / GROWTH;
    return true;
}

static bool add_segment(Body *body, uint32_t place, Error *error) {
    if (body->count == MOST_SEGMENTS)
        return error_usage(error, "A body has at most %d segments", MOST_SEGMENTS);
    body_insert(body, place, (Segment){ORGAN_FIN, NEW_SEGMENT * body_size(body)});
    return true;
}

static bool edit_segment(Body *body, uint32_t place, Edit edit, Error *error) {
    Organ *organ = &body->segments[place].organ;
    if (edit == EDIT_GROW || edit == EDIT_SHRINK)
        return resize(body, place, place + 1, edit == EDIT_GROW, error);
    if (edit == EDIT_REMOVE && body->count == 1)
        return error_usage(error, "A body needs at least one segment");
    if (edit == EDIT_REMOVE)
        body_remove(body, place);
    else
        *organ =
            1 + (Organ)wrap_i32((int32_t)*organ - 1 + (edit == EDIT_ON ? 1 : -1), ORGAN_END - 1);
    return true;
}

static bool edit_whole(Draft *draft, uint32_t dial, int32_t step, Error *error) {
    if (dial == DIAL_OF_SHAPE)
        return change_shape(&draft->body, step, error);
    if (dial == DIAL_OF_SIZE)
        return resize(&draft->body, 0, draft->body.count, step > 0, error);
    if (dial == DIAL_OF_HUE)
        draft->genes[GENE_HUE] = wrap_f(draft->genes[GENE_HUE] + HUE_STEP * (float)step, 360);
    else
        draft->genes[GENE_SENSE_DIST] += ANTENNA_STEP * (float)step;
    return true;
}

static bool edit(const World *world, float *genes, uint32_t *dial, Edit edit, Error *error) {
    Draft draft = draft_of(world, genes);
    const uint32_t first_habit = FIRST_SEGMENT + draft.body.count;
    const bool on_segment = *dial >= FIRST_SEGMENT && *dial < first_habit;
    bool done = false;
    if (edit == EDIT_ADD) {
        const uint32_t added = on_segment ? *dial + 1 : first_habit;
        done = add_segment(&draft.body, added - FIRST_SEGMENT, error);
        *dial = done ? added : *dial;
    } else if (on_segment) {
        done = edit_segment(&draft.body, *dial - FIRST_SEGMENT, edit, error);
        *dial = min_u32(*dial, FIRST_SEGMENT + draft.body.count - 1);
    } else if (edit == EDIT_REMOVE) {
        error_usage(error, "Only a segment can be removed: move to one first");
    } else if (*dial < FIRST_SEGMENT) {
        done = edit_whole(&draft, *dial, edit == EDIT_ON || edit == EDIT_GROW ? 1 : -1, error);
    } else {
        const uint32_t habit = *dial - first_habit;
        return plain_habit_set(world, genes, habit, !plain_habit_is_on(world, genes, habit)) ||
               error_usage(error, "This garden's creatures lack the sense for that");
    }
    if (done)
        draft_store(world, &draft, genes);
    return done;
}

const DesignAbility garden_design = {.check = check,
                                     .blank = blank,
                                     .read_dials = read_dials,
                                     .edit = edit,
                                     .appraise = garden_appraise,
                                     .advise = garden_advise,
                                     .build = garden_build_swimming};
