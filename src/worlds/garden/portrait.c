/* A genome's picture, and a few words for its body. */
#include "colouring.h"
#include "garden.h"

/* A portrait has no theme, so these are the default's. */
enum { HUNTER = 0xff4fa3, HUNTERS_HUE = 331, SHELL = 0xffd98c, LIGHT = 0xffffff };

static Rgb unlike_a_hunter(float hue) {
    const float away = copysignf(360.0f / HUE_STEPS, wrap_f(hue - HUNTERS_HUE + 180, 360) - 180);
    while (rgb_distance(rgb_from_hsl(hue, 0.9f, 0.66f), HUNTER) <= LIKE_A_HUNTER)
        hue = wrap_f(hue + away, 360);
    return rgb_from_hsl(hue, 0.9f, 0.66f);
}

static void build(const World *world, const float *genes, Figure *figure) {
    Likeness likeness = {.beat = 0.1f, .gape = 0.6f, .belly = 0.7f};
    body_plan_unpack(&garden_seen(world)->body_plan, genes, likeness.gene);
    const Rgb own = unlike_a_hunter(likeness.gene[GENE_HUE]);
    likeness.coat = likeness.gene[GENE_JAWS] >= ANATOMY_JAWED
                        ? (Coat){HUNTER, own, HUNTER, LIGHT, LIGHT}
                        : (Coat){own, own, SHELL, own, LIGHT};
    /* A frame fitted to a body without fins would promise more detail than there is room for. */
    figure->detail = max_f(figure->detail, ANATOMY_FINS_FROM);
    anatomy_build(&likeness, figure);
}

static Label describe(const World *world, const float *genes) {
    static const struct {
        BodyGene gene;
        float from;
        const char *word;
    } parts[] = {{GENE_JAWS, ANATOMY_JAWED, "jaws"},
                 {GENE_SHELL, ANATOMY_SHELLED, "shell"},
                 {GENE_SPINES, 0.4f, "spines"},
                 {GENE_FINS, 0.7f, "long fins"}};
    float body[BODY_GENE_COUNT];
    body_plan_unpack(&garden_seen(world)->body_plan, genes, body);
    const float size = body[GENE_SIZE];
    Label words = label_format("%s", size < 3      ? "tiny"
                                     : size < 5.5f ? "small"
                                     : size < 11   ? "large"
                                                   : "giant");
    for (uint32_t part = 0; part < COUNT_OF(parts); part++) {
        if (body[parts[part].gene] >= parts[part].from)
            text_append(words.text, sizeof words.text, ", %s", parts[part].word);
    }
    return words;
}

const PortraitAbility garden_portraits = {build, {{0x062030, 0x03060d}, 2}, describe};
