/* A genome's picture, and a few words for its body. */
#include "portrait.h"

#include "blockwork.h"
#include "colouring.h"

/* From this much of an organ, a few words for a body name it. */
#define NOTABLE 0.4f

/* A genome need not say what its segments come to, so that is worked out. */
static void unpack(const World *world, const float *traits, float genes[BODY_GENE_COUNT]) {
    genes_unpack(&garden_of(world)->genes, traits, genes);
    if (!garden_switch(world, P_BODIES))
        return;
    const Body body = body_from_genes(genes);
    const Powers powers = body_powers(&body);
    genes[GENE_SIZE] = body_size(&body);
    genes[GENE_SYMMETRY] = (float)body.symmetry;
    for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++)
        genes[GENE_POWER(organ)] = powers.power[organ];
}

static WayOfLife way_of(const World *world, const float *traits) {
    float genes[BODY_GENE_COUNT];
    unpack(world, traits, genes);
    if (garden_switch(world, P_BODIES))
        return way_built_for(genes);
    return genes[GENE_JAWS] >= KNOWN_AS_JAWED ? WAY_HUNTER : WAY_GRAZER;
}

static Role role_of(const World *world, const float *traits) {
    return way_kills(way_of(world, traits)) ? ROLE_PREDATOR : ROLE_GRAZER;
}

static Rgb colour_worn(const World *world, const Theme *theme, Role role, float hue) {
    return role == ROLE_GRAZER || garden_switch(world, P_BODIES) ? colour_of_hue(world, theme, hue)
                                                                 : theme->colours[role];
}

static Likeness at_rest(const World *world, const Theme *theme, const float *traits) {
    float genes[BODY_GENE_COUNT];
    genes_unpack(&garden_of(world)->genes, traits, genes);
    const WayOfLife way = way_of(world, traits);
    Likeness likeness = {.way = way,
                         .beat = 0.1f,
                         .gape = 0.6f,
                         .belly = 0.7f,
                         .coat =
                             coat_for(world, theme, colour_of_hue(world, theme, genes[GENE_HUE]),
                                      theme->colours[ROLE_PREDATOR], way)};
    likeness_take_traits(&likeness, world, traits);
    return likeness;
}

static void build_whole(Likeness likeness, Figure *figure) {
    /* A frame fitted to a body without its organs would promise more room than there is. */
    figure->detail = max_f(figure->detail, likeness.body.count > 0 ? MARKINGS_FROM : FINS_FROM);
    likeness_build(&likeness, figure);
}

static void build(const World *world, const Theme *theme, const float *traits, Figure *figure) {
    build_whole(at_rest(world, theme, traits), figure);
}

void garden_build_swimming(const World *world, const Theme *theme, const float *traits, float beat,
                           Figure *figure) {
    Likeness likeness = at_rest(world, theme, traits);
    likeness.beat = wrap_f(beat, 1);
    likeness.gape += 0.4f * wave(wrap_f(beat / 3, 1));
    build_whole(likeness, figure);
}

/* Where it fits a canvas, in the form that blocks give it at a radius of about `guess`. */
static Placement fit_blocks(Likeness likeness, float guess, const Canvas *canvas, Figure *figure) {
    figure_restart(figure, max_f(blockwork_detail(canvas, guess), SEGMENTS_FROM));
    if (likeness_is_emblem(&likeness, figure->detail))
        likeness_simplify(&likeness, figure->detail);
    likeness_build(&likeness, figure);
    return placement_fitting(
        figure_bounds(figure),
        (Bounds){{0, 0.5f}, {(float)canvas->width, (float)canvas->height - 0.5f}});
}

static void stamp(const World *world, const Theme *theme, const float *traits, Canvas *canvas) {
    Likeness likeness = at_rest(world, theme, traits);
    likeness.still = true;
    if (likeness.way == WAY_PLANT)
        likeness.coat = coat_dimmed(likeness.coat, theme);
    Figure figure = {0};
    Stamps stamps = {0};
    Placement placement = {.right = {0, 0}};
    for (uint32_t round = 0; round < 2; round++)
        placement = fit_blocks(likeness, placement.right.x, canvas, &figure);
    const float least = SEGMENTS_FROM / blockwork_detail(canvas, 1) + 0.25f;
    canvas->crisp = true;
    blockwork_draw(likeness,
                   (Imprint){{placement.origin.x, placement.origin.y - 0.5f},
                             max_f(placement.right.x, least),
                             0,
                             INK_SOLID},
                   canvas, &stamps, &figure);
    stamps_free(&stamps);
    figure_free(&figure);
}

#define ORGAN_TRAIT(number, word, trait, ...) [number] = (trait),

/* Such as "large, 5 arms, claws, spines": its size, how it feeds, and what else it is known by. */
static Label describe(const World *world, const float *traits) {
    static const char *const parts[ORGAN_END] = {ORGANS(ORGAN_TRAIT)};
    float genes[BODY_GENE_COUNT];
    unpack(world, traits, genes);
    const float size = genes[GENE_SIZE];
    Label words = label_format("%s", size < 3      ? "tiny"
                                     : size < 5.5f ? "small"
                                     : size < 11   ? "large"
                                                   : "giant");
    const Organ feeder = ORGAN_MOUTH + way_of(world, traits);
    if (genes[GENE_SYMMETRY] > 1)
        text_append(words.text, sizeof words.text, ", %.0f arms", genes[GENE_SYMMETRY]);
    for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++) {
        const float power = genes[GENE_POWER(organ)];
        if (organ_rows[organ].feeds ? organ == feeder && power > 0 : power >= NOTABLE)
            text_append(words.text, sizeof words.text, ", %s", parts[organ]);
    }
    return words;
}

const PortraitAbility garden_portraits = {
    .build = build, .stamp = stamp, .describe = describe, .colour = colour_worn, .role = role_of};
